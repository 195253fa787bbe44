import WhorlSupport

// The rules for the keyframes of an animated property.
extension Checker {
  /// How far the handles of a value's dimensions may differ and count as one easing.
  private static let handleTolerance: Double = 0.01

  private struct Keyframe {
    let json: JSONView
    let time: Double
    let holds: Bool
    let value: PropertyValue?
    /// Older files give each keyframe the value that it leads to, and the last keyframe only a time.
    let endValue: PropertyValue?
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

    guard let first, let beforeLast, let last else {
      findings.error(
        list, "there is only one keyframe, so lottie-web throws", fix: #"write a static value, with "a": 0"#)
      return
    }
    checkEnding(last, after: beforeLast, quantity)
    noteWhetherLooping(first: first, beforeLast: beforeLast, last: last, quantity)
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
    guard list.kind == .array else {
      findings.error(
        list, "a keyframe's value is not in a list, so lottie-web draws nothing", fix: "put it in brackets, as in [50]")
      return nil
    }
    if quantity == .path, let path = list.items.first { return checkValue(path, quantity, &summary) }
    return checkValue(list, quantity, &summary)
  }

  private mutating func checkTime(of keyframe: Keyframe, after previousTime: Double, and timeBeforeThat: Double?) {
    if keyframe.time < previousTime {
      findings.error(
        keyframe.json, "the keyframe is earlier than the one before, so players differ", fix: "sort them by 't'")
    } else if keyframe.time == timeBeforeThat {
      findings.warning(
        keyframe.json, "three keyframes share a time, and strict players allow two", fix: "drop the middle one")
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
    guard next.time > keyframe.time else { return }
    if !clashes.isEmpty {
      report(clashes, with: easing, at: keyframe.json, visibleSteps: start.distance(to: end) / quantity.visibleStep)
    }

    if quantity == .path && start.count != end.count {
      findings.error(
        keyframe.json, "the path morphs into one with another number of vertices, so \(Self.anyPlayer)",
        fix: #"give both the same number, or jump with "h": 1"#)
    }

    let travel = end.numbers - start.numbers
    guard travel != .zero else { return }
    summary.isPartial = true
    guard let progress = easing.overshoot else { return }
    for index in 0..<quantity.dimensions {
      summary.include(start.numbers[index] + travel[index] * progress.lowerBound)
      summary.include(start.numbers[index] + travel[index] * progress.upperBound)
    }
    if keyframe.json.has("to") {
      findings.warning(
        keyframe.json, "rlottie and ThorVG cut off the overshoot of a keyframe with 'to' and 'ti'",
        fix: "remove 'to' and 'ti' if the motion is straight")
    }
  }

  /// Reports a missing `s`. A faulty one has been reported already.
  private mutating func requireValue(of keyframe: Keyframe) {
    if keyframe.value == nil && !keyframe.json.has("s") { required("s", .array, in: keyframe.json) }
  }

  // MARK: Easings

  /// The easing of the value's first dimension, which most players use for all.
  private mutating func readEasing(of keyframe: JSONView, _ quantity: Quantity) -> PlayerEasing? {
    guard let outHandle = keyframe["o"], let inHandle = keyframe["i"] else {
      findings.error(
        keyframe, "the keyframe has neither both handles nor a hold, so lottie-web throws and rlottie loses the value",
        fix: #"add "o": { "x": 0, "y": 0 } and "i": { "x": 1, "y": 1 } for steady motion, or "h": 1"#)
      return nil
    }
    guard let leaving = readHandle(outHandle, quantity), let arriving = readHandle(inHandle, quantity) else {
      return nil
    }
    return PlayerEasing(leaving: leaving, arriving: arriving)
  }

  /// The keyframe's `n`, which is a name or a list of one name for each dimension.
  private static func easingName(of keyframe: JSONView) -> String? {
    guard let name = keyframe["n"] else { return nil }
    return name.string ?? name.items.first?.string
  }

  private mutating func readHandle(_ handle: JSONView, _ quantity: Quantity) -> SIMD2<Double>? {
    guard expect(handle, .object),
      let x = readCoordinate("x", of: handle, quantity),
      let y = readCoordinate("y", of: handle, quantity)
    else { return nil }

    if x < 0 || x > 1 {
      findings.error(handle, "the handle's x leaves 0 to 1, so players draw different curves", fix: "keep x in 0 to 1")
    }
    return SIMD2(x, y)
  }

  /// A coordinate is a number, or a list of one number for each dimension.
  private mutating func readCoordinate(_ key: StaticString, of handle: JSONView, _ quantity: Quantity) -> Double? {
    let coordinate = handle[key]
    if let number = coordinate?.number { return number }
    guard let list = coordinate, let first = list.items.first?.number else {
      findings.error(handle, "the handle lacks a number for 'x' or 'y', so \(Self.anyPlayer)", fix: "give it both")
      return nil
    }

    if quantity == .size && list.items.count > 2 {
      findings.error(list, "a size's handle has over two entries, so lottie-android throws", fix: "write one number")
    }
    let numbers = list.items.prefix(quantity.dimensions).lazy.compactMap(\.number)
    if numbers.contains(where: { abs($0 - first) > Self.handleTolerance }) {
      findings.warning(
        list, "rlottie, ThorVG and lottie-ios use the first of these easings for every dimension",
        fix: "use one easing, or split the motion between two groups")
    }
    return first
  }

  /// Reports the clashes that can be seen. `visibleSteps` is how far the value travels, in just visible differences.
  private mutating func report(
    _ clashes: EasingCaches.Clashes, with easing: PlayerEasing, at keyframe: JSONView, visibleSteps: Double
  ) {
    func visibleError(of substitute: PlayerEasing?) -> String? {
      guard let substitute else { return nil }
      let error = easing.largestDifference(from: substitute)
      guard error * visibleSteps > 1 else { return nil }
      return "\(substitute), up to \((error * 100).rounded(decimals: 1).plain)% of the way off"
    }

    if let detail = visibleError(of: clashes.native) {
      findings.error(
        keyframe, "rlottie and ThorVG mistake this easing for another in the file", detail: detail,
        fix: #"give each different easing its own short name, as in "n": "e1""#)
    }
    if let detail = visibleError(of: clashes.android) {
      findings.error(
        keyframe, "lottie-android mistakes this easing for another in the file", detail: detail,
        fix: "move one of its handles slightly, by 0.002 or more in the x of 'o'")
    }
  }

  // MARK: The last keyframe

  private mutating func checkEnding(_ last: Keyframe, after beforeLast: Keyframe, _ quantity: Quantity) {
    guard !last.holds else { return }
    if last.json.has("i") {
      findings.error(
        last.json, "the last keyframe has easing handles, so rlottie loses the value", fix: "give it only 't' and 's'")
    }
    if beforeLast.holds && Self.differVisibly(beforeLast, last, quantity) {
      findings.warning(
        last.json, "the last keyframe follows a hold but is none, so lottie-android never shows it",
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
