import WhorlSupport

/// The rules for what an animation changes, and for the values that it passes through.
extension SVGChecker {
  mutating func checkAnimation(_ tag: XMLTag) {
    for attribute in tag.attributes where attribute.isUnqualified || attribute.isLink { checkAlone(attribute) }
    if tag.name == "animateColor" {
      report(.warning, at: tag, "browsers no longer play animateColor", hint: "use animate")
    }

    let animation = AnimationElement(tag)
    if !isOwn && animation.isTimer { return }
    checkTarget(of: animation)
    guard tag.name != "set" else { return checkSetValue(of: animation) }
    guard let valueCount = checkValues(of: animation) else { return }

    let holdsOneValue = animation.values != nil && valueCount == 1
    if !animation.hasDuration && !holdsOneValue {
      report(riskSeverity, at: tag, "\(tag.name) has no dur, so it never moves", hint: "add one, as in dur=\"1s\"")
    }
    checkKeys(of: animation, valueCount: valueCount)
  }

  /// Checks an attribute that can be judged without the others.
  private mutating func checkAlone(_ attribute: XMLAttribute) {
    switch attribute.name {
    case "dur", "repeatDur": checkDuration(attribute)
    case "min", "max": checkDurationLimit(attribute)
    case "repeatCount": checkRepeatCount(attribute)
    case "begin", "end": checkConditions(attribute)
    case "calcMode": require(attribute, among: SVGVocabulary.calcModes)
    case "additive": require(attribute, among: SVGVocabulary.additiveModes)
    case "fill": require(attribute, among: SVGVocabulary.fillModes)
    case "accumulate": require(attribute, among: SVGVocabulary.accumulateModes)
    case "restart": require(attribute, among: SVGVocabulary.restartModes, severity: riskSeverity)
    case "href": checkLink(attribute.trimmedValue, in: attribute)
    default: break
    }
  }

  private mutating func require(
    _ attribute: XMLAttribute, among words: [StaticString], severity: Diagnostic.Severity = .error
  ) {
    let value = attribute.trimmedValue
    guard !value.isOne(of: words) else { return }
    report(
      severity, at: attribute, "\(attribute.name) of \(attribute.tag.name) cannot be \(value.quoted)",
      hint: Suggestion.hint(for: value.string, among: words.map(\.description)))
  }

  // MARK: The target

  private mutating func checkTarget(of animation: AnimationElement) {
    guard !animation.isMotion else { return }
    let tag = animation.tag
    guard let target = animation.target, !target.trimmedValue.isEmpty else {
      return report(.error, at: tag, "\(tag.name) has no attributeName", hint: "name the attribute that it changes")
    }

    let kind = animation.valueKind
    if animation.isTransform {
      if let type = animation.type { require(type, among: SVGVocabulary.transformTypes) }
      guard kind != .transform else { return }
      report(
        .error, at: target, "animateTransform cannot change \(target.trimmedValue.quoted)",
        hint: "name 'transform', or use animate")
    } else if kind == .transform {
      report(riskSeverity, at: target, "browsers may ignore \(tag.name) on a transform", hint: "use animateTransform")
    } else if kind == .other {
      checkSpelling(of: target)
    }
  }

  private mutating func checkSpelling(of target: XMLAttribute) {
    let name = target.trimmedValue
    guard !name.isOne(of: SVGVocabulary.commonTargets),
      let meant = Suggestion.nearest(to: name.string, among: SVGVocabulary.commonTargets.map(\.description))
    else { return }
    report(riskSeverity, at: target, "\(name.quoted) looks misspelt", hint: "did you mean '\(meant)'?")
  }

  // MARK: All the values

  private mutating func checkSetValue(of animation: AnimationElement) {
    guard let to = animation.to else {
      return report(.error, at: animation.tag, "set has no 'to'", hint: "give the value that it sets")
    }
    checkValue(to.trimmedValue, as: animation.valueKind, in: to, of: animation)
  }

  /// Returns how many values the animation passes through, or nil if it has none.
  private mutating func checkValues(of animation: AnimationElement) -> Int? {
    if animation.followsPath {
      if let path = animation.path { checkPath(path.trimmedValue, in: path) }
      return 2
    }
    if let values = animation.values {
      let count = checkList(values, of: animation)
      return count == 0 ? nil : count
    }
    if let end = animation.to ?? animation.by {
      checkEnds(from: animation.from, to: end, of: animation)
      return 2
    }
    report(.error, at: animation.tag, "\(animation.tag.name) has no values", hint: "give 'values', 'to' or 'by'")
    return nil
  }

