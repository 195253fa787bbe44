import WhorlPipeline
import WhorlSceneFile
import WhorlSupport

/// `whorl templates`.
struct TemplatesCommand: Command {
  static let syntax: CommandSyntax = .init(
    name: "templates",
    summary: "List the built-in templates, or one's parameters",
    operands: .init(placeholder: "[NAME]", count: 0...1, completions: { SceneSource.templateNames }),
    details: "NAME may also be a scene file.",
    examples: ["whorl templates", "whorl templates ring"])

  /// A longer default would push the other columns off the screen. A spring with two arguments still fits.
  private static let widestDefault: Int = 36
  /// How much of a longer default the table shows.
  private static let shortenedLength: Int = 15

  private let name: Word?

  init(_ invocation: Invocation) {
    name = invocation.operands.first
  }

  func run() throws(Diagnostic) -> ExitCode {
    if let name {
      try Console.show(parameterList(of: name))
    } else {
      try Console.show(templateList())
    }
    return .success
  }

  private func templateList() throws(Diagnostic) -> String {
    let rows = try SceneSource.templateNames.map { name throws(Diagnostic) in
      [name, try summary(ofTemplate: name)]
    }
    return TextLayout.columns(rows)
  }

  /// A description that is worked out from parameters tells of their values, so the title serves instead.
  private func summary(ofTemplate name: String) throws(Diagnostic) -> String {
    let written = try SceneSource.template(named: name).summary ?? ""
    guard written.contains("$") else { return written }

    var log = DiagnosticLog(isStrict: false)
    let input = SceneInput(source: try .template(named: name), name: name, label: name)
    let compiled = try Compilation(
      input, arguments: [], name: name, options: .init(), resources: .standard(), log: &log)
    return compiled.composition.metadata.title ?? name
  }

  private func parameterList(of name: Word) throws(Diagnostic) -> String {
    let input = try name.readScene()
    guard !input.parameters.isEmpty else { return "\(name.text.printable) has no parameters" }

    var rows = [["PARAMETER", "DEFAULT", "ALLOWED", "MEANING"]]
    var longDefaults: [String] = []
    for parameter in input.parameters {
      var shownDefault = spelling(of: input.defaultValue(of: parameter)).printable
      if shownDefault.count > Self.widestDefault {
        longDefaults.append("The default of \(parameter.name.printable) in full:\n  \(shownDefault)")
        shownDefault = shownDefault.prefix(Self.shortenedLength) + "…"
      }
      rows.append([parameter.name, shownDefault, allowedValues(of: parameter), parameter.help ?? ""])
    }
    return ([TextLayout.columns(rows)] + longDefaults).joined(separator: "\n\n")
  }

  /// The value as `--set` would take it.
  private func spelling(of value: JSON) -> String {
    if let text = value.string, !text.isEmpty { return text }

    var writer = JSONWriter()
    writer.value(value)
    return String(decoding: writer.bytes, as: UTF8.self)
  }

  private func allowedValues(of parameter: Parameter) -> String {
    guard parameter.choices.isEmpty else { return parameter.choices.map(spelling).joined(separator: ", ") }

    return switch (parameter.min, parameter.max) {
    case (let low?, let high?): "\(low.plain) to \(high.plain)"
    case (let low?, nil): "from \(low.plain)"
    case (nil, let high?): "up to \(high.plain)"
    case (nil, nil): parameter.defaultValue.bool == nil ? "" : "true, false"
    }
  }
}
