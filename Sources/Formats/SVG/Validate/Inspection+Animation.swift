import WhorlSupport

/// The attributes of one animation element that must agree with each other.
private struct Animation {
  let tag: XMLTag
  var target, type, calcMode, values, from, to, by, keyTimes, keySplines, keyPoints, path: Inspection.Field?
  var hasDuration: Bool = false
  var isAdditive: Bool = false

  var isMotion: Bool { tag.name == "animateMotion" }
  var followsPath: Bool { isMotion && (path != nil || tag.children.contains { $0.name == "mpath" }) }
  var mode: XMLText { calcMode?.value ?? XMLText(isMotion ? "paced" : "linear") }
}

/// The rules for what an animation changes, and for its lists of values, times and easings.
extension Inspection {
  mutating func checkAnimation(_ tag: XMLTag) {
    let animation: Animation = read(tag)
    if tag.name == "animateColor" {
      report(.warning, tag.whole, "browsers no longer play animateColor", hint: "use animate")
    }
    checkTarget(of: animation)
    guard !(tag.name == "set") else {
      guard let to: Field = animation.to else {
        return report(.error, tag.whole, "set has no 'to'", hint: "give the value that it sets")
      }
      return checkValue(to.value, in: to, of: animation, as: kind(of: animation))
    }
    guard let count: Int = checkValues(of: animation) else { return }
    if !animation.hasDuration && (count > 1 || animation.values == nil) {
      report(frowned, tag.whole, "\(tag.name.string) has no dur, so it never moves", hint: "add one, as in dur=\"1s\"")
    }
    checkKeys(of: animation, valueCount: count)
  }

  /// Also checks each attribute that can be judged alone.
  private mutating func read(_ tag: XMLTag) -> Animation {
    var animation: Animation = Animation(tag: tag)
    for attribute in tag.attributes where attribute.space.isEmpty || attribute.isLink {
      let field: Field = Field(tag: tag, name: attribute.name, value: attribute.value.trimmed)
      switch attribute.name {
      case "attributeName": animation.target = field
      case "type": animation.type = field
      case "values": animation.values = field
      case "from": animation.from = field
      case "to": animation.to = field
      case "by": animation.by = field
      case "keyTimes": animation.keyTimes = field
      case "keySplines": animation.keySplines = field
      case "keyPoints": animation.keyPoints = field
      case "path": animation.path = field
      case "calcMode":
        animation.calcMode = field
        require(field, among: Vocabulary.calcModes)
      case "dur":
        animation.hasDuration = true
        checkDuration(field)
      case "additive":
        animation.isAdditive = field.value == "sum"
        require(field, among: Vocabulary.additions)
      case "repeatDur", "min", "max": checkDuration(field)
      case "repeatCount": checkRepeatCount(field)
      case "begin", "end": checkConditions(field)
      case "fill": require(field, among: Vocabulary.fills)
      case "accumulate": require(field, among: Vocabulary.accumulations)
      case "restart": require(field, among: Vocabulary.restarts)
      case "href": checkLink(field.value, in: field)
      default: break
      }
    }
    return animation
  }

  private mutating func require(_ field: Field, among words: [StaticString]) {
    guard !field.value.isOne(of: words) else { return }
    report(
      .error, field, "\(field.label) of \(field.tag.name.string) cannot be \(field.value.quoted)",
      hint: Suggestion.hint(for: field.value.string, among: words.map(\.description)))
  }

  private func kind(of animation: Animation) -> ValueKind {
    animation.isMotion ? .other : animation.target.map { ValueKind(attribute: $0.value) } ?? .other
  }

  private mutating func checkTarget(of animation: Animation) {
    guard !animation.isMotion else { return }
    guard let target: Field = animation.target, !target.value.isEmpty else {
      return report(
        .error, animation.tag.whole, "\(animation.tag.name.string) has no attributeName",
        hint: "name the attribute that it changes")
    }
    let kind: ValueKind = kind(of: animation)
    if animation.tag.name == "animateTransform" {
      if let type: Field = animation.type { require(type, among: Vocabulary.transforms) }
      guard kind != .transform else { return }
      report(
        .error, target, "animateTransform cannot change \(target.value.quoted)",
        hint: "name 'transform', or use animate")
    } else if kind == .transform {
      report(
        frowned, target, "browsers may ignore \(animation.tag.name.string) on a transform", hint: "use animateTransform"
      )
    } else if kind == .other && !target.value.isOne(of: Vocabulary.commonTargets),
      let meant: String = Suggestion.nearest(
        to: target.value.string, among: Vocabulary.commonTargets.map(\.description))
    {
      report(frowned, target, "\(target.value.quoted) looks misspelt", hint: "did you mean '\(meant)'?")
    }
  }

