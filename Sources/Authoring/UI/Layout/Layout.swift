public protocol Layout: Animatable {
  associatedtype Cache = Void
  typealias Subviews = [LayoutSubview]

  func makeCache(subviews: Subviews) -> Cache
  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) -> CGSize
  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache)
}

extension Layout where Cache == Void {
  public func makeCache(subviews: Subviews) {}
}

public final class LayoutSubview {
  fileprivate let element: Element
  fileprivate var slot: Arrangement.Slot?

  fileprivate init(_ element: Element) {
    self.element = element
  }

  public var priority: Double { element.traits.layoutPriority }

  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { element.box(in: proposal).size }
  public func dimensions(in proposal: ProposedViewSize) -> ViewDimensions { element.box(in: proposal).dimensions }

  public func place(at position: CGPoint, anchor: UnitPoint = .topLeading, proposal: ProposedViewSize) {
    let size = sizeThatFits(proposal)
    let origin = CGPoint(x: position.x - anchor.x * size.width, y: position.y - anchor.y * size.height)
    slot = Arrangement.Slot(proposal: proposal, origin: origin)
  }
}

extension Layout {
  /// A layout's own `animatableData` is not interpolated. Its children go straight to their new places.
  @MainActor @preconcurrency public func callAsFunction(@ViewBuilder _ content: () -> some View) -> some View {
    let content = content()
    return BuiltInView<Self> { site in
      if AnimatableData.self != EmptyAnimatableData.self {
        Gap.notDrawn("the animatableData of a Layout").report(at: nil)
      }
      return [site.container(of: content, axis: nil, arrange: arrange)]
    }
  }

  /// A child that is not placed lies in the middle.
  fileprivate func arrange(_ children: [Element], in proposal: ProposedViewSize) -> Arrangement {
    let subviews = children.map(LayoutSubview.init)
    var cache = makeCache(subviews: subviews)
    let bounds = CGRect(origin: .zero, size: sizeThatFits(proposal: proposal, subviews: subviews, cache: &cache))
    placeSubviews(in: bounds, proposal: proposal, subviews: subviews, cache: &cache)

    for subview in subviews where subview.slot == nil {
      subview.place(at: UnitPoint.center.point(in: bounds), anchor: .center, proposal: proposal)
    }
    return Arrangement(size: bounds.size, slots: subviews.compactMap(\.slot))
  }
}

/// Keeps the identity of its children when its layout changes.
public struct AnyLayout {
  private let axis: Axis?
  private let arrange: ([Element], ProposedViewSize) -> Arrangement

  public init(_ layout: some Layout) {
    axis = nil
    arrange = layout.arrange
  }

  public init(_ layout: AnyLayout) { self = layout }

  fileprivate init(_ stack: StackLayout) {
    axis = stack.axis
    arrange = stack.arrange
  }

  @MainActor @preconcurrency public func callAsFunction(@ViewBuilder _ content: () -> some View) -> some View {
    let content = content()
    return BuiltInView<Self> { [$0.container(of: content, axis: axis, arrange: arrange)] }
  }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public func HStackLayout(alignment: VerticalAlignment = .center, spacing: CGFloat? = nil) -> AnyLayout {
  AnyLayout(StackLayout(axis: .horizontal, alignment: alignment.key, spacing: spacing))
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public func VStackLayout(alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil) -> AnyLayout {
  AnyLayout(StackLayout(axis: .vertical, alignment: alignment.key, spacing: spacing))
}
