import WhorlComposition
import WhorlKeying
import WhorlScene

/// What is asked of every scene in a run.
package struct PipelineOptions: Sendable {
  package enum AppearanceChoice: String, CaseIterable, Sendable {
    case light, dark
    /// Both appearances in one file where the format can hold them, and otherwise the light one.
    case auto
    /// A file for each appearance.
    case both
  }

  package enum ReducedMotionChoice: String, CaseIterable, Sendable { case poster, keep }

  /// One of the files that are written in each format.
  package struct Variant: Sendable {
    /// Nil leaves the choice to the format.
    package let appearance: Appearance?
    /// What goes between the file's name and its ending.
    package var infix: String = ""
  }

  /// The tolerances that may be asked for, in pixels.
  package static let tolerances: ClosedRange<Double> = 0.001...100.0

  /// The writers' settings. The pipeline fills in their tolerance, their appearance and their frozen time.
  package var settings: ExportSettings = .init()
  /// Nil leaves the tolerance to the kind of input.
  package var tolerance: Double?
  package var appearance: AppearanceChoice = .auto
  /// Exports what viewers who ask for less motion get, in place of the full motion.
  package var reducesMotion: Bool = false
  /// Replaces each scene's own `reducedMotion`.
  package var reducedMotion: ReducedMotionChoice?
  package var overrides: Overrides = .init()
  /// Makes every warning an error.
  package var isStrict: Bool = false

  package init() {}

  package var variants: [Variant] {
    switch appearance {
    case .light: [Variant(appearance: .light)]
    case .dark: [Variant(appearance: .dark)]
    case .auto: [Variant(appearance: nil)]
    case .both: [Variant(appearance: .light, infix: ".light"), Variant(appearance: .dark, infix: ".dark")]
    }
  }
}
