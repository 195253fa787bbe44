internal import WhorlKeying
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

  /// How often an export plays.
  public enum Loop: Hashable, Sendable {
    /// It plays once, and its last picture holds.
    case once
    /// It plays this many times, from 1 to 1,000,000.
    case count(Int)
    /// It starts again whenever it ends.
    case forever
    /// It plays for ever. Endless motion loses its lead-in, and keeps one common period.
    case seamless
  }

  /// How a dotLottie archive is laid out.
  public enum DotLottieVersion: Hashable, Sendable {
    /// Version 1, for lottie-ios before 4.5.2.
    case v1
    /// Version 2.
    case v2
  }

  /// A tolerance that knows whether it was set. Two are equal if they read the same.
  private struct Tolerance: Hashable {
    var chosen: Double?

    var pixels: Double { chosen ?? KeyingOptions().tolerance }

    static func == (a: Tolerance, b: Tolerance) -> Bool { a.pixels == b.pixels }

    func hash(into hasher: inout Hasher) { hasher.combine(pixels) }
  }

  private var ownTolerance: Tolerance = .init()

  /// The furthest that a drawn point may stray from the exact motion: 0.001 to 100 pixels.
  ///
  /// Until it is set, it reads 0.1, and a Lottie or an animated SVG gets 1/2000 of the export's longer side instead.
  public var tolerance: Double {
    get { ownTolerance.pixels }
    set { ownTolerance.chosen = newValue }
  }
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
  /// Which version of dotLottie is written.
  public var dotLottieVersion: DotLottieVersion = .v2
  /// The frames a second of a GIF or a video, from 1 to 240. Nil is 50 for images and 60 for video.
  public var frameRate: Double?

  /// Replaces the scene's own loop.
  public var loop: Loop?
  /// The seconds after which the motion is cut off, or until which it runs on.
  public var duration: Double?
  /// How many seconds the last picture rests before each repeat.
  public var pause: Double?
  /// Replaces the time that still viewers show.
  public var poster: Double?
  /// Replaces the scene's title.
  public var title: String?
  /// Replaces the scene's description.
  public var description: String?
  /// Replaces the scene's background.
  public var background: Color?
  /// The width in pixels that the whole picture is scaled to.
  public var width: Double?
  /// Draws each key's colour, as it is in the light appearance, in the value's instead.
  public var recoloring: [Color: Color] = [:]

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
    if let frameRate, !ExportSettings.frameRates.contains(frameRate) {
      throw .error("frameRate \(frameRate.plain) is out of range", hint: "use 1 to 240 frames a second")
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
    options.overrides = try overrides()
    options.tolerance = ownTolerance.chosen
    options.settings.frameRate = frameRate
    options.settings.isPretty = isPretty
    options.settings.isLinear = isLinear
    options.settings.isInteractive = isInteractive
    options.settings.dotLottieVersion =
      switch dotLottieVersion {
      case .v1: .v1
      case .v2: .v2
      }
    return options
  }
}
