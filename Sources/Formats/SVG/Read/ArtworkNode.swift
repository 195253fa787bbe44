import WhorlComposition
import WhorlGeometry

/// A part of imported artwork, with every style, unit and reference resolved. All its numbers are finite.
package struct ArtworkNode: Sendable {
  package enum Content: Sendable {
    /// The nodes are painted in order.
    case group([ArtworkNode])
    indirect case shape(ArtworkShape)
    /// Upright, with one unit for each pixel, from the origin to the right and down.
    case image(Bitmap)
  }

  /// An id is unique in the artwork. Copies made by `use` have none.
  package var id: String?
  package var transform: Transform = .identity
  /// The opacity of the content as a whole, after its parts are painted over each other.
  package var opacity: Double = 1.0
  /// Applied in order, before the clip.
  package var effects: [ArtworkEffect] = []
  /// With any mode, `normal` too, the node is drawn whole before it joins what is behind it.
  package var blend: Blend?
  /// The clip lies in the node's own space, inside its transform.
  package var clip: ArtworkClip?
  /// Set for a marker, such as an arrowhead. It stands on the last stroke before it that is no marker's, and this is
  /// how far along that stroke, from 0 to 1.
  package var markerProgress: Double?
  /// Only the nodes of an animated file have any.
  var motion: NodeMotion?
  package var content: Content
}

extension ArtworkNode {
  /// The nodes directly inside this one.
  package var children: [ArtworkNode] {
    if case .group(let nodes) = content { nodes } else { [] }
  }

  static func group(_ nodes: [ArtworkNode]) -> ArtworkNode { ArtworkNode(content: .group(nodes)) }
  static func shape(_ shape: ArtworkShape) -> ArtworkNode { ArtworkNode(content: .shape(shape)) }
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
  package var lineWidth: Double = 0.0
  package var style: StrokeStyle = .init()
  package var dashes: DashPattern?
  /// Set if the outline is text, or the colour behind a text.
  package var lettering: ArtworkLettering?
  /// Whether the shape is the paper that the drawing is on.
  package var isBackdrop: Bool = false
  /// Only the shapes of an animated file have any.
  var motion: ShapeMotion?
}

/// What sets the outlines of text apart from other shapes.
package struct ArtworkLettering: Sendable {
  /// 0 for the colour behind a text.
  package var fontSize: Double
  /// If this is set, the letters are lines. The shape's fill then paints what a round pen of this width covers.
  package var penWidth: Double?
}

/// What a fill or a stroke is painted with. `fill-opacity` or `stroke-opacity` is already folded in.
package enum ArtworkPaint: Sendable {
  case color(ArtworkColor)
  /// The file asks for `currentColor`, and nothing sets `color`.
  case currentColor(opacity: Double)
  case gradient(ArtworkGradient)
}

/// A gradient that blends in sRGB without premultiplying, and keeps its end colours beyond its ends.
package struct ArtworkGradient: Sendable {
  package typealias Stop = (offset: Double, color: ArtworkColor)

  package var isRadial: Bool
  /// The start in the shape's coordinates. For a radial gradient, the centre.
  package var start: Point
  /// The end in the shape's coordinates. For a radial gradient, a point on the circle.
  package var end: Point
  /// There are at least two stops, with offsets from 0 to 1 that never fall.
  package var stops: [Stop]
  /// The gradient in motion, if an animated file changes it.
  var motion: Gradient?
}
