import WhorlSupport

/// One value of a property.
struct Value {
  let node: Node
  /// The first few numbers.
  var numbers: SIMD4<Double> = .zero
  /// Of numbers, or of a path's vertices.
  var count: Int = 0
}

extension Checker {
  @inline(__always) @discardableResult
  mutating func requiredProperty(
    _ key: StaticString, _ quantity: Quantity, in object: Node, else effect: StaticString = anyPlayer
  ) -> Extent {
    required(key, .object, in: object, else: effect).map { property($0, quantity) } ?? Extent()
  }

  @inline(__always) @discardableResult
  mutating func optionalProperty(_ key: StaticString, _ quantity: Quantity, in object: Node) -> Extent {
    object[key].map { property($0, quantity) } ?? Extent()
  }

  /// Checks a value that can be animated: `{ "a": 0, "k": value }` or `{ "a": 1, "k": keyframes }`.
  @discardableResult mutating func property(_ node: Node, _ quantity: Quantity) -> Extent {
    var extent: Extent = Extent()
    guard expect(node, .object) else { return extent }
    if let script: Node = node["x"], script.kind == .string {
      findings.warning(
        script, "rlottie, lottie-ios and lottie-android run no expressions", fix: "convert the expression to keyframes")
    }
    guard let content: Node = node["k"] else {
      let affected: StaticString = node["sid"] == nil ? Checker.anyPlayer : "players without slots have no value"
      findings.error(node, "'k' is missing, so \(affected)", fix: #"add "k" with the value or its keyframes"#)
      return extent
    }
    if let slot: Node = node["sid"], let id: UInt32 = slot.fingerprint, slots.contains(id) {
      findings.warning(
        slot, "rlottie, lottie-ios and lottie-android ignore slots", fix: "keep the value in 'k' equal to the slot's")
    }
    let isAnimated: Bool = content.kind == .array && content.first?.kind == .object
    if let flag: Int = optional("a", .number, in: node).flatMap({ wholeNumber($0) }), (flag == 1) != isAnimated {
      findings.warning(
        node, "'a' disagrees with 'k', which strict players refuse", fix: #"write "a": 1 with keyframes, else "a": 0"#)
    }
    if !isAnimated && quantity.dimensions == 1 && quantity != .skew && content.kind == .array {
      findings.error(
        content, "a single number that never changes is in a list, so rlottie refuses the file or draws it wrongly",
        fix: "remove the brackets")
    }
    if isAnimated { keyframes(content, quantity, &extent) } else { _ = value(content, quantity, &extent) }
    if let range: ClosedRange<Double> = quantity.safeRange,
      extent.lowest < range.lowerBound || extent.highest > range.upperBound
    {
      outOfRange(node, quantity, reaching: extent.lowest < range.lowerBound ? extent.lowest : extent.highest)
    }
    return extent
  }

  mutating func value(_ node: Node, _ quantity: Quantity, _ extent: inout Extent) -> Value? {
    guard quantity != .path else { return path(node) }
    var value: Value = Value(node: node)
    if quantity.dimensions == 1, let number: Double = node.number {
      (value.numbers[0], value.count) = (number, 1)
    } else {
      guard expect(node, .array) else { return nil }
      for item in node {
        guard expect(item, .number) else { return nil }
        if value.count < 4 { value.numbers[value.count] = item.number ?? 0 }
        value.count += 1
      }
    }
    guard value.count >= quantity.dimensions else {
      findings.error(
        node, "the value has too few numbers, so \(Checker.anyPlayer)", fix: "write \(quantity.dimensions) of them")
      return nil
    }
    if quantity == .color && value.count > 3 && value.numbers[3] < 1 - quantity.visibleStep {
      findings.warning(
        node, "only lottie-android reads a colour's fourth number as opacity", fix: "put the opacity in 'o' instead")
    }
    let (x, y): (Double, Double) = (abs(value.numbers[0]), abs(value.numbers[1]))
    for index in 0..<quantity.dimensions { extent.include(value.numbers[index]) }
    if abs(x - y) > max(x, y) / 100 { extent.isUneven = true }
    if x > 0 && x < 100 { extent.isPartial = true }
    extent.fewestNumbers = min(extent.fewestNumbers, value.count)
    return value
  }

  private mutating func path(_ node: Node) -> Value? {
    guard expect(node, .object), let vertices: Node = required("v", .array, in: node),
      let before: Node = required("i", .array, in: node), let after: Node = required("o", .array, in: node)
    else { return nil }
    let count: Int = points(vertices)
    if points(before) != count || points(after) != count {
      findings.error(
        node, "'v', 'i' and 'o' differ in length, so lottie-web throws and rlottie drops the path",
        fix: "give every vertex both of its tangents")
    }
    if node["c"] == nil {
      findings.warning(
        node, "the path has no 'c', and is then closed in lottie-ios and open in lottie-android",
        fix: #"add "c": true or "c": false"#)
    }
    _ = optional("c", .bool, in: node)
    return Value(node: node, count: count)
  }

  private mutating func points(_ list: Node) -> Int {
    var count: Int = 0
    for point in list {
      count += 1
      guard point.kind != .array || point.count < 2 || point.contains(where: { $0.kind != .number }) else { continue }
      findings.error(point, "this is not a point, so \(Checker.anyPlayer)", fix: "write [x, y]")
    }
    return count
  }

  private mutating func outOfRange(_ node: Node, _ quantity: Quantity, reaching extreme: Double) {
    let detail: String = "it reaches \(extreme.rounded(decimals: 3).plain)"
    let fix: String = "keep the values, and any overshoot of their easing, in range"
    switch quantity {
    case .opacity:
      findings.error(node, "the opacity leaves 0 to 100, so rlottie wraps it round", detail: detail, fix: fix)
    case .color: findings.error(node, "the colour leaves 0 to 1, so rlottie wraps it round", detail: detail, fix: fix)
    case .trim: findings.error(node, "the trim falls below 0, so rlottie draws it backward", detail: detail, fix: fix)
    default: findings.warning(node, "the size falls below 0, and rlottie then draws nothing", detail: detail, fix: fix)
    }
  }
}
