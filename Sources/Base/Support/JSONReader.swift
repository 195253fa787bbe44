extension JSON {
  package enum Dialect: Sendable {
    /// RFC 8259, as players read it. A repeated key is kept.
    case strict
    /// As people write it, with `//` and `/* */` comments and trailing commas. A repeated key is an error.
    case relaxed
  }

  /// Lists and objects may lie this deep inside each other.
  package static let maximumDepth: Int = 200

  /// Reads UTF-8 text, which begins at `start` in its file.
  package init(utf8 bytes: [UInt8], dialect: Dialect, from start: SourceLocation = SourceLocation(line: 1))
    throws(Diagnostic)
  {
    var reader: JSONReader = JSONReader(bytes: bytes, dialect: dialect, line: start.line, lineStart: 1 - start.column)
    guard try reader.peek() != nil else {
      throw .error("the file is empty", at: SourceLocation(line: 1), hint: "it should hold JSON, such as { … }")
    }
    self = try reader.value(depth: 0)
    guard try reader.peek() == nil else { throw reader.unexpected("the end of the file") }
  }
}

private struct JSONReader {
  let bytes: [UInt8]
  let dialect: JSON.Dialect
  var offset: Int = 0
  var line: Int = 1
  /// Where the line starts, moved on by one for each continuation byte, so that columns count scalars.
  var lineStart: Int = 0

  var place: SourceLocation { SourceLocation(line: line, column: offset - lineStart + 1) }

  func isNext(_ character: Unicode.Scalar, ahead: Int = 0) -> Bool {
    offset + ahead < bytes.count && UInt32(bytes[offset + ahead]) == character.value
  }

  mutating func take(_ character: Unicode.Scalar) -> Bool {
    guard isNext(character) else { return false }
    offset += 1
    return true
  }

  mutating func advance() {
    let endsLine: Bool = isNext("\n") || (isNext("\r") && !isNext("\n", ahead: 1))
    if bytes[offset] & 0xC0 == 0x80 { lineStart += 1 }
    offset += 1
    if endsLine { (line, lineStart) = (line + 1, offset) }
  }

  /// The next byte that is neither white space nor part of a comment.
  mutating func peek() throws(Diagnostic) -> UInt8? {
    while offset < bytes.count {
      let byte: UInt8 = bytes[offset]
      if byte == 0x20 || byte == 0x0A || byte == 0x0D || byte == 0x09 {
        advance()
      } else if dialect == .relaxed && isNext("/") && isNext("/", ahead: 1) {
        while offset < bytes.count && !isNext("\n") && !isNext("\r") { advance() }
      } else if dialect == .relaxed && isNext("/") && isNext("*", ahead: 1) {
        let start: SourceLocation = place
        offset += 2
        while !(isNext("*") && isNext("/", ahead: 1)) {
          guard offset < bytes.count else { throw .error("this comment never ends", at: start, hint: "add */") }
          advance()
        }
        offset += 2
      } else {
        return byte
      }
    }
    return nil
  }

  mutating func value(depth: Int) throws(Diagnostic) -> JSON {
    guard let byte: UInt8 = try peek() else { throw unexpected("a value") }
    let start: SourceLocation = place
    guard depth < JSON.maximumDepth else {
      throw .error("nesting is deeper than the limit of \(JSON.maximumDepth)", at: start, hint: "flatten the file")
    }
    switch Unicode.Scalar(byte) {
    case "{": return JSON(.object(try members(depth: depth)), at: start)
    case "[":
      var items: [JSON] = []
      while try continues(until: "]", isFirst: items.isEmpty) { items.append(try value(depth: depth + 1)) }
      return JSON(.array(items), at: start)
    case "\"": return JSON(.string(try string()), at: start)
    case "-", "0"..."9": return JSON(.number(try number()), at: start)
    default:
      for (word, value) in [("true", JSON.Value.bool(true)), ("false", .bool(false)), ("null", .null)]
      where bytes[offset...].starts(with: word.utf8) {
        offset += word.utf8.count
        return JSON(value, at: start)
      }
      throw unexpected("a value")
    }
  }

  /// Steps over an opening bracket or a comma, and tells whether an item follows.
  mutating func continues(until closer: Unicode.Scalar, isFirst: Bool) throws(Diagnostic) -> Bool {
    if isFirst { offset += 1 }
    _ = try peek()
    if take(closer) { return false }
    if isFirst { return true }
    guard take(",") else { throw unexpected("',' or '\(closer)'") }
    _ = try peek()
    return !(dialect == .relaxed && take(closer))
  }

