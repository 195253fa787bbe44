/// The kinds of token that can be given a colour.
package enum TokenKind: String, CaseIterable, Sendable {
  case comment, string, number, keyword
  /// A name before an opening bracket.
  case function
  /// A name that starts with a capital.
  case type
  /// A name or a string before its value, in a language for data.
  case key
}

/// Finds the tokens of source code by the few rules that most languages share. It parses nothing, so any text will do.
package struct SyntaxScanner {
  private let characters: [Character]
  private let language: Language
  private let keywords: Set<Substring>
  private let longQuotes: [String]
  private var position: Int = 0

  /// The kind of token that each character is part of, if any.
  package static func kinds(of characters: [Character], in language: Language) -> [TokenKind?] {
    guard language != .plain else { return characters.map { _ in nil } }

    var scanner = SyntaxScanner(characters, language: language)
    var kinds: [TokenKind?] = []
    while scanner.position < characters.count {
      let kind = scanner.takeToken()
      kinds += repeatElement(kind, count: scanner.position - kinds.count)
    }
    return kinds
  }

  private init(_ characters: [Character], language: Language) {
    self.characters = characters
    self.language = language
    keywords = Set(language.keywords.split(separator: " "))
    longQuotes = language.longQuotes
  }

  /// Takes at least one character.
  private mutating func takeToken() -> TokenKind? {
    if takeComment() { return .comment }
    if takeString() { return isBeforeValue ? .key : .string }

    let first = characters[position]
    if first.isNumber {
      takeNumber()
      return .number
    }
    if first.continuesName { return takeName() }
    position += 1
    return nil
  }

  private mutating func takeComment() -> Bool {
    if language.lineComment == "//" && take("/*") {
      skip(past: "*/", hasEscapes: false)
      return true
    }

    // A # inside a word, as in $# or in an address, starts no comment.
    let isInWord = [.shell, .yaml].contains(language) && position > 0 && !characters[position - 1].isWhitespace
    guard !isInWord && take(language.lineComment) else { return false }
    skip { !$0.breaksLine }
    return true
  }

  private mutating func takeString() -> Bool {
    for quote in longQuotes where take(quote) {
      skip(past: quote, hasEscapes: true)
      return true
    }

    let quote = characters[position]
    guard quote == "\"" || (quote == "'" && !isAtApostrophe) else { return false }
    position += 1
    while let character = peek(), !character.breaksLine {
      position = min(position + (character == "\\" ? 2 : 1), characters.count)
      if character == quote { break }
    }
    return true
  }

  /// Whether a single quote marks one of Rust's lifetimes, or stands in a word of YAML's unquoted text.
  private var isAtApostrophe: Bool {
    switch language {
    case .rust: peek(1) != "\\" && peek(2) != "'"
    case .yaml: position > 0 && characters[position - 1].isLetter
    default: false
    }
  }

  private mutating func takeNumber() {
    skip(while: \.continuesName)
    while peek() == "." && peek(1)?.isNumber == true {
      position += 1
      skip(while: \.continuesName)
    }
  }

  private mutating func takeName() -> TokenKind? {
    let start = position
    let allowsHyphens = language.isData || language == .shell
    skip { $0.continuesName || (allowsHyphens && $0 == "-") }

    let isMember = start > 0 && characters[start - 1] == "."
    if isBeforeValue { return .key }
    if !isMember && keywords.contains(Substring(characters[start..<position])) { return .keyword }
    guard !allowsHyphens else { return nil }
    if characters[start].isUppercase { return .type }
    return peek() == "(" ? .function : nil
  }

  private var isBeforeValue: Bool {
    guard language.isData else { return false }
    let next = peek() == " " ? 1 : 0
    // In YAML, the colon of an address has no space after it.
    if language == .yaml && peek(next + 1)?.isWhitespace == false { return false }
    return peek(next) == (language == .toml ? "=" : ":")
  }

  // MARK: Characters

  private func peek(_ offset: Int = 0) -> Character? {
    position + offset < characters.count ? characters[position + offset] : nil
  }

  private mutating func take(_ text: String) -> Bool {
    guard characters[position...].starts(with: text) else { return false }
    position += text.count
    return true
  }

  private mutating func skip(while isSkipped: (Character) -> Bool) {
    while let character = peek(), isSkipped(character) { position += 1 }
  }

  /// Skips to the end of the text if `ending` never comes.
  private mutating func skip(past ending: String, hasEscapes: Bool) {
    while let character = peek(), !take(ending) {
      position = min(position + (hasEscapes && character == "\\" ? 2 : 1), characters.count)
    }
  }
}

extension Character {
  fileprivate var continuesName: Bool { isLetter || isNumber || self == "_" }
}
