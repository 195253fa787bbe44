import WhorlMotion
import WhorlScene
import WhorlSupport

extension SceneReader {
  static let stepKeys: [String] = ["name", "at", "wait", "animation", "set", "keyframes", "if", "repeat"]
  static let keyframeKeys: KeyValuePairs<String, [String]> = [
    "linear": ["duration", "curve"], "cubic": ["duration", "startVelocity", "endVelocity"],
    "spring": ["duration", "spring", "startVelocity"], "move": [],
  ]

  func steps(_ list: Field) throws(Diagnostic) -> [Step] {
    var steps: [Step] = []
    var named: [String: Step.Start] = [:]
    for item in try list.list() {
      let fields: Fields = try item.object("a step", keys: SceneReader.stepKeys)
      try forEachCopy(of: fields) { isKept throws(Diagnostic) in
        let name: String? = try fields["name"].map(text)
        guard isKept else {
          // Later steps may still start where this one would have.
          guard let name: String, named[name] == nil else { return }
          if let field: Field = fields["at"] {
            named[name] = try start(field, named: named)
          } else {
            named[name] = .with(step: steps.count)
            steps.append(Step(.wait(0), at: item.json.place))
          }
          return
        }
        var step: Step = Step(try action(fields), at: item.json.place)
        if let field: Field = fields["at"] { step.start = try start(field, named: named) }
        if let name: String, let field: Field = fields["name"] {
          if case .with(let index)? = named[name], steps[index].name == name {
            throw field.error(
              "the step name \(name.quoted) is used twice", hint: "number repeated steps, as in \"\(name)$i\"")
          }
          (step.name, named[name]) = (name, .with(step: steps.count))
        }
        steps.append(step)
      }
    }
    return steps
  }

  private func start(_ field: Field, named: [String: Step.Start]) throws(Diagnostic) -> Step.Start {
    if let name: String = try expanded(field).json.string {
      if let start: Step.Start = named[name] { return start }
      guard name.first?.isLetter != true || name.contains("(") else {
        throw field.error(
          "no earlier step is named \(name.quoted)", hint: Suggestion.hint(for: name, among: named.keys.sorted()))
      }
    }
    return .time(try seconds(field, "at"))
  }

  private func action(_ fields: Fields) throws(Diagnostic) -> Step.Action {
    let (wait, set, keyframes): (Field?, Field?, Field?) = (fields["wait"], fields["set"], fields["keyframes"])
    guard (wait == nil ? 0 : 1) + (set == nil ? 0 : 1) + (keyframes == nil ? 0 : 1) == 1 else {
      throw fields.whole.error(
        "a step has exactly one of 'wait', 'set' and 'keyframes'",
        hint: "use a step for each, and \"at\" to start them together")
    }
    if set == nil, let field: Field = fields["animation"] {
      throw field.error("'animation' goes with 'set'", hint: "remove it, or say what it changes")
    }
    if let wait: Field { return .wait(try seconds(wait, "wait")) }
    if let keyframes: Field { return .keyframes(try changes(keyframes, track)) }
    let changes: [Change] = try changes(fields.required("set")) { field, change throws(Diagnostic) in
      if let value: Value = try value(of: change.property, field) { change.values = [value] }
    }
    guard let field: Field = fields["animation"] else { return .set(changes, nil) }
    return .set(changes, try parsed(field, resources.animation))
  }

