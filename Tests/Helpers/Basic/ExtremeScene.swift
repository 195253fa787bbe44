/// A valid scene file whose numbers often lie at the very ends of their ranges.
package struct ExtremeScene {
  package let json: String

  /// `hasEffects` adds masks, shadows, dashes and the like.
  package init(seed: Int, hasEffects: Bool = false) {
    var writer = ExtremeSceneWriter(random: SeededGenerator(state: UInt64(seed)), hasEffects: hasEffects)
    let nodes = (0..<2).map { _ in writer.node(depth: 2) }.joined(separator: ",")
    let steps = (0..<seed % 4).map { _ in writer.step() }.joined(separator: ",")
    let loop = writer.choose("true", "false", "3", #""seamless""#)
    json =
      #"{"whorl": 1, "size": \#(writer.choose("100", "0.001", "1e6")), "loop": \#(loop), "#
      + #""nodes": [\#(nodes)], "timeline": [\#(steps)]}"#
  }
}

private struct ExtremeSceneWriter {
  private static let common = ["offset", "scale", "rotation", "opacity", "blur"]
  private static let painting = ["fill", "stroke", "lineWidth", "trimEnd"]
  /// Each type of node, the properties that it needs, and those that it may have.
  private static let kinds: [(type: String, needed: [String], optional: [String])] = [
    ("ellipse", ["size"], painting), ("rect", ["size"], painting + ["cornerRadius"]), ("path", ["d"], painting),
    ("text", ["text"], ["fontSize", "fill"]), ("ring", [], ["size", "lineWidth", "progress"]),
    ("flower", [], ["diameter", "minimized"]), ("svg", ["source"], ["size", "traceWidth", "trimEnd"]),
    ("group", [], []),
  ]

  var random: SeededGenerator
  private var targets: [(id: String, property: String)] = []

  private let hasEffects: Bool

  init(random: SeededGenerator, hasEffects: Bool) {
    self.random = random
    self.hasEffects = hasEffects
  }

  mutating func choose(_ options: String...) -> String { options.randomElement(using: &random)! }

  /// The usual value half of the time, and otherwise nothing, next to nothing or the most.
  private mutating func number(usually usual: String, atMost most: String) -> String {
    choose(usual, usual, usual, usual, "0", "1e-300", "1e-5", most)
  }

  private mutating func length() -> String { number(usually: choose("7", "40", "93.5"), atMost: "1e6") }

  private mutating func outline() -> String {
    "M\(length()) 0L9 \(length())C1 \(length()) \(length()) 5 50 50\(choose("", "Z", "M1 1h.001"))"
  }

  private mutating func value(of property: String) -> String {
    switch property {
    case "dash": "[\(length()), \(length())]"
    case "trimOffset": number(usually: "-1.3", atMost: "100")
    case "shadowRadius": number(usually: "4", atMost: "1000")
    case "shadowColor": choose(#"".primary""#, #"".clear""#, #""red""#)
    case "fill" where hasEffects, "stroke" where hasEffects:
      choose(#"".primary""#, #""red""#, #"{"angular": [".primary", ".clear"]}"#)
    case "offset", "shadowOffset": "[-\(length()), \(length())]"
    case "scale": "[\(number(usually: "1", atMost: "1000")), \(number(usually: "1.5", atMost: "-1000"))]"
    case "opacity", "trimEnd", "minimized": number(usually: "0.6", atMost: "1")
    case "blur": number(usually: "0", atMost: "1000")
    case "progress": number(usually: "0.7", atMost: "3")
    case "fill", "stroke": choose(#"".primary""#, #"".clear""#, #""red""#, #"{"linear": ["white", ".clear"]}"#)
    case "text": choose(#""""#, #"" ""#, #""i""#)
    case "d": #""\#(outline())""#
    case "source": #""<svg viewBox='0 0 \#(choose("99", ".001", "1e6")) 99'><path d='\#(outline())'/></svg>""#
    default: length()
    }
  }

  mutating func node(depth: Int) -> String {
    let kind = Self.kinds.dropLast(depth > 0 ? 0 : 1).randomElement(using: &random)!
    let id = "n\(targets.count)"
    let properties =
      kind.needed + ["opacity"]
      + (kind.optional + Self.common + effects(of: kind.optional)).filter {
        $0 != "opacity" && Bool.random(using: &random)
      }
    // An outline that has arrowheads cannot change.
    targets += properties.filter { !hasEffects || $0 != "d" }.map { (id, $0) }

    var members = properties.map { #""\#($0)": \#(value(of: $0))"# }
    if hasEffects { members += fixedEffects(on: kind.type) }
    if kind.type == "group" {
      let mask = hasEffects ? #", {"id": "\#(id)mask", "type": "group", "nodes": [\#(node(depth: depth - 1))]}"# : ""
      if hasEffects { members.append(#""mask": "\#(id)mask""#) }
      members.append(#""nodes": [\#(node(depth: depth - 1))\#(mask)]"#)
    }
    return #"{"id": "\#(id)", "type": "\#(kind.type)", \#(members.joined(separator: ", "))}"#
  }

  private func effects(of properties: [String]) -> [String] {
    guard hasEffects else { return [] }
    let ofStrokes = properties.contains("stroke") ? ["dash", "dashPhase", "trimOffset"] : []
    return ["shadowRadius", "shadowOffset", "shadowColor"] + ofStrokes
  }

  private mutating func fixedEffects(on type: String) -> [String] {
    let own =
      switch type {
      case "group": [#""maskInverted": true"#, #""maskChannel": "luminance""#]
      case "rect": [#""cornerStyle": "continuous""#]
      case "path": [#""arrowhead": "both""#]
      default: [String]()
      }
    return (own + [#""compositingGroup": true"#, #""blend": "hue""#]).filter { _ in Bool.random(using: &random) }
  }

  mutating func step() -> String {
    let target = targets.randomElement(using: &random)!
    let seconds = choose("0.5", "0.001", "1000")
    let base = choose("easeInOut(duration: \(seconds))", "timingCurve(0, -2, 0, 3, duration: \(seconds))", "snappy")
    let modifier = choose("", "", ".delay(1e-9)", ".delay(-0.2)", ".speed(1000)", ".repeatCount(2)")
    return
      #"{"animation": "\#(base)\#(modifier)", "set": {"\#(target.id).\#(target.property)": \#(value(of: target.property))}}"#
  }
}
