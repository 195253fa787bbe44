/// Reads UTF-8 text into a `JSON` tree by recursive descent.
struct JSONReader {
  /// Up to this many keys, searching an object for a repeated key is quicker than hashing.
  private static let mostKeysToSearch: Int = 16
  /// Most objects have no more members than this, and most lists no more items.
  private static let usualMemberCount: Int = 4
  private static let usualItemCount: Int = 2
  /// A whole number of up to this many digits is exact as a `Double`.
  private static let mostExactDigits: Int = 15

  private let bytes: [UInt8]
  private let dialect: JSON.Dialect
  /// Values that lie deeper than this are checked and then dropped. The root has the depth 0.
  private let keptDepth: Int
  private var counter: LocationCounter
  private(set) var offset: Int = 0

  init(
    _ bytes: [UInt8], dialect: JSON.Dialect, keptDepth: Int = .max, from start: SourceLocation = SourceLocation(line: 1)
  ) {
    self.bytes = bytes
    self.dialect = dialect
    self.keptDepth = keptDepth
    counter = LocationCounter(bytes, at: start)
  }

  /// Reads the whole text as one value.
  mutating func document() throws(Diagnostic) -> JSON {
    try skipToRoot()
    let root = try value(depth: 0)
    try expectEnd()
    return root
  }

