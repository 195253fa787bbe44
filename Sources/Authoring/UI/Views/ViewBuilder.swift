@resultBuilder @MainActor @preconcurrency public enum ViewBuilder {
  public static func buildExpression<Content: View>(_ content: Content) -> Content { content }

  public static func buildBlock() -> EmptyView { EmptyView() }
  public static func buildBlock<Content: View>(_ content: Content) -> Content { content }

  public static func buildBlock<each Content: View>(_ content: repeat each Content) -> TupleView<(repeat each Content)>
  {
    var views: [any View] = []
    for view in repeat each content { views.append(view) }
    return TupleView(views: views)
  }

  public static func buildIf<Content: View>(_ content: Content?) -> Content? { content }

  public static func buildEither<First: View, Second: View>(first: First) -> _ConditionalContent<First, Second> {
    _ConditionalContent(isFirst: true, view: first)
  }

  public static func buildEither<First: View, Second: View>(second: Second) -> _ConditionalContent<First, Second> {
    _ConditionalContent(isFirst: false, view: second)
  }

  public static func buildLimitedAvailability(_ content: some View) -> AnyView { AnyView(content) }
}

public struct TupleView<Value>: _PrimitiveView, ViewList {
  let views: [any View]

  var firstView: (any View)? { views.first }

  public func _elements(at site: _Site) -> [_Element] {
    var elements: [Element] = []
    for (slot, view) in views.enumerated() { elements += site.elements(of: view, slot: slot) }
    return elements
  }
}

public struct _ConditionalContent<First, Second>: _PrimitiveView {
  let isFirst: Bool
  let view: any View

  public func _elements(at site: _Site) -> [_Element] {
    site.elements(ofChanging: [(isFirst, view)])
  }
}

extension Optional: View, _PrimitiveView where Wrapped: View {
  public func _elements(at site: _Site) -> [_Element] {
    site.elements(ofChanging: map { [(true, $0)] } ?? [])
  }
}

public struct Group<Content: View>: _PrimitiveView, ViewList {
  private let content: Content

  public init(@ViewBuilder content: () -> Content) {
    self.content = content()
  }

  var firstView: (any View)? { content }

  public func _elements(at site: _Site) -> [_Element] { site.elements(of: content) }
}

extension View {
  public func id(_ id: some Hashable) -> some View {
    BuiltInView<Self> { $0.elements(ofChanging: [(id, self)]) }
  }
}
