import Foundation
import WhorlComposition
import WhorlGeometry
import WhorlMotion
import WhorlScene
import WhorlSupport

/// Reads a scene file's JSON, for one set of parameter values, into a scene.
final class SceneReader {
  /// The most nodes, and the most steps, after `repeat`.
  static let countLimit: Int = 20_000
  static let nestingLimit: Int = 48
  static let expectationLimit: Int = 1000
  /// The most values and bytes of text that may be read, counting each repeat.
  static let workLimit: Int = 6_000_000

  static let rootKeys: [String] = [
    "whorl", "size", "nodes", "title", "description", "background", "params", "timeline", "expect", "duration", "loop",
    "poster", "reducedMotion", "$schema",
  ]

  var bindings: Bindings
  let home: Origin
  let resources: Resources
  var omittedIDs: Set<String> = []
  var warnings: [Diagnostic] = []
  /// The artwork files whose warnings have been passed on.
  var reportedArtwork: Set<String> = []
  var inlineDrawings: [String: Drawing] = [:]
  var count: Int = 0
  var gradientCount: Int = 0
  private var work: Int = 0

  init(bindings: Bindings, home: Origin, resources: Resources) {
    (self.bindings, self.home, self.resources) = (bindings, home, resources)
  }

  func scene(from root: Fields) throws(Diagnostic) -> Scene {
    var scene: Scene = Scene(size: try extent(root.required("size"), "size", in: 0.001...Property.farthest))
    if let field: Field = root["title"] { scene.title = try text(field) }
    if let field: Field = root["description"] { scene.description = try text(field) }
    if let field: Field = root["background"] { scene.background = try color(field) }
    if let field: Field = root["duration"] { scene.duration = try seconds(field, "duration") }
    if let field: Field = root["poster"] {
      (scene.poster, scene.posterPlace) = (try seconds(field, "poster"), field.json.place)
    }
    if let field: Field = root["loop"] { (scene.loop, scene.loopPlace) = (try loop(field), field.json.place) }
    scene.nodes = try nodes(root.required("nodes"), depth: 0)
    count = 0
    if let field: Field = root["timeline"] { scene.steps = try steps(field) }
    if let field: Field = root["expect"] { scene.expectations = try expectations(field) }
    scene.omittedIDs = omittedIDs
    return scene
  }

  func spend(_ amount: Int, on field: Field) throws(Diagnostic) {
    work += amount
    guard work > SceneReader.workLimit else { return }
    throw field.error(
      "after repeat, the scene is larger than the limit of \(SceneReader.workLimit) bytes",
      hint: "repeat less, or simplify what repeats")
  }

  /// Visits each copy that `repeat` makes of a node, a step or an expectation, and tells whether `if` keeps it.
  func forEachCopy(of fields: Fields, _ visit: (_ isKept: Bool) throws(Diagnostic) -> Void) throws(Diagnostic) {
    let repeated: Field? = fields["repeat"]
    var copies: Double = 1
    if let repeated: Field {
      copies = try number(repeated, "repeat", in: 0...Double(SceneReader.countLimit))
      guard copies == copies.rounded() else {
        throw repeated.error("repeat \(copies.plain) is not a whole number", hint: "round it: \"floor($count)\"")
      }
    }
    for index in 0..<max(1, Int(copies)) {
      count += 1
      guard count <= SceneReader.countLimit else {
        throw (repeated ?? fields.whole).error(
          "after repeat, there are more than the limit of \(SceneReader.countLimit) nodes or steps", hint: "repeat less"
        )
      }
      if repeated != nil { bindings.counters.append(index) }
      defer { if repeated != nil { bindings.counters.removeLast() } }
      var isKept: Bool = copies > 0
      if isKept, let condition: Field = fields["if"] { isKept = try flag(condition) }
      try visit(isKept)
    }
  }

  private func loop(_ field: Field) throws(Diagnostic) -> Loop {
    let value: Field = try evaluated(field)
    if let flag: Bool = value.json.bool { return flag ? .forever : .once }
    guard let count: Double = value.json.number, count == count.rounded(), (1...1_000_000).contains(count) else {
      throw value.mismatch("true, false or a count from 1 to 1000000")
    }
    return count == 1 ? .once : .count(Int(count))
  }

  func reducedMotion(_ written: Field?, parameters: [Parameter]) throws(Diagnostic) -> ReducedMotionRule {
    guard let written: Field else { return .poster }
    let field: Field = try expanded(written)
    guard field.json.members != nil else {
      return try word(field, among: ["poster", "keep"]) == "keep" ? .keep : .poster
    }
    let fields: Fields = try field.object("reducedMotion")
    let arguments: [Argument] = try fields.members.map { member throws(Diagnostic) in
      let isText: Bool = parameters.first { $0.name == member.key }?.defaultValue.string != nil
      let value: Field = isText ? try expanded(fields.field(member)) : try evaluated(fields.field(member))
      return Argument(name: member.key, value: value.json, file: home.file, place: member.place, folder: home.folder)
    }
    _ = try Bindings(parameters, home: home, arguments: arguments)
    return .arguments(arguments)
  }

  static let expectationKeys: [String] = [
    "node", "measure", "during", "from", "to", "within", "steady", "if", "repeat",
  ]

  private func expectations(_ list: Field) throws(Diagnostic) -> [Expectation] {
    var result: [Expectation] = []
    for item in try list.list() {
      let fields: Fields = try item.object("an expectation", keys: SceneReader.expectationKeys)
      try forEachCopy(of: fields) { isKept throws(Diagnostic) in
        guard isKept else { return }
        let measure: String = try word(fields.required("measure"), among: Expectation.Measure.allCases.map(\.rawValue))
        var expectation: Expectation = Expectation(
          node: try text(fields.required("node")), measure: Expectation.Measure(rawValue: measure) ?? .width,
          at: item.json.place)
        if let field: Field = fields["during"] { expectation.during = try text(field) }
        if let field: Field = fields["from"] { expectation.from = try number(field, "from", in: -1e9...1e9) }
        if let field: Field = fields["to"] { expectation.to = try number(field, "to", in: -1e9...1e9) }
        if let field: Field = fields["within"] { expectation.within = try number(field, "within", in: 0...1e9) }
        if let field: Field = fields["steady"] { expectation.isSteady = try flag(field) }
        guard expectation.from != nil || expectation.to != nil || expectation.isSteady else {
          throw item.error("this expectation expects nothing", hint: "add \"from\", \"to\" or \"steady\": true")
        }
        if !omittedIDs.covers(expectation.node) { result.append(expectation) }
        guard result.count <= SceneReader.expectationLimit else {
          throw item.error(
            "after repeat, 'expect' is longer than the limit of \(SceneReader.expectationLimit)",
            hint: "check a few of the copies")
        }
      }
    }
    return result
  }
}
