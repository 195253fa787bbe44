import WhorlPipeline
import WhorlSceneFile
import WhorlSupport

/// Scenes compiled for one self-contained HTML page. A scene that fails shows its error there.
struct Preview {
  private var entries: [PreviewEntry]
  private let arguments: [Argument]
  private let options: PipelineOptions

  init(_ scenes: SceneOperands) {
    entries = scenes.operands.map { PreviewEntry(operand: $0.text) }
    arguments = scenes.arguments
    options = scenes.options
    compile { _ in true }
  }

  /// The files that the scenes were read from, or would be.
  var paths: [String] { entries.flatMap(\.paths) }

  var log: DiagnosticLog {
    var log = DiagnosticLog(isStrict: options.isStrict)
    for diagnostic in sharedDiagnostics + entries.flatMap(\.diagnostics) { log.add(diagnostic) }
    return log
  }

  /// All that the page shows, as JSON. It holds no `<`, so it cannot end a script element.
  var content: [UInt8] {
    var json = JSONWriter()
    json.object { json in
      json.member("appearance", options.appearance.rawValue)
      Self.write(sharedDiagnostics, to: &json)
      json.array("entries") { json in
        for entry in entries { json.object { Self.write(entry, to: &$0) } }
      }
    }
    return json.bytes
  }

  /// Compiles the chosen scenes, and returns whether there were any.
  @discardableResult
  mutating func compile(where isChosen: (PreviewEntry) -> Bool) -> Bool {
    let chosen = entries.indices.filter { isChosen(entries[$0]) }
    for index in chosen { entries[index].compile(arguments: arguments, options: options) }
    return !chosen.isEmpty
  }

  /// What is wrong with no scene in particular: an argument that none of them takes.
  private var sharedDiagnostics: [Diagnostic] {
    let names = entries.compactMap(\.parameterNames)
    guard names.count == entries.count else { return [] }

    do {
      try arguments.checkNames(among: Array(names.joined()))
      return []
    } catch {
      return [error]
    }
  }

  private static func write(_ entry: PreviewEntry, to json: inout JSONWriter) {
    json.member("source", entry.operand == StandardInput.operand ? StandardInput.label : entry.operand.printable)
    write(entry.diagnostics, to: &json)
    if let scene = entry.scene { json.object("scene", scene.write) }
  }

  /// The page lists errors and warnings. Notes are printed in the terminal only.
  static func write(_ diagnostics: [Diagnostic], to json: inout JSONWriter) {
    for (key, severity) in [("errors", Diagnostic.Severity.error), ("warnings", .warning)] {
      json.array(.text(key)) { json in
        for diagnostic in diagnostics where diagnostic.severity == severity { json.string(diagnostic.description) }
      }
    }
  }
}
