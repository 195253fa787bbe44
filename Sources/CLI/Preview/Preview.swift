import WhorlPipeline
import WhorlSceneFile
import WhorlSupport

/// Scenes compiled for one self-contained HTML page. A scene that fails shows its error there.
package struct Preview {
  private var entries: [PreviewEntry]
  private let arguments: [Argument]
  private let options: PipelineOptions

  /// Each reference is a path, a template's name, or `-` for standard input.
  package init(scenes references: [String], arguments: [Argument], options: PipelineOptions) {
    (entries, self.arguments, self.options) = (references.map(PreviewEntry.init), arguments, options)
    compile { _ in true }
  }

  /// The files that the scenes were read from, or would be.
  package var paths: [String] { entries.flatMap(\.paths) }

  package var log: DiagnosticLog {
    var log: DiagnosticLog = DiagnosticLog(isStrict: options.isStrict)
    for diagnostic in sharedDiagnostics + entries.flatMap(\.diagnostics) { log.add(diagnostic) }
    return log
  }

  package var page: [UInt8] { Preview.page(showing: content, watch: nil) }

  /// What is wrong with no scene in particular.
  private var sharedDiagnostics: [Diagnostic] {
    let names: [[String]] = entries.compactMap(\.parameterNames)
    guard names.count == entries.count else { return [] }
    do { try arguments.checkNames(among: Array(names.joined())) } catch { return [error] }
    return []
  }

  /// Compiles the chosen scenes, and tells whether there were any.
  @discardableResult
  mutating func compile(where isChosen: (PreviewEntry) -> Bool) -> Bool {
    let chosen: [Int] = entries.indices.filter { isChosen(entries[$0]) }
    for index in chosen { entries[index].compile(arguments: arguments, options: options) }
    return !chosen.isEmpty
  }

  /// All that the page shows, as JSON. It holds no `<`, so it cannot end a script element.
  var content: [UInt8] {
    func write(_ diagnostics: [Diagnostic], to json: inout JSONWriter) {
      for (name, severity) in [("errors", Diagnostic.Severity.error), ("warnings", .warning)] {
        json.array(name) { json in
          for diagnostic in diagnostics where diagnostic.severity == severity { json.string(diagnostic.description) }
        }
      }
    }
    var json: JSONWriter = JSONWriter()
    json.object { json in
      json.member("appearance", options.appearance.rawValue)
      json.member("tolerance", options.settings.keying.tolerance, decimals: 3)
      write(sharedDiagnostics, to: &json)
      json.array("entries") { json in
        for entry in entries {
          json.object { json in
            json.member("source", entry.reference == "-" ? "<stdin>" : entry.reference.printable)
            write(entry.diagnostics, to: &json)
            if let scene: PreviewScene = entry.scene { json.object("scene", scene.write) }
          }
        }
      }
    }
    return json.bytes
  }

  /// `watch` is JSON that tells the page where to look for changes.
  static func page(showing content: [UInt8], watch: [UInt8]?) -> [UInt8] {
    var inserts: [String: [UInt8]] = PageParts.inserts
    (inserts["{{content}}"], inserts["{{watch}}"]) = (content, watch ?? Array("null".utf8))
    var page: [UInt8] = []
    for line in PageParts.frame.split(whereSeparator: { $0 == 0x0A || $0 == 0x0D }) {
      page += inserts[String(decoding: line, as: UTF8.self)] ?? Array(line)
      page.append(0x0A)
    }
    return page
  }
}
