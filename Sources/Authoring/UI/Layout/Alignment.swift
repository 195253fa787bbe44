public protocol AlignmentID {
  static func defaultValue(in context: ViewDimensions) -> CGFloat
}

/// One alignment guide.
struct AlignmentKey: Hashable {
  let id: any AlignmentID.Type
  /// The axis along which the guide is measured.
  let axis: Axis

  static func == (a: Self, b: Self) -> Bool { a.id == b.id && a.axis == b.axis }
  func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(id)) }

  /// The guide of a container, from those that its children state.
  func combining(_ values: [CGFloat]) -> CGFloat? {
    if self == VerticalAlignment.firstTextBaseline.key { return values.min() }
    if self == VerticalAlignment.lastTextBaseline.key { return values.max() }
    return values.reduce(0, +) / CGFloat(values.count)
  }
}

public struct ViewDimensions {
  let size: CGSize
  var guides: [AlignmentKey: CGFloat] = [:]

  public var width: CGFloat { size.width }
  public var height: CGFloat { size.height }

  public subscript(guide: HorizontalAlignment) -> CGFloat { self[guide.key] }
  public subscript(guide: VerticalAlignment) -> CGFloat { self[guide.key] }
  public subscript(explicit guide: HorizontalAlignment) -> CGFloat? { guides[guide.key] }
  public subscript(explicit guide: VerticalAlignment) -> CGFloat? { guides[guide.key] }

  subscript(key: AlignmentKey) -> CGFloat { guides[key] ?? key.id.defaultValue(in: self) }
}

private enum Start: AlignmentID {
  static func defaultValue(in context: ViewDimensions) -> CGFloat { 0 }
}

public struct HorizontalAlignment: Equatable {
  private enum Center: AlignmentID {
    static func defaultValue(in context: ViewDimensions) -> CGFloat { context.width / 2 }
  }

  private enum Trailing: AlignmentID {
    static func defaultValue(in context: ViewDimensions) -> CGFloat { context.width }
  }

  public static let leading: Self = .init(Start.self)
  public static let center: Self = .init(Center.self)
  public static let trailing: Self = .init(Trailing.self)

  let key: AlignmentKey

  public init(_ id: any AlignmentID.Type) {
    key = AlignmentKey(id: id, axis: .horizontal)
  }
}

public struct VerticalAlignment: Equatable {
  private enum Center: AlignmentID {
    static func defaultValue(in context: ViewDimensions) -> CGFloat { context.height / 2 }
  }

  private enum Bottom: AlignmentID {
    static func defaultValue(in context: ViewDimensions) -> CGFloat { context.height }
  }

  private enum FirstBaseline: AlignmentID {
    static func defaultValue(in context: ViewDimensions) -> CGFloat { context.height }
  }

  private enum LastBaseline: AlignmentID {
    static func defaultValue(in context: ViewDimensions) -> CGFloat { context.height }
  }

  public static let top: Self = .init(Start.self)
  public static let center: Self = .init(Center.self)
  public static let bottom: Self = .init(Bottom.self)
  public static let firstTextBaseline: Self = .init(FirstBaseline.self)
  public static let lastTextBaseline: Self = .init(LastBaseline.self)

  let key: AlignmentKey

  public init(_ id: any AlignmentID.Type) {
    key = AlignmentKey(id: id, axis: .vertical)
  }
}

public struct Alignment: Equatable {
  public static let topLeading: Self = .init(horizontal: .leading, vertical: .top)
  public static let top: Self = .init(horizontal: .center, vertical: .top)
  public static let topTrailing: Self = .init(horizontal: .trailing, vertical: .top)
  public static let leading: Self = .init(horizontal: .leading, vertical: .center)
  public static let center: Self = .init(horizontal: .center, vertical: .center)
  public static let trailing: Self = .init(horizontal: .trailing, vertical: .center)
  public static let bottomLeading: Self = .init(horizontal: .leading, vertical: .bottom)
  public static let bottom: Self = .init(horizontal: .center, vertical: .bottom)
  public static let bottomTrailing: Self = .init(horizontal: .trailing, vertical: .bottom)

  public var horizontal: HorizontalAlignment
  public var vertical: VerticalAlignment

  public init(horizontal: HorizontalAlignment, vertical: VerticalAlignment) {
    self.horizontal = horizontal
    self.vertical = vertical
  }

  /// Where the top left of `content` must lie for its guides to meet those of `container`.
  func offset(of content: ViewDimensions, in container: ViewDimensions) -> CGPoint {
    CGPoint(x: container[horizontal] - content[horizontal], y: container[vertical] - content[vertical])
  }
}

extension View {
  public func alignmentGuide(
    _ guide: HorizontalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat
  ) -> some View {
    stating(guide.key, computeValue)
  }

  public func alignmentGuide(
    _ guide: VerticalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat
  ) -> some View {
    stating(guide.key, computeValue)
  }

  private func stating(_ key: AlignmentKey, _ computeValue: @escaping (ViewDimensions) -> CGFloat) -> some View {
    layingOut { content, proposal in
      var box = content.box(in: proposal)
      box.guides[key] = computeValue(box.dimensions)
      return box
    }
  }
}
