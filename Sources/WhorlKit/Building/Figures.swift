internal import WhorlSupport

/// Lines of text, drawn as outlines.
public struct Text: Node {
  /// The text as a node.
  public let body: AnyNode

  /// Text as it is given.
  public init(_ text: String, fontSize: Double = 17) {
    body = AnyNode("text", ["text": .text(text), "fontSize": .number(fontSize)])
  }

  /// Digits that count as `value` is animated. The format is `"integer"`, `"percent"` or `"m:ss"`.
  public init(value: Double, format: String = "integer", fontSize: Double = 17) {
    body = AnyNode("text", ["value": .number(value), "format": .text(format), "fontSize": .number(fontSize)])
  }
}

/// A progress ring: an arc on a track, with a label in the middle.
public struct Ring: Node {
  /// The ring as a node.
  public let body: AnyNode

  /// A ring, whose `progress` can be animated.
  ///
  /// - Parameters:
  ///   - progress: How far round the arc goes, where 1 is a whole turn.
  ///   - size: The diameter of the stroke's centre line.
  ///   - lineWidth: The width of the arc and its track.
  ///   - color: The colour of the arc.
  ///   - label: Empty for the live percentage, and nil for no label.
  public init(
    progress: Double = 0, size: Double = 220, lineWidth: Double = 12, color: Color = .cyan, label: String? = nil
  ) {
    body = AnyNode(
      "ring",
      [
        "progress": .number(progress),
        "size": .number(size),
        "lineWidth": .number(lineWidth),
        "color": .color(color),
        "label": label.map(Value.text),
        "showLabel": .flag(label != nil),
      ])
  }
}

/// A flower of overlapping circles. Animate `minimized` to close it.
public struct Flower: Node {
  /// The flower as a node.
  public let body: AnyNode

  /// An open flower.
  ///
  /// - Parameters:
  ///   - petals: How many petals there are, which need not be a whole number.
  ///   - diameter: The diameter of each petal.
  ///   - color: The colour of each petal, by default a translucent cyan.
  public init(petals: Double = 5, diameter: Double = 80, color: Color? = nil) {
    body = AnyNode(
      "flower", ["petals": .number(petals), "diameter": .number(diameter), "color": color.map(Value.color)])
  }
}

/// Flies from one node to another as its `progress` goes from 0 to 1, like `matchedGeometryEffect`.
public struct Hero: Node {
  /// The hero as a node.
  public let body: AnyNode

  /// A flight between the nodes with two ids.
  ///
  /// - Parameters:
  ///   - from: The id of the node that shows at progress 0.
  ///   - to: The id of the node that shows at progress 1.
  ///   - scales: False only slides the ends, as fixed-size views do in SwiftUI.
  public init(from: String, to: String, scales: Bool = true) {
    // The mode is an expression, so that `Scene.ReducedMotion.crossfade` can switch it by a parameter.
    let usualMode = scales ? "scale" : "position"
    let mode = "$($\(Scene.crossfadeParameter) ? 'crossfade' : '\(usualMode)')"
    body = AnyNode("hero", ["from": .text(from), "to": .text(to)]).with("mode", JSON(.string(mode)))
  }
}

/// An SVG file, whose own ids can be animated.
public struct Artwork: Node {
  /// The artwork as a node.
  public let body: AnyNode

  /// The drawing in a file, which is looked for from the current folder when the scene is used.
  public init(file: String) {
    body = AnyNode("svg", ["file": .text(file)])
  }
}

/// A Lottie, dotLottie, Telegram sticker, animated SVG or keyframe file, which plays within its frame.
public struct AnimationFile: Node {
  /// The animation as a node.
  public let body: AnyNode

  /// The motion in a file, which is looked for from the current folder when the scene is used.
  ///
  /// - Parameters:
  ///   - path: The file, whose format is told by its content.
  ///   - delay: The seconds for which its first picture waits. A negative delay skips its beginning.
  ///   - speed: How many times as fast it plays, from 0.01 to 100.
  ///   - loop: How often it plays. Nil leaves that to the file, and a Lottie plays for ever.
  public init(_ path: String, delay: Double = 0, speed: Double = 1, loop: ExportOptions.Loop? = nil) {
    body = AnyNode(
      "animation", ["file": .text(path), "delay": .number(delay), "speed": .number(speed), "loop": loop?.value])
  }
}

extension ExportOptions.Loop {
  /// The loop as a node's property.
  fileprivate var value: Value {
    switch self {
    case .once: .flag(false)
    case .count(let count): .number(Double(count))
    case .forever, .seamless: .flag(true)
    }
  }
}