  mutating func members(depth: Int) throws(Diagnostic) -> [JSON.Member] {
    var members: [JSON.Member] = []
    members.reserveCapacity(6)
    var seen: Set<String> = []
    while try continues(until: "}", isFirst: members.isEmpty) {
      guard isNext("\"") else { throw unexpected("a key in double quotes") }
      let start: SourceLocation = place
      let key: String = try string()
      // Searching a few keys is quicker than hashing them.
      let isNew: Bool =
        dialect == .strict
        || (!members.prefix(16).contains { $0.key == key } && (members.count < 16 || seen.insert(key).inserted))
      guard isNew else {
        throw .error("the key \(key.quoted) is given twice", at: start, hint: "remove one of them")
      }
      _ = try peek()
      guard take(":") else { throw unexpected("':'") }
      members.append(JSON.Member(key, try value(depth: depth + 1), at: start))
    }
    return members
  }

  mutating func takeDigits() throws(Diagnostic) {
    let start: Int = offset
    while offset < bytes.count && bytes[offset] &- 0x30 < 10 { offset += 1 }
    guard offset > start else { throw unexpected("a digit") }
  }

  mutating func number() throws(Diagnostic) -> Double {
    let (first, start): (Int, SourceLocation) = (offset, place)
    _ = take("-")
    if !take("0") { try takeDigits() }
    if take(".") { try takeDigits() }
    if take("e") || take("E") {
      _ = take("-") || take("+")
      try takeDigits()
    }
    if let value: Double = Double(shortDecimal: bytes[first..<offset]) { return value }
    let text: String = String(decoding: bytes[first..<offset], as: UTF8.self)
    guard let value: Double = Double(text), value.isFinite else {
      throw .error("the number \(text.quoted) is not finite", at: start, hint: "use a smaller number")
    }
    return value
  }

  mutating func string() throws(Diagnostic) -> String {
    let start: SourceLocation = place
    offset += 1
    var decoded: [UInt8] = []
    var run: Int = offset
    while !isNext("\"") {
      guard offset < bytes.count && !isNext("\n") && !isNext("\r") else {
        throw .error("this text never ends", at: start, hint: "close it with \" on the same line")
      }
      guard bytes[offset] >= 0x20 else {
        throw .error("a control character stands inside text", at: place, hint: "remove it, or escape it as in \\t")
      }
      if isNext("\\") {
        decoded += bytes[run..<offset]
        decoded += try escape().utf8
        run = offset
      } else {
        advance()
      }
    }
    defer { offset += 1 }
    if decoded.isEmpty { return String(decoding: bytes[run..<offset], as: UTF8.self) }
    return String(decoding: decoded + bytes[run..<offset], as: UTF8.self)
  }

  mutating func escape() throws(Diagnostic) -> Unicode.Scalar {
    let invalid: Diagnostic = .error("this escape is not valid", at: place, hint: "write a backslash as \\\\")
    offset += 1
    for (letter, meaning) in zip("\"\\/bfnrt".unicodeScalars, "\"\\/\u{8}\u{C}\n\r\t".unicodeScalars)
    where take(letter) {
      return meaning
    }
    guard var code: UInt32 = codeUnit() else { throw invalid }
    if (0xD800..<0xDC00).contains(code) {
      guard take("\\"), let low: UInt32 = codeUnit(), (0xDC00..<0xE000).contains(low) else { throw invalid }
      code = 0x10000 + (code - 0xD800) << 10 + (low - 0xDC00)
    }
    guard let scalar: Unicode.Scalar = Unicode.Scalar(code) else { throw invalid }
    return scalar
  }

  mutating func codeUnit() -> UInt32? {
    guard take("u"), offset + 4 <= bytes.count, bytes[offset] >= 0x30 else { return nil }
    offset += 4
    return UInt32(String(decoding: bytes[(offset - 4)..<offset], as: UTF8.self), radix: 16)
  }

  func unexpected(_ wanted: String) -> Diagnostic {
    guard let found: Character = String(decoding: bytes[offset...].prefix(4), as: UTF8.self).first else {
      return .error("expected \(wanted), but the file ends", at: place, hint: "is it cut short, or a bracket missing?")
    }
    let hint: String =
      switch found {
      case "'", "“", "”", "‘", "’": "JSON takes straight double quotes"
      case "N", "I": "numbers must be finite, and text needs double quotes"
      case ".": "write a digit before the point, as in 0.5"
      case "\u{A0}": "this is a no-break space: replace it with a plain one"
      default: "check the commas, quotes and brackets just before this"
      }
    return .error("expected \(wanted), found '\(found)'", at: place, hint: hint)
  }
}
