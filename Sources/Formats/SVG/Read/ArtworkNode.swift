import WhorlGeometry

/// A part of imported artwork, with every style, unit and reference resolved. All its numbers are finite.
package struct ArtworkNode: Sendable {
  package enum Content: Sendable {
    /// Painted in order.
    case group([ArtworkNode])
    case shape(ArtworkShape)
  }

  /// Unique in the artwork. Copies made by `use` have none.
  package var id: String?
  package var transform: Transform = .identity
  /// Composited as a group.
  package var opacity: Double = 1
  /// In the node's own space, inside its transform.
  package var clip: ArtworkClip?
  package var content: Content
}

/// The region that stays visible. An intersection is a clip on each of several nested groups.
package struct ArtworkClip: Sendable {
  package var path: Path
  package var rule: FillRule
}

/// An outline that is filled, then stroked.
package struct ArtworkShape: Sendable {
  package var path: Path
  package var fill: ArtworkPaint?
  package var fillRule: FillRule
  package var stroke: ArtworkPaint?
  package var lineWidth: Double
  package var style: StrokeStyle
}

package enum ArtworkPaint: Sendable {
  /// With `fill-opacity` or `stroke-opacity` folded in.
  case color(Color)
  /// Where the file asks for `currentColor` and nothing sets `color`.
  case currentColor(opacity: Double)
  case gradient(ArtworkGradient)
}

/// Blends in sRGB without premultiplying, and keeps its end colours beyond its ends.
package struct ArtworkGradient: Sendable {
  package var isRadial: Bool
  /// In the shape's coordinates. For a radial gradient, the centre.
  package var start: Point
  /// For a radial gradient, a point on the circle.
  package var end: Point
  /// At least two, with offsets from 0 to 1 that never fall.
  package var stops: [(offset: Double, color: Color)]
}
