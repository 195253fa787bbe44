import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport
import WhorlText

/// The values of a text's `caret` property.
enum Caret: String, CaseIterable {
  case bar, block, underscore

  // These measures are in face units, and a matter of taste.
  private static let thickness: Double = 8.0
  private static let blockWidth: Double = 54.0
  /// The room between the last character and the caret.
  private static let gap: Double = 3.0
  /// How far a caret reaches above the capitals, and below the baseline.
  private static let overhang: Double = 14.0

  /// The caret of a node, which follows the last character that shows. It is in the block's coordinates.
  func content(
    of node: AnimatedNode, in block: TextBlock, after counts: Signal, face: Typeface
  ) throws(Diagnostic) -> Layer.Content {
    let width = self == .bar ? Self.thickness : Self.blockWidth
    let height = self == .underscore ? Self.thickness : face.capHeight + 2 * Self.overhang
    let size = Vector(Point(width, height))
    let center = Point(Self.gap + width / 2, Self.overhang - height / 2)

    let stops = counts.pieces.map { (time: $0.start, point: block.caret(after: Int($0.base))) }
    let position = Vector(
      Signal(pieces: stops.map { Piece(at: $0.time, holding: $0.point.x) }),
      Signal(pieces: stops.map { Piece(at: $0.time, holding: $0.point.y) }))

    let paint = try node.paint(node.has(.caretColor) ? .caretColor : .fill, inFrameOf: size)
    let shape = Shape(.rect(size: size, cornerRadius: Signal(Self.thickness / 2)), fill: paint)
    // With the constant part on a layer of its own, each of the many keys is shorter.
    let mark = Layer(shape: shape, placement: Placement(position: Vector(center)))
    return .group([
      Layer(children: [mark], placement: Placement(position: position), opacity: node.fraction(.caretOpacity))
    ])
  }
}
