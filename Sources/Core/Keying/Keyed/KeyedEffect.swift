import WhorlComposition
import WhorlGeometry

/// An `Effect` as keys, or a layer's blend mode. Each writer switches over it.
///
/// An effect's `bounds` hold all that its node ever paints, in whole units of the content's coordinates.
package indirect enum KeyedEffect: Sendable {
  case clip(KeyedClip)
  case mask(KeyedMask)
  /// A Gaussian's σ.
  case blur(Track, bounds: Rect)
  case shadow(KeyedShadow)
  /// A node that has this effect has no opacity.
  case blend(Blend)

  /// Whether the content is drawn on a clear surface first.
  package var isolates: Bool {
    if case .clip = self { false } else { true }
  }
}

package struct KeyedClip: Sendable {
  /// An index into the composition's paths.
  package let path: Int
  package let rule: FillRule
}

package struct KeyedMask: Sendable {
  package var content: KeyedNode
  package let mode: Mask.Mode
  package let bounds: Rect
}

package struct KeyedShadow: Sendable {
  package let paint: KeyedPaint
  /// What replaces the paint in the dark appearance, if anything does.
  package let darkPaint: KeyedPaint?
  /// A Gaussian's σ.
  package let blur: Track
  package let offset: Track
  /// The offset again, for formats that need it so: in degrees clockwise from the right, and a distance that may be
  /// negative.
  package let heading: Track
  package let distance: Track
  package let bounds: Rect
}