  /// Reads the whole text. If the root is a list, its items go to `body` and the list comes back empty.
  mutating func document(
    handingItemsTo body: (JSON, Range<Int>) throws(Diagnostic) -> Void
  ) throws(Diagnostic) -> JSON {
    try skipToRoot()
    guard next == "[" else { return try document() }

    let root = JSON(.array([]), at: location())
    var hasItem = try open(until: "]")
    while hasItem {
      let start = offset
      let item = try value(depth: 1)
      try body(item, start..<offset)
      hasItem = try continues(until: "]")
    }
    try expectEnd()
    return root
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
  private mutating func value(depth: Int) throws(Diagnostic) -> JSON {
    let start = location()
    guard depth < JSON.maximumDepth || isAtEnd else {
      throw .error("nesting is deeper than the limit of \(JSON.maximumDepth)", at: start, hint: "flatten the file")
    }

    switch next {
    case "{": return JSON(.object(try members(depth: depth + 1)), at: start)
    case "[": return JSON(.array(try items(depth: depth + 1)), at: start)
    case "\"": return JSON(.string(try string()), at: start)
    case "-", "0"..."9": return try number(at: start)
    default:
      if take(word: "true") { return JSON(.bool(true), at: start) }
      if take(word: "false") { return JSON(.bool(false), at: start) }
      if take(word: "null") { return JSON(.null, at: start) }
      throw unexpected("a value")
    }
  }

  private mutating func items(depth: Int) throws(Diagnostic) -> [JSON] {
    var items: [JSON] = []
    guard try open(until: "]") else { return items }

    items.reserveCapacity(Self.usualItemCount)
    repeat {
      let item = try value(depth: depth)
      if depth <= keptDepth { items.append(item) }
    } while try continues(until: "]")
    return items
  }

  private mutating func members(depth: Int) throws(Diagnostic) -> [JSON.Member] {
    var members: [JSON.Member] = []
    guard try open(until: "}") else { return members }

    members.reserveCapacity(Self.usualMemberCount)
    var laterKeys: Set<String> = []
    repeat {
      guard next == "\"" else { throw unexpected("a key in double quotes") }
      let start = location()
      let key = if let letter = oneLetterKey() { letter } else { try string() }
      if dialect == .relaxed && Self.isRepeated(key, among: members, laterKeys: &laterKeys) {
        throw .error("the key \(key.quoted) is given twice", at: start, hint: "remove one of them")
      }

      try skipSpace()
      guard take(":") else { throw unexpected("':'") }
      try skipSpace()
      let member = JSON.Member(key, try value(depth: depth), at: start)
      if depth <= keptDepth { members.append(member) }
    } while try continues(until: "}")
    return members
  }

  /// `laterKeys` gathers the keys that come after the first few, which are searched in `members`.
  private static func isRepeated(_ key: String, among members: [JSON.Member], laterKeys: inout Set<String>) -> Bool {
    if members.prefix(mostKeysToSearch).contains(where: { $0.key == key }) { return true }
    return members.count >= mostKeysToSearch && !laterKeys.insert(key).inserted
  }

  /// Steps over an opening bracket, and tells whether an item follows.
  private mutating func open(until closer: Unicode.Scalar) throws(Diagnostic) -> Bool {
    offset += 1
    try skipSpace()
    return !take(closer)
  }

  /// Steps over the comma or the bracket after an item, and tells whether another item follows.
  private mutating func continues(until closer: Unicode.Scalar) throws(Diagnostic) -> Bool {
    try skipSpace()
    if take(closer) { return false }
    guard take(",") else { throw missingComma(or: closer) }
    try skipSpace()
    return dialect == .strict || !take(closer)
  }

  // MARK: Numbers

  private mutating func number(at place: SourceLocation) throws(Diagnostic) -> JSON {
    let start = offset
    let sign = take("-") ? -1.0 : 1.0
    var digits = 0
    let wholeCount = take("0") ? 1 : try takeDigits(appendingTo: &digits)
    let decimalCount = take(".") ? try takeDigits(appendingTo: &digits) : 0
    let hasExponent = try takeExponent()

    // A quotient of two exact numbers is correctly rounded, and far quicker than `Double(String)`.
    let isShort = !hasExponent && wholeCount + decimalCount <= Self.mostExactDigits
    let value = isShort ? sign * Double(digits) / .powerOfTen(decimalCount) : try longNumber(from: start, at: place)

    var number = JSON(.number(value), at: place)
    number.isWrittenAsFloat = decimalCount > 0 || hasExponent
    return number
  }

  private func longNumber(from start: Int, at place: SourceLocation) throws(Diagnostic) -> Double {
    let text = String(decoding: bytes[start..<offset], as: UTF8.self)
    guard let value = Double(text), value.isFinite else {
      throw .error("the number \(text.quoted) is not finite", at: place, hint: "use a smaller number")
    }
    return value
  }

  /// Steps over one or more digits, and returns how many. `number` wraps round if there are too many for it.
  private mutating func takeDigits(appendingTo number: inout Int) throws(Diagnostic) -> Int {
    let start = offset
    while !isAtEnd && bytes[offset].isASCIIDigit {
      number = number &* 10 &+ Int(bytes[offset] - UInt8(ascii: "0"))
      offset += 1
    }
    guard offset > start else { throw unexpected("a digit") }
    return offset - start
  }

  private mutating func takeExponent() throws(Diagnostic) -> Bool {
    guard take("e") || take("E") else { return false }
    _ = take("-") || take("+")
    var exponent = 0
    _ = try takeDigits(appendingTo: &exponent)
    return true
  }

  // MARK: Strings

  private mutating func string() throws(Diagnostic) -> String {
    let start = offset
    offset += 1
    var text = literalText()
    while !take("\"") {
      guard !isAtEnd && !isAtLineEnd else {
        throw .error("this text never ends", at: counter.location(at: start), hint: "close it with \" on the same line")
      }
      guard next == "\\" else {
        throw .error(
          "a control character stands inside text", at: location(), hint: "remove it, or escape it as in \\t")
      }
      text.unicodeScalars.append(try escape())
      text += literalText()
    }
    return text
  }

  private static let letters: [String] = (0...UInt8(ascii: "z")).map { String(Unicode.Scalar($0)) }

  /// Reads a key such as `"k"`, as most of Lottie's are. Looking it up is several times as quick as decoding it.
  private mutating func oneLetterKey() -> String? {
    guard offset + 2 < bytes.count && bytes[offset + 2] == UInt8(ascii: "\"") else { return nil }
    let letter = bytes[offset + 1]
    guard (UInt8(ascii: "a")...UInt8(ascii: "z")).contains(letter) else { return nil }
    offset += 3
    return Self.letters[Int(letter)]
  }

  /// Reads on to the next quote, backslash or control character.
  private mutating func literalText() -> String {
    let start = offset
    while next >= " " && next != "\"" && next != "\\" { offset += 1 }
    return String(decoding: bytes[start..<offset], as: UTF8.self)
  }

  private mutating func escape() throws(Diagnostic) -> Unicode.Scalar {
    let start = offset
    offset += 1
    guard let character = letterEscape() ?? unicodeEscape() else {
      throw .error("this escape is not valid", at: counter.location(at: start), hint: "write a backslash as \\\\")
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

  mutating func skipSpace() throws(Diagnostic) {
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
      guard !isAtEnd else { throw .error("this comment never ends", at: counter.location(at: start), hint: "add */") }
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

  private mutating func location() -> SourceLocation { counter.location(at: offset) }

  private mutating func missingComma(or closer: Unicode.Scalar) -> Diagnostic {
    unexpected("',' or '\(closer)'")
  }

  /// The error for finding something other than `wanted` at the next byte.
  private mutating func unexpected(_ wanted: String) -> Diagnostic {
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
