/// Reads UTF-8 text into a list of tokens, by recursive descent. `JSON` and `JSONView` are both made of those.
///
/// The steps that every token takes are inlined. docs/performance.md gives the gain.
struct JSONReader {
  /// A whole number of up to this many digits is exact as a `Double`.
  private static let mostExactDigits: Int = 15
  /// Lottie, which is the densest JSON that Whorl reads, has about one token for this many bytes.
  private static let bytesPerToken: Int = 3

  private let bytes: [UInt8]
  private let dialect: JSON.Dialect
  /// Values that lie deeper than this are checked and then dropped. The root has the depth 0.
  private let keptDepth: Int
  /// Where the text begins in its file.
  private let start: SourceLocation
  private(set) var offset: Int = 0
  private(set) var tokens: [JSONToken] = []
  /// What strings' tokens point into: the text itself, and after it each string that has escapes, decoded.
  private(set) var characters: [UInt8]

  init(
    _ bytes: [UInt8], dialect: JSON.Dialect, keptDepth: Int = .max, from start: SourceLocation = SourceLocation(line: 1)
  ) {
    self.bytes = bytes
    self.dialect = dialect
    self.keptDepth = keptDepth
    self.start = start
    characters = bytes
  }

  /// Reads the whole text as one value.
  mutating func readDocument() throws(Diagnostic) {
    if keptDepth == .max { tokens.reserveCapacity(bytes.count / Self.bytesPerToken) }
    try skipToRoot()
    try readValue(depth: 0)
    try expectEnd()
  }

  /// Reads the whole text. If the root is a list, `body` is called after each item, while the tokens are that item's
  /// alone, and the list is left empty.
  mutating func readDocument(
    handingItemsTo body: (JSONReader, Range<Int>) throws(Diagnostic) -> Void
  ) throws(Diagnostic) {
    try skipToRoot()
    guard next == "[" else { return try readDocument() }

    let root = JSONToken(content: .array(end: 1), offset: Int32(offset))
    var hasItem = try open(until: "]")
    while hasItem {
      let start = offset
      try readValue(depth: 1)
      try body(self, start..<offset)
      tokens.removeAll(keepingCapacity: true)
      hasItem = try continues(until: "]")
    }
    try expectEnd()
    tokens = [root]
  }

  private mutating func skipToRoot() throws(Diagnostic) {
    try skipSpace()
    if isAtEnd {
      throw .error("the file is empty", at: SourceLocation(line: 1), hint: "it should hold JSON, such as { … }")
    }
  }

  private mutating func expectEnd() throws(Diagnostic) {
    try skipSpace()
    guard isAtEnd else { throw unexpected("the end of the file") }
  }

  // MARK: Values

  /// Reads the value that starts at the next byte.
  @inline(__always) private mutating func readValue(depth: Int) throws(Diagnostic) {
    guard depth < JSON.maximumDepth || isAtEnd else { throw tooDeep() }

    let start = Int32(truncatingIfNeeded: offset)
    switch next {
    case "{", "[": try readContainer(depth: depth + 1)
    case "\"": tokens.append(JSONToken(content: .string(try string()), offset: start))
    case "-", "0"..."9": tokens.append(JSONToken(content: try number(), offset: start))
    default: tokens.append(JSONToken(content: try word(), offset: start))
    }
  }

  /// Reads a list or an object. Its token comes before all that it holds, and is filled in afterwards.
  private mutating func readContainer(depth: Int) throws(Diagnostic) {
    let index = tokens.count
    tokens.append(JSONToken(content: .null, offset: Int32(truncatingIfNeeded: offset)))
    let content = try next == "{" ? readMembers(depth: depth) : readItems(depth: depth)
    tokens[index].content = content
  }

  private mutating func word() throws(Diagnostic) -> JSONToken.Content {
    if take(word: "true") { return .bool(true) }
    if take(word: "false") { return .bool(false) }
    if take(word: "null") { return .null }
    throw unexpected("a value")
  }

  private mutating func readItems(depth: Int) throws(Diagnostic) -> JSONToken.Content {
    var hasItem = try open(until: "]")
    while hasItem {
      try readValue(depth: depth)
      if depth > keptDepth { tokens.removeLast() }
      hasItem = try continues(until: "]")
    }
    return .array(end: Int32(truncatingIfNeeded: tokens.count))
  }

