import WhorlMotion
import WhorlScene
import WhorlSupport

/// The steps that have been read so far.
private struct StepList {
  var steps: [Step] = []
  /// Where each name lets a later step start.
  var starts: [String: Step.Start] = [:]

  /// Whether a step that `if` has kept has this name.
  func hasStep(named name: String) -> Bool {
    if case .with(let index, _) = starts[name] { steps[index].name == name } else { false }
  }

  /// Adds a step, and lets later ones start with it by `name`.
  mutating func append(_ step: Step, knownAs name: String?) {
    if let name { starts[name] = .with(step: steps.count) }
    steps.append(step)
  }
}

extension SceneReader {
  /// About how many bytes it takes to write a change out.
  private static let costOfChange: Int = 20
  /// Far more signs than any sum after a step's name has. The limit keeps a long text from taking quadratic time.
  private static let mostSignsTried: Int = 32

  /// The steps in a list, after `if` and `repeat`.
  func steps(in list: Field) throws(Diagnostic) -> [Step] {
    var result = StepList()
    for item in try list.list() {
      let fields = try Fields<StepKey>(item, called: "a step")
      try forEachCopy(of: fields) { isKept throws(Diagnostic) in
        let name = try fields[.name].map(values.text)
        if isKept {
          try addStep(fields, named: name, to: &result)
        } else if let name, result.starts[name] == nil {
          try addStartOfOmittedStep(fields, named: name, to: &result)
        }
      }
    }
    return result.steps
  }

  private func addStep(_ fields: Fields<StepKey>, named name: String?, to list: inout StepList) throws(Diagnostic) {
    var step = Step(try action(fields), at: fields.whole.json.place)
    step.name = name
    if let field = fields[.at] { step.start = try start(field, among: list.starts) }
    if let field = fields[.completion] { step.completion = try values.word(field) as Step.Completion }

    if let name, list.hasStep(named: name) {
      throw try fields.required(.name).error(
        "the step name \(name.quoted) is used twice", hint: "number repeated steps, as in \"\(name)$i\"")
    }
    list.append(step, knownAs: name)
  }

  /// Later steps may still start where a step that is left out would have.
  private func addStartOfOmittedStep(
    _ fields: Fields<StepKey>, named name: String, to list: inout StepList
  ) throws(Diagnostic) {
    if let field = fields[.at] {
      let start = try start(field, among: list.starts)
      list.starts[name] = start
    } else {
      list.append(Step(.wait(0), at: fields.whole.json.place), knownAs: name)
    }
  }

  /// A time, or the name of an earlier step, which may be followed by a sum: `click + 0.2`.
  private func start(_ written: Field, among starts: [String: Step.Start]) throws(Diagnostic) -> Step.Start {
    // What cannot be made into text, such as `count($list)`, is no step's name, and may still be a number.
    if let text = try? values.expanded(written).json.string {
      if let start = starts[text] { return start }
      if let start = try shiftedStart(text, written: written, among: starts) { return start }

      let looksLikeName = text.first?.isLetter == true && !["(", "?", ".pi"].contains { text.contains($0) }
      if looksLikeName {
        let name = String(text.split(separator: /\s*\+|\s+-/)[0])
        throw written.error(
          "no earlier step is named \(name.quoted)", hint: Suggestion.hint(for: name, among: starts.keys.sorted()))
      }
    }
    return .time(try values.seconds(written, "at"))
  }

  /// Nil unless the text is a step's name and then a sign. A name may hold signs too, so the longest name wins.
  private func shiftedStart(
    _ text: String, written: Field, among starts: [String: Step.Start]
  ) throws(Diagnostic) -> Step.Start? {
    // A step may be named like a number, and the text is then arithmetic.
    guard text.first?.isNumber == false else { return nil }

    for sign in text.indices.reversed().lazy.filter({ text[$0] == "+" || text[$0] == "-" }).prefix(Self.mostSignsTried)
    {
      var name = text[..<sign]
      while name.last == " " { name.removeLast() }
      guard let start = starts[String(name)] else { continue }

      // The parameters are inserted already, and padding keeps the columns of any error.
      let sum = String(repeating: " ", count: text[..<sign].unicodeScalars.count) + text[sign...]
      let longest = Animation.longestDuration
      let offset = try values.number(Field(JSON(.string(sum), at: written.json.place)), "at", in: -longest...longest)
      return switch start {
      case .with(let step, let earlier): .with(step: step, offset: earlier + offset)
      case .time(let time): .time(time + offset)
      case .afterPrevious: start
      }
    }
    return nil
  }

