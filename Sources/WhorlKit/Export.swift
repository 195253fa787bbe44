internal import WhorlPipeline
internal import WhorlSupport
internal import WhorlSystem

/// A kind of file that Whorl writes.
public struct Format: Hashable, Sendable {
  let output: OutputFormat

  public static let svg: Format = Format(output: .svg)
  public static let keyframes: Format = Format(output: .keyframes)
  public static let lottie: Format = Format(output: .lottie)
  public static let dotLottie: Format = Format(output: .dotlottie)

  /// What follows the name in a file's name, such as `.lottie.json`.
  public var fileEnding: String { output.ending }
}

/// Choices that the `whorl` command offers as options.
public struct ExportOptions: Hashable, Sendable {
  public enum Appearance: Hashable, Sendable { case light, dark }

  /// The furthest that a drawn point may stray from the exact motion: 0.001 to 100 pixels.
  public var tolerance: Double = 0.1
  /// Nil puts both in an SVG, and the light one in other formats.
  public var appearance: Appearance?
  /// Exports what viewers who ask for less motion get.
  public var reducesMotion: Bool = false
  /// Exports a still picture of this moment. A batch ignores it.
  public var stillTime: Double?
  /// Makes a warning an error. An export then throws the first; without this, it returns them all.
  public var isStrict: Bool = false
  /// Indents the file.
  public var isPretty: Bool = false
  /// Keyframe JSON: straight segments only.
  public var isLinear: Bool = false
  /// SVG: a click plays the next named step.
  public var isInteractive: Bool = false

  public init() {}

  func resolved() throws(Diagnostic) -> PipelineOptions {
    guard PipelineOptions.tolerances.contains(tolerance) else {
      throw .error("tolerance \(tolerance.plain) is out of range", hint: "use 0.001 to 100 pixels")
    }
    if let time: Double = stillTime, !(time >= 0 && time.isFinite) {
      throw .error("stillTime \(time.plain) is out of range", hint: "use 0 seconds or more")
    }
    var options: PipelineOptions = PipelineOptions()
    options.appearance = appearance.map { $0 == .light ? .light : .dark } ?? .auto
    (options.reducesMotion, options.isStrict, options.settings.keying.tolerance) = (reducesMotion, isStrict, tolerance)
    (options.settings.isPretty, options.settings.isLinear, options.settings.isInteractive) = (
      isPretty, isLinear, isInteractive
    )
    return options
  }
}

/// A validated file, and what its format or a player could not carry.
public struct Export: Hashable, Sendable {
  public let bytes: [UInt8]
  public let warnings: [Issue]
}

/// What would break anyone's SVG, Lottie, dotLottie, keyframe or scene file. The kind is told by the content.
/// - Parameter path: Names the file in issues. Files that a scene names are looked for beside it.
public func validate(_ bytes: [UInt8], path: String = "file") -> [Issue] {
  var log: DiagnosticLog = DiagnosticLog(isStrict: false)
  Workers.withLargeStack {
    _ = log.attempt { log throws(Diagnostic) in try Validation.examine(bytes, path: path, log: &log) }
  }
  return log.diagnostics.map { Issue($0.inFile(path)) }
}