  private mutating func checkEnds(from start: XMLAttribute?, to end: XMLAttribute, of animation: AnimationElement) {
    let kind = animation.valueKind
    checkValue(end.trimmedValue, as: kind, in: end, of: animation)
    guard let start else { return }
    checkValue(start.trimmedValue, as: kind, in: start, of: animation)
    if kind == .path && !animation.isDiscrete { checkBlend(from: start.trimmedValue, to: end.trimmedValue, in: end) }
  }

  /// Returns how many entries the list has.
  private mutating func checkList(_ values: XMLAttribute, of animation: AnimationElement) -> Int {
    let kind = animation.valueKind
    let blendsPaths = kind == .path && !animation.isDiscrete
    var count = 0
    var previous: XMLText?

    for value in values.value.entries {
      checkValue(value, as: kind, in: values, of: animation)
      if let previous {
        if blendsPaths { checkBlend(from: previous, to: value, in: values) }
      } else if kind == .size && animation.changes("stdDeviation") && value.number == 0 {
        report(
          .warning, at: values, "WebKit never blurs a still element whose blur starts at 0", for: .webKit,
          hint: "start at 0.01")
      }
      count += 1
      previous = value
    }

    if count == 0 { report(.error, at: values, "values is empty", hint: "list them, as in values=\"0;1\"") }
    checkEnding(of: values)
    return count
  }

  private mutating func checkBlend(from start: XMLText, to end: XMLText, in attribute: XMLAttribute) {
    guard !start.pathLetters.elementsEqual(end.pathLetters) else { return }
    report(
      riskSeverity, at: attribute,
      "the paths in \(attribute.name) have different commands, so they jump instead of blending",
      hint: "give every path the same commands in the same order")
  }

  // MARK: One value

  private mutating func checkValue(
    _ value: XMLText, as kind: SVGValueKind, in attribute: XMLAttribute, of animation: AnimationElement
  ) {
    guard !animation.isTransform else { return checkArguments(value, in: attribute, type: animation.type) }

    let isNumberOrPaint = kind == .number || kind == .size || kind == .paint
    if isNumberOrPaint && value.isEmpty {
      report(
        .error, at: attribute, "\(attribute.name) has an empty entry",
        hint: "give a value, or remove the extra semicolon")
    } else if isNumberOrPaint && !isOwn, let expected = animation.expectation(failedBy: value) {
      report(
        .error, at: attribute, "\(value.quoted) in \(attribute.name) is not \(expected)",
        hint: "browsers drop the animation; correct the value, and part values with semicolons")
    } else if kind != .transform {
      check(value, as: kind, in: attribute, isRelative: animation.isAdditive || attribute.name == "by")
    }
  }

  /// Checks a value of `animateTransform`. A type that is itself wrong has been reported already.
  private mutating func checkArguments(_ value: XMLText, in attribute: XMLAttribute, type: XMLAttribute?) {
    let name = type?.trimmedValue ?? XMLText("translate")
    guard let kind = TransformStep.Kind(name: name) else { return }
    if let numbers = value.numbers, kind.takes(argumentCount: numbers.count) { return }
    guard name.isOne(of: SVGVocabulary.transformTypes) else { return }
    report(
      .error, at: attribute, "\(value.quoted) is not a value for \(name)",
      hint: "write plain numbers: 1 or 2 to translate or scale, 1 or 3 to rotate, 1 to skew")
  }
}

extension AnimationElement {
  /// Whether the element is meant to change nothing, and only to keep time for other animations or for a script.
  var isTimer: Bool {
    let hasValues = values != nil || from != nil || to != nil || by != nil || followsPath
    return !hasValues && (tag.attribute("id") != nil || (target == nil && !isMotion))
  }

  var valueKind: SVGValueKind {
    guard !isMotion, let target else { return .other }
    return SVGValueKind(attributeName: target.trimmedValue)
  }

  /// For an animation of a number or a paint: what the value should have been, if browsers cannot read it.
  fileprivate func expectation(failedBy value: XMLText) -> String? {
    if valueKind == .paint { return value.mayBePaint ? nil : "a colour" }

    let list = MeasureList(value, allowingUnits: true)
    guard list.isWholeText else { return value.mayStandForNumber ? nil : "a number" }
    return takes(numberCount: list.count) ? nil : "one number"
  }

  private func takes(numberCount count: Int) -> Bool {
    if count == 1 { return true }
    if changes("stdDeviation") { return count == 2 }

    // Text has a place for each letter, and an animation with a link may be of text.
    let mayChangeText = tag.link != nil || tag.parent?.name.isOne(of: ["text", "tspan"]) == true
    return mayChangeText && (changes("x") || changes("y"))
  }
}
