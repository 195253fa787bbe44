public enum CoordinateSpace: Hashable {
  case global, local
  case named(AnyHashable)
}

public struct GeometryProxy: Equatable {
  public let size: CGSize
  fileprivate let frameOnCanvas: CGRect
  fileprivate let namedSpaces: [AnyHashable: CGRect]

  /// The canvas has no notch and no bars.
  public var safeAreaInsets: EdgeInsets { EdgeInsets() }

  public func frame(in space: CoordinateSpace) -> CGRect {
    switch space {
    case .local:
      return CGRect(origin: .zero, size: size)
    case .global:
      return frameOnCanvas
    case .named(let name):
      let origin = namedSpaces[name]?.origin ?? .zero
      return frameOnCanvas.offsetBy(dx: -origin.x, dy: -origin.y)
    }
  }
}

public struct GeometryReader<Content: View>: _PrimitiveView {
  public var content: (GeometryProxy) -> Content

  public init(@ViewBuilder content: @escaping (GeometryProxy) -> Content) {
    self.content = content
  }

  /// The content depends on the frame, so it is made only when the reader is drawn.
  public func _elements(at site: _Site) -> [_Element] {
    let element = Element(node: site.node) { proposal in
      let size = proposal.replacingUnspecifiedDimensions()
      return Box(size: size) { origin, surface in
        let frameOnCanvas = CGRect(origin: origin, size: size).applying(surface.transform)
        let proxy = GeometryProxy(size: size, frameOnCanvas: frameOnCanvas, namedSpaces: surface.namedSpaces)
        let inner = site.elements(for: proxy) { ZStack(alignment: .topLeading) { content(proxy) } }
        inner.first?.box(in: ProposedViewSize(size)).draw(origin, surface)
      }
    }
    return [element]
  }
}

extension View {
  public func coordinateSpace(_ space: CoordinateSpace) -> some View {
    if case .named(let name) = space { coordinateSpace(name: name) } else { coordinateSpace(name: AnyHashable(space)) }
  }

  public func coordinateSpace(name: AnyHashable) -> some View {
    drawing { drawing in
      var surface = drawing.surface
      surface.namedSpaces[name] = drawing.frame.applying(surface.transform)
      drawing.drawContent(on: surface)
    }
  }
}
