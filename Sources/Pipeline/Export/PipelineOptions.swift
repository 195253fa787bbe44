import WhorlComposition
import WhorlKeying

/// What is asked of every scene in a run.
package struct PipelineOptions: Sendable {
  package enum AppearanceChoice: String, CaseIterable, Sendable {
    case light, dark
    /// Both in one SVG, and light in the other formats.
    case auto
    /// A file for each.
    case both
  }

  /// Replaces a scene's own `reducedMotion`.
  package enum ReducedMotionChoice: String, CaseIterable, Sendable { case poster, keep }

  package static let tolerances: ClosedRange<Double> = 0.001...100

  /// The pipeline sets its appearance and frozen time.
  package var settings: ExportSettings = ExportSettings()
  package var appearance: AppearanceChoice = .auto
  /// Exports what viewers who ask for less motion get, in place of the full motion.
  package var reducesMotion: Bool = false
  package var reducedMotion: ReducedMotionChoice?
  /// Makes every warning an error.
  package var isStrict: Bool = false

  package init() {}

  /// The files of one format: each one's appearance, and what goes between its name and its ending.
  package var variants: [(appearance: Appearance?, infix: String)] {
    switch appearance {
    case .light: [(.light, "")]
    case .dark: [(.dark, "")]
    case .auto: [(nil, "")]
    case .both: [(.light, ".light"), (.dark, ".dark")]
    }
  }
}
