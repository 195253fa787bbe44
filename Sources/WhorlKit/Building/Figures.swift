internal import WhorlSupport

/// Without a frame, a shape fills its parent's.
public struct Circle: Node {
  public let body: AnyNode = AnyNode("circle")
  public init() {}
}

public struct Ellipse: Node {
  public let body: AnyNode = AnyNode("ellipse")
  public init() {}
}

public struct Rectangle: Node {
  public let body: AnyNode
  public init(cornerRadius: Double = 0) { body = AnyNode("rect", ["cornerRadius": .number(cornerRadius)]) }
}

public struct Path: Node {
  public let body: AnyNode
  /// - Parameter data: SVG path data, in the parent's coordinates.
  public init(_ data: String) { body = AnyNode("path", ["d": .text(data)]) }
}

public struct Text: Node {
  public let body: AnyNode

  public init(_ text: String, fontSize: Double = 17) {
    body = AnyNode("text", ["text": .text(text), "fontSize": .number(fontSize)])
  }

  /// Digits that count as `value` is animated.
  /// - Parameter format: `"integer"`, `"percent"` or `"m:ss"`.
  public init(value: Double, format: String = "integer", fontSize: Double = 17) {
    body = AnyNode("text", ["value": .number(value), "format": .text(format), "fontSize": .number(fontSize)])
  }
}

public struct Ring: Node {
  public let body: AnyNode

  /// - Parameters:
  ///   - size: The diameter of the stroke's centre line.
  ///   - label: Empty for the live percentage, and nil for none.
  public init(
    progress: Double = 0, size: Double = 220, lineWidth: Double = 12, color: Color = .cyan, label: String? = nil
  ) {
    body = AnyNode(
      "ring",
      [
        "progress": .number(progress), "size": .number(size), "lineWidth": .number(lineWidth), "color": .color(color),
        "label": label.map(Value.text), "showLabel": .flag(label != nil),
      ])
  }
}

/// Animate `minimized` to close it.
public struct Flower: Node {
  public let body: AnyNode

  /// - Parameter color: Of each petal; by default a translucent cyan.
  public init(petals: Double = 5, diameter: Double = 80, color: Color? = nil) {
    body = AnyNode(
      "flower", ["petals": .number(petals), "diameter": .number(diameter), "color": color.map(Value.color)])
  }
}

/// Flies from one node to another as its `progress` goes from 0 to 1, like `matchedGeometryEffect`.
public struct Hero: Node {
  public let body: AnyNode

  /// - Parameter scales: False only slides the ends, as fixed-size views do in SwiftUI.
  public init(from: String, to: String, scales: Bool = true) {
    let mode: String = "$($\(Scene.crossfadeParameter) ? 'crossfade' : '\(scales ? "scale" : "position")')"
    body = AnyNode(
      json: AnyNode("hero", ["from": .text(from), "to": .text(to)]).json.with("mode", JSON(.string(mode))))
  }
}

/// An SVG file, whose own ids can be animated.
public struct Artwork: Node {
  public let body: AnyNode
  public init(file: String) { body = AnyNode("svg", ["file": .text(file)]) }
}

/// Draws its nodes in order, around its centre.
public struct Group: Node {
  public let body: AnyNode

  public init(@ListBuilder<AnyNode> nodes: () -> [AnyNode]) {
    body = AnyNode(json: AnyNode("group").json.with("nodes", JSON(.array(nodes().map(\.json)))))
  }
}

public struct HStack: Node {
  public let body: AnyNode

  public init(spacing: Double = 8, @ListBuilder<AnyNode> nodes: () -> [AnyNode]) {
    body = Group(nodes: nodes).setting("stack", to: "horizontal").setting("spacing", to: .number(spacing))
  }
}

public struct VStack: Node {
  public let body: AnyNode

  public init(spacing: Double = 8, @ListBuilder<AnyNode> nodes: () -> [AnyNode]) {
    body = Group(nodes: nodes).setting("stack", to: "vertical").setting("spacing", to: .number(spacing))
  }
}
