import WhorlLottie
import WhorlSceneFile
import WhorlSupport

/// Checks anyone's file, of whichever kind it turns out to be.
package enum Validation {
  /// The most bytes that are read of a file that Whorl did not just write.
  package static let sizeLimit: Int = 64_000_000

  /// Logs what is wrong with a file. A scene is exported to memory with the `arguments` and `options`.
  /// - Parameters:
  ///   - path: Where the bytes were read. Nil stands for standard input.
  ///   - players: Those to judge the file for. If none of them plays its format, it is judged for all that do.
  /// - Returns: What kind of file it is, in words.
  package static func examine(
    _ bytes: [UInt8], path: String?, arguments: [Argument] = [], options: PipelineOptions = PipelineOptions(),
    players: Players = .all, formats: FormatTable = .standard, log: inout DiagnosticLog
  ) throws(Diagnostic) -> String {
    try SceneInput.refuseSwiftSource(at: path)

    switch try kind(of: bytes, among: formats) {
    case .format(let format):
      log.add(findings(in: bytes, of: format, for: players), inFile: path ?? StandardInput.label)
      return format.wording.kind

    case .scene:
      let input = try SceneInput(bytes: bytes, path: path, formats: formats)
      try arguments.checkNames(among: input.parameters.map(\.name))
      var compilation = try Compilation(
        input, arguments: arguments, name: input.name, options: options, resources: .standard(), log: &log)
      _ = try compilation.outputs([formats.defaultFormat], log: &log)
      return "scene"

    case .otherJSON:
      throw unknownJSON(among: formats)
    }
  }

  private static func findings(in bytes: [UInt8], of format: FileFormat, for players: Players) -> [Diagnostic] {
    let findings = format.validate(bytes, .anyone)
    guard !players.isDisjoint(with: format.players) else { return findings }
    return findings.filter { $0.players.isEmpty || !$0.players.isDisjoint(with: players) }
  }

  private static func kind(of bytes: [UInt8], among formats: FormatTable) throws(Diagnostic) -> FileKind {
    do {
      return try FileKind(of: bytes, formats: formats)
    } catch {
      guard Gzip.isCompressed(bytes) else { throw error }
      throw .error("the file is compressed with gzip", hint: "unpack it first: gunzip < FILE | whorl validate -")
    }
  }

  /// The error for JSON of no known kind, which tells how each JSON format is recognised.
  private static func unknownJSON(among formats: FormatTable) -> Diagnostic {
    var kinds: [String] = []
    var signs: [String] = []

    // These formats come first, as their part of the hint has the verb.
    for format in formats.all {
      guard case .jsonKey(let key, _) = format.signature else { continue }
      kinds.append(format.wording.kind)
      signs.append(#"\#(format.wording.title) has "\#(key)""#)
    }
    for format in formats.all {
      guard case .jsonMember(let key, let value) = format.signature else { continue }
      kinds.append(format.wording.kind)
      signs.append(#"\#(format.wording.oneFile) "\#(key)": "\#(value)""#)
    }

    // The word "file" is said once, at the end of the list.
    let list = (kinds.map { $0.replacing(" file", with: "") } + ["scene"]).asAlternatives
    let hint = (signs + [#"and a scene "whorl": 1"#]).joined(separator: ", ")
    return .error("this JSON is not a \(list) file", at: SourceLocation(line: 1), hint: hint)
  }
}
