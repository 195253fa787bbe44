import WhorlComposition

/// What a writer is asked for. Each takes the settings that concern it.
package struct ExportSettings: Sendable {
  package static let frameRates: ClosedRange<Double> = 1...240

  package var keying: KeyingOptions = .init()
  /// Whether the file is indented.
  package var isPretty: Bool = false
  /// Whether keyframe JSON has straight segments only.
  package var isLinear: Bool = false
  /// Whether a click on an SVG plays the next marker.
  package var isInteractive: Bool = false
  /// What an SVG's ids and classes start with. By default it is derived from the file's content.
  package var idPrefix: String?
  package var dotLottieVersion: DotLottieVersion = .v2
  /// How many frames a second a format of pictures has, if not its own default.
  package var frameRate: Double?
  /// Is told, on any thread, how many of a long file's frames are done.
  package var progress: (@Sendable (_ done: Int, _ total: Int) -> Void)?

  package init() {}
}

/// How a dotLottie archive is laid out. lottie-ios reads version 2 from 4.5.2 on.
package enum DotLottieVersion: String, CaseIterable, Sendable {
  case v1 = "1"
  case v2 = "2"
}

/// What one export asks of keying.
package struct KeyingOptions: Sendable {
  /// How far a drawn point may stray from the exact motion, in pixels at natural size.
  package var tolerance: Double = 0.1
  /// Nil keeps both appearances.
  package var appearance: Appearance? = .light
  /// Makes a still picture of this time.
  package var frozenAt: Double?
  /// Rising times that no moving segment may cross.
  package var cuts: [Double] = []
  package var reducedMotionPoses: ReducedMotionPoses = .none

  package init() {}

  /// The options for a format that holds one appearance, where asking for both gives the light one.
  package var withOneAppearance: KeyingOptions {
    var options = self
    options.appearance = appearance ?? .light
    return options
  }
}

/// What a file shows to viewers who ask for less motion.
package enum ReducedMotion: Sendable {
  /// The full motion.
  case keep
  /// A still of the poster.
  case poster
  /// A second composition of the same scene, with less motion.
  case timeline(Composition)
}
