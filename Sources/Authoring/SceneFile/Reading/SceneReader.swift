import WhorlGeometry
import WhorlScene
import WhorlSupport

/// Reads a scene file's JSON, for one set of parameter values, into a `Scene`.
///
/// This reader follows the file's structure, and resolves `if` and `repeat`. `ValueReader` reads the single values.
final class SceneReader {
  /// The most nodes after `repeat`, and likewise the most steps and expectations together.
  private static let copyLimit: Int = 20_000

  let values: ValueReader
  /// The ids of the nodes that `if` has left out.
  var omittedIDs: Set<String> = []
  /// The `font` of each `svg` node that has one, by the node's id. The drawings that steps give it take that too.
  var artworkFonts: [String: NamedFont] = [:]
  /// The ids of the `animation` nodes, whose files no step may change.
  var animationIDs: Set<String> = []
  private var copyCount: Int = 0

  init(values: ValueReader) {
    self.values = values
  }

  func scene(from root: Fields<SceneKey>) throws(Diagnostic) -> Scene {
    if let field = root[.let] { try values.defineConstants(field) }

    var scene = try canvas(ofSize: root.required(.size))
    if let field = root[.title] { scene.title = try values.text(field) }
    if let field = root[.description] { scene.description = try values.text(field) }
    if let field = root[.background] { scene.background = try values.color(field) }
    if let field = root[.duration] { scene.duration = try values.seconds(field, "duration") }
    if let field = root[.poster] {
      scene.poster = try values.seconds(field, "poster")
      scene.posterPlace = field.json.place
    }
    if let field = root[.loop] {
      scene.loop = try values.loop(field)
      scene.loopPlace = field.json.place
    }

    scene.nodes = try nodes(in: root.required(.nodes), depth: 0)
    scene.omittedIDs = omittedIDs

    copyCount = 0
    if let field = root[.timeline] { scene.steps = try steps(in: field) }
    if let field = root[.expect] { scene.expectations = try expectations(in: field) }
    return scene
  }

  /// An empty scene. Its size, or either half of the pair, may be the word `fit`.
  private func canvas(ofSize written: Field) throws(Diagnostic) -> Scene {
    let sides = written.json.array?.count == 2 ? try written.list() : [written, written]
    let fits = sides.map { $0.json.string == "fit" }
    guard fits.contains(true) else { return Scene(size: try values.extent(written, "size", in: Scene.canvasSizes)) }

    let lengths = try zip(sides, fits).map { side, fits throws(Diagnostic) in
      fits ? 0 : try values.number(side, "size", in: Scene.canvasSizes)
    }
    return Scene(size: Point(lengths[0], lengths[1]))
  }

  /// A word, or an object with other values for some of the parameters.
  func reducedMotion(_ written: Field?, parameters: [Parameter]) throws(Diagnostic) -> ReducedMotionRule {
    guard let written else { return .poster }
    let field = try values.expanded(written)
    guard let members = field.json.members else {
      switch try values.word(field) as ReducedMotionWord {
      case .poster: return .poster
      case .keep: return .keep
      }
    }

    let arguments = try members.map { member throws(Diagnostic) in
      let takesText = parameters.first { $0.name == member.key }?.defaultValue.string != nil
      let value = try takesText ? values.expanded(field.value(of: member)) : values.evaluated(field.value(of: member))
      return Argument(name: member.key, value: value.json, place: member.place, origin: values.home)
    }
    // Binding the arguments checks them, even if nobody asks for reduced motion.
    _ = try Bindings(parameters, home: values.home, arguments: arguments)
    return .arguments(arguments)
  }

  // MARK: If and repeat

  /// Visits each copy that `repeat` makes of a node, a step or an expectation, and tells whether `if` keeps it.
  /// An object that is repeated zero times is visited once, as one that is not kept.
  func forEachCopy<Key: RepeatableObjectKey>(
    of fields: Fields<Key>, _ visit: (_ isKept: Bool) throws(Diagnostic) -> Void
  ) throws(Diagnostic) {
    guard let repetition = fields[.repeat] else {
      try countCopy(of: fields.whole)
      return try visit(isKept(fields))
    }

    let given = try values.evaluated(repetition)
    let items = given.json.array?.map { Field($0, origin: given.origin ?? values.home) }
    // Without an item, not even the ids of what is left out can be read.
    if items?.isEmpty == true { return }

    let count = if let items { items.count } else { try repeatCount(repetition) }
    for index in 0..<max(1, count) {
      if let items { values.bindings.items.append(items[index]) }
      defer { if items != nil { values.bindings.items.removeLast() } }

      try countCopy(of: repetition)
      values.bindings.counters.append(index)
      defer { values.bindings.counters.removeLast() }
      try visit(count > 0 ? isKept(fields) : false)
    }
  }

  private func isKept<Key: RepeatableObjectKey>(_ fields: Fields<Key>) throws(Diagnostic) -> Bool {
    guard let condition = fields[.if] else { return true }
    return try values.flag(condition)
  }

  private func repeatCount(_ written: Field) throws(Diagnostic) -> Int {
    let number = try values.number(written, "repeat", in: 0...Double(Self.copyLimit))
    guard let count = Int(exactly: number) else {
      throw written.error("repeat \(number.plain) is not a whole number", hint: "round it: \"floor($count)\"")
    }
    return count
  }

  private func countCopy(of field: Field) throws(Diagnostic) {
    copyCount += 1
    guard copyCount <= Self.copyLimit else {
      throw field.error(
        "after repeat, there are more than the limit of \(Self.copyLimit) nodes or steps", hint: "repeat less")
    }
  }
}
