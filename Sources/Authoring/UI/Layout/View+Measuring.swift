// Modifiers that read a size and act on it.
extension View {
  public func onGeometryChange<Value: Equatable>(
    for type: Value.Type, of measure: @escaping (GeometryProxy) -> Value, action: @escaping (Value) -> Void
  ) -> some View {
    background {
      GeometryReader { proxy in
        Color.clear.onChange(of: measure(proxy), initial: true) { _, value in action(value) }
      }
    }
  }

  /// The container is always the screen.
  public func containerRelativeFrame(
    _ axes: Axis.Set, alignment: Alignment = .center, _ length: (CGFloat, Axis) -> CGFloat = { length, _ in length }
  ) -> some View {
    frame(
      width: axes.contains(.horizontal) ? length(Screen.size.width, .horizontal) : nil,
      height: axes.contains(.vertical) ? length(Screen.size.height, .vertical) : nil, alignment: alignment)
  }
}

/// Shows the first of its views whose ideal size fits, or else the last.
public struct ViewThatFits<Content: View>: _PrimitiveView {
  private let axes: [Axis]
  private let content: Content

  public init(in axes: Axis.Set = [.horizontal, .vertical], @ViewBuilder content: () -> Content) {
    self.axes = Axis.allCases.filter { axes.contains($0 == .horizontal ? .horizontal : .vertical) }
    self.content = content()
  }

  public func _elements(at site: _Site) -> [_Element] {
    let choices = site.elements(of: content).filter { !$0.traits.isLeaving }
    guard let last = choices.last else { return [] }

    let element = Element(node: site.node) { proposal in
      let fitting = choices.first { choice in
        axes.allSatisfy { choice.box(in: .unspecified).size[$0] <= proposal[$0] ?? .infinity }
      }
      return (fitting ?? last).box(in: proposal)
    }
    return [element]
  }
}
