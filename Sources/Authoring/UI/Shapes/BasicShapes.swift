import WhorlGeometry

public enum RoundedCornerStyle: Sendable { case circular, continuous }

/// A shape whose figure says all about it.
public protocol _BasicShape: InsettableShape {}

extension _BasicShape {
  public nonisolated func path(in rect: CGRect) -> Path { figure.path(in: rect) }
  public nonisolated func inset(by amount: CGFloat) -> _InsetShape<Self> { _InsetShape(base: self, amount: amount) }
}

public nonisolated struct Rectangle: _BasicShape {
  public init() {}

  public var _figure: _Figure? { Figure(outline: .rectangle) }
}

public nonisolated struct Ellipse: _BasicShape {
  public init() {}

  public var _figure: _Figure? { Figure(outline: .ellipse) }
}

public nonisolated struct Circle: _BasicShape {
  public init() {}

  public var _figure: _Figure? { Figure(outline: .circle) }

  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize {
    let side = [proposal.width, proposal.height].compactMap(\.self).min() ?? ProposedViewSize.idealSide
    return CGSize(width: side, height: side)
  }
}

public nonisolated struct Capsule: _BasicShape {
  public var style: RoundedCornerStyle

  public init(style: RoundedCornerStyle = .continuous) {
    self.style = style
  }

  public var _figure: _Figure? { Figure(outline: .rounded(radius: nil, style)) }
}

public nonisolated struct RoundedRectangle: _BasicShape {
  public var cornerSize: CGSize
  public var style: RoundedCornerStyle

  public init(cornerSize: CGSize, style: RoundedCornerStyle = .continuous) {
    self.cornerSize = cornerSize
    self.style = style
  }

  public init(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) {
    self.init(cornerSize: CGSize(width: cornerRadius, height: cornerRadius), style: style)
  }

  public var animatableData: CGSize.AnimatableData {
    get { cornerSize.animatableData }
    set { cornerSize.animatableData = newValue }
  }

  public var _figure: _Figure? {
    cornerSize.width == cornerSize.height ? Figure(outline: .rounded(radius: cornerSize.width, style)) : nil
  }

  public func path(in rect: CGRect) -> Path { Path(roundedRect: rect, cornerSize: cornerSize, style: style) }
}

public nonisolated struct _InsetShape<Base: Shape>: _BasicShape {
  var base: Base
  var amount: CGFloat

  public var animatableData: AnimatablePair<Base.AnimatableData, CGFloat> {
    get { AnimatablePair(base.animatableData, amount) }
    set { (base.animatableData, amount) = (newValue.first, newValue.second) }
  }

  public var _figure: _Figure? {
    guard var figure = base._figure else { return nil }
    figure.inset = (figure.inset ?? 0) + amount
    return figure
  }

  public func path(in rect: CGRect) -> Path {
    _figure?.path(in: rect) ?? base.path(in: rect.insetBy(dx: amount, dy: amount))
  }

  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }
}

extension Figure {
  /// The outline with its inset.
  fileprivate func path(in outer: CGRect) -> Path {
    let inset = min(inset ?? 0, outer.width / 2, outer.height / 2)
    let rect = outer.insetBy(dx: inset, dy: inset)
    let side = min(rect.width, rect.height)
    return switch outline {
    case .circle: Path(ellipseIn: rect.insetBy(dx: (rect.width - side) / 2, dy: (rect.height - side) / 2))
    case .ellipse: Path(ellipseIn: rect)
    case .rectangle: Path(rect)
    case .rounded(let radius, let style):
      Path(roundedRect: rect, cornerRadius: (radius ?? .infinity) - inset, style: style)
    case .paths(let shape): shape.path(in: rect)
    }
  }
}

extension Shape where Self == Rectangle {
  public static var rect: Rectangle { Rectangle() }
}

extension Shape where Self == RoundedRectangle {
  public static func rect(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) -> Self {
    Self(cornerRadius: cornerRadius, style: style)
  }
}

extension Shape where Self == Circle {
  public static var circle: Circle { Circle() }
}

extension Shape where Self == Ellipse {
  public static var ellipse: Ellipse { Ellipse() }
}

extension Shape where Self == Capsule {
  public static var capsule: Capsule { Capsule() }
}
