internal import WhorlSupport

/// Draws its nodes in order, around its centre.
public struct Group: Node {
  /// The group as a node.
  public let body: AnyNode

  /// A group of the nodes, with the first at the back.
  public init(@ListBuilder<AnyNode> nodes: () -> [AnyNode]) {
    body = AnyNode("group").with("nodes", .list(nodes().map(\.json)))
  }
}

/// Lays its nodes out from left to right.
public struct HStack: Node {
  /// The stack as a node.
  public let body: AnyNode

  /// A row of the nodes, with `spacing` between their frames.
  public init(spacing: Double = 8, @ListBuilder<AnyNode> nodes: () -> [AnyNode]) {
    body = Group(nodes: nodes).setting("stack", to: "horizontal").setting("spacing", to: .number(spacing))
  }
}

/// Lays its nodes out from top to bottom.
public struct VStack: Node {
  /// The stack as a node.
  public let body: AnyNode

  /// A column of the nodes, with `spacing` between their frames.
  public init(spacing: Double = 8, @ListBuilder<AnyNode> nodes: () -> [AnyNode]) {
    body = Group(nodes: nodes).setting("stack", to: "vertical").setting("spacing", to: .number(spacing))
  }
}
