import WhorlSupport

// The rules for the keyframes of an animated property.
extension Checker {
  /// A class, since each keyframe is passed on several times.
  private final class Keyframe {
    let json: JSONView
    let time: Double
    let holds: Bool
    let value: PropertyValue?
    /// Older files give each keyframe the value that it leads to, and the last keyframe only a time.
    let endValue: PropertyValue?

    init(json: JSONView, time: Double, holds: Bool, value: PropertyValue?, endValue: PropertyValue?) {
      self.json = json
      self.time = time
      self.holds = holds
      self.value = value
      self.endValue = endValue
    }
  }

  mutating func checkKeyframes(_ list: JSONView, _ quantity: Quantity, _ summary: inout ValueSummary) {
    var first: Keyframe?
    var beforeLast: Keyframe?
    var last: Keyframe?
    for json in list.items {
      guard let keyframe = readKeyframe(json, quantity, &summary) else { return }
      if let last {
        checkTime(of: keyframe, after: last.time, and: beforeLast?.time)
        checkSegment(from: last, to: keyframe, quantity, &summary)
      } else {
        first = keyframe
      }
      beforeLast = last
      last = keyframe
    }

    guard let first, let last else { return }
    guard let beforeLast else { return checkOnlyKeyframe(last, in: list, quantity) }
    checkEnding(last, after: beforeLast, quantity)
    noteWhetherLooping(first: first, beforeLast: beforeLast, last: last, quantity)
  }

