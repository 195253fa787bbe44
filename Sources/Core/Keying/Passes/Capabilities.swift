import WhorlComposition
import WhorlGeometry

/// What a format can say, which decides what the passes must do for it.
package struct Capabilities: Sendable {
  package enum Opacity: Sendable {
    /// Any node's opacity multiplies down, and alpha is a colour's fourth channel.
    case nested
    /// A group's animated opacity multiplies down only if nothing under it fades, and then each shape under it has
    /// one paint. Alpha is a track of its own.
    case inherited
    /// Only paints have opacity, as a track of its own.
    case onPaint
  }

  package enum Trim: Sendable {
    /// Across all contours, and on the stroke alone.
    case whole
    /// A trimmed shape has one contour and no fill.
    case singleContour
    /// There are no trims, only dashes.
    case dashes
  }

  package enum TimeUnit: Sendable {
    case seconds(Double)
    /// A fraction of the duration, or of a track's period.
    case fraction
  }

  package var opacity: Opacity
  package var trim: Trim
  package var timeUnit: TimeUnit
  /// Colours are whole numbers out of 255.
  package var hasByteColors: Bool = true
  /// Without it, a matrix becomes rotations and a scale.
  package var hasMatrix: Bool = true
  /// Without them, each path of a choice becomes a shape that comes and goes.
  package var hasPathChoices: Bool = true
  package var hasPeriods: Bool = true
  /// Without it, segments are straight.
  package var hasEasing: Bool = true

  package init(opacity: Opacity, trim: Trim, timeUnit: TimeUnit) {
    (self.opacity, self.trim, self.timeUnit) = (opacity, trim, timeUnit)
  }
}

/// What is asked of one export.
package struct KeyingOptions: Sendable {
  /// In pixels at natural size.
  package var tolerance: Double = 0.1
  /// Nil keeps both appearances.
  package var appearance: Appearance? = .light
  /// Makes a still picture of this moment.
  package var frozenAt: Double?
  /// Rising times that no moving segment may cross.
  package var cuts: [Double] = []
  /// Transforms that replace some layers' own under reduced motion, by the layers' identities.
  package var calmPoses: [ObjectIdentifier: Transform] = [:]

  package init() {}
}
