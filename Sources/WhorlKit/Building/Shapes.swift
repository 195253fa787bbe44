/// A circle in the middle of its frame. Without a frame, a shape fills its parent's.
public struct Circle: Node {
  /// The circle as a node.
  public let body: AnyNode = .init("circle")

  /// A circle, to which modifiers give a size and a paint.
  public init() {}
}

/// An ellipse that fills its frame.
public struct Ellipse: Node {
  /// The ellipse as a node.
  public let body: AnyNode = .init("ellipse")

  /// An ellipse, to which modifiers give a size and a paint.
  public init() {}
}

/// A rectangle that fills its frame.
public struct Rectangle: Node {
  /// The rectangle as a node.
  public let body: AnyNode

  /// A rectangle whose corners are rounded by `cornerRadius`.
  public init(cornerRadius: Double = 0) {
    body = AnyNode("rect", ["cornerRadius": .number(cornerRadius)])
  }
}

/// A rectangle with round ends that fills its frame.
public struct Capsule: Node {
  /// The capsule as a node.
  public let body: AnyNode = .init("capsule")

  /// A capsule, to which modifiers give a size and a paint.
  public init() {}
}

/// Any outline.
public struct Path: Node {
  /// The path as a node.
  public let body: AnyNode

  /// The outline that SVG path data describes, in the parent's coordinates.
  public init(_ data: String) {
    body = AnyNode("path", ["d": .text(data)])
  }
}
