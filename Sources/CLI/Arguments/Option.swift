import WhorlPipeline
import WhorlSupport

/// An option of a command. Its parsing, its help and its completions all follow from this description.
struct Option: Sendable {
  /// What follows an option.
  enum Value: Sendable {
    case path
    case choice([String])
    case formats
    case players
    case number(placeholder: String, ClosedRange<Double>)
    case count(ClosedRange<Int>)
    /// `NAME=VALUE`.
    case assignment
    /// An XML name that SVG's timing expressions can hold.
    case identifier(placeholder: String)
    case text(placeholder: String)
    /// Text in a language of its own, which `check` refuses with an error of its own.
    case parsed(placeholder: String, offering: [String] = [], check: @Sendable (String) throws(Diagnostic) -> Void)
  }

  let name: String
  var letter: Character?
  /// A flag has no value.
  var value: Value?
  let help: String

  /// The short spelling, if there is one, and the long one.
  var spellings: [String] {
    guard let letter else { return ["--\(name)"] }
    return ["-\(letter)", "--\(name)"]
  }

  /// Refuses a text that is not of the form that the option takes.
  func check(_ text: String) throws(Diagnostic) {
    if case .parsed(_, _, let check) = value {
      do {
        try check(text)
      } catch {
        throw .error("\(text.quoted) is not a valid value for --\(name): \(error.message)", hint: error.hint)
      }
    }
    guard let hint = try value?.correction(for: text) else { return }
    throw .error("\(text.quoted) is not a valid value for --\(name)", hint: hint)
  }
}

extension Option.Value {
  private static let identifierLengthLimit: Int = 64

  /// How help shows the value.
  var placeholder: String {
    switch self {
    case .path: "PATH"
    case .choice(let words): words.joined(separator: "|")
    case .formats: "FORMAT,..."
    case .players: "PLAYER,..."
    case .count: "N"
    case .assignment: "NAME=VALUE"
    case .number(let placeholder, _), .identifier(let placeholder), .text(let placeholder),
      .parsed(let placeholder, _, _):
      placeholder
    }
  }

  /// The words that a shell offers.
  var completions: [String] {
    switch self {
    case .choice(let words), .parsed(_, let words, _): words
    case .formats: FormatTable.standard.names
    case .players: Players.all.names
    default: []
    }
  }

  /// For a list with commas, what one of its words is.
  var listItem: String? {
    switch self {
    case .formats: "format"
    case .players: "player"
    default: nil
    }
  }

  var isPath: Bool {
    if case .path = self { true } else { false }
  }

  /// A hint on how to write the value, or nil if `text` is right. A wrong list throws an error of its own.
  fileprivate func correction(for text: String) throws(Diagnostic) -> String? {
    switch self {
    case .parsed:
      return nil
    case .path, .text:
      return text.isEmpty ? "it cannot be empty" : nil
    case .choice(let words):
      return words.contains(text) ? nil : Suggestion.hint(for: text, among: words)
    case .formats:
      _ = try FormatTable.standard.formats(namedIn: text)
      return nil
    case .players:
      _ = try Players(namedIn: text)
      return nil
    case .number(_, let range):
      if let number = try? CellValue.number(text), range.contains(number) { return nil }
      return "give a number from \(range.lowerBound.plain) to \(range.upperBound.plain)"
    case .count(let range):
      if let count = Int(text), range.contains(count) { return nil }
      return "give a whole number from \(range.lowerBound) to \(range.upperBound)"
    case .assignment:
      return text.contains("=") && text.first != "=" ? nil : "write NAME=VALUE, as in progress=0.5"
    case .identifier:
      if Self.isIdentifier(text) { return nil }
      return "start with a letter, and use up to \(Self.identifierLengthLimit) letters, digits and underscores"
    }
  }

  private static func isIdentifier(_ text: String) -> Bool {
    guard text.first?.isLetter == true && text.count <= identifierLengthLimit else { return false }
    return text.allSatisfy { $0.isASCII && $0.isWordCharacter }
  }
}

extension Character {
  /// Whether the character is a letter, a digit or an underscore.
  var isWordCharacter: Bool { isLetter || isNumber || self == "_" }
}
