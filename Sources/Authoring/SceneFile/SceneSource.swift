import WhorlScene
import WhorlSupport
import WhorlSystem
import WhorlTemplates

/// A parsed scene file, ready to be compiled with any values for its parameters.
///
/// A file may also be an instance of a template, or of another scene file, which only sets parameters and
/// overrides. Its source is then that of the scene which it names, with those values laid over it.
package struct SceneSource: Sendable {
  /// The version of the scene format that Whorl reads.
  static let version: Double = 1.0
  /// The most bytes that a scene file may have.
  package static let sizeLimit: Int = 4 << 20

  private static let parameterLimit: Int = 256
  /// How many instances may stand between a file and the scene that has the nodes.
  private static let instanceNestingLimit: Int = 8

  package let parameters: [Parameter]
  /// The other scene files that the source was read from.
  package private(set) var files: [String] = []

  /// The root of the scene that has the nodes.
  let root: JSON
  /// Where `root` is written.
  let home: Origin
  /// The parameters that instances have set, from the innermost outwards.
  private(set) var presets: [Argument] = []
  /// What instances have put in place of the scene's own.
  private(set) var overrides: Overrides = .init()
  private(set) var isBuiltIn: Bool = false
  /// Advice on how the files were saved.
  private(set) var notes: [Diagnostic] = []

  /// The file in which the nodes and expectations are written, as messages name it.
  package var name: String { home.file }
  /// The description as it is written, with no parameters inserted.
  package var summary: String? { overrides.description ?? root[SceneKey.description.rawValue]?.string }

  /// What the parameter is unless an argument sets it.
  package func defaultValue(of parameter: Parameter) -> JSON {
    presets.last { $0.name == parameter.name }?.value ?? parameter.defaultValue
  }

  // MARK: Built-in templates

  package static let templateNames: [String] = Templates.all.map(\.name)

  /// A built-in template's file, as it is written.
  package static func templateText(named name: String) -> [UInt8]? {
    Templates.all.first { $0.name == name }?.text
  }

  package static func template(named name: String) throws(Diagnostic) -> SceneSource {
    guard let text = templateText(named: name) else {
      throw .error("unknown template \(name.quoted)", hint: Suggestion.hint(for: name, among: templateNames))
    }
    var source = try SceneSource(bytes: text, name: "<template \(name)>", folder: ".")
    source.isBuiltIn = true
    return source
  }

  // MARK: Reading

  /// `name` is for messages, and files that the scene names are looked for from `folder`.
  package init(bytes: [UInt8], name: String, folder: String) throws(Diagnostic) {
    try self.init(bytes: bytes, home: Origin(file: name, folder: folder), depth: 0)
  }

  /// `name` is for messages, and files that the scene names are looked for from `folder`.
  package init(json: JSON, name: String, folder: String) throws(Diagnostic) {
    do {
      try self.init(json: json, home: Origin(file: name, folder: folder), depth: 0)
    } catch {
      throw error.inFile(name)
    }
  }

  /// `depth` counts the instances that have led to this file.
  private init(bytes: [UInt8], home: Origin, depth: Int) throws(Diagnostic) {
    do throws(Diagnostic) {
      guard bytes.count <= Self.sizeLimit else {
        throw .error(
          "the scene is beyond the file size limit of 4 MB", at: SourceLocation(line: 1),
          hint: "keep artwork in an SVG file")
      }

      let text = try DecodedText(bytes)
      try self.init(json: JSON(utf8: text.utf8, dialect: .relaxed), home: home, depth: depth)
      if let note = text.note { notes.append(note.inFile(home.file)) }
    } catch {
      throw error.inFile(home.file)
    }
  }

  private init(json: JSON, home: Origin, depth: Int) throws(Diagnostic) {
    try Self.checkVersion(of: json)
    if json[TemplateInstanceKey.template.rawValue] == nil {
      try self.init(scene: Fields(Field(json), called: "a scene"), home: home)
    } else {
      try self.init(instance: Fields(Field(json), called: "a file that fills in a template"), home: home, depth: depth)
    }
  }

  private init(scene fields: Fields<SceneKey>, home: Origin) throws(Diagnostic) {
    guard fields[.whorl] != nil else {
      throw fields.whole.error("a scene needs 'whorl', its format's version", hint: "add \"whorl\": 1")
    }
    let declarations = try fields[.params]?.members(called: "params") ?? []
    guard declarations.count <= Self.parameterLimit else {
      throw fields.whole.error("there are more than the limit of \(Self.parameterLimit) params", hint: "declare fewer")
    }

    parameters = try declarations.map(Parameter.init)
    root = fields.whole.json
    self.home = home
  }

  private init(instance fields: Fields<TemplateInstanceKey>, home: Origin, depth: Int) throws(Diagnostic) {
    // An instance has no parameters of its own, so its text is data in which `$` means nothing.
    let reader = try ValueReader.forData(in: home)
    let field = try fields.required(.template)
    self = try Self.source(
      named: reader.text(Field(field.json, origin: home)), by: field, from: home.folder, depth: depth)

    for member in try fields[.set]?.members(called: "parameter values") ?? [] {
      presets.append(Argument(name: member.key, value: member.value, place: member.place, origin: home))
    }
    overrides = overrides.overridden(by: try reader.overrides(in: fields))
  }

  /// The built-in template or, failing that, the scene file that an instance names in `field`.
  private static func source(
    named name: String, by field: Field, from folder: String, depth: Int
  ) throws(Diagnostic) -> SceneSource {
    let path = FilePath.joined(folder, name)
    if templateNames.contains(name) || Files.kind(of: path) != .file {
      do {
        return try template(named: name)
      } catch {
        throw field.locating(error)
      }
    }

    guard depth < instanceNestingLimit else {
      throw field.error(
        "templates fill each other in a circle, or beyond the nesting limit of \(instanceNestingLimit)",
        hint: "name a scene that has nodes")
    }
    let home = Origin(file: path, folder: FilePath.folder(of: path))
    var source = try SceneSource(bytes: Files.read(path, limit: sizeLimit), home: home, depth: depth + 1)
    source.files.append(path)
    return source
  }

  /// The version is checked before all else, since a newer file may well have keys that this Whorl does not know.
  private static func checkVersion(of json: JSON) throws(Diagnostic) {
    guard let written = json[SceneKey.whorl.rawValue], written.number != version else { return }
    guard let number = written.number, number > version else { throw Field(written).mismatch("the version, 1") }
    throw Field(written).error(
      "this scene is of version \(number.plain), newer than this Whorl reads", hint: "update Whorl")
  }
}
