import WhorlComposition
import WhorlMotion
import WhorlScene
import WhorlSupport
import WhorlSystem
import WhorlTemplates

/// What viewers who ask for less motion get.
package enum ReducedMotionRule: Sendable {
  case poster
  case keep
  /// The scene compiled with these arguments added.
  case arguments([Argument])
}

package struct CompiledScene {
  package var composition: Composition
  package var expectations: [Expectation]
  package var warnings: [Diagnostic]
  package var reducedMotion: ReducedMotionRule
}

/// A parsed scene file, ready to be compiled with any values for its parameters.
package struct SceneSource: Sendable {
  /// The version of the scene format that this reads.
  package static let version: Double = 1
  package static let sizeLimit: Int = 4 << 20
  static let fillingKeys: [String] = ["template", "set", "title", "description", "whorl", "$schema"]

  package let parameters: [Parameter]
  /// Other scene files that it was read from.
  package private(set) var files: [String] = []
  private let root: JSON
  private let home: Origin
  /// What files that fill it in have set.
  private var presets: [Argument] = []
  private var title: String?
  private var description: String?

  /// The file in which its nodes and expectations are written, as messages name it.
  package var name: String { home.file }
  package var summary: String? { description ?? root["description"]?.string }

  /// What the parameter is unless an argument sets it.
  package func defaultValue(of parameter: Parameter) -> JSON {
    presets.last { $0.name == parameter.name }?.value ?? parameter.defaultValue
  }

  /// `name` is for messages, and files that the scene names are looked for from `folder`.
  package init(bytes: [UInt8], name: String, folder: String) throws(Diagnostic) {
    try self.init(json: SceneSource.parse(bytes, name: name), name: name, folder: folder)
  }

  package init(json: JSON, name: String, folder: String) throws(Diagnostic) {
    try self.init(json: json, home: Origin(file: name, folder: folder), depth: 0)
  }

  private init(json: JSON, home: Origin, depth: Int) throws(Diagnostic) {
    do throws(Diagnostic) {
      let isFilling: Bool = json["template"] != nil
      try SceneSource.checkVersion(of: json)
      let fields: Fields = try Field(json).object(
        isFilling ? "a file that fills in a template" : "a scene",
        keys: isFilling ? SceneSource.fillingKeys : SceneReader.rootKeys)
      if isFilling {
        self = try SceneSource.filling(fields, home: home, depth: depth)
        return
      }
      guard fields["whorl"] != nil else {
        throw fields.whole.error("a scene needs 'whorl', its format's version", hint: "add \"whorl\": 1")
      }
      let declared: [JSON.Member] = try fields["params"]?.object("params").members ?? []
      guard declared.count <= 256 else {
        throw fields.whole.error("there are more than the limit of 256 params", hint: "declare fewer")
      }
      parameters = try declared.map(Parameter.init)
      (root, self.home) = (json, home)
    } catch {
      throw error.inFile(home.file)
    }
  }

  package static let templateNames: [String] = Templates.all.map(\.name)

  package static func templateText(named name: String) -> [UInt8]? { Templates.all.first { $0.name == name }?.text }

  package static func template(named name: String) throws(Diagnostic) -> SceneSource {
    guard let text: [UInt8] = templateText(named: name) else {
      throw .error("unknown template \(name.quoted)", hint: Suggestion.hint(for: name, among: templateNames))
    }
    return try SceneSource(bytes: text, name: "<template \(name)>", folder: ".")
  }

  /// Of two arguments with one name, the later wins. `isReduced` says that they include those of `reducedMotion`.
  package func compile(with arguments: [Argument], resources: Resources, cache: MotionCache, isReduced: Bool = false)
    throws(Diagnostic) -> CompiledScene
  {
    do throws(Diagnostic) {
      let fields: Fields = try Field(root).object("a scene")
      let reader: SceneReader = SceneReader(
        bindings: try Bindings(parameters, home: home, arguments: presets + arguments), home: home, resources: resources
      )
      var scene: Scene = try reader.scene(from: fields)
      (scene.title, scene.description) = (title ?? scene.title, description ?? scene.description)
      scene.isReduced = isReduced
      let rule: ReducedMotionRule = try reader.reducedMotion(fields["reducedMotion"], parameters: parameters)
      var warnings: [Diagnostic] = reader.warnings
      let composition: Composition
      do { composition = try scene.compile(cache: cache, warnings: &warnings) } catch {
        throw tracing(error, to: presets + arguments)
      }
      return CompiledScene(
        composition: composition, expectations: scene.expectations, warnings: warnings.map { $0.inFile(home.file) },
        reducedMotion: rule)
    } catch {
      var fault: Diagnostic = error.file == nil ? error.placed(at: root.place) : error
      if isReduced { fault.message += " (under reducedMotion)" }
      throw fault.inFile(home.file)
    }
  }

  /// Moves a fault in a value that is only `$name` to the argument which gave that value.
  private func tracing(_ fault: Diagnostic, to arguments: [Argument]) -> Diagnostic {
    func text(in json: JSON) -> String? {
      if let text: String = json.string { return json.place == fault.place ? text : nil }
      for member in json.members ?? [] {
        if let found: String = text(in: member.value) { return found }
      }
      for item in json.array ?? [] {
        if let found: String = text(in: item) { return found }
      }
      return nil
    }
    guard fault.file == nil && fault.place != nil, let written: String = text(in: root),
      let argument: Argument = arguments.last(where: { "$" + $0.name == written })
    else { return fault }
    var moved: Diagnostic = fault
    (moved.file, moved.place) = (argument.file, argument.value.place)
    return moved
  }

  private static func parse(_ bytes: [UInt8], name: String) throws(Diagnostic) -> JSON {
    do throws(Diagnostic) {
      guard bytes.count <= sizeLimit else {
        throw .error(
          "the scene is beyond the file size limit of 4 MB", at: SourceLocation(line: 1),
          hint: "keep artwork in an SVG file")
      }
      return try JSON(utf8: TextDecoding.utf8(from: bytes), dialect: .relaxed)
    } catch {
      throw error.inFile(name)
    }
  }

  /// This comes before all else, since a newer file may well have keys that this version does not know.
  private static func checkVersion(of json: JSON) throws(Diagnostic) {
    guard let written: JSON = json["whorl"], written.number != version else { return }
    guard let number: Double = written.number, number > version else { throw Field(written).mismatch("the version, 1") }
    throw Field(written).error(
      "this scene is of version \(number.plain), newer than this Whorl reads", hint: "update Whorl")
  }

  private static func filling(_ fields: Fields, home: Origin, depth: Int) throws(Diagnostic) -> SceneSource {
    let reader: SceneReader = SceneReader(
      bindings: try Bindings([], home: home, arguments: []), home: home, resources: Resources())
    func text(_ field: Field) throws(Diagnostic) -> String { try reader.text(Field(field.json, origin: home)) }
    let field: Field = try fields.required("template")
    let name: String = try text(field)
    let path: String = FilePath.joined(home.folder, name)
    var source: SceneSource
    if templateNames.contains(name) || Files.kind(of: path) != .file {
      do { source = try template(named: name) } catch { throw field.locating(error) }
    } else {
      guard depth < 8 else {
        throw field.error(
          "templates fill each other in a circle, or beyond the nesting limit of 8", hint: "name a scene that has nodes"
        )
      }
      let json: JSON = try parse(Files.read(path, limit: sizeLimit), name: path)
      source = try SceneSource(
        json: json, home: Origin(file: path, folder: FilePath.folder(of: path)), depth: depth + 1)
      source.files.append(path)
    }
    for member in try fields["set"]?.object("parameter values").members ?? [] {
      source.presets.append(
        Argument(name: member.key, value: member.value, file: home.file, place: member.place, folder: home.folder))
    }
    source.title = try fields["title"].map(text) ?? source.title
    source.description = try fields["description"].map(text) ?? source.description
    return source
  }
}
