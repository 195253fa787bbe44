import WhorlPipeline
import WhorlSceneFile
import WhorlSupport
import WhorlSystem

/// `whorl init`.
struct InitCommand: Command {
  private static let schemaOption: Option = .init(
    name: "schema", value: .path, help: "Point editors at a saved 'whorl schema scene', as seen from the new file")

  static let syntax: CommandSyntax = .init(
    name: "init",
    summary: "Write a template's source, to edit",
    operands: .init(placeholder: "NAME", count: 1...1, completions: { SceneSource.templateNames }),
    options: [.output("A folder (the current one), a file, or - for standard output"), schemaOption],
    details: "It never overwrites a file.",
    examples: ["whorl init ring -o progress.json", "whorl init hero --schema scene.schema.json"])

  private let name: Word
  private let schemaPath: String?
  private let destination: Destination

  init(_ invocation: Invocation) {
    name = invocation.operands[0]
    schemaPath = invocation.text(Self.schemaOption)
    destination = Destination(invocation.output)
  }

  func run() throws(Diagnostic) -> ExitCode {
    let source = try source()
    let path = destination.path(forFileNamed: name.text + ".json")
    if destination != .standardOutput && Files.kind(of: path) == .file {
      throw Diagnostic.error("the file exists already", hint: "choose another name with -o, or remove it").inFile(path)
    }

    var delivery = Delivery()
    delivery.add(source, at: path)
    try destination.send(delivery)
    return .success
  }

  /// The template's text with its comments, and with `$schema` as its first key if that was asked for.
  private func source() throws(Diagnostic) -> [UInt8] {
    guard var text = SceneSource.templateText(named: name.text) else {
      let hint = Suggestion.hint(for: name.text, among: SceneSource.templateNames)
      throw name.locating(.error("unknown template \(name.text.quoted)", hint: hint))
    }
    guard let schemaPath else { return text }

    var quotedPath = JSONWriter()
    quotedPath.string(schemaPath)
    let member = Array("\n  \"$schema\": ".utf8) + quotedPath.bytes + Array(",".utf8)

    // A comment may come before the opening brace, and may itself hold one.
    let openingBrace = try JSON.rootOffset(in: text)
    text.insert(contentsOf: member, at: openingBrace + 1)
    return text
  }
}
