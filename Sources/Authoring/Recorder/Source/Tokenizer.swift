/// Splits Swift source into tokens, so that nothing in a comment or a string is taken for code. It refuses nothing:
/// what is wrong with a file is for the compiler to say.
///
/// `SyntaxScanner` colours many languages roughly, and knows no nested comments, raw strings or interpolation.
struct Tokenizer {
  /// Strings that lie deeper inside each other are taken for plain text, so that no file can exhaust the stack.
  private static let deepestInterpolation: Int = 32

  private let bytes: [UInt8]
  private var position: Int = 0
  private var interpolationDepth: Int = 0

  static func tokens(of bytes: [UInt8]) -> [Token] {
    var tokenizer = Tokenizer(bytes: bytes)
    var tokens: [Token] = []
    while let token = tokenizer.next() { tokens.append(token) }
    return tokens
  }

  private init(bytes: [UInt8]) {
    self.bytes = bytes
  }

  private mutating func next() -> Token? {
    let previousEnd = position
    skipSpaceAndComments()
    guard position < bytes.count else { return nil }

    let start = position
    let kind = takeToken()
    return Token(
      kind: kind, text: kind == .literal ? "" : String(decoding: bytes[start..<position], as: UTF8.self),
      range: start..<position, startsLine: previousEnd == 0 || bytes[previousEnd..<start].contains(where: \.endsLine))
  }

  private mutating func takeToken() -> Token.Kind {
    let hashes = String(repeating: "#", count: skip { $0 == UInt8(ascii: "#") })
    if takeStartOfMultilineString() {
      skipString(until: "\"\"\"" + hashes, escape: "\\" + hashes, spansLines: true)
      return .literal
    }
    if take("\"") {
      skipString(until: "\"" + hashes, escape: "\\" + hashes, spansLines: false)
      return .literal
    }
    if !hashes.isEmpty && take("/") {
      while position < bytes.count && !take("/" + hashes) { position += 1 }
      return .literal
    }

    let hasPrefix = !hashes.isEmpty || take("@")
    if skip(while: \.continuesWord) > 0 || hasPrefix { return .word }
    position += 1
    return .sign
  }

  /// Three quotes with more on their line are something else, such as the raw string of one quote.
  private mutating func takeStartOfMultilineString() -> Bool {
    take("\"\"\"\n") || take("\"\"\"\r")
  }

  /// A string that is not closed ends with its line, or if it may span lines, with the file.
  private mutating func skipString(until ending: String, escape: String, spansLines: Bool) {
    while position < bytes.count && (spansLines || !bytes[position].endsLine) && !take(ending) {
      if take(escape) && interpolationDepth < Self.deepestInterpolation && take("(") {
        skipInterpolation()
      } else {
        position = min(position + 1, bytes.count)
      }
    }
  }

  private mutating func skipInterpolation() {
    interpolationDepth += 1
    defer { interpolationDepth -= 1 }

    var openCount = 1
    while openCount > 0, let token = next() {
      if token.text == "(" { openCount += 1 }
      if token.text == ")" { openCount -= 1 }
    }
  }

  private mutating func skipSpaceAndComments() {
    while true {
      skip { $0 <= UInt8(ascii: " ") }
      if take("//") {
        skip { !$0.endsLine }
      } else if take("/*") {
        skipBlockComment()
      } else {
        return
      }
    }
  }

  private mutating func skipBlockComment() {
    var openCount = 1
    while openCount > 0 && position < bytes.count {
      if take("/*") {
        openCount += 1
      } else if take("*/") {
        openCount -= 1
      } else {
        position += 1
      }
    }
  }

  private mutating func take(_ text: String) -> Bool {
    guard bytes[position...].starts(with: text.utf8) else { return false }
    position += text.utf8.count
    return true
  }

  /// Returns how many bytes were skipped.
  @discardableResult
  private mutating func skip(while isSkipped: (UInt8) -> Bool) -> Int {
    let count = bytes[position...].prefix(while: isSkipped).count
    position += count
    return count
  }
}

extension UInt8 {
  var endsLine: Bool { self == UInt8(ascii: "\n") || self == UInt8(ascii: "\r") }

  fileprivate var continuesWord: Bool {
    let character = Character(Unicode.Scalar(self))
    return !character.isASCII || character.isLetter || character.isNumber || "_$`".contains(character)
  }
}
