import WhorlSupport

/// The rules for an animation's `keyTimes`, `keyPoints` and `keySplines`, whose lengths must fit its values.
extension SVGChecker {
  /// How many keys an animation has, and the attribute that says so.
  private struct KeyCount: CustomStringConvertible {
    var count: Int
    var source: StaticString = "values"

    var description: String { "\(count) \(source)" }
  }

  mutating func checkKeys(of animation: AnimationElement, valueCount: Int) {
    var keys = KeyCount(count: valueCount)
    if animation.isMotion, let points = animation.keyPoints {
      keys = KeyCount(count: checkFractions(points, by: .anyOrder), source: "keyPoints")
      if animation.keyTimes == nil {
        report(.error, at: points, "keyPoints needs keyTimes", hint: "give one time for each point")
      }
    }

    if let times = animation.keyTimes { checkTimes(times, of: animation, keys: &keys) }

    if animation.isSpline {
      checkSplines(of: animation, keys: keys)
    } else if let splines = animation.keySplines {
      report(riskSeverity, at: splines, "keySplines is ignored without calcMode=\"spline\"", hint: "add it")
    }
  }

  mutating func checkEnding(of list: XMLAttribute) {
    guard list.trimmedValue.hasSuffix(";") else { return }
    report(
      .warning, at: list, "Safari is reported to refuse a final semicolon in \(list.name)", for: .webKit,
      hint: "remove it")
  }

  // MARK: Times and points

  private mutating func checkTimes(_ times: XMLAttribute, of animation: AnimationElement, keys: inout KeyCount) {
    guard !animation.isPaced else {
      return report(
        .warning, at: times, "keyTimes may be ignored, because calcMode is paced", hint: "add calcMode=\"linear\"")
    }

    let mustFinish = !animation.isDiscrete && keys.count > 1
    let timeCount = checkFractions(times, by: mustFinish ? .risingToOne : .rising)
    // A path has as many values as vertices, and browsers count those differently.
    if animation.followsPath && animation.keyPoints == nil { keys.count = timeCount }

    guard timeCount != keys.count else { return }
    report(
      .error, at: times, "keyTimes has \(timeCount) entries for \(keys)",
      hint: "give one time for each, or browsers drop the animation")
  }

  /// Checks a list of numbers from 0 to 1, and returns its length.
  private mutating func checkFractions(_ list: XMLAttribute, by rule: FractionRule) -> Int {
    let text = list.trimmedValue
    if let fault = rule.firstFault(in: text) {
      report(
        .error, at: list, "\(list.name) \(fault)",
        hint: "browsers drop the animation; list fractions with semicolons between them, as in 0;0.25;1")
    } else if rule != .anyOrder && text.contains(where: \.isSpace) {
      report(
        .warning, at: list, "Safari is reported to refuse spaces in \(list.name)", for: .webKit, hint: "remove them")
    }
    checkEnding(of: list)
    return text.entryCount
  }

  // MARK: Easings

  private mutating func checkSplines(of animation: AnimationElement, keys: KeyCount) {
    var splineCount = 0
    if let splines = animation.keySplines {
      for spline in splines.value.entries {
        checkSpline(spline, in: splines)
        splineCount += 1
      }
      checkEnding(of: splines)
    }

    // Without times, the steps along a path are not known, but there is at least one.
    let isStepCountKnown = !animation.followsPath || animation.keyTimes != nil
    guard isStepCountKnown || splineCount == 0 else { return }
    guard keys.count > 1 && splineCount != keys.count - 1, let blamed = animation.keySplines ?? animation.calcMode
    else { return }
    report(
      .error, at: blamed, "keySplines has \(splineCount) entries, but \(keys) need \(keys.count - 1)",
      hint: "give four numbers for each step, or browsers drop the animation")
  }

  private mutating func checkSpline(_ spline: XMLText, in list: XMLAttribute) {
    guard let handles = spline.numbers, handles.count == 4 else {
      return report(
        .error, at: list, "\(spline.quoted) in keySplines is not four numbers", hint: "write x1 y1 x2 y2, then ';'")
    }
    guard !(0..<4).allSatisfy({ (0...1).contains(handles[$0]) }) else { return }
    report(
      .error, at: list, "\(spline.quoted) in keySplines leaves the range 0 to 1",
      hint: "browsers drop the animation; write an overshoot as extra values")
  }
}

/// What a list of numbers from 0 to 1 must do besides.
enum FractionRule {
  case anyOrder
  /// The list starts at 0 and never falls.
  case rising
  /// The list also ends at 1.
  case risingToOne

  /// What is wrong with the list, as the end of a sentence that starts with its name.
  func firstFault(in list: XMLText) -> String? {
    var previous: Double?
    for entry in list.entries {
      guard let value = entry.number, (0...1).contains(value) else {
        return "holds \(entry.quoted), which is not a number from 0 to 1"
      }
      if self != .anyOrder {
        if previous == nil && value != 0 { return "starts at \(entry), not 0" }
        if let previous, value < previous { return "falls back to \(entry)" }
      }
      previous = value
    }

    let last = previous ?? 0
    return self == .risingToOne && last != 1 ? "ends at \(last.plain), not 1" : nil
  }
}
