/// A place in a frame, from (0, 0) at its top left to (1, 1) at its bottom right.
public struct UnitPoint: Hashable, Sendable {
  /// How far across the frame the point is, as a fraction of the frame's width.
  public var x: Double
  /// How far down the frame the point is, as a fraction of the frame's height.
  public var y: Double

  /// A point by its fractions, which may lie outside 0 to 1.
  public init(x: Double, y: Double) {
    self.x = x
    self.y = y
  }

  /// The top left corner.
  public static let topLeading: UnitPoint = .init(x: 0, y: 0)
  /// The middle of the top edge.
  public static let top: UnitPoint = .init(x: 0.5, y: 0)
  /// The top right corner.
  public static let topTrailing: UnitPoint = .init(x: 1, y: 0)
  /// The middle of the left edge.
  public static let leading: UnitPoint = .init(x: 0, y: 0.5)
  /// The centre.
  public static let center: UnitPoint = .init(x: 0.5, y: 0.5)
  /// The middle of the right edge.
  public static let trailing: UnitPoint = .init(x: 1, y: 0.5)
  /// The bottom left corner.
  public static let bottomLeading: UnitPoint = .init(x: 0, y: 1)
  /// The middle of the bottom edge.
  public static let bottom: UnitPoint = .init(x: 0.5, y: 1)
  /// The bottom right corner.
  public static let bottomTrailing: UnitPoint = .init(x: 1, y: 1)

  var value: Value { .point(x, y) }
}
