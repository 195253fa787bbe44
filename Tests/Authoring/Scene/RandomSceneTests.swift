import Foundation
import TestHelpers
import Testing
import WhorlComposition
import WhorlGeometry
import WhorlKeying
import WhorlSVG
import WhorlSupport

@testable import SceneHelpers

/// Nested transforms under springs, curves and keyframes that interrupt each other.
private struct RandomScene {
  var random: SeededGenerator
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

/// Points on the outer edge of a stroked ellipse, and the end of its trim.
private func points(_ transform: Transform, size: Point, lineWidth: Double, trimEnd: Double) -> [Point] {
  let edge = [Point(1, 0), Point(0, 1), Point(-1, 0), Point(0, -1)].map {
    Point($0.x * (size.x + lineWidth), $0.y * (size.y + lineWidth)) * 0.5
  }
  let end = Path.ellipse(size: size).trimmed(from: 0, to: min(trimEnd, 1 - 1e-9)).contours.last?.end
  return (edge + [end ?? Point(size.x / 2, 0)]).map(transform.apply)
}

@Suite struct RandomSceneTests {
  /// `WHORL_SEEDS=2000 swift test --filter RandomScene` searches further. The listed ones end on a spring's snap.
  static let seeds = Set(0..<(ProcessInfo.processInfo.environment["WHORL_SEEDS"].flatMap { Int($0) } ?? 40))
    .union([117, 777, 997]).sorted()

  @Test(arguments: seeds) func theFileAsWrittenStaysWithinTheTolerance(seed: Int) throws {
    var generator = RandomScene(random: SeededGenerator(state: UInt64(seed)))
    let nodes = generator.node(depth: seed % 4)
    let compiled = try scene(nodes, (0..<6).map { _ in generator.step() }.joined(separator: ","))
    let tolerance = [0.1, 0.1, 0.02, 0.5, 0.1][seed % 5]
    let file = try compiled.keyframes(tolerance: tolerance, linear: seed % 7 == 6)
    let chain = Array(sequence(first: compiled.composition.layers[0]) { $0.children.first })
    let shape = try #require(chain.last?.shape)
    guard case .ellipse(let size) = shape.outline, case .solid(let color) = shape.stroke?.light.ink else {
      throw CancellationError()
    }

    func miss(of mark: Playback.Mark, at time: Double) -> (pixels: Double, color: Double) {
      let exact = points(
        chain.reduce(.identity) { $0 * $1.transform(at: time) }, size: size.value(at: time),
        lineWidth: shape.lineWidth.value(at: time), trimEnd: shape.trimEnd.value(at: time))
      let drawn = points(mark.transform, size: mark.size, lineWidth: mark.lineWidth, trimEnd: mark.trim.y)
      let alpha = chain.reduce(shape.stroke!.light.alpha.value(at: time)) { $0 * $1.opacity.value(at: time) }
      let colors = zip(color.channels, mark.stroke!).map { abs($0.value(at: time) - $1) }
      return (
        zip(exact, drawn).map { ($0 - $1).length }.max()!,
        max(colors.max()!, abs(alpha - mark.opacity * mark.stroke![3]))
      )
    }
    var worst = (pixels: 0.0, color: 0.0)
    for step in 0...150 {
      let time = file.file["duration"]!.number! * pow(Double(step) / 150, 1.3)
      let found = miss(of: file.marks(at: time)[0], at: time)
      worst = (max(worst.pixels, found.pixels), max(worst.color, found.color))
    }
    #expect(worst.pixels <= tolerance && worst.color <= 1 / 255)
    #expect(worst.pixels <= file.file["error"]!.number! + 1e-6)

    var warnings: [Diagnostic] = []
    let svg = try SVGExport.bytes(
      of: compiled.composition, reducedMotion: .poster, settings: ExportSettings(), warnings: &warnings)
    #expect(SVGValidator.checkOwn(svg) == [])
  }
}
