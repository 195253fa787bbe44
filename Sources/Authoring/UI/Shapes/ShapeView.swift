/// A painted shape, which can be given a line on top.
public protocol ShapeView: View {
  associatedtype Content: Shape

  var shape: Content { get }
}

public struct _ShapeView<Content: Shape, Style: ShapeStyle>: _PrimitiveView, ShapeView {
  public let shape: Content
  let style: Style
  var fillStyle: FillStyle = .init()

  public func _elements(at site: _Site) -> [_Element] {
    let element = Element(node: site.node) { proposal in
      let size = shape.sizeThatFits(proposal)
      return Box(size: size) { origin, surface in
        var recorded = shape.recorded(in: CGRect(origin: origin, size: size), style: fillStyle, at: site)
        recorded.paint = style.paint(in: site.environment).recorded(at: site)
        surface.add(.shape(recorded))
      }
    }
    return [element]
  }
}

public struct StrokeShapeView<Content: Shape, Background: View>: _PrimitiveView, ShapeView {
  public let shape: Content
  let line: any View
  let background: Background

  public func _elements(at site: _Site) -> [_Element] {
    let view: any View = Background.self == EmptyView.self ? line : line.background { background }
    return site.elements(of: view)
  }
}

extension ShapeView {
  public func stroke(
    _ content: some ShapeStyle, style: StrokeStyle, antialiased: Bool = true
  ) -> StrokeShapeView<Content, Self> {
    StrokeShapeView(shape: shape, line: shape.stroke(content, style: style), background: self)
  }

  public func stroke(
    _ content: some ShapeStyle, lineWidth: CGFloat = 1, antialiased: Bool = true
  ) -> StrokeShapeView<Content, Self> {
    stroke(content, style: StrokeStyle(lineWidth: lineWidth))
  }

  public func fill(_ content: some ShapeStyle, style: FillStyle = .init()) -> StrokeShapeView<Content, Self> {
    StrokeShapeView(shape: shape, line: shape.fill(content, style: style), background: self)
  }
}

extension ShapeView where Content: InsettableShape {
  public func strokeBorder(
    _ content: some ShapeStyle = .foreground, lineWidth: CGFloat = 1, antialiased: Bool = true
  ) -> StrokeShapeView<Content, Self> {
    StrokeShapeView(shape: shape, line: shape.strokeBorder(content, lineWidth: lineWidth), background: self)
  }
}