  /// Reads an object whose keys are `id.property`.
  private func changes(_ object: Field, _ fill: (Field, inout Change) throws(Diagnostic) -> Void) throws(Diagnostic)
    -> [Change]
  {
    let fields: Fields = try object.object("changes by \"id.property\"")
    var changes: [Change] = []
    for member in fields.members {
      let key: Field = fields.key(member)
      let target: String = try text(key)
      guard let dot: String.Index = target.utf8.lastIndex(of: UInt8(ascii: ".")) else {
        throw key.error(
          "\(target.quoted) names no property", hint: "write the node's id, a dot and the property: \"dot.position\"")
      }
      let name: String = String(target[target.utf8.index(after: dot)...])
      guard let property: Property = SceneReader.properties[name] else {
        let names: [String] = Property.allCases.filter(\.isAnimatable).map(\.rawValue)
        let hint: String =
          ["x", "y", "width", "height"].contains(name)
          ? "set both numbers of \(name.count == 1 ? "'position' or 'offset'" : "'size'") at once, as in [10, 20]"
          : Suggestion.hint(for: name, among: names)
        throw key.error("unknown property \(name.quoted)", hint: hint)
      }
      guard property.isAnimatable else {
        throw key.error(
          "\(name.quoted) cannot change over time",
          hint: "numbers, points, colours, text and paths can; cross-fade two nodes")
      }
      var change: Change = Change(node: String(target[..<dot]), property: property, values: [], at: member.place)
      try fill(fields.field(member), &change)
      try spend(20, on: key)
      if !change.values.isEmpty { changes.append(change) }
    }
    return changes.withSourcesAsFiles
  }

  private func track(_ list: Field, into change: inout Change) throws(Diagnostic) {
    let items: [Field] = try list.list()
    guard !items.isEmpty else { throw list.error("this track has no keyframes", hint: "add one, or remove the track") }
    for item in items {
      let type: String = try word(
        item.object("a keyframe").required("type"), among: SceneReader.keyframeKeys.map(\.key))
      let own: [String] = SceneReader.keyframeKeys.first { $0.key == type }?.value ?? []
      let fields: Fields = try item.object("a \(type) keyframe", keys: ["type", "to"] + own)
      guard let target: Value = try value(of: change.property, fields.required("to")) else { continue }
      try spend(40, on: item)
      change.values.append(target)
      change.keyframes.append(try keyframe(type, fields, dimension: target.numbers?.count))
    }
  }

  private func keyframe(_ type: String, _ fields: Fields, dimension: Int?) throws(Diagnostic) -> Keyframe.Kind {
    func velocity(_ key: String) throws(Diagnostic) -> [Double]? {
      guard let field: Field = fields[key] else { return nil }
      guard let dimension: Int else {
        throw field.error("only numbers and points have a velocity", hint: "remove '\(key)'")
      }
      guard dimension == 2 else { return Array(repeating: try number(field, key, in: -1e9...1e9), count: dimension) }
      return Value.pair(try extent(field, key, in: -1e9...1e9)).numbers
    }
    switch type {
    case "linear":
      let curve: UnitCurve? = try fields["curve"].map { field throws(Diagnostic) in
        try parsed(field, UnitCurve.init(parsing:))
      }
      return .linear(curve ?? .linear, duration: try seconds(fields.required("duration"), "duration"))
    case "cubic":
      return .cubic(
        duration: try seconds(fields.required("duration"), "duration"), startVelocity: try velocity("startVelocity"),
        endVelocity: try velocity("endVelocity"))
    case "spring":
      let duration: Double? = try fields["duration"].map { field throws(Diagnostic) in try seconds(field, "duration") }
      return .spring(try spring(fields["spring"]), duration: duration, startVelocity: try velocity("startVelocity"))
    default: return .move
    }
  }

  private func spring(_ field: Field?) throws(Diagnostic) -> Spring {
    guard let field: Field else { return try Spring(duration: 0.5, bounce: 0) }
    guard field.json.string == nil else { return try parsed(field, Spring.init(parsing:)) }
    let fields: Fields = try field.object("a spring", keys: ["duration", "bounce"])
    var (duration, bounce): (Double, Double) = (0.5, 0)
    if let field: Field = fields["duration"] { duration = try seconds(field, "duration") }
    if let field: Field = fields["bounce"] { bounce = try number(field, "bounce", in: -1e9...1e9) }
    do { return try Spring(duration: duration, bounce: bounce) } catch { throw field.locating(error) }
  }
}
