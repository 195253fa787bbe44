import WhorlGeometry
import WhorlSignal

/// One node of a composition's tree. Its content is drawn, then its effects and its opacity apply, and then it is
/// placed and blended.
///
/// A layer is a value, so nothing that reads a composition can change it. What the passes work out about a layer lives
/// in their own types.
package struct Layer: Equatable, Sendable {
  package enum Content: Equatable, Sendable {
    /// Painted in order, so the last is on top.
    case group([Layer])
    indirect case shape(Shape)
    /// One unit for each stored pixel, from the origin to the right and down. `Layer(image:)` turns it upright.
    case image(Bitmap)
    /// A layer that stands in several places, such as a flower's petal.
    case instance(SharedLayer)
  }

  package var content: Content
  package var id: String?
  /// Further names by which the layer can be measured. They are unique too, and are never exported.
  package var aliases: [String] = []
  /// Whether the layer is one of several pictures that take turns. Such a one is not measured while it is hidden.
  package var isAlternative: Bool = false
  package var placement: Placement
  package var opacity: Signal
  package var opacityRole: OpacityRole = .multiplied
  /// Applied in order, in the coordinates of the content.
  package var effects: [Effect] = []
  /// With any mode, `normal` too, the layer is drawn whole on a clear surface, which then joins what is behind it.
  package var blend: Blend?

  package init(id: String? = nil, content: Content, placement: Placement = .identity, opacity: Signal = 1) {
    self.id = id
    self.content = content
    self.placement = placement
    self.opacity = opacity
  }

  package init(id: String? = nil, children: [Layer], placement: Placement = .identity, opacity: Signal = 1) {
    self.init(id: id, content: .group(children), placement: placement, opacity: opacity)
  }

  package init(id: String? = nil, shape: Shape, placement: Placement = .identity, opacity: Signal = 1) {
    self.init(id: id, content: .shape(shape), placement: placement, opacity: opacity)
  }

  /// The image as viewers show it: in a rectangle of its `size` that starts at the origin.
  package init(image: Bitmap) {
    self.init(content: .image(image), placement: Placement(matrix: image.orientation))
  }

  /// The layers directly inside this one. Those of its masks are not among them.
  package var children: [Layer] {
    switch content {
    case .group(let children): children
    case .shape, .image: []
    case .instance(let shared): [shared.layer]
    }
  }

  package var shape: Shape? {
    guard case .shape(let shape) = content else { return nil }
    return shape
  }
}

/// A layer that several instances show. It is fitted once for all of them, and SVG writes it once.
///
/// The layer holds no id, since ids are unique.
package final class SharedLayer: Equatable, Sendable {
  package let layer: Layer

  package init(_ layer: Layer) {
    self.layer = layer
  }

  package static func == (a: SharedLayer, b: SharedLayer) -> Bool { a === b || a.layer == b.layer }
}

/// How a layer's opacity applies to what it holds. The two differ where paints overlap.
package enum OpacityRole: Hashable, Sendable {
  /// The opacity multiplies down into each fill and stroke, as in SwiftUI.
  case multiplied
  /// The layer is drawn whole and then faded, as in SVG.
  case composited
}
