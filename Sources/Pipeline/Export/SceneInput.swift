import WhorlKeyframes
import WhorlSceneFile
import WhorlSupport
import WhorlSystem

/// Something to compile: a scene file, a built-in template or a keyframe file.
package struct SceneInput: Sendable {
  enum Content: Sendable {
    case scene(SceneSource)
    case keyframes(JSON)
  }

  /// For keyframe files. A scene file has a lower limit of its own.
  package static let sizeLimit: Int = 16_000_000

  let content: Content
  /// What its outputs are called unless they are given a name.
  package let name: String
  /// What messages call it.
  package let label: String
  /// The files that it was read from; none for a built-in template.
  package let files: [String]

  package var parameters: [Parameter] { if case .scene(let source) = content { source.parameters } else { [] } }

  /// What the parameter is unless an argument sets it.
  package func defaultValue(of parameter: Parameter) -> JSON {
    if case .scene(let source) = content { source.defaultValue(of: parameter) } else { parameter.defaultValue }
  }

  package init(source: SceneSource, name: String, label: String) {
    (content, self.name, self.label, files) = (.scene(source), name, label, source.files)
  }

  /// `path` is where the bytes were read, and nil stands for standard input.
  package init(bytes: [UInt8], path: String?) throws(Diagnostic) {
    label = path ?? "<stdin>"
    name = path.map(SceneInput.stem) ?? "scene"
    let own: String = path ?? "/dev/stdin"
    switch try? FileKind(of: bytes) {
    case .output(.keyframes):
      do {
        (content, files) = (.keyframes(try JSON(utf8: TextDecoding.utf8(from: bytes), dialect: .relaxed)), [own])
      } catch {
        throw error.inFile(label)
      }
    case .output(let format):
      throw Diagnostic.error(
        "this is \(format == .svg ? "SVG" : format == .lottie ? "Lottie" : "an archive"), not a scene",
        at: SourceLocation(line: 1),
        hint: format == .svg
          ? "give artwork to a template, as in draw-on --set file=\(path ?? "logo.svg"), or to an svg node"
          : "name a scene file, a keyframe file or a template"
      ).inFile(label)
    case nil where [".csv", ".tsv"].contains(where: label.lowercased().hasSuffix):
      throw Diagnostic.error(
        "this is a table, not a scene", at: SourceLocation(line: 1), hint: "'whorl batch' exports a table"
      )
      .inFile(label)
    default:
      let source: SceneSource = try SceneSource(bytes: bytes, name: label, folder: path.map(FilePath.folder) ?? ".")
      (content, files) = (.scene(source), [own] + source.files)
    }
  }

  package static func standardInput() throws(Diagnostic) -> SceneInput {
    try SceneInput(bytes: Files.readStandardInput(limit: sizeLimit), path: nil)
  }

  /// Reads a path from `folder` or a template's name. Only an ordinary file hides the template of its name.
  package static func named(_ reference: String, from folder: String = ".") throws(Diagnostic) -> SceneInput {
    let path: String = FilePath.joined(folder, reference)
    let kind: Files.Kind? = Files.kind(of: path)
    let isBareWord: Bool = !reference.contains { $0 == "/" || $0 == "." }
    // Spreadsheets capitalise what is typed into them.
    let name: String = SceneSource.templateNames.first { $0 == reference.lowercased() } ?? reference
    if kind != .file && SceneSource.templateNames.contains(name) || kind == nil && isBareWord {
      return SceneInput(source: try SceneSource.template(named: name), name: name, label: name)
    }
    guard kind != .folder else {
      throw Diagnostic.error("this is a folder, not a scene", hint: "'whorl batch' exports a folder of scenes")
        .inFile(path)
    }
    return try SceneInput(contentsOf: path)
  }

  package init(contentsOf path: String) throws(Diagnostic) {
    try self.init(bytes: Files.read(path, limit: SceneInput.sizeLimit), path: path)
  }

  /// A file's name without its folder and ending.
  package static func stem(of path: String) -> String {
    let name: String = FilePath.name(of: path)
    if let format: OutputFormat = OutputFormat(endingOf: name), name.count > format.ending.count {
      return String(name.dropLast(format.ending.count))
    }
    guard let dot: String.Index = name.lastIndex(of: "."), dot != name.startIndex else { return name }
    return String(name[..<dot])
  }

  /// The arguments whose parameters it has.
  package func accepted(_ arguments: [Argument]) -> [Argument] {
    arguments.filter { argument in parameters.contains { $0.name == argument.name } }
  }
}

extension [Argument] {
  /// Refuses an argument that names none of the parameters of any scene in a run.
  package func checkNames(among names: [String]) throws(Diagnostic) {
    guard let stray: Argument = first(where: { !names.contains($0.name) }) else { return }
    var seen: Set<String> = []
    throw Diagnostic.error(
      "unknown parameter \(stray.name.quoted)", at: stray.place,
      hint: Suggestion.hint(for: stray.name, among: names.filter { seen.insert($0).inserted })
    ).inFile(stray.file)
  }
}
