import Foundation

/// One stroked ellipse inside nested transforms, under springs, curves and keyframes that interrupt each other.
package struct RandomScene {
  /// `WHORL_SEEDS=2000 swift test --filter [Rr]andomScene` searches further. The listed seeds end on a spring's snap.
  package static let seeds: [Int] = {
    let count = ProcessInfo.processInfo.environment["WHORL_SEEDS"].flatMap { Int($0) } ?? 40
    return Set(0..<count).union([117, 777, 997]).sorted()
  }()

  /// The items of a scene file's `nodes`.
  package let nodes: String
  /// The items of a scene file's `timeline`.
  package let timeline: String
  /// The tolerance to export it with, in pixels.
  package let tolerance: Double

  package init(seed: Int) {
    var writer = RandomSceneWriter(random: SeededGenerator(state: UInt64(seed)))
    nodes = writer.node(depth: seed % 4)
    timeline = (0..<6).map { _ in writer.step() }.joined(separator: ",")
    tolerance = [0.1, 0.1, 0.02, 0.5, 0.1][seed % 5]
  }
}

/// Writes random parts of a scene file.
private struct RandomSceneWriter {
  var random: SeededGenerator
  /// Each `id.property` of the nodes that have been written.
  var targets: [String] = []

  mutating func number(_ range: ClosedRange<Double>) -> String {
    String(format: "%.3f", Double.random(in: range, using: &random))
  }
  mutating func pair(_ range: ClosedRange<Double>) -> String { "[\(number(range)), \(number(range))]" }

  mutating func value(_ property: Substring) -> String {
    switch property {
    case "position", "offset": pair(-150...150)
    case "rotation": number(-300...300)
    case "scale": Bool.random(using: &random) ? number(0.2...2) : pair(-1...2)
    case "anchor": pair(0...1)
    case "size": pair(2...120)
    case "lineWidth": number(0.5...12)
    case "stroke": "\"hsl(\(number(0...360)), 90%, 50%, \(number(0.3...1)))\""
    default: number(0.001...1)
    }
  }

  mutating func node(depth: Int) -> String {
    let id = "n\(targets.count)"
    let own = depth == 0 ? ["size", "lineWidth", "stroke", "trimEnd"] : ["size"]
    let properties = ["position", "offset", "rotation", "scale", "anchor", "opacity"] + own
    targets += properties.map { "\(id).\($0)" }
    let settings = properties.map { "\"\($0)\": \(value($0[...]))" }.joined(separator: ", ")
    guard depth > 0 else { return #"{"id": "\#(id)", "type": "ellipse", \#(settings)}"# }
    return #"{"id": "\#(id)", "type": "group", \#(settings), "nodes": [\#(node(depth: depth - 1))]}"#
  }

  mutating func step() -> String {
    let animations = [
      "spring(duration: \(number(0.2...0.9)), bounce: \(number(-0.3...0.6)))", "bouncy",
      "snappy.speed(\(number(0.5...2)))",
      "easeInOut(duration: \(number(0.1...1))).delay(\(number(0...0.3)))", "easeOut.repeatCount(3)",
      "interactiveSpring",
      "timingCurve(\(number(0...1)), \(number(-0.5...1.5)), \(number(0...1)), \(number(-0.5...1.5)), duration: 0.8)",
      "interpolatingSpring(stiffness: \(number(80...300)), damping: \(number(10...25)))",
    ]
    let keys = Set((0..<4).map { _ in targets.randomElement(using: &random)! }).sorted()
    let start = #""at": \#(number(0...1.5))"#
    guard Int.random(in: 0..<6, using: &random) > 0 else {
      let property = keys[0].split(separator: ".")[1]
      let frames = ["cubic", "spring", "linear"].map {
        #"{"type": "\#($0)", "to": \#(value(property)), "duration": 0.3}"#
      }
      return #"{\#(start), "keyframes": {"\#(keys[0])": [\#(frames.joined(separator: ","))]}}"#
    }
    let changes = keys.map { "\"\($0)\": \(value($0.split(separator: ".")[1]))" }.joined(separator: ", ")
    return #"{\#(start), "animation": "\#(animations.randomElement(using: &random)!)", "set": {\#(changes)}}"#
  }
}
