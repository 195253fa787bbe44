import WhorlGeometry

/// The picture at one time and in one appearance, as a display list of plain numbers.
///
/// What is fully transparent at that time is still listed, so that it can be measured.
package struct Frame: Sendable {
  package enum Item: Equatable, Sendable {
    case shape(PaintedShape)
    /// Items that are drawn apart as one picture, which is then faded.
    case faded([Item], opacity: Double)
    /// Items that show only inside a clip, which is in the canvas's coordinates.
    case clipped([Item], by: Clip)
    /// Items that are drawn apart as one picture, of which the picture of other items lets some show.
    case masked([Item], by: [Item], Mask.Mode)
    /// Items that are drawn apart and blurred. `transform` leads from the coordinates of the σ to the canvas's.
    case blurred([Item], deviation: Double, transform: Transform)
    /// Items that are drawn apart, over their shadow.
    case shadowed([Item], Shadow)
    /// Items that are drawn apart as one picture, which is then blended.
    case blended([Item], Blend)
  }

  package struct Shadow: Equatable, Sendable {
    package let color: Color
    /// A Gaussian's σ.
    package let blur: Double
    package let offset: Point
    /// From the coordinates of the blur and the offset to the canvas's.
    package let transform: Transform
  }

  /// The size of the canvas, in pixels.
  package let size: Point
  /// Painted in order, so the last is on top.
  package let items: [Item]

  /// The bounds of all that can be seen. Effects do not count.
  package var visibleBounds: Rect { items.visibleBounds }
}

extension [Frame.Item] {
  var visibleBounds: Rect {
    shapes.compactMap(\.visiblePart).reduce(.empty) { $0.union($1.bounds) }
  }

  /// Every shape in paint order, with the opacity of its groups multiplied in and with effects left out.
  package var shapes: [PaintedShape] {
    flatMap { item in
      switch item {
      case .shape(let shape): [shape]
      case .faded(let items, let opacity): items.shapes.map { $0.faded(by: opacity) }
      case .clipped(let items, _), .masked(let items, _, _), .blurred(let items, _, _), .shadowed(let items, _),
        .blended(let items, _):
        items.shapes
      }
    }
  }
}
