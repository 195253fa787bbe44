/// What a format needs from keying: the passes that rewrite what it cannot say, and the form of its tracks.
///
/// Each format's writer states one plan. No pass asks which format it serves.
package struct KeyingPlan: Sendable {
  package var opacity: OpacityPlacement
  /// Run in order on each shape.
  package var shapePasses: [ShapePass]
  /// Run in order on each layer's placement.
  package var placementPasses: [PlacementPass]
  /// Whether a group that has an id stays, although nothing in it is ever seen.
  package var keepsEmptyGroups: Bool
  package var encoding: TrackEncoding

  package init(
    opacity: OpacityPlacement, shapePasses: [ShapePass], placementPasses: [PlacementPass],
    keepsEmptyGroups: Bool = false, encoding: TrackEncoding
  ) {
    self.opacity = opacity
    self.shapePasses = shapePasses
    self.placementPasses = placementPasses
    self.keepsEmptyGroups = keepsEmptyGroups
    self.encoding = encoding
  }
}

/// How a format stores a track, which decides how keys are fitted and rounded.
package struct TrackEncoding: Sendable {
  package enum TimeUnit: Sendable {
    case seconds(Double)
    /// A fraction of the duration, or of the track's period.
    case fraction
  }

  package enum Colors: Sendable {
    /// Red, green and blue are whole numbers out of 255, and a paint's alpha is a track of its own.
    case bytes
    /// Red, green, blue and alpha are four fractions in one track.
    case fractionsWithAlpha
  }

  package var timeUnit: TimeUnit
  package var colors: Colors
  /// Whether a track can repeat by itself, so that one period is enough.
  package var hasPeriods: Bool
  /// Without easing, every segment is straight.
  package var hasEasing: Bool
  /// The largest magnitude that the format holds, if it states one.
  package var largestValue: Double?

  package init(
    timeUnit: TimeUnit, colors: Colors, hasPeriods: Bool, hasEasing: Bool = true, largestValue: Double? = nil
  ) {
    self.timeUnit = timeUnit
    self.colors = colors
    self.hasPeriods = hasPeriods
    self.hasEasing = hasEasing
    self.largestValue = largestValue
  }
}
