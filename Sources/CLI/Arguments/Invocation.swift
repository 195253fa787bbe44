import WhorlSupport

/// A command line that fits its command's syntax: every option is known, and every value has the right form.
struct Invocation {
  let syntax: CommandSyntax
  private(set) var operands: [Word] = []
  /// The values of the options that were given, by name. A flag's value is its own word.
  private var values: [String: [Word]] = [:]

  /// `words` starts with the command's name.
  init(_ syntax: CommandSyntax, words: [String]) throws(Diagnostic) {
    self.syntax = syntax

    var rest = Word.placing(words).dropFirst()
    while let word = rest.popFirst() {
      if word.text == "--" {
        operands += rest
        break
      } else if word.text.hasPrefix("-") && word.text != "-" {
        try readOption(word, rest: &rest)
      } else {
        operands.append(word)
      }
    }
    try checkOperands()
  }

  // MARK: Values

  func has(_ option: Option) -> Bool { values[option.name] != nil }

  /// Every value that a repeated option was given.
  func words(_ option: Option) -> [Word] { values[option.name] ?? [] }

  /// The last value that the option was given.
  func text(_ option: Option) -> String? { words(option).last?.text }

  func number(_ option: Option) -> Double? {
    text(option).flatMap { try? CellValue.number($0) }
  }

  func choice<Choice: RawRepresentable<String>>(_ option: Option) -> Choice? {
    text(option).flatMap(Choice.init)
  }

  // MARK: Parsing

  /// Reads `--name`, `--name=VALUE`, `--name VALUE`, `-nVALUE`, `-n=VALUE` or `-n VALUE`.
  private mutating func readOption(_ word: Word, rest: inout ArraySlice<Word>) throws(Diagnostic) {
    let scalars = word.text.unicodeScalars
    let spelling = String(word.text.hasPrefix("--") ? scalars.prefix { $0 != "=" } : scalars.prefix(2))
    let attached = word.dropFirst(spelling.unicodeScalars.count)

    // One dash before a long name is a mistake, not a letter with its value attached.
    let lacksADash = syntax.options.contains { "-\($0.name)" == word.text }
    guard !lacksADash, let option = syntax.options.first(where: { $0.spellings.contains(spelling) }) else {
      throw unknownOption(word.text, before: rest.map(\.text))
    }

    let value: Word
    switch (option.value, attached.text.unicodeScalars.first) {
    case (nil, nil):
      value = word
    case (nil, _?):
      throw .error("\(spelling) takes no value", hint: "write \(spelling) alone")
    case (_?, let first?):
      value = first == "=" ? attached.dropFirst(1) : attached
    case (let expected?, nil):
      guard let next = rest.popFirst(), !next.text.hasPrefix("--") else {
        throw .error("\(spelling) needs a value", hint: "write \(spelling) \(expected.placeholder)")
      }
      value = next
    }

    try option.check(value.text)
    values[option.name, default: []].append(value)
  }

  private func unknownOption(_ word: String, before rest: [String]) -> Diagnostic {
    let name = String(word.unicodeScalars.prefix { $0 != "=" })
    let knownNames = syntax.optionsAndHelp.map { "--\($0.name)" }
    let hint = syntax.hintsForMissingOptions[name] ?? setHint(forOption: word, before: rest)
    return .error("unknown option \(name.quoted)", hint: hint ?? Suggestion.hint(for: name, among: knownNames))
  }

  private func checkOperands() throws(Diagnostic) {
    let expected = syntax.operands
    let texts = operands.map(\.text)

    if texts.count < expected.count.lowerBound || texts.contains("") {
      let name = expected.placeholder.prefix { $0 != "." }
      let hint = expected.completions().isEmpty ? nil : "for example: \(syntax.examples[0])"
      throw .error("\(name) is missing", hint: hint)
    }

    for text in texts {
      if let hint = setHint(forAssignment: text) { throw .error("unexpected argument \(text.quoted)", hint: hint) }
    }

    if let extra = texts.dropFirst(expected.count.upperBound).first {
      throw .error("unexpected argument \(extra.quoted)", hint: setHint(forArtwork: extra))
    }
  }
}
