internal import WhorlPipeline
internal import WhorlSupport
internal import WhorlSystem

/// Finds what would break anyone's SVG, Lottie, dotLottie, keyframe or scene file.
///
/// - Parameters:
///   - bytes: The file's contents, by which its kind is told.
///   - path: Names the file in issues. Files that a scene names are looked for beside it.
/// - Returns: The errors and warnings, of which a good file has none.
public func validate(_ bytes: [UInt8], path: String = "file") -> [Issue] {
  var log = DiagnosticLog(isStrict: false)
  Workers.withLargeStack {
    _ = log.attempt { log throws(Diagnostic) in try Validation.examine(bytes, path: path, log: &log) }
  }
  return log.diagnostics.map { $0.inFile(path) }.issues
}
