import WhorlSupport

// The rules for fills, strokes and their gradients.
extension Checker {
  /// A gradient's list holds an offset, red, green and blue for each colour stop. An offset and an opacity for each
  /// opacity stop may follow.
  private static let numbersPerColorStop: Int = 4
  /// How far an opacity stop may lie from a colour stop and count as being at it.
  private static let stopOffsetTolerance: Double = 0.01
  /// rlottie draws nothing of a dash this short, whatever its caps.
  private static let longestLostDash: Double = 0.01
  private static let buttCap: Double = 1
  private static let roundCap: Double = 2

  /// The entries of a dash pattern, by their `n`.
  private enum DashRole: String {
    case dash = "d"
    case gap = "g"
    case offset = "o"
  }

  mutating func checkFill(_ fill: JSONView, isGradient: Bool) {
    optionalInteger("r", in: fill)
    checkPaint(of: fill, isGradient: isGradient)
  }

  mutating func checkStroke(
    _ stroke: JSONView, isGradient: Bool, under transform: TransformSummary, afterEmptyEllipse: Bool
  ) {
    checkPaint(of: stroke, isGradient: isGradient)
    requiredProperty("w", .other, in: stroke)
    optional("ml", .number, in: stroke)
    checkCapAndJoin(of: stroke, isGradient: isGradient)

    if let scale = transform.unevenScale {
      // ThorVG stretches a stroke along the screen's axes, which are the shape's own only while it is upright.
      let effect =
        transform.isRotated ? "rlottie and ThorVG give it wrong widths" : "rlottie gives it one width all round"
      findings.warning(
        scale, "a stroke is scaled unevenly, and \(effect)", for: transform.isRotated ? [.rlottie, .thorVG] : .rlottie,
        fix: "resize the shape instead")
    }
    if afterEmptyEllipse && stroke["lc"]?.number == Self.roundCap {
      findings.warning(
        stroke, "an ellipse of size 0 is stroked, which only lottie-web's SVG renderer draws as a dot", for: .lottie,
        fix: "fill a small ellipse instead")
    }
    if let dashes = optional("d", .array, in: stroke) { checkDashes(dashes.items, of: stroke) }
  }

  private mutating func checkPaint(of item: JSONView, isGradient: Bool) {
    requiredProperty(
      "o", .opacity, in: item, else: "lottie-web throws and lottie-ios refuses the file", for: [.lottieWeb, .lottieIOS])
    optional("fillEnabled", .bool, in: item)
    if isGradient {
      checkGradient(of: item)
    } else {
      requiredProperty("c", .color, in: item)
    }
  }

