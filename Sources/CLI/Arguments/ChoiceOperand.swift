import WhorlSupport

/// The one operand of a command, where that is one of a few words.
protocol ChoiceOperand: RawRepresentable<String>, CaseIterable {}

extension ChoiceOperand {
  static var operands: CommandSyntax.Operands {
    let words = allCases.map(\.rawValue)
    return CommandSyntax.Operands(placeholder: words.joined(separator: "|"), count: 1...1, completions: { words })
  }

  init(operandOf invocation: Invocation) throws(Diagnostic) {
    let word = invocation.operands[0].text
    guard let choice = Self(rawValue: word) else {
      let hint = Suggestion.hint(for: word, among: Self.allCases.map(\.rawValue))
      throw .error("unexpected argument \(word.quoted)", hint: hint)
    }
    self = choice
  }
}
