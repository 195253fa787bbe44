public struct HStack<Content: View>: _PrimitiveView {
  private let layout: StackLayout
  private let content: Content

  public init(alignment: VerticalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {
    layout = StackLayout(axis: .horizontal, alignment: alignment.key, spacing: spacing)
    self.content = content()
  }

  public func _elements(at site: _Site) -> [_Element] {
    [site.container(of: content, axis: .horizontal, arrange: layout.arrange)]
  }
}

public struct VStack<Content: View>: _PrimitiveView {
  private let layout: StackLayout
  private let content: Content

  public init(alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {
    layout = StackLayout(axis: .vertical, alignment: alignment.key, spacing: spacing)
    self.content = content()
  }

  public func _elements(at site: _Site) -> [_Element] {
    [site.container(of: content, axis: .vertical, arrange: layout.arrange)]
  }
}

public typealias LazyHStack = HStack
public typealias LazyVStack = VStack

public struct ZStack<Content: View>: _PrimitiveView {
  private let alignment: Alignment
  private let content: Content

  public init(alignment: Alignment = .center, @ViewBuilder content: () -> Content) {
    self.alignment = alignment
    self.content = content()
  }

  public func _elements(at site: _Site) -> [_Element] {
    [site.container(of: content, axis: nil, arrange: arrange)]
  }

  /// The children of the highest priority give the stack its size, and then every child is offered that size.
  private func arrange(_ children: [Element], in proposal: ProposedViewSize) -> Arrangement {
    let priority = children.map(\.traits.layoutPriority).max()
    let leading = children.filter { $0.traits.layoutPriority == priority }
    let size = extents(of: leading, in: proposal).size

    let offer = children.count == 1 ? proposal : ProposedViewSize(size)
    let guides = extents(of: leading, in: offer).guides
    let slots = children.map { child in
      let dimensions = child.box(in: offer).dimensions
      let origin = CGPoint(x: guides.x - dimensions[alignment.horizontal], y: guides.y - dimensions[alignment.vertical])
      return Arrangement.Slot(proposal: offer, origin: origin)
    }
    return Arrangement(size: size, slots: slots)
  }

  private func extents(of children: [Element], in proposal: ProposedViewSize) -> (size: CGSize, guides: CGPoint) {
    let boxes = children.map { $0.box(in: proposal) }
    let across = AlignedExtent(of: boxes, on: alignment.horizontal.key)
    let down = AlignedExtent(of: boxes, on: alignment.vertical.key)
    return (CGSize(width: across.length, height: down.length), CGPoint(x: across.before, y: down.before))
  }
}

public struct Spacer: _PrimitiveView {
  public var minLength: CGFloat?

  public init(minLength: CGFloat? = nil) {
    self.minLength = minLength
  }

  public func _elements(at site: _Site) -> [_Element] {
    let least = minLength ?? StackLayout.defaultSpacing
    let traits = Traits(role: .spacer, layoutPriority: -.infinity)
    let element = Element(node: site.node, traits: traits) { proposal in
      var size = CGSize.zero
      for axis in site.stackAxis.map({ [$0] }) ?? Axis.allCases { size[axis] = max(proposal[axis] ?? least, least) }
      return Box(size: size) { _, _ in }
    }
    return [element]
  }
}

public struct Divider: _PrimitiveView {
  public init() {}

  public func _elements(at site: _Site) -> [_Element] {
    let onePixel = 1 / UIScreen.main.scale
    let isUpright = site.stackAxis == .horizontal
    return site.elements(
      of: Color(.separator).frame(width: isUpright ? onePixel : nil, height: isUpright ? nil : onePixel))
  }
}

extension View {
  public func layoutPriority(_ priority: Double) -> some View { changingTraits { $0.layoutPriority = priority } }
  public func zIndex(_ index: Double) -> some View { changingTraits { $0.zIndex = index } }
}