  /// lottie-web copes with a single keyframe only on a path, and rlottie only if it is a hold.
  private mutating func checkOnlyKeyframe(_ keyframe: Keyframe, in list: JSONView, _ quantity: Quantity) {
    requireValue(of: keyframe)
    let effect: String
    let players: Players
    switch (quantity == .path, keyframe.holds) {
    case (true, true): return
    case (true, false): (effect, players) = ("rlottie loses the path or crashes", .rlottie)
    case (false, true): (effect, players) = ("lottie-web throws", .lottieWeb)
    case (false, false): (effect, players) = ("lottie-web throws and rlottie loses the value", [.lottieWeb, .rlottie])
    }
    findings.error(
      list, "there is only one keyframe, so \(effect)", for: players, fix: #"write a static value, with "a": 0"#)
  }

  private mutating func readKeyframe(_ json: JSONView, _ quantity: Quantity, _ summary: inout ValueSummary) -> Keyframe?
  {
    guard expect(json, .object), let time = required("t", .number, in: json)?.number else { return nil }
    return Keyframe(
      json: json,
      time: time,
      holds: optionalInteger("h", in: json) == 1,
      value: json["s"].flatMap { readValue(inList: $0, quantity, &summary) },
      endValue: json["e"].flatMap { readValue(inList: $0, quantity, &summary) })
  }

  /// A keyframe's value is always a list, even if it is one number or one path.
  private mutating func readValue(
    inList list: JSONView, _ quantity: Quantity, _ summary: inout ValueSummary
  ) -> PropertyValue? {
    guard list.isOfKind(.array) else {
      findings.error(
        list, "a keyframe's value is not in a list, so lottie-web draws nothing", for: .lottieWeb,
        fix: "put it in brackets, as in [50]")
      return nil
    }
    if quantity == .path, let path = list.items.first { return checkValue(path, quantity, &summary) }
    return checkValue(list, quantity, &summary)
  }

  private mutating func checkTime(of keyframe: Keyframe, after previousTime: Double, and timeBeforeThat: Double?) {
    if keyframe.time < previousTime {
      findings.error(
        keyframe.json, "the keyframe is earlier than the one before, so players differ", for: .lottie,
        fix: "sort them by 't'")
    } else if keyframe.time == timeBeforeThat {
      findings.warning(
        keyframe.json, "three keyframes share a time, and strict players allow two", for: .lottie,
        fix: "drop the middle one")
    }
  }

  // MARK: From one keyframe to the next

  private mutating func checkSegment(
    from keyframe: Keyframe, to next: Keyframe, _ quantity: Quantity, _ summary: inout ValueSummary
  ) {
    requireValue(of: keyframe)
    guard !keyframe.holds else { return }
    if keyframe.endValue == nil { requireValue(of: next) }
    guard let easing = readEasing(of: keyframe.json, quantity), let start = keyframe.value,
      let end = keyframe.endValue ?? next.value
    else { return }

    // Players cache the easing even of a segment that takes no time.
    let clashes = easingCaches.add(easing, name: Self.easingName(of: keyframe.json))
    let takesTime = next.time > keyframe.time
    if !clashes.isEmpty || !easing.hasHandlesInRange {
      let steps = takesTime ? start.distance(to: end) / quantity.visibleStep : 0
      report(clashes, with: easing, at: keyframe.json, visibleSteps: steps)
      if !easing.hasHandlesInRange { reportHandlesOutOfRange(of: easing, at: keyframe.json, visibleSteps: steps) }
    }
    guard takesTime else { return }

    if quantity == .path && start.count != end.count {
      findings.error(
        keyframe.json, "the path morphs into one with another number of vertices, so \(Self.anyPlayer)", for: .lottie,
        fix: #"give both the same number, or jump with "h": 1"#)
    }

    let travel = end.numbers - start.numbers
    guard travel != .zero else { return }
    summary.isPartial = true
    guard let overshoot = easing.overshoot else { return }
    if quantity.safeRange != nil {
      let atFrames = progressAtFrames(of: easing, overshoot: overshoot, during: keyframe.time...next.time)
      let isShown = keyframe.time < layerFrames.end && next.time > layerFrames.start
      for index in 0..<quantity.dimensions where isShown {
        summary.include(from: start.numbers[index], by: travel[index], atFrames: atFrames, betweenFrames: overshoot)
      }
    }
    if keyframe.json.has("to") {
      findings.warning(
        keyframe.json, "rlottie and ThorVG cut off the overshoot of a keyframe with 'to' and 'ti'",
        for: [.rlottie, .thorVG],
        fix: "remove 'to' and 'ti' if the motion is straight")
    }
  }

  /// Reports a missing `s`. A faulty one has been reported already.
  private mutating func requireValue(of keyframe: Keyframe) {
    if keyframe.value == nil && !keyframe.json.has("s") { required("s", .array, in: keyframe.json) }
  }

  // MARK: The last keyframe

  private mutating func checkEnding(_ last: Keyframe, after beforeLast: Keyframe, _ quantity: Quantity) {
    guard !last.holds else { return }
    if last.json.has("i") {
      findings.error(
        last.json, "the last keyframe has easing handles, so rlottie loses the value", for: .rlottie,
        fix: "give it only 't' and 's'")
    }
    if beforeLast.holds && Self.differVisibly(beforeLast, last, quantity) {
      findings.warning(
        last.json, "the last keyframe follows a hold but is none, so lottie-android never shows it",
        for: .lottieAndroid,
        fix: #"add "h": 1"#)
    }
  }

  /// A loop's last keyframe is its first again, perhaps after whole turns, and need not be seen.
  private mutating func noteWhetherLooping(first: Keyframe, beforeLast: Keyframe, last: Keyframe, _ quantity: Quantity)
  {
    guard last.value != nil else { return }
    let isAtEnd = last.time == endFrame
    if quantity == .angle {
      seemsToLoop = seemsToLoop || isAtEnd
    } else if !Self.differVisibly(first, last, quantity) {
      seemsToLoop = seemsToLoop || Self.differVisibly(beforeLast, last, quantity)
    } else if isAtEnd {
      unseenEndings.append(last.json)
    }
  }

  private static func differVisibly(_ one: Keyframe, _ other: Keyframe, _ quantity: Quantity) -> Bool {
    guard let value = one.value, let otherValue = other.value else { return false }
    return value.distance(to: otherValue) > quantity.visibleStep
  }
}
