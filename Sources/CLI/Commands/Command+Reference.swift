import WhorlKeyframes
import WhorlPipeline
import WhorlSceneFile
import WhorlSupport
import WhorlSystem

extension Command {
  static let templates: Command = Command(
    name: "templates", summary: "List the built-in templates, or one's parameters",
    operands: Operands(placeholder: "[NAME]", count: 0...1, words: { SceneSource.templateNames }),
    details: "NAME may also be a scene file.", examples: ["whorl templates", "whorl templates ring"]
  ) { invocation throws(Diagnostic) in
    guard let name: String = invocation.operands.first else {
      let rows: [[String]] = try SceneSource.templateNames.map { name throws(Diagnostic) in
        [name, try SceneSource.template(named: name).summary ?? ""]
      }
      try Console.show(TextLayout.columns(rows))
      return .success
    }
    let input: SceneInput = try invocation.input(name)
    let rows: [[String]] = input.parameters.map {
      [$0.name, spelled(input.defaultValue(of: $0)), allowed(by: $0), $0.help ?? ""]
    }
    try Console.show(
      rows.isEmpty
        ? "\(name.printable) has no parameters"
        : TextLayout.columns([["PARAMETER", "DEFAULT", "ALLOWED", "MEANING"]] + rows))
    return .success
  }

  /// As `--set` would take it.
  private static func spelled(_ value: JSON) -> String {
    if let text: String = value.string, !text.isEmpty { return text }
    var writer: JSONWriter = JSONWriter()
    writer.value(value)
    return String(decoding: writer.bytes, as: UTF8.self)
  }

  private static func allowed(by parameter: Parameter) -> String {
    switch (parameter.min, parameter.max) {
    case _ where !parameter.choices.isEmpty: parameter.choices.map(spelled).joined(separator: ", ")
    case (let low?, let high?): "\(low.plain) to \(high.plain)"
    case (let low?, nil): "from \(low.plain)"
    case (nil, let high?): "up to \(high.plain)"
    case (nil, nil): parameter.defaultValue.bool == nil ? "" : "true, false"
    }
  }

  private static let schemaPath: Option = Option(
    name: "schema", value: .path, help: "Point editors at a saved 'whorl schema scene', as seen from the new file")

  static let initialize: Command = Command(
    name: "init", summary: "Write a template's source, to edit",
    operands: Operands(placeholder: "NAME", count: 1...1, words: { SceneSource.templateNames }),
    options: [.output("A folder (the current one), a file, or - for standard output"), schemaPath],
    details: "It never overwrites a file.",
    examples: ["whorl init ring -o progress.json", "whorl init hero --schema scene.schema.json"]
  ) { invocation throws(Diagnostic) in
    let name: String = invocation.operands[0]
    guard var text: [UInt8] = SceneSource.templateText(named: name) else {
      let hint: String = Suggestion.hint(for: name, among: SceneSource.templateNames)
      throw invocation.locating(.error("unknown template \(name.quoted)", hint: hint), at: name)
    }
    if let schema: String = invocation.text(schemaPath) {
      var writer: JSONWriter = JSONWriter()
      writer.string(schema)
      let brace: Int = try JSONTape.read(text, dialect: .relaxed) { $0.root.range.lowerBound }
      text.insert(contentsOf: "\n  \"$schema\": ".utf8 + writer.bytes + ",".utf8, at: brace + 1)
    }
    let destination: Destination = Destination(invocation.output)
    let path: String? =
      switch destination {
      case .standardOutput: nil
      case .file(let path): path
      case .folder(let folder): FilePath.joined(folder, name + ".json")
      }
    if let path: String, Files.kind(of: path) == .file {
      throw Diagnostic.error("the file exists already", hint: "choose another name with -o, or remove it").inFile(path)
    }
    var delivery: Delivery = Delivery()
    delivery.add(text, at: path ?? "-")
    try delivery.send(to: destination)
    return .success
  }

  static let schema: Command = reference(
    name: "schema", summary: "Print the JSON Schema of scene files or keyframe files",
    example: "whorl schema scene > scene.schema.json",
    texts: [("scene", { SceneSource.schema }), ("keyframes", { KeyframeFile.schema })])

  static let completions: Command = reference(
    name: "completions", summary: "Print a shell's completion script", example: "whorl completions bash > whorl.bash",
    texts: Shell.allCases.map { shell in (shell.rawValue, { @Sendable in shell.completions }) })

  /// A command that prints the text which its one operand names.
  private static func reference(
    name: String, summary: String, example: String, texts: [(name: String, text: @Sendable () -> String)]
  ) -> Command {
    let names: [String] = texts.map(\.name)
    return Command(
      name: name, summary: summary,
      operands: Operands(placeholder: names.joined(separator: "|"), count: 1...1, words: { names }), examples: [example]
    ) { invocation throws(Diagnostic) in
      let word: String = invocation.operands[0]
      guard let text: String = texts.first(where: { $0.name == word })?.text() else {
        return invocation.misuse(
          .error("unexpected argument \(word.quoted)", hint: Suggestion.hint(for: word, among: names)))
      }
      try Console.show(text.hasSuffix("\n") ? String(text.dropLast()) : text)
      return .success
    }
  }
}
