import WhorlSupport

// The rules for a property, which is a value that can be animated: `{ "a": 0, "k": value }` or
// `{ "a": 1, "k": keyframes }`.
extension Checker {
  @discardableResult
  mutating func requiredProperty(
    _ key: StaticString, _ quantity: Quantity, in object: JSONView, else effect: String = anyPlayer,
    for players: @autoclosure () -> Players = .lottie
  ) -> ValueSummary {
    guard let property = required(key, .object, in: object, else: effect, for: players()) else { return ValueSummary() }
    return checkProperty(property, quantity)
  }

  @discardableResult
  mutating func optionalProperty(_ key: StaticString, _ quantity: Quantity, in object: JSONView) -> ValueSummary {
    guard let property = object[key] else { return ValueSummary() }
    return checkProperty(property, quantity)
  }

  @discardableResult
  mutating func checkProperty(_ property: JSONView, _ quantity: Quantity) -> ValueSummary {
    var summary = ValueSummary()
    guard expect(property, .object), let content = content(of: property) else { return summary }

    let isAnimated = Self.isKeyframeList(content)
    if let flag = optional("a", .number, in: property), let code = wholeNumber(flag), (code == 1) != isAnimated {
      findings.warning(
        property, "'a' disagrees with 'k', which strict players refuse", for: .lottie,
        fix: #"write "a": 1 with keyframes, else "a": 0"#)
    }

    if isAnimated {
      checkKeyframes(content, quantity, &summary)
    } else {
      checkStillValue(content, quantity, &summary)
    }
    checkRange(of: property, quantity, summary)
    return summary
  }

  /// Players tell keyframes from a still value by the content, whatever `a` says.
  static func isKeyframeList(_ content: JSONView) -> Bool { content.firstItem?.isOfKind(.object) == true }

  /// The property's `k`. An expression or a slot that would replace it is reported.
  private mutating func content(of property: JSONView) -> JSONView? {
    if let script = property["x"], script.kind == .string {
      findings.warning(
        script, "rlottie, lottie-ios and lottie-android run no expressions",
        for: [.rlottie, .lottieIOS, .lottieAndroid], fix: "convert the expression to keyframes")
    }
    guard let content = property["k"] else {
      let effect = property.has("sid") ? "players without slots have no value" : Self.anyPlayer
      findings.error(
        property, "'k' is missing, so \(effect)", for: .lottie, fix: #"add "k" with the value or its keyframes"#)
      return nil
    }
    if !slotIDs.isEmpty, let slot = property["sid"], let id = slot.string, slotIDs.contains(id) {
      findings.warning(
        slot, "rlottie, lottie-ios and lottie-android ignore slots", for: [.rlottie, .lottieIOS, .lottieAndroid],
        fix: "keep the value in 'k' equal to the slot's")
    }
    return content
  }

  private mutating func checkStillValue(_ json: JSONView, _ quantity: Quantity, _ summary: inout ValueSummary) {
    if quantity.dimensions == 1 && quantity != .skew && json.kind == .array {
      findings.error(
        json, "a single number that never changes is in a list, so rlottie refuses the file or draws it wrongly",
        for: .rlottie,
        fix: "remove the brackets")
    }
    checkValue(json, quantity, &summary)
  }

  // MARK: Values

  /// Checks one value and adds it to the summary. Nil if the value cannot be read.
  @discardableResult
  mutating func checkValue(_ json: JSONView, _ quantity: Quantity, _ summary: inout ValueSummary) -> PropertyValue? {
    if quantity == .path { return checkPath(json) }
    guard let value = numbers(of: json, quantity) else { return nil }
    guard value.count >= quantity.dimensions else {
      findings.error(
        json, "the value has too few numbers, so \(Self.anyPlayer)", for: .lottie,
        fix: "write \(quantity.dimensions) of them")
      return nil
    }

    if quantity == .color && value.count > 3 && value.numbers[3] < 1 - quantity.visibleStep {
      findings.warning(
        json, "only lottie-android reads a colour's fourth number as opacity",
        for: Players.lottie.subtracting(.lottieAndroid), fix: "put the opacity in 'o' instead")
    }
    summary.include(value, dimensions: quantity.dimensions)
    return value
  }

  private mutating func numbers(of json: JSONView, _ quantity: Quantity) -> PropertyValue? {
    if quantity.dimensions == 1, let number = json.number {
      return PropertyValue(json: json, numbers: SIMD4(number, 0, 0, 0), count: 1)
    }
    if let (numbers, count) = json.leadingNumbers { return PropertyValue(json: json, numbers: numbers, count: count) }

    if expect(json, .array), let item = json.items.first(where: { $0.number == nil }) { _ = expect(item, .number) }
    return nil
  }

  private mutating func checkPath(_ path: JSONView) -> PropertyValue? {
    guard expect(path, .object),
      let vertices = required("v", .array, in: path)?.items,
      let inTangents = required("i", .array, in: path)?.items,
      let outTangents = required("o", .array, in: path)?.items
    else { return nil }

    checkPoints(vertices)
    checkPoints(inTangents)
    checkPoints(outTangents)
    if inTangents.count != vertices.count || outTangents.count != vertices.count {
      findings.error(
        path, "'v', 'i' and 'o' differ in length, so lottie-web throws and rlottie drops the path",
        for: [.lottieWeb, .rlottie],
        fix: "give every vertex both of its tangents")
    }

    optional("c", .bool, in: path)
    if !path.has("c") {
      findings.warning(
        path, "the path has no 'c', and is then closed in lottie-ios and open in lottie-android",
        for: [.lottieIOS, .lottieAndroid],
        fix: #"add "c": true or "c": false"#)
    }
    return PropertyValue(json: path, count: vertices.count)
  }

  private mutating func checkPoints(_ points: JSONView.Children) {
    for point in points {
      let coordinates = point.items
      if coordinates.count < 2 || coordinates.contains(where: { $0.kind != .number }) {
        findings.error(point, "this is not a point, so \(Self.anyPlayer)", for: .lottie, fix: "write [x, y]")
      }
    }
  }
}
