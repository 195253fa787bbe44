import WhorlGeometry

extension Point {
  init(_ point: CGPoint) { self.init(point.x, point.y) }
  init(_ size: CGSize) { self.init(size.width, size.height) }
}

extension CGPoint {
  init(_ point: Point) { self.init(x: point.x, y: point.y) }

  func moved(by offset: CGPoint) -> CGPoint { CGPoint(x: x + offset.x, y: y + offset.y) }

  subscript(axis: Axis) -> CGFloat {
    get { axis == .horizontal ? x : y }
    set { if axis == .horizontal { x = newValue } else { y = newValue } }
  }
}

extension CGSize {
  init(_ size: Point) { self.init(width: size.x, height: size.y) }

  subscript(axis: Axis) -> CGFloat {
    get { axis == .horizontal ? width : height }
    set { if axis == .horizontal { width = newValue } else { height = newValue } }
  }
}

extension Transform {
  init(_ map: CGAffineTransform) { self.init(map.a, map.b, map.c, map.d, map.tx, map.ty) }
}

extension CGAffineTransform {
  init(_ map: Transform) { self.init(a: map.a, b: map.b, c: map.c, d: map.d, tx: map.e, ty: map.f) }

  /// The same map, but with `pivot` in the place of the origin.
  func about(_ pivot: CGPoint) -> CGAffineTransform {
    translatedBy(x: -pivot.x, y: -pivot.y).concatenating(CGAffineTransform(translationX: pivot.x, y: pivot.y))
  }
}
