import WhorlPipeline
import WhorlSupport

/// A line of the option table.
struct Option: Sendable {
  /// What follows the option.
  enum Value: Sendable {
    case path
    case choice([String])
    case formats
    case number(String, ClosedRange<Double>)
    case count(ClosedRange<Int>)
    case assignment
    /// An XML name that timing expressions can hold.
    case identifier(String)
    case text(String)
  }

  let name: String
  var letter: Character?
  /// Nil for a flag.
  var value: Value?
  let help: String

  var spellings: [String] { (letter.map { ["-\($0)"] } ?? []) + ["--\(name)"] }

  var placeholder: String? {
    switch value {
    case nil: nil
    case .path: "PATH"
    case .choice(let words): words.joined(separator: "|")
    case .formats: "FORMAT,..."
    case .count: "N"
    case .assignment: "NAME=VALUE"
    case .number(let name, _), .identifier(let name), .text(let name): name
    }
  }

  /// What the shell offers as its value.
  var words: [String] {
    switch value {
    case .choice(let words): words
    case .formats: OutputFormat.allCases.map(\.rawValue)
    default: []
    }
  }

  var takesPath: Bool { if case .path = value { true } else { false } }

  func check(_ text: String) throws(Diagnostic) {
    func require(_ holds: Bool, _ hint: @autoclosure () -> String) throws(Diagnostic) {
      guard holds else { throw .error("\(text.quoted) is not a valid value for --\(name)", hint: hint()) }
    }
    switch value {
    case nil: break
    case .path, .text: try require(!text.isEmpty, "it cannot be empty")
    case .choice(let words): try require(words.contains(text), Suggestion.hint(for: text, among: words))
    case .formats: _ = try OutputFormat.list(text)
    case .number(_, let range):
      try require(
        (try? CellValue.number(text)).map(range.contains) == true,
        "give a number from \(range.lowerBound.plain) to \(range.upperBound.plain)")
    case .count(let range):
      try require(
        Int(text).map(range.contains) == true, "give a whole number from \(range.lowerBound) to \(range.upperBound)")
    case .assignment: try require(text.contains("=") && text.first != "=", "write NAME=VALUE, as in progress=0.5")
    case .identifier:
      try require(
        text.first?.isLetter == true && text.count <= 64
          && text.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "_") },
        "start with a letter, and use up to 64 letters, digits and underscores")
    }
  }
}

extension Option {
  static let help: Option = Option(name: "help", letter: "h", help: "Show this help")
  static let set: Option = Option(name: "set", value: .assignment, help: "Give a parameter a value; may be repeated")
  static let format: Option = Option(
    name: "format", letter: "f", value: .formats, help: "svg (the default), keyframes, lottie or dotlottie")
  static let tolerance: Option = Option(
    name: "tolerance", value: .number("PX", PipelineOptions.tolerances),
    help: "How far a point may stray from the exact motion (0.1)")
  static let appearance: Option = Option(
    name: "appearance", value: .choice(PipelineOptions.AppearanceChoice.allCases.map(\.rawValue)),
    help: "auto (the default) puts both in one SVG; both writes two files")
  static let reduceMotion: Option = Option(
    name: "reduce-motion", help: "Use what viewers who ask for less motion get")
  static let reducedMotion: Option = Option(
    name: "reduced-motion", value: .choice(PipelineOptions.ReducedMotionChoice.allCases.map(\.rawValue)),
    help: "Replace the scene's rule for those viewers")
  static let strict: Option = Option(name: "strict", help: "Make every warning an error")
  static let pretty: Option = Option(name: "pretty", help: "Indent the output")
  static let linear: Option = Option(name: "linear", help: "Keyframes: write straight segments only")
  static let interactive: Option = Option(name: "interactive", help: "SVG: a click plays the next named step")
  static let idPrefix: Option = Option(
    name: "id-prefix", value: .identifier("NAME"), help: "SVG: start ids and classes with this")
  static let snippet: Option = Option(
    name: "snippet", value: .choice(Snippet.allCases.map(\.rawValue)), help: "SVG: print what to paste into a page")

  /// What every command that compiles takes.
  static let compiling: [Option] = [.set, .tolerance, .appearance, .reduceMotion, .reducedMotion, .strict]

  static func output(_ help: String) -> Option { Option(name: "output", letter: "o", value: .path, help: help) }
}
