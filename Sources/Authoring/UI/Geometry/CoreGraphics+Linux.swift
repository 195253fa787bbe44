import WhorlGeometry

// What Foundation lacks where there is no Core Graphics.

#if canImport(CoreGraphics)
  @_exported import CoreGraphics
#else
  public enum CGLineCap: Sendable { case butt, round, square }
  public enum CGLineJoin: Sendable { case miter, round, bevel }

  public struct CGVector: Equatable, Sendable {
    public static let zero: CGVector = .init(dx: 0, dy: 0)

    public var dx: CGFloat
    public var dy: CGFloat

    public init(dx: CGFloat, dy: CGFloat) {
      self.dx = dx
      self.dy = dy
    }
  }

  public struct CGAffineTransform: Equatable, Sendable {
    public static let identity: CGAffineTransform = .init(.identity)

    public var a: CGFloat
    public var b: CGFloat
    public var c: CGFloat
    public var d: CGFloat
    public var tx: CGFloat
    public var ty: CGFloat

    public init(a: CGFloat, b: CGFloat, c: CGFloat, d: CGFloat, tx: CGFloat, ty: CGFloat) {
      (self.a, self.b, self.c, self.d) = (a, b, c, d)
      (self.tx, self.ty) = (tx, ty)
    }

    public init(translationX x: CGFloat, y: CGFloat) { self.init(.translation(Point(x, y))) }
    public init(scaleX x: CGFloat, y: CGFloat) { self.init(.scale(x, y)) }
    public init(rotationAngle radians: CGFloat) { self.init(.rotation(degrees: Angle(radians: radians).degrees)) }

    public var isIdentity: Bool { self == .identity }

    /// This map, and then `next`.
    public func concatenating(_ next: Self) -> Self { Self(Transform(next) * Transform(self)) }

    public func translatedBy(x: CGFloat, y: CGFloat) -> Self { Self(translationX: x, y: y).concatenating(self) }
    public func scaledBy(x: CGFloat, y: CGFloat) -> Self { Self(scaleX: x, y: y).concatenating(self) }
    public func rotated(by radians: CGFloat) -> Self { Self(rotationAngle: radians).concatenating(self) }
    public func inverted() -> Self { Transform(self).inverse.map(Self.init) ?? self }
  }

  extension CGPoint {
    public func applying(_ map: CGAffineTransform) -> CGPoint { CGPoint(Transform(map).apply(to: Point(self))) }
  }

  extension CGRect {
    public func applying(_ map: CGAffineTransform) -> CGRect {
      let bounds = Rect(min: Point(minX, minY), max: Point(maxX, maxY)).transformed(by: Transform(map))
      return CGRect(origin: CGPoint(bounds.min), size: CGSize(bounds.size))
    }
  }
#endif
