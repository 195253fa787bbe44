import WhorlSupport

private struct Keyframe {
  let node: Node
  let time: Double
  let holds: Bool
  let value: Value?
  /// Older files give each keyframe the value that it leads to, and the last keyframe only a time.
  let end: Value?
}

extension Checker {
  mutating func keyframes(_ list: Node, _ quantity: Quantity, _ extent: inout Extent) {
    var (first, older, previous): (Keyframe?, Keyframe?, Keyframe?)
    for node in list {
      guard let key: Keyframe = keyframe(node, quantity, &extent) else { return }
      if let previous: Keyframe {
        if key.time < previous.time {
          findings.error(
            node, "the keyframe is earlier than the one before, so players differ", fix: "sort them by 't'")
        } else if key.time == older?.time {
          findings.warning(
            node, "three keyframes share a time, and strict players allow two", fix: "drop the middle one")
        }
        segment(from: previous, to: key, quantity, &extent)
      }
      (first, older, previous) = (first ?? key, previous, key)
    }
    guard let first: Keyframe, let older: Keyframe, let last: Keyframe = previous else {
      return findings.error(
        list, "there is only one keyframe, so lottie-web throws", fix: #"write a static value, with "a": 0"#)
    }
    ending(last, after: older, first: first, quantity)
  }

  private mutating func keyframe(_ node: Node, _ quantity: Quantity, _ extent: inout Extent) -> Keyframe? {
    guard expect(node, .object), let time: Double = required("t", .number, in: node)?.number else { return nil }
    func read(_ list: Node?) -> Value? {
      guard let list: Node else { return nil }
      guard list.kind == .array else {
        findings.error(
          list, "a keyframe's value is not in a list, so lottie-web draws nothing",
          fix: "put it in brackets, as in [50]")
        return nil
      }
      return self.value(quantity == .path ? list.first ?? list : list, quantity, &extent)
    }
    let (value, end): (Value?, Value?) = (read(node["s"]), read(node["e"]))
    return Keyframe(node: node, time: time, holds: integer("h", in: node) == 1, value: value, end: end)
  }

  private mutating func segment(from key: Keyframe, to next: Keyframe, _ quantity: Quantity, _ extent: inout Extent) {
    if key.node["s"] == nil { required("s", .array, in: key.node) }
    guard !key.holds else { return }
    if key.end == nil && next.node["s"] == nil { required("s", .array, in: next.node) }
    guard let leaving: Node = key.node["o"], let arriving: Node = key.node["i"] else {
      return findings.error(
        key.node, "the keyframe has neither both handles nor a hold, so lottie-web throws and rlottie loses the value",
        fix: #"add "o": { "x": 0, "y": 0 } and "i": { "x": 1, "y": 1 } for steady motion, or "h": 1"#)
    }
    guard let start: SIMD2<Double> = handle(leaving, quantity), let end: SIMD2<Double> = handle(arriving, quantity),
      let from: Value = key.value, let to: Value = key.end ?? next.value
    else { return }
    let easing: PlayerEasing = PlayerEasing(leaving: start, arriving: end)
    let clashes: EasingCaches.Clashes = easings.add(
      easing, name: key.node["n"].flatMap { ($0.first ?? $0).fingerprint })
    guard next.time > key.time else { return }
    if clashes.native != nil || clashes.android != nil {
      report(clashes, with: easing, at: key.node, steps: distance(from.node, to.node) / quantity.visibleStep)
    }
    if quantity == .path && from.count != to.count {
      findings.error(
        key.node, "the path morphs into one with another number of vertices, so \(Checker.anyPlayer)",
        fix: #"give both the same number, or jump with "h": 1"#)
    }
    if from.numbers != to.numbers { extent.isPartial = true }
    guard let reach: ClosedRange<Double> = easing.overshoot else { return }
    for index in 0..<quantity.dimensions {
      let travel: Double = to.numbers[index] - from.numbers[index]
      extent.include(from.numbers[index] + travel * reach.lowerBound)
      extent.include(from.numbers[index] + travel * reach.upperBound)
    }
    if key.node["to"] != nil && from.numbers != to.numbers {
      findings.warning(
        key.node, "rlottie and ThorVG cut off the overshoot of a keyframe with 'to' and 'ti'",
        fix: "remove 'to' and 'ti' if the motion is straight")
    }
  }

  private mutating func ending(_ last: Keyframe, after older: Keyframe, first: Keyframe, _ quantity: Quantity) {
    if !last.holds && last.node["i"] != nil {
      findings.error(
        last.node, "the last keyframe has easing handles, so rlottie loses the value", fix: "give it only 't' and 's'")
    }
    guard let value: Value = last.value else { return }
    func differs(from other: Keyframe) -> Bool {
      other.value.map { distance($0.node, value.node) > quantity.visibleStep } ?? false
    }
    if older.holds && !last.holds && differs(from: older) {
      findings.warning(
        last.node, "the last keyframe follows a hold but is none, so lottie-android never shows it", fix: #"add "h": 1"#
      )
    }
    // A loop's last keyframe is its first again, perhaps after whole turns, and need not be seen.
    if quantity == .angle || !differs(from: first) {
      seemsToLoop = seemsToLoop || (quantity == .angle ? last.time == endFrame : differs(from: older))
    } else if last.time == endFrame {
      unseenEndings.append(last.node)
    }
  }

  /// The handle for the first dimension.
  private mutating func handle(_ node: Node, _ quantity: Quantity) -> SIMD2<Double>? {
    guard expect(node, .object), let x: Double = coordinate(node["x"], of: node, quantity),
      let y: Double = coordinate(node["y"], of: node, quantity)
    else { return nil }
    if x < 0 || x > 1 {
      findings.error(node, "the handle's x leaves 0 to 1, so players draw different curves", fix: "keep x in 0 to 1")
    }
    return SIMD2(x, y)
  }

  private mutating func coordinate(_ node: Node?, of handle: Node, _ quantity: Quantity) -> Double? {
    guard let node: Node, let first: Double = (node.first ?? node).number, node.kind != .object else {
      findings.error(handle, "the handle lacks a number for 'x' or 'y', so \(Checker.anyPlayer)", fix: "give it both")
      return nil
    }
    guard node.count > 1 else { return first }
    if quantity == .size && node.count > 2 {
      findings.error(node, "a size's handle has over two entries, so lottie-android throws", fix: "write one number")
    }
    if node.prefix(quantity.dimensions).contains(where: { abs(($0.number ?? first) - first) > 0.01 }) {
      findings.warning(
        node, "rlottie, ThorVG and lottie-ios use the first of these easings for every dimension",
        fix: "use one easing, or split the motion between two groups")
    }
    return first
  }

  /// `steps` is the keyframe's travel, in units that are just visible.
  private mutating func report(_ clashes: EasingCaches.Clashes, with easing: PlayerEasing, at key: Node, steps: Double)
  {
    func detail(_ other: PlayerEasing?) -> String? {
      guard let other: PlayerEasing else { return nil }
      let gap: Double = easing.gap(to: other)
      return gap * steps > 1 ? "\(other), up to \((gap * 100).rounded(decimals: 1).plain)% of the way off" : nil
    }
    if let detail: String = detail(clashes.native) {
      findings.error(
        key, "rlottie and ThorVG mistake this easing for another in the file", detail: detail,
        fix: #"give each different easing its own short name, as in "n": "e1""#)
    }
    if let detail: String = detail(clashes.android) {
      findings.error(
        key, "lottie-android mistakes this easing for another in the file", detail: detail,
        fix: "move one of its handles slightly, by 0.002 or more in the x of 'o'")
    }
  }

  /// The largest difference between corresponding numbers of two values.
  private func distance(_ a: Node, _ b: Node) -> Double {
    if let x: Double = a.number, let y: Double = b.number { return abs(x - y) }
    return zip(a, b).reduce(0) { max($0, distance($1.0, $1.1)) }
  }
}
