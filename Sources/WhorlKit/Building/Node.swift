internal import WhorlSupport

/// A part of a scene. Make your own by composing others in `body`, as with a SwiftUI view.
///
/// Each modifier sets the scene file's property of that meaning, so their order does not matter: a node is always
/// scaled, then rotated, then offset. Wrap it in a ``Group`` for another order.
public protocol Node: Sendable {
  associatedtype Body: Node
  var body: Body { get }
}

/// Any node, with its modifiers applied.
public struct AnyNode: Node {
  let json: JSON

  init(json: JSON) { self.json = json }
  init(_ type: String, _ properties: KeyValuePairs<String, Value?> = [:]) {
    json = JSON.object(properties).with("type", JSON(.string(type)))
  }

  public init(_ node: some Node) { self = node as? AnyNode ?? AnyNode(node.body) }

  public var body: AnyNode { self }
}

extension Node {
  /// Sets any property by its name in scene files.
  public func setting(_ property: String, to value: Value) -> AnyNode {
    AnyNode(json: AnyNode(self).json.with(property, value.json))
  }

  /// Names it for the timeline, for a hero and for a ``Sampler``.
  public func id(_ id: String) -> AnyNode { setting("id", to: .text(id)) }

  public func frame(width: Double, height: Double) -> AnyNode { setting("size", to: .point(width, height)) }
  /// Places its frame's centre. The canvas has its origin top left, and a group at its centre.
  public func position(x: Double, y: Double) -> AnyNode { setting("position", to: .point(x, y)) }
  /// Places it in its parent's frame, instead of a position.
  public func aligned(_ alignment: UnitPoint) -> AnyNode { setting("align", to: alignment.value) }
  public func padding(_ length: Double) -> AnyNode { setting("padding", to: .number(length)) }
  /// Moves its pixels and not its frame.
  public func offset(x: Double = 0, y: Double = 0) -> AnyNode { setting("offset", to: .point(x, y)) }

  public func rotationEffect(degrees: Double) -> AnyNode { setting("rotation", to: .number(degrees)) }
  public func scaleEffect(_ scale: Double) -> AnyNode { setting("scale", to: .number(scale)) }
  /// The point about which it is scaled and rotated.
  public func anchor(_ anchor: UnitPoint) -> AnyNode { setting("anchor", to: anchor.value) }
  public func opacity(_ opacity: Double) -> AnyNode { setting("opacity", to: .number(opacity)) }
  public func blur(radius: Double) -> AnyNode { setting("blur", to: .number(radius)) }

  /// For shapes and text.
  public func fill(_ color: Color) -> AnyNode { setting("fill", to: .color(color)) }

  /// For shapes.
  public func stroke(_ color: Color, lineWidth: Double = 1) -> AnyNode {
    setting("stroke", to: .color(color)).setting("lineWidth", to: .number(lineWidth))
  }

  /// Draws only a part of the stroke, from 0 to 1.
  public func trim(from start: Double = 0, to end: Double = 1) -> AnyNode {
    setting("trimStart", to: .number(start)).setting("trimEnd", to: .number(end))
  }
}

/// Collects nodes or steps, with `if`, `switch` and `for`.
@resultBuilder public enum ListBuilder<Element> {
  public static func buildExpression(_ node: some Node) -> [AnyNode] where Element == AnyNode { [AnyNode(node)] }
  public static func buildExpression(_ step: Step) -> [Step] where Element == Step { [step] }
  public static func buildBlock(_ parts: [Element]...) -> [Element] { buildArray(parts) }
  public static func buildArray(_ parts: [[Element]]) -> [Element] { Array(parts.joined()) }
  public static func buildOptional(_ part: [Element]?) -> [Element] { part ?? [] }
  public static func buildEither(first part: [Element]) -> [Element] { part }
  public static func buildEither(second part: [Element]) -> [Element] { part }
}