  private mutating func readMembers(depth: Int) throws(Diagnostic) -> JSONToken.Content {
    var initials = InitialSet()
    var hasMember = try open(until: "}")
    while hasMember {
      guard next == "\"" else { throw unexpected("a key in double quotes") }
      let keyOffset = Int32(truncatingIfNeeded: offset)
      let key = try string()
      let initial = key.isEmpty ? 0 : characters[Int(key.lowerBound)]
      tokens.append(JSONToken(content: .string(key), initial: initial, offset: keyOffset))
      initials.insert(initial)

      try skipSpace()
      guard take(":") else { throw unexpected("':'") }
      try skipSpace()
      try readValue(depth: depth)
      if depth > keptDepth { tokens.removeLast(2) }
      hasMember = try continues(until: "}")
    }
    return .object(end: Int32(truncatingIfNeeded: tokens.count), initials: initials)
  }

  /// Steps over an opening bracket, and tells whether an item follows.
  @inline(__always) private mutating func open(until closer: Unicode.Scalar) throws(Diagnostic) -> Bool {
    offset += 1
    try skipSpace()
    return !take(closer)
  }

  /// Steps over the comma or the bracket after an item, and tells whether another item follows.
  @inline(__always) private mutating func continues(until closer: Unicode.Scalar) throws(Diagnostic) -> Bool {
    try skipSpace()
    if take(closer) { return false }
    guard take(",") else { throw missingComma(or: closer) }
    try skipSpace()
    return dialect == .strict || !take(closer)
  }

  // MARK: Numbers

  private mutating func number() throws(Diagnostic) -> JSONToken.Content {
    let start = offset
    let sign = take("-") ? -1.0 : 1.0
    var digits = 0
    let wholeCount = take("0") ? 1 : try takeDigits(appendingTo: &digits)
    let decimalCount = take(".") ? try takeDigits(appendingTo: &digits) : 0
    let hasExponent = take("e") || take("E")
    if hasExponent { try skipExponent() }

    // A quotient of two exact numbers is correctly rounded, and far quicker than `Double(String)`.
    let isShort = !hasExponent && wholeCount + decimalCount <= Self.mostExactDigits
    let value = isShort ? sign * Double(digits) / .powerOfTen(decimalCount) : try longNumber(from: start)
    return decimalCount > 0 || hasExponent ? .float(value) : .integer(value)
  }

  private func longNumber(from start: Int) throws(Diagnostic) -> Double {
    let text = String(decoding: bytes[start..<offset], as: UTF8.self)
    guard let value = Double(text), value.isFinite else {
      throw .error("the number \(text.quoted) is not finite", at: location(at: start), hint: "use a smaller number")
    }
    return value
  }

  /// Steps over one or more digits, and returns how many. `number` wraps round if there are too many for it.
  @inline(__always) private mutating func takeDigits(appendingTo number: inout Int) throws(Diagnostic) -> Int {
    let start = offset
    while !isAtEnd && bytes[offset].isASCIIDigit {
      number = number &* 10 &+ Int(bytes[offset] - UInt8(ascii: "0"))
      offset += 1
    }
    guard offset > start else { throw unexpected("a digit") }
    return offset - start
  }

  private mutating func skipExponent() throws(Diagnostic) {
    _ = take("-") || take("+")
    var exponent = 0
    _ = try takeDigits(appendingTo: &exponent)
  }

  // MARK: Strings

  /// Reads a string, and returns where it lies in `characters`.
  @inline(__always) private mutating func string() throws(Diagnostic) -> Range<Int32> {
    offset += 1
    let literal = literalText()
    let range = take("\"") ? literal : try stringWithEscapes(startingWith: literal)
    return Int32(truncatingIfNeeded: range.lowerBound)..<Int32(truncatingIfNeeded: range.upperBound)
  }

  private mutating func stringWithEscapes(startingWith literal: Range<Int>) throws(Diagnostic) -> Range<Int> {
    let start = characters.count
    characters += bytes[literal]
    while !take("\"") {
      guard !isAtEnd && !isAtLineEnd else {
        let quote = location(at: literal.lowerBound - 1)
        throw .error("this text never ends", at: quote, hint: "close it with \" on the same line")
      }
      guard next == "\\" else {
        throw .error(
          "a control character stands inside text", at: location(), hint: "remove it, or escape it as in \\t")
      }
      characters += try escape().utf8
      characters += bytes[literalText()]
    }
    return start..<characters.count
  }

  /// Steps on to the next quote, backslash or control character.
  @inline(__always) private mutating func literalText() -> Range<Int> {
    let start = offset
    var end = start
    while end < bytes.count, bytes[end] >= UInt8(ascii: " "), bytes[end] != UInt8(ascii: "\""),
      bytes[end] != UInt8(ascii: "\\")
    {
      end += 1
    }
    offset = end
    return start..<end
  }

