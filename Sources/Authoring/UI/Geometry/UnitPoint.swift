public struct UnitPoint: Hashable, Sendable {
  public static let zero: Self = .init(x: 0, y: 0)
  public static let topLeading: Self = .init(x: 0, y: 0)
  public static let top: Self = .init(x: 0.5, y: 0)
  public static let topTrailing: Self = .init(x: 1, y: 0)
  public static let leading: Self = .init(x: 0, y: 0.5)
  public static let center: Self = .init(x: 0.5, y: 0.5)
  public static let trailing: Self = .init(x: 1, y: 0.5)
  public static let bottomLeading: Self = .init(x: 0, y: 1)
  public static let bottom: Self = .init(x: 0.5, y: 1)
  public static let bottomTrailing: Self = .init(x: 1, y: 1)

  public var x: CGFloat
  public var y: CGFloat

  public init(x: CGFloat = 0, y: CGFloat = 0) {
    self.x = x
    self.y = y
  }

  var numbers: [Double] { [x, y] }

  func point(in rect: CGRect) -> CGPoint {
    CGPoint(x: rect.origin.x + x * rect.size.width, y: rect.origin.y + y * rect.size.height)
  }
}
