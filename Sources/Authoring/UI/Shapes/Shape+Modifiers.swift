/// A shape that is another one, changed by some animatable numbers.
public nonisolated struct _ModifiedShape<Base: Shape, Amount: VectorArithmetic>: Shape {
  var base: Base
  var amount: Amount
  let makePath: (Base, Amount, CGRect) -> Path
  /// Returns nil if the change leaves nothing but paths to go by.
  var makeFigure: (Figure, Amount) -> Figure? = { _, _ in nil }

  public var animatableData: AnimatablePair<Base.AnimatableData, Amount> {
    get { AnimatablePair(base.animatableData, amount) }
    set { (base.animatableData, amount) = (newValue.first, newValue.second) }
  }

  public var _figure: _Figure? { makeFigure(base.figure, amount) }

  public func path(in rect: CGRect) -> Path { makePath(base, amount, rect) }
  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }
}

extension _ModifiedShape: InsettableShape where Base: InsettableShape {
  public nonisolated func inset(by inset: CGFloat) -> some InsettableShape {
    _InsetShape(base: _ModifiedShape(base: base, amount: amount, makePath: makePath), amount: inset)
  }
}

public nonisolated struct AnyShape: Shape {
  private let shape: any Shape

  public init(_ shape: some Shape) {
    self.shape = shape
  }

  public var _figure: _Figure? { shape.figure }

  public func path(in rect: CGRect) -> Path { shape.path(in: rect) }
  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { shape.sizeThatFits(proposal) }
}

extension Shape {
  public typealias _Pair = AnimatablePair<CGFloat, CGFloat>

  public nonisolated func trim(from start: CGFloat = 0, to end: CGFloat = 1) -> some Shape {
    _ModifiedShape(base: self, amount: _Pair(start, end)) { shape, ends, rect in
      shape.path(in: rect).trimmedPath(from: ends.first, to: ends.second)
    } makeFigure: { figure, ends in
      guard figure.trim == nil else { return nil }
      var trimmed = figure
      trimmed.trim = (ends.first, ends.second)
      return trimmed
    }
  }

  public nonisolated func stroke(style: StrokeStyle) -> some Shape {
    _ModifiedShape(base: self, amount: EmptyAnimatableData()) { shape, _, rect in
      shape.path(in: rect).strokedPath(style)
    } makeFigure: { figure, _ in
      if figure.stroke != nil { Gap.notDrawn("the outline of a stroke").report(at: nil) }
      var stroked = figure
      stroked.stroke = style
      return stroked
    }
  }

  public nonisolated func stroke(lineWidth: CGFloat = 1) -> some Shape {
    stroke(style: StrokeStyle(lineWidth: lineWidth))
  }

  public nonisolated func offset(x: CGFloat = 0, y: CGFloat = 0) -> _ModifiedShape<Self, _Pair> {
    mapped(by: _Pair(x, y)) { offset, _ in CGAffineTransform(translationX: offset.first, y: offset.second) }
  }

  public nonisolated func offset(_ size: CGSize) -> _ModifiedShape<Self, _Pair> {
    offset(x: size.width, y: size.height)
  }
  public nonisolated func offset(_ point: CGPoint) -> _ModifiedShape<Self, _Pair> { offset(x: point.x, y: point.y) }

  public nonisolated func scale(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> _ModifiedShape<
    Self, _Pair
  > {
    mapped(by: _Pair(x, y)) { scale, rect in
      CGAffineTransform(scaleX: scale.first, y: scale.second).about(anchor.point(in: rect))
    }
  }

  public nonisolated func scale(_ scale: CGFloat, anchor: UnitPoint = .center) -> _ModifiedShape<Self, _Pair> {
    self.scale(x: scale, y: scale, anchor: anchor)
  }

  public nonisolated func rotation(_ angle: Angle, anchor: UnitPoint = .center) -> _ModifiedShape<Self, Double> {
    mapped(by: angle.radians) { radians, rect in CGAffineTransform(rotationAngle: radians).about(anchor.point(in: rect))
    }
  }

  public nonisolated func transform(_ map: CGAffineTransform) -> some Shape {
    mapped(by: EmptyAnimatableData()) { _, _ in map }
  }

  public nonisolated func size(width: CGFloat, height: CGFloat) -> some Shape {
    _ModifiedShape(base: self, amount: _Pair(width, height)) { shape, size, rect in
      shape.path(in: CGRect(origin: rect.origin, size: CGSize(width: size.first, height: size.second)))
    }
  }

  public nonisolated func size(_ size: CGSize) -> some Shape { self.size(width: size.width, height: size.height) }

  private nonisolated func mapped<Amount>(
    by amount: Amount, map: @escaping (Amount, CGRect) -> CGAffineTransform
  ) -> _ModifiedShape<Self, Amount> {
    _ModifiedShape(base: self, amount: amount) { shape, amount, rect in shape.path(in: rect).applying(map(amount, rect))
    }
  }
}
