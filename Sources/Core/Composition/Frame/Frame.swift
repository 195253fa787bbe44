import WhorlGeometry

/// The picture at one time and in one appearance, as a display list of plain numbers.
///
/// What is fully transparent at that time is still listed, so that it can be measured.
package struct Frame: Sendable {
  package enum Item: Sendable {
    case shape(PaintedShape)
    /// Items that are drawn apart as one picture, which is then faded.
    case faded([Item], opacity: Double)
    /// Items that show only inside a clip, which is in the canvas's coordinates.
    case clipped([Item], by: Clip)
  }

  /// The size of the canvas, in pixels.
  package let size: Point
  /// Painted in order, so the last is on top.
  package let items: [Item]

  /// The bounds of all that can be seen. Blur and clips do not count.
  package var visibleBounds: Rect {
    visibleShapes.reduce(.empty) { $0.union($1.bounds) }
  }

  /// The shapes that can be seen, each without its invisible paints.
  var visibleShapes: [PaintedShape] { items.shapes.compactMap(\.visiblePart) }
}

extension [Frame.Item] {
  /// Every shape in paint order, with the opacity of its groups multiplied in and with clips left out.
  var shapes: [PaintedShape] {
    flatMap { item in
      switch item {
      case .shape(let shape): [shape]
      case .faded(let items, let opacity): items.shapes.map { $0.faded(by: opacity) }
      case .clipped(let items, _): items.shapes
      }
    }
  }
}