  /// Returns how many values the animation passes through, or nil if it has none.
  private mutating func checkValues(of animation: Animation) -> Int? {
    if animation.followsPath {
      if let path: Field = animation.path { checkPath(path.value, in: path) }
      return 2
    }
    let kind: ValueKind = kind(of: animation)
    guard let values: Field = animation.values else {
      guard let end: Field = animation.to ?? animation.by else {
        report(
          .error, animation.tag.whole, "\(animation.tag.name.string) has no values", hint: "give 'values', 'to' or 'by'"
        )
        return nil
      }
      checkValue(end.value, in: end, of: animation, as: kind)
      if let from: Field = animation.from {
        checkValue(from.value, in: from, of: animation, as: kind)
        if kind == .path { checkBlend(from: from.value, to: end.value, in: end, of: animation) }
      }
      return 2
    }
    var (count, previous): (Int, XMLText?) = (0, nil)
    for value in values.value.items {
      checkValue(value, in: values, of: animation, as: kind)
      if kind == .path, let previous: XMLText { checkBlend(from: previous, to: value, in: values, of: animation) }
      if count == 0 && kind == .size && animation.target?.value == XMLText("stdDeviation") && value.number == 0 {
        report(.warning, values, "WebKit never blurs a still element whose blur starts at 0", hint: "start at 0.01")
      }
      (count, previous) = (count + 1, value)
    }
    if count == 0 { report(.error, values, "values is empty", hint: "list them, as in values=\"0;1\"") }
    checkEnding(of: values)
    return count == 0 ? nil : count
  }

  private mutating func checkValue(_ value: XMLText, in field: Field, of animation: Animation, as kind: ValueKind) {
    if animation.tag.name == "animateTransform" {
      let type: XMLText = animation.type?.value ?? XMLText("translate")
      var scanner: ValueScanner = ValueScanner(value)
      guard !(type.takes(numbers: scanner.numbers().count) && scanner.isAtEnd), type.isOne(of: Vocabulary.transforms)
      else { return }
      report(
        .error, field, "\(value.quoted) is not a value for \(type.string)",
        hint: "write plain numbers: 1 or 2 to translate or scale, 1 or 3 to rotate, 1 to skew")
    } else if value.isEmpty && (kind == .number || kind == .size || kind == .paint) {
      report(.error, field, "\(field.label) has an empty entry", hint: "give a value, or remove the extra semicolon")
    } else if !isOwn, let wanted: StaticString = wanted(inPlaceOf: value, of: animation, as: kind) {
      report(
        .error, field, "\(value.quoted) in \(field.label) is not \(wanted)",
        hint: "browsers drop the animation; correct the value, and part values with semicolons")
    } else if kind != .transform {
      check(value, as: kind, in: field, isRelative: animation.isAdditive || field.name == "by")
    }
  }

  /// What the value should have been, if browsers cannot read it. Functions such as `calc()` are not looked into.
  private func wanted(inPlaceOf value: XMLText, of animation: Animation, as kind: ValueKind) -> StaticString? {
    guard kind == .paint || kind == .number || kind == .size, let target: XMLText = animation.target?.value else {
      return nil
    }
    if kind == .paint {
      let isPaint: Bool =
        value.isHexColor || value.url != nil || value.isFunction || value.isNamedColor
        || value.isWord(in: Vocabulary.paints)
      return isPaint || value.isWord(in: Vocabulary.anyValue) ? nil : "a colour"
    }
    var (scanner, count): (ValueScanner, Int) = (ValueScanner(value), 0)
    while scanner.number() != nil {
      if !scanner.take("%") { _ = scanner.letters() }
      scanner.skipSeparator()
      count += 1
    }
    guard scanner.isAtEnd else {
      return value.isFunction || value.isWord(in: Vocabulary.lengths) || value.isWord(in: Vocabulary.anyValue)
        ? nil : "a number"
    }
    if count == 1 || (count == 2 && target == "stdDeviation") { return nil }
    // Text has a place for each letter, and an animation with a link may be of text.
    let isText: Bool = animation.tag.link != nil || animation.tag.parent?.name.isOne(of: ["text", "tspan"]) == true
    return isText && (target == "x" || target == "y") ? nil : "one number"
  }

