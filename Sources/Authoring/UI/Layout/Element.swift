typealias Element = _Element

/// One thing that a container lays out. Each pass makes its elements anew.
public final class _Element {
  /// The identity that the element keeps from pass to pass.
  let node: Node
  var traits: Traits

  private let layOut: (ProposedViewSize) -> Box
  /// A stack tries each child in several sizes, which without this would multiply at each level.
  private var boxes: [(proposal: ProposedViewSize, box: Box)] = []

  init(node: Node, traits: Traits = Traits(), layOut: @escaping (ProposedViewSize) -> Box) {
    self.node = node
    self.traits = traits
    self.layOut = layOut
  }

  func box(in proposal: ProposedViewSize) -> Box {
    for known in boxes where known.proposal == proposal { return known.box }

    let box = layOut(proposal)
    boxes.append((proposal, box))
    return box
  }
}

/// What an element tells the container around it. Modifiers hand it on.
struct Traits {
  enum Role { case other, text, spacer, section }

  var role: Role = .other
  var layoutPriority: Double = 0
  var zIndex: Double = 0
  var transition: AnyTransition?
  /// Set for an element of a view that may come and go.
  var presence: Presence?
  var statesItsSize: Bool = false
  var rowBackground: AnyView?

  var isLeaving: Bool { presence?.phase == .didDisappear }
}

/// An element as it is laid out for one proposal.
struct Box {
  var size: CGSize
  /// The alignment guides that differ from their defaults, measured from the top left.
  var guides: [AlignmentKey: CGFloat] = [:]
  /// Is given the top left corner.
  var draw: (CGPoint, Surface) -> Void

  var dimensions: ViewDimensions { ViewDimensions(size: size, guides: guides) }
}

extension Box {
  /// A box that is only there to hold another.
  init(size: CGSize, holding content: Box, at offset: CGPoint) {
    self.init(size: size, guides: content.guides(movedBy: offset)) { origin, surface in
      content.draw(origin.moved(by: offset), surface)
    }
  }

  init(size: CGSize, holding content: Box, alignment: Alignment) {
    self.init(
      size: size, holding: content, at: alignment.offset(of: content.dimensions, in: ViewDimensions(size: size)))
  }

  func guides(movedBy offset: CGPoint) -> [AlignmentKey: CGFloat] {
    guard !guides.isEmpty else { return guides }
    return Dictionary(uniqueKeysWithValues: guides.map { key, value in (key, value + offset[key.axis]) })
  }
}

public struct ProposedViewSize: Equatable, Sendable {
  /// What a view that fills its space takes when it is offered nothing in particular.
  static let idealSide: CGFloat = 10

  public var width: CGFloat?
  public var height: CGFloat?

  public init(width: CGFloat?, height: CGFloat?) {
    self.width = width
    self.height = height
  }

  public init(_ size: CGSize) { self.init(width: size.width, height: size.height) }

  public static var zero: Self { Self(.zero) }
  public static var unspecified: Self { Self(width: nil, height: nil) }
  public static var infinity: Self { Self(width: .infinity, height: .infinity) }

  public func replacingUnspecifiedDimensions(by size: CGSize = CGSize(width: 10, height: 10)) -> CGSize {
    CGSize(width: width ?? size.width, height: height ?? size.height)
  }

  subscript(axis: Axis) -> CGFloat? {
    get { axis == .horizontal ? width : height }
    set { if axis == .horizontal { width = newValue } else { height = newValue } }
  }
}
