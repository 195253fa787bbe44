import WhorlMotion
import WhorlSupport

/// `whorl curve`.
struct CurveCommand: Command {
  private enum Notation: String, CaseIterable { case css, json }

  private static let notationOption: Option = .init(
    name: "as", value: .choice(Notation.allCases.map(\.rawValue)), help: "css (the default), or json for keys")

  static let syntax: CommandSyntax = .init(
    name: "curve",
    summary: "Print a SwiftUI animation as CSS, or as keys",
    operands: .init(
      placeholder: "ANIMATION", count: 1...1, completions: { [".smooth", ".snappy", ".bouncy", ".easeInOut"] }),
    options: [notationOption],
    details: """
      ANIMATION is spelled as in Swift, in quotes. The CSS goes after the name in an animation,
      or after the property in a transition if it does not repeat.
      """,
    examples: ["whorl curve '.spring(duration: 0.5, bounce: 0.3)'", "whorl curve '.bouncy.delay(0.2)' --as json"])

  private let spelling: Word
  private let notation: Notation

  init(_ invocation: Invocation) {
    spelling = invocation.operands[0]
    notation = invocation.choice(Self.notationOption) ?? .css
  }

  func run() throws(Diagnostic) -> ExitCode {
    try Console.show(curve())
    return .success
  }

  private func curve() throws(Diagnostic) -> String {
    do {
      let animation = try Animation(parsing: spelling.text)
      switch notation {
      case .css: return try CSSTiming(animation).text
      case .json: return try FittedCurve(animation, isLinear: false).json
      }
    } catch var fault {
      // The parser counts columns within the animation.
      fault.place = fault.place.map { spelling.place.advanced(by: $0.column - 1) }
      throw spelling.locating(fault)
    }
  }
}
