import WhorlComposition
import WhorlGeometry
import WhorlSupport

/// What is known of the coordinates in which some layers are drawn.
struct Stage {
  /// Of the composition that the layers are in.
  var size: Point
  /// A rectangle outside which nothing is seen, if one is known.
  var visibleArea: Rect?
  /// How far a sampled outline may stray.
  var tolerance: Double
  /// The assets and the mattes that lead here.
  var sources: [JSONView] = []
  /// How many shadows are cast of all that is drawn here.
  var shadowCount: Int = 0
  /// How many parents, mattes and precompositions lead here.
  var depth: Int = 0

  /// The coordinates inside the placements.
  func inside(_ placements: [Placement]) -> Stage {
    var inner = self
    inner.tolerance /= placements.magnification
    let inverse = placements.contains(where: \.isAnimated) ? nil : placements.transform(at: 0).inverse
    inner.visibleArea = inverse.flatMap { visibleArea?.transformed(by: $0) }
    return inner
  }
}