  private mutating func checkBlend(from: XMLText, to: XMLText, in field: Field, of animation: Animation) {
    guard !(animation.mode == "discrete") && !PathCommands(from).elementsEqual(PathCommands(to)) else { return }
    report(
      frowned, field, "the paths in \(field.label) have different commands, so they jump instead of blending",
      hint: "give every path the same commands in the same order")
  }

  private mutating func checkKeys(of animation: Animation, valueCount: Int) {
    let mode: XMLText = animation.mode
    var count: Int = valueCount
    var counted: StaticString = "values"
    if animation.isMotion, let points: Field = animation.keyPoints {
      (count, counted) = (checkFractions(points), "keyPoints")
      if animation.keyTimes == nil {
        report(.error, points, "keyPoints needs keyTimes", hint: "give one time for each point")
      }
    }
    if let times: Field = animation.keyTimes {
      if mode == "paced" {
        report(.warning, times, "keyTimes may be ignored, because calcMode is paced", hint: "add calcMode=\"linear\"")
      } else {
        let timeCount: Int = checkFractions(times, mustRise: true, mustFinish: !(mode == "discrete") && count > 1)
        // A path has as many values as vertices, and browsers count those differently.
        if animation.followsPath && animation.keyPoints == nil { count = timeCount }
        if timeCount != count {
          report(
            .error, times, "keyTimes has \(timeCount) entries for \(count) \(counted)",
            hint: "give one time for each, or browsers drop the animation")
        }
      }
    }
    guard mode == "spline" else {
      guard let splines: Field = animation.keySplines else { return }
      return report(frowned, splines, "keySplines is ignored without calcMode=\"spline\"", hint: "add it")
    }
    let splineCount: Int = animation.keySplines.map { checkSplines($0) } ?? 0
    let isCountKnown: Bool = !animation.followsPath || animation.keyTimes != nil || splineCount == 0
    guard splineCount != count - 1 && count > 1 && isCountKnown else { return }
    report(
      .error, animation.keySplines ?? animation.calcMode ?? animation.tag.whole,
      "keySplines has \(splineCount) entries, but \(count) \(counted) need \(count - 1)",
      hint: "give four numbers for each step, or browsers drop the animation")
  }

  /// Checks a list of numbers from 0 to 1, and returns its length.
  private mutating func checkFractions(_ field: Field, mustRise: Bool = false, mustFinish: Bool = false) -> Int {
    var (count, previous, length): (Int, Double, Int) = (0, 0, 0)
    var fault: String?
    for item in field.value.items {
      (count, length) = (count + 1, length + item.count + 1)
      guard fault == nil else { continue }
      guard let value: Double = item.number, value >= 0 && value <= 1 else {
        fault = "holds \(item.quoted), which is not a number from 0 to 1"
        continue
      }
      if mustRise && count == 1 && value != 0 { fault = "starts at \(item.string), not 0" }
      if mustRise && value < previous { fault = "falls back to \(item.string)" }
      previous = value
    }
    if fault == nil && mustFinish && previous != 1 { fault = "ends at \(previous.plain), not 1" }
    if let fault: String {
      report(
        .error, field, "\(field.label) \(fault)",
        hint: "browsers drop the animation; list fractions with semicolons between them, as in 0;0.25;1")
    } else if mustRise && field.value.count > length - (field.value.last == UInt8(ascii: ";") ? 0 : 1) && count > 0 {
      report(.warning, field, "Safari is reported to refuse spaces in \(field.label)", hint: "remove them")
    }
    checkEnding(of: field)
    return count
  }

  /// Returns how many easings there are.
  private mutating func checkSplines(_ field: Field) -> Int {
    var total: Int = 0
    for item in field.value.items {
      total += 1
      var scanner: ValueScanner = ValueScanner(item)
      let (count, handles): (Int, SIMD8<Double>) = scanner.numbers()
      if count != 4 || !scanner.isAtEnd {
        report(.error, field, "\(item.quoted) in keySplines is not four numbers", hint: "write x1 y1 x2 y2, then ';'")
      } else if handles.min() < 0 || handles.max() > 1 {
        report(
          .error, field, "\(item.quoted) in keySplines leaves the range 0 to 1",
          hint: "browsers drop the animation; write an overshoot as extra values")
      }
    }
    checkEnding(of: field)
    return total
  }

  private mutating func checkEnding(of list: Field) {
    guard list.value.last == UInt8(ascii: ";") else { return }
    report(.warning, list, "Safari is reported to refuse a final semicolon in \(list.label)", hint: "remove it")
  }
}