  private mutating func escape() throws(Diagnostic) -> Unicode.Scalar {
    let start = offset
    offset += 1
    guard let character = letterEscape() ?? unicodeEscape() else {
      throw .error("this escape is not valid", at: location(at: start), hint: "write a backslash as \\\\")
    }
    return character
  }

  private static let letterEscapes: [Unicode.Scalar: Unicode.Scalar] = [
    "\"": "\"", "\\": "\\", "/": "/", "b": "\u{8}", "f": "\u{C}", "n": "\n", "r": "\r", "t": "\t",
  ]

  private mutating func letterEscape() -> Unicode.Scalar? {
    guard let character = Self.letterEscapes[next] else { return nil }
    offset += 1
    return character
  }

  /// Reads `uXXXX`, and a second such escape if the two are a surrogate pair.
  private mutating func unicodeEscape() -> Unicode.Scalar? {
    guard let first = codeUnit() else { return nil }
    guard UTF16.isLeadSurrogate(first) else { return Unicode.Scalar(first) }
    guard take("\\"), let second = codeUnit() else { return nil }
    return String(validating: [first, second], as: UTF16.self)?.unicodeScalars.first
  }

  private mutating func codeUnit() -> UInt16? {
    // `UInt16(_:radix:)` would accept a sign.
    guard take("u"), next != "+", next != "-", offset + 4 <= bytes.count else { return nil }
    defer { offset += 4 }
    return UInt16(String(decoding: bytes[offset..<offset + 4], as: UTF8.self), radix: 16)
  }

  // MARK: White space and comments

  @inline(__always) mutating func skipSpace() throws(Diagnostic) {
    // Most tokens follow each other directly. White space, and the slash of a comment, come early in ASCII.
    if next <= " " || next == "/" { try skipSpaceAndComments() }
  }

  private mutating func skipSpaceAndComments() throws(Diagnostic) {
    while true {
      switch next {
      case " ", "\n", "\r", "\t": offset += 1
      case "/" where dialect != .strict: guard try takeComment() else { return }
      default: return
      }
    }
  }

  private mutating func takeComment() throws(Diagnostic) -> Bool {
    let start = offset
    if take(word: "//") {
      while !isAtEnd && !isAtLineEnd { offset += 1 }
      return true
    }

    guard take(word: "/*") else { return false }
    while !take(word: "*/") {
      guard !isAtEnd else { throw .error("this comment never ends", at: location(at: start), hint: "add */") }
      offset += 1
    }
    return true
  }

  // MARK: Bytes

  private var isAtEnd: Bool { offset >= bytes.count }
  private var isAtLineEnd: Bool { next == "\n" || next == "\r" }

  /// The next byte as a character. At the end of the text it is zero, which no rule accepts.
  private var next: Unicode.Scalar { isAtEnd ? "\0" : Unicode.Scalar(bytes[offset]) }

  private mutating func take(_ character: Unicode.Scalar) -> Bool {
    guard next == character else { return false }
    offset += 1
    return true
  }

  private mutating func take(word: String) -> Bool {
    guard bytes[offset...].starts(with: word.utf8) else { return false }
    offset += word.utf8.count
    return true
  }

  /// Lines are counted only for an error, which ends the reading.
  private func location(at offset: Int? = nil) -> SourceLocation {
    var counter = LocationCounter(bytes, at: start)
    return counter.location(at: offset ?? self.offset)
  }

  private func tooDeep() -> Diagnostic {
    .tooDeep("nesting is deeper than the limit of \(JSON.maximumDepth)", at: location(), hint: "flatten the file")
  }

  private func missingComma(or closer: Unicode.Scalar) -> Diagnostic { unexpected("',' or '\(closer)'") }

  /// The error for finding something other than `wanted` at the next byte.
  private func unexpected(_ wanted: String) -> Diagnostic {
    let longestCharacter = 4
    guard let found = String(decoding: bytes[offset...].prefix(longestCharacter), as: UTF8.self).first else {
      return .error(
        "expected \(wanted), but the file ends", at: location(), hint: "is it cut short, or a bracket missing?")
    }

    let hint =
      switch found {
      case "'", "“", "”", "‘", "’": "JSON takes straight double quotes"
      case "N", "I": "numbers must be finite, and text needs double quotes"
      case ".": "write a digit before the point, as in 0.5"
      case "\u{A0}": "this is a no-break space: replace it with a plain one"
      default: "check the commas, quotes and brackets just before this"
      }
    return .error("expected \(wanted), found '\(found)'", at: location(), hint: hint)
  }
}
