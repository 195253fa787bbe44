internal import WhorlPipeline
internal import WhorlSupport
internal import WhorlSystem

/// Finds what would break anyone's SVG, Lottie, dotLottie, Telegram sticker, keyframe or scene file.
///
/// - Parameters:
///   - bytes: The file's contents, by which its kind is told.
///   - path: Names the file in issues. Files that a scene names are looked for beside it.
/// - Returns: The errors and warnings, of which a good file has none.
public func validate(_ bytes: [UInt8], path: String = "file") -> [Issue] {
  validate(bytes, path: path, players: [])
}

/// Finds what would break anyone's file in some players, and leaves out what concerns only others.
///
/// - Parameters:
///   - bytes: The file's contents, by which its kind is told.
///   - path: Names the file in issues. Files that a scene names are looked for beside it.
///   - players: Those to judge the file for. If none of them plays its format, it is judged for all that do.
/// - Returns: The errors and warnings, of which a good file has none.
@_disfavoredOverload  // The bare name `validate`, as a value, means the function without players.
public func validate(_ bytes: [UInt8], path: String = "file", players: Set<Issue.Player>) -> [Issue] {
  let chosen = Players(players.map(\.member))
  var log = DiagnosticLog(isStrict: false)
  Workers.withLargeStack {
    _ = log.attempt { log throws(Diagnostic) in try Validation.examine(bytes, path: path, players: chosen, log: &log) }
  }
  return log.diagnostics.map { $0.inFile(path) }.issues
}
