import WhorlComposition
import WhorlScene
import WhorlSupport

/// A scene file, compiled with one set of values for its parameters.
package struct CompiledScene {
  package var composition: Composition
  /// The composition on the scene's own clock and at its own size, which is what `expectations` speak of.
  package var asWritten: Composition
  /// What the scene claims of its own motion. The claims have not been checked yet.
  package var expectations: [Expectation]
  /// Warnings and notes, each of which names its file.
  package var diagnostics: [Diagnostic]
  package var reducedMotion: ReducedMotionRule
}

/// What a scene gives to viewers who ask for less motion.
package enum ReducedMotionRule: Sendable {
  /// The still picture at the poster's time.
  case poster
  /// The same motion as everyone else.
  case keep
  /// The scene compiled with these arguments added.
  case arguments([Argument])
}
