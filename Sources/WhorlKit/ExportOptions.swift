internal import WhorlPipeline
internal import WhorlSupport

/// Choices that the `whorl` command offers as options.
public struct ExportOptions: Hashable, Sendable {
  /// Which of its two sets of colours a scene is drawn in.
  public enum Appearance: Hashable, Sendable {
    /// The colours for a light background.
    case light
    /// The colours for a dark background.
    case dark
  }

  /// The furthest that a drawn point may stray from the exact motion: 0.001 to 100 pixels.
  public var tolerance: Double = 0.1
  /// The one appearance to export. Nil puts both in an SVG, and the light one in other formats.
  public var appearance: Appearance?
  /// Whether to export what viewers who ask for less motion get.
  public var reducesMotion: Bool = false
  /// A moment, in seconds, of which to export a still picture. A batch ignores it.
  public var stillTime: Double?
  /// Whether a warning is an error. An export then throws the first; without this, it returns them all.
  public var isStrict: Bool = false
  /// Whether the file is indented.
  public var isPretty: Bool = false
  /// Whether keyframe JSON has straight segments only.
  public var isLinear: Bool = false
  /// Whether a click on an SVG plays its next named step.
  public var isInteractive: Bool = false

  /// The options that the `whorl` command has when it is given none.
  public init() {}

  /// The same choices for the pipeline, if they are in range.
  func resolved() throws(Diagnostic) -> PipelineOptions {
    guard PipelineOptions.tolerances.contains(tolerance) else {
      throw .error("tolerance \(tolerance.plain) is out of range", hint: "use 0.001 to 100 pixels")
    }
    if let stillTime, stillTime < 0 || !stillTime.isFinite {
      throw .error("stillTime \(stillTime.plain) is out of range", hint: "use 0 seconds or more")
    }

    var options = PipelineOptions()
    options.appearance =
      switch appearance {
      case .light: .light
      case .dark: .dark
      case nil: .auto
      }
    options.reducesMotion = reducesMotion
    options.isStrict = isStrict
    options.settings.keying.tolerance = tolerance
    options.settings.isPretty = isPretty
    options.settings.isLinear = isLinear
    options.settings.isInteractive = isInteractive
    return options
  }
}