  private func action(_ fields: Fields<StepKey>) throws(Diagnostic) -> Step.Action {
    let animation = fields[.animation]
    func refuseAnimation() throws(Diagnostic) {
      if let animation {
        throw animation.error("'animation' goes with 'set'", hint: "remove it, or say what it changes")
      }
    }

    switch (fields[.wait], fields[.set], fields[.keyframes]) {
    case (let wait?, nil, nil):
      try refuseAnimation()
      return .wait(try values.seconds(wait, "wait"))
    case (nil, let targets?, nil):
      let changes = try changes(in: targets, readingEachBy: readTarget)
      guard let animation else { return .set(changes, nil) }
      return .set(changes, try values.parsed(animation, by: values.resources.animation))
    case (nil, nil, let tracks?):
      try refuseAnimation()
      return .keyframes(try changes(in: tracks, readingEachBy: readTrack))
    default:
      throw fields.whole.error(
        "a step has exactly one of 'wait', 'set' and 'keyframes'",
        hint: "use a step for each, and \"at\" to start them together")
    }
  }

  // MARK: Changes

  /// Reads an object whose keys are `id.property`.
  private func changes(
    in object: Field, readingEachBy read: (Field, inout Change) throws(Diagnostic) -> Void
  ) throws(Diagnostic) -> [Change] {
    var changes: [Change] = []
    for member in try object.members(called: "changes by \"id.property\"") {
      let key = object.key(of: member)
      var change = try emptyChange(for: key)
      try read(object.value(of: member), &change)
      try values.charge(Self.costOfChange, to: key)
      if !change.values.isEmpty { changes.append(change) }
    }
    return changes.withSourcesAsFiles
  }

  private func readTarget(_ written: Field, into change: inout Change) throws(Diagnostic) {
    if let value = try values.value(of: change.property, written, font: artworkFonts[change.node]) {
      change.values = [value]
    }
  }

  /// A change, as yet without values, of the node and the property that `key` names.
  private func emptyChange(for key: Field) throws(Diagnostic) -> Change {
    let target = try values.text(key)
    guard let dot = target.utf8.lastIndex(of: UInt8(ascii: ".")) else {
      throw key.error(
        "\(target.quoted) names no property", hint: "write the node's id, a dot and the property: \"dot.position\"")
    }

    let name = String(target[target.utf8.index(after: dot)...])
    guard let property = Property.byName[name] else {
      throw key.error("unknown property \(name.quoted)", hint: Self.hint(forUnknownProperty: name))
    }
    guard property.isAnimatable else {
      throw key.error(
        "\(name.quoted) cannot change over time",
        hint: "numbers, points, colours, text and paths can; cross-fade two nodes")
    }

    let id = String(target[..<dot])
    if [.file, .source].contains(property) && animationIDs.contains(id) {
      throw key.error("the file of an animation node cannot change over time", hint: "cross-fade two nodes instead")
    }
    return Change(node: id, property: property, values: [], at: key.json.place)
  }

  private static func hint(forUnknownProperty name: String) -> String {
    switch name {
    case "x", "y": "set both numbers of 'position' or 'offset' at once, as in [10, 20]"
    case "width", "height": "set both numbers of 'size' at once, as in [10, 20]"
    default: Suggestion.hint(for: name, among: Property.allCases.filter(\.isAnimatable).map(\.rawValue))
    }
  }
}

extension [Change] {
  /// `file` and `source` spell one property, and where a step has both for one node, `file` wins.
  fileprivate var withSourcesAsFiles: [Change] {
    guard contains(where: { $0.property == .source }) else { return self }

    let nodesWithFiles = Set(filter { $0.property == .file }.map(\.node))
    return compactMap { change in
      guard change.property == .source else { return change }
      guard !nodesWithFiles.contains(change.node) else { return nil }
      var renamed = change
      renamed.property = .file
      return renamed
    }
  }
}
