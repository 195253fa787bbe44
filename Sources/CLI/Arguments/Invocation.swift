import WhorlSupport

/// A command line that fits its command: every option is known, and every value has the right form.
struct Invocation {
  /// An option's value and its column in the command line, counted as if typed after `whorl` without quotes.
  struct Word {
    let text: String
    let column: Int
  }

  let command: Command
  private var operandWords: [Word] = []
  private var values: [String: [Word]] = [:]

  /// `words` start with the command's name.
  init(_ command: Command, words: [String]) throws(Diagnostic) {
    self.command = command
    var column: Int = "whorl ".count + 1
    var rest: ArraySlice<Word> = words.map { text in
      defer { column += text.unicodeScalars.count + 1 }
      return Word(text: text, column: column)
    }.dropFirst()
    while let word: Word = rest.popFirst() {
      if word.text == "--" {
        operandWords += rest
        break
      }
      if word.text.hasPrefix("-") && word.text != "-" {
        try read(word, rest: &rest)
      } else {
        operandWords.append(word)
      }
    }
    try checkOperands()
  }

  private mutating func read(_ word: Word, rest: inout ArraySlice<Word>) throws(Diagnostic) {
    let scalars: Substring.UnicodeScalarView = word.text[...].unicodeScalars
    let head: Substring.UnicodeScalarView =
      word.text.hasPrefix("--") ? scalars.prefix { $0 != "=" } : scalars.prefix(2)
    let (spelling, tail): (String, Substring.UnicodeScalarView) = (String(head), scalars[head.endIndex...])
    // One dash before a long name is a slip, not a letter with its value attached.
    let isSlip: Bool = command.options.contains { "-\($0.name)" == word.text }
    guard !isSlip, let option: Option = command.options.first(where: { $0.spellings.contains(spelling) }) else {
      let given: String = String(scalars.prefix { $0 != "=" })
      throw .error(
        "unknown option \(given.quoted)",
        hint: hint(forOption: word.text, before: rest.map(\.text))
          ?? Suggestion.hint(for: given, among: (command.options + [.help]).map { "--\($0.name)" }))
    }
    var value: Word = word
    if !tail.isEmpty {
      guard option.value != nil else { throw .error("\(spelling) takes no value", hint: "write \(spelling) alone") }
      let skipped: Int = tail.first == "=" ? 1 : 0
      value = Word(text: String(tail.dropFirst(skipped)), column: word.column + head.count + skipped)
    } else if let placeholder: String = option.placeholder {
      guard let next: Word = rest.popFirst(), !next.text.hasPrefix("--") else {
        throw .error("\(spelling) needs a value", hint: "write \(spelling) \(placeholder)")
      }
      value = next
    }
    try option.check(value.text)
    values[option.name, default: []].append(value)
  }

  private func checkOperands() throws(Diagnostic) {
    let (expected, words): (ClosedRange<Int>, () -> [String]) = (command.operands.count, command.operands.words)
    if operands.count < expected.lowerBound || operands.contains("") {
      let name: Substring = command.operands.placeholder.prefix { $0 != "." }
      throw .error(
        "\(name) is missing", hint: words().isEmpty ? nil : "for example: \(command.examples[0])")
    }
    for operand in operands {
      if let hint: String = hint(forOperand: operand) {
        throw .error("unexpected argument \(operand.quoted)", hint: hint)
      }
    }
    guard operands.count > expected.upperBound else { return }
    let extra: String = operands[expected.upperBound]
    throw .error("unexpected argument \(extra.quoted)", hint: hint(forArtwork: extra))
  }

  static let fileName: String = "<command line>"

  var operands: [String] { operandWords.map(\.text) }

  /// Points a fault that lies in no file at the operand which caused it.
  func locating(_ fault: Diagnostic, at operand: String) -> Diagnostic {
    guard fault.file == nil, let word: Word = operandWords.first(where: { $0.text == operand }) else { return fault }
    return fault.placed(at: SourceLocation(line: 1, column: word.column)).inFile(Invocation.fileName)
  }

  func has(_ option: Option) -> Bool { values[option.name] != nil }

  /// Every value that a repeated option was given.
  func words(_ option: Option) -> [Word] { values[option.name] ?? [] }

  /// The last value wins.
  func text(_ option: Option) -> String? { values[option.name]?.last?.text }

  func number(_ option: Option) -> Double? { text(option).flatMap { try? CellValue.number($0) } }

  /// The value of `-o`, whose help differs from command to command.
  var output: String? { text(.output("")) }

  /// Reports wrong usage that only the command can see.
  func misuse(_ mistake: Diagnostic) -> ExitCode { Tool.misuse(mistake, of: command) }
}
