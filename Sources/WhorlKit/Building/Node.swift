internal import WhorlSupport

/// A part of a scene. Make your own by composing others in `body`, as with a SwiftUI view.
///
/// Each modifier sets the scene file's property of that meaning, so their order does not matter: a node is always
/// scaled, then rotated, then offset. Unlike in SwiftUI, a modifier that is used again replaces its earlier value.
/// Wrap the node in a ``Group`` for another order, or to apply both values.
public protocol Node: Sendable {
  /// The type of the node that this one is made of.
  associatedtype Body: Node

  /// What the node is made of.
  var body: Body { get }
}

/// Any node, with its modifiers applied.
public struct AnyNode: Node {
  /// The node as a scene file holds it.
  private(set) var json: JSON

  /// A node of one of the scene file's types, with those of the properties that have a value.
  init(_ type: String, _ properties: KeyValuePairs<String, Value?> = [:]) {
    json = JSON.object(properties).with("type", JSON(.string(type)))
  }

  /// The node that `node` comes down to, by way of its `body`.
  public init(_ node: some Node) {
    self = node as? AnyNode ?? AnyNode(node.body)
  }

  /// The node itself.
  public var body: AnyNode { self }

  /// The node with one member of its JSON added or replaced.
  func with(_ key: String, _ value: JSON) -> AnyNode {
    var copy = self
    copy.json = json.with(key, value)
    return copy
  }
}

extension Node {
  /// Sets any property by its name in scene files.
  public func setting(_ property: String, to value: Value) -> AnyNode { AnyNode(self).with(property, value.json) }

  /// Names the node for the timeline, for a hero and for a ``Sampler``.
  public func id(_ id: String) -> AnyNode { setting("id", to: .text(id)) }

  // MARK: Layout

  /// Sets the size of the node's frame.
  public func frame(width: Double, height: Double) -> AnyNode { setting("size", to: .point(width, height)) }
  /// Places the centre of the node's frame. The canvas has its origin top left, and a group at its centre.
  public func position(x: Double, y: Double) -> AnyNode { setting("position", to: .point(x, y)) }
  /// Places the node in its parent's frame, instead of at a position.
  public func aligned(_ alignment: UnitPoint) -> AnyNode { setting("align", to: alignment.value) }
  /// Keeps space free on all sides of the node's frame.
  public func padding(_ length: Double) -> AnyNode { setting("padding", to: .number(length)) }

  // MARK: Effects

  /// Moves the node's pixels, and not its frame.
  public func offset(x: Double = 0, y: Double = 0) -> AnyNode { setting("offset", to: .point(x, y)) }
  /// Turns the node clockwise about its anchor.
  public func rotationEffect(degrees: Double) -> AnyNode { setting("rotation", to: .number(degrees)) }
  /// Scales the node about its anchor.
  public func scaleEffect(_ scale: Double) -> AnyNode { setting("scale", to: .number(scale)) }
  /// Sets the point about which the node is scaled and turned, by default its centre.
  public func anchor(_ anchor: UnitPoint) -> AnyNode { setting("anchor", to: anchor.value) }
  /// Sets the node's opacity, from 0 to 1.
  public func opacity(_ opacity: Double) -> AnyNode { setting("opacity", to: .number(opacity)) }
  /// Blurs the node. The radius is the Gaussian's standard deviation, as in SwiftUI.
  public func blur(radius: Double) -> AnyNode { setting("blur", to: .number(radius)) }

  /// Draws the node over its shadow. The radius is the Gaussian's standard deviation.
  public func shadow(color: Color = .black.opacity(0.33), radius: Double, x: Double = 0, y: Double = 0) -> AnyNode {
    setting("shadowColor", to: .color(color)).setting("shadowRadius", to: .number(radius))
      .setting("shadowOffset", to: .point(x, y))
  }

  /// Shows the node only where another is opaque. That one stands beside this node or inside it, and is not drawn.
  public func mask(id: String) -> AnyNode { setting("mask", to: .text(id)) }
  /// Makes one picture of the node, which is then faded, blurred and blended as a whole.
  public func compositingGroup() -> AnyNode { setting("compositingGroup", to: true) }

  // MARK: Paint

  /// Fills a shape or a text.
  public func fill(_ color: Color) -> AnyNode { setting("fill", to: .color(color)) }

  /// Draws a shape's outline.
  public func stroke(_ color: Color, lineWidth: Double = 1) -> AnyNode {
    setting("stroke", to: .color(color)).setting("lineWidth", to: .number(lineWidth))
  }

  /// Draws only a part of the stroke. `start` and `end` are fractions of its length.
  public func trim(from start: Double = 0, to end: Double = 1) -> AnyNode {
    setting("trimStart", to: .number(start)).setting("trimEnd", to: .number(end))
  }
}