  private mutating func checkCapAndJoin(of stroke: JSONView, isGradient: Bool) {
    let cap = optional("lc", .number, in: stroke)
    let join = optional("lj", .number, in: stroke)
    for case let style? in [cap, join] {
      guard let code = integer(style), !(1...3).contains(code) else { continue }
      findings.error(
        style, "there is no such cap or join, so lottie-android throws", for: .lottieAndroid, fix: "write 1, 2 or 3")
    }

    if isGradient {
      required("lc", .number, in: stroke, else: "lottie-android throws", for: .lottieAndroid)
      required("lj", .number, in: stroke, else: "lottie-android throws", for: .lottieAndroid)
      return
    }

    if cap == nil { hasOutlinesToCheck = true }
    if !stroke.has("lj") {
      findings.warning(
        stroke, "the stroke has no 'lj', and corners are then round in lottie-ios and sharp in lottie-android",
        for: [.lottieIOS, .lottieAndroid],
        fix: #"add "lj": 1 for sharp corners, or 2 for round"#)
    }
  }

  /// Each entry is a dash, a gap or the offset, as its `n` says.
  private mutating func checkDashes(_ entries: JSONView.Children, of stroke: JSONView) {
    var names: Set<String?> = []
    var longestDash = -Double.infinity
    var longestGap = 0.0
    for entry in entries where expect(entry, .object) {
      let role = readDashRole(of: entry)
      let longest = requiredProperty("v", .other, in: entry).highest
      if role == .dash { longestDash = max(longestDash, longest) }
      if role == .gap { longestGap = max(longestGap, longest) }
      if role == .dash && longest > 0 && longest < 1 {
        findings.warning(
          entry, "lottie-android stretches a dash shorter than 1 to 1", for: .lottieAndroid,
          fix: "draw larger and scale down")
      }
      if !names.insert(entry["nm"]?.string).inserted {
        findings.error(
          entry, "the dash entry has no name of its own, so lottie-web draws nothing", for: .lottieWeb,
          fix: "give each a different 'nm'"
        )
      }
    }

    let hasOnlyDots = (0...Self.longestLostDash).contains(longestDash) && longestGap > 0
    if hasOnlyDots && stroke["lc"]?.number != Self.buttCap {
      findings.warning(
        stroke, "the dashes have no length, and rlottie does not draw their caps as dots", for: .rlottie,
        fix: "give each dash a length of 1")
    }
  }

  private mutating func readDashRole(of entry: JSONView) -> DashRole? {
    guard let value = required("n", .string, in: entry), let name = value.string else { return nil }
    if let role = DashRole(rawValue: name) { return role }
    findings.error(
      value, "there is no such dash entry, so lottie-ios refuses the file", for: .lottieIOS,
      fix: #"write "d", "g" or "o""#)
    return nil
  }

  // MARK: Gradients

  private mutating func checkGradient(of item: JSONView) {
    requiredProperty("s", .point, in: item)
    requiredProperty("e", .point, in: item)
    optionalProperty("h", .other, in: item)
    optionalProperty("a", .other, in: item)
    if let type = required("t", .number, in: item) { checkGradientType(type) }
    if let stops = required("g", .object, in: item) { checkStops(stops) }
  }

  private mutating func checkGradientType(_ type: JSONView) {
    guard let code = integer(type), code != 1 && code != 2 else { return }
    let fix = "write 1 (linear) or 2 (radial)"
    findings.warning(
      type, "lottie-web, rlottie, ThorVG and lottie-android draw this gradient type as radial",
      for: [.lottieWeb, .rlottie, .thorVG, .lottieAndroid], fix: fix)
    // lottie-ios has a case for 0, which stands for no gradient.
    if code != 0 {
      findings.error(type, "there is no such gradient type, so lottie-ios refuses the file", for: .lottieIOS, fix: fix)
    }
  }

  /// `p` counts the colour stops, and the property `k` holds the list of numbers.
  private mutating func checkStops(_ stops: JSONView) {
    guard let countValue = required("p", .number, in: stops), let colorCount = integer(countValue),
      let property = required("k", .object, in: stops)
    else { return }

    let numberCount = checkProperty(property, .gradient).fewestNumbers
    let colorNumberCount = Self.numbersPerColorStop * colorCount
    guard colorCount > 0 && numberCount >= colorNumberCount else {
      findings.error(
        stops, "'p' does not match the colour stops in 'k', so \(Self.anyPlayer)", for: .lottie,
        fix: "count the colour stops in 'p', and write four numbers for each")
      return
    }

    let hasOpacityStops = numberCount > colorNumberCount
    guard hasOpacityStops else { return }
    if property.precedes(countValue) {
      findings.warning(
        stops, "'p' comes after 'k', so lottie-android takes the opacity stops for colours", for: .lottieAndroid,
        fix: #"write "p" first"#)
    }
    guard let content = property["k"] else { return }
    for list in Self.isKeyframeList(content) ? content.items.compactMap({ $0["s"] }) : [content] {
      checkOpacityStops(in: list, colorCount: colorCount)
    }
  }

  private mutating func checkOpacityStops(in list: JSONView, colorCount: Int) {
    let numbers = list.items.compactMap(\.number)
    let start = Self.numbersPerColorStop * colorCount
    let stops = stride(from: start, to: numbers.count - 1, by: 2).map {
      (offset: numbers[$0], opacity: numbers[$0 + 1])
    }
    guard stops.contains(where: { $0.opacity < 1 }) else { return }

    // rlottie holds offsets in single precision.
    let sharesAnOffset = zip(stops, stops.dropFirst()).contains { Float($0.offset) == Float($1.offset) }
    let colorOffsets = stride(from: 0, to: start, by: Self.numbersPerColorStop).map { numbers[$0] }
    let liesAtColorStops = stops.elementsEqual(colorOffsets) { abs($0.offset - $1) <= Self.stopOffsetTolerance }
    if sharesAnOffset {
      findings.error(
        list, "two opacity stops share an offset, so rlottie draws the gradient wrongly or not at all", for: .rlottie,
        fix: "move the second stop, and its colour stop, on by 0.00001")
    } else if !liesAtColorStops {
      findings.warning(
        list,
        "the opacity stops are not at the colour stops, so rlottie and lottie-web's canvas renderer may lose them",
        for: [.lottieWeb, .rlottie],
        fix: "give each offset both a colour and an opacity")
    }
  }
}
