import WhorlSupport

// The rules for fills, strokes and their gradients.
extension Checker {
  /// A gradient's list holds an offset, red, green and blue for each colour stop. An offset and an opacity for each
  /// opacity stop may follow.
  private static let numbersPerColorStop: Int = 4
  /// How far an opacity stop may lie from a colour stop and count as being at it.
  private static let stopOffsetTolerance: Double = 0.01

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
      findings.warning(
        scale, "a stroke is scaled unevenly, and rlottie gives it one width all round", fix: "resize the shape instead")
    }
    let roundCap = 2.0
    if afterEmptyEllipse && stroke["lc"]?.number == roundCap {
      findings.warning(
        stroke, "an ellipse of size 0 is stroked, which only lottie-web's SVG renderer draws as a dot",
        fix: "fill a small ellipse instead")
    }
    if let dashes = optional("d", .array, in: stroke) { checkDashes(dashes.items) }
  }

  private mutating func checkPaint(of item: JSONView, isGradient: Bool) {
    requiredProperty("o", .opacity, in: item)
    optional("fillEnabled", .bool, in: item)
    if isGradient {
      checkGradient(of: item)
    } else {
      requiredProperty("c", .color, in: item)
    }
  }

  private mutating func checkCapAndJoin(of stroke: JSONView, isGradient: Bool) {
    let cap = required("lc", .number, in: stroke, else: "rlottie and lottie-android draw other caps than the rest")
    let join = optional("lj", .number, in: stroke)
    for case let style? in [cap, join] {
      guard let code = integer(style), !(1...3).contains(code) else { continue }
      findings.error(style, "there is no such cap or join, so lottie-android throws", fix: "write 1, 2 or 3")
    }

    if isGradient {
      required("lj", .number, in: stroke, else: "lottie-android throws")
    } else if !stroke.has("lj") {
      findings.warning(
        stroke, "the stroke has no 'lj', and corners are then round in lottie-ios and sharp in lottie-android",
        fix: #"add "lj": 1 for sharp corners, or 2 for round"#)
    }
  }

  /// Each entry is a dash, a gap or the offset, as its `n` says.
  private mutating func checkDashes(_ entries: JSONView.Children) {
    var names: Set<String?> = []
    for entry in entries where expect(entry, .object) {
      let isDash = required("n", .string, in: entry)?.string == "d"
      let longest = requiredProperty("v", .other, in: entry).highest
      if isDash && longest > 0 && longest < 1 {
        findings.warning(
          entry, "lottie-android stretches a dash shorter than 1 to 1", fix: "draw larger and scale down")
      }
      if !names.insert(entry["nm"]?.string).inserted {
        findings.error(
          entry, "the dash entry has no name of its own, so lottie-web draws nothing", fix: "give each a different 'nm'"
        )
      }
    }
  }

  // MARK: Gradients

  private mutating func checkGradient(of item: JSONView) {
    requiredProperty("s", .point, in: item)
    requiredProperty("e", .point, in: item)
    optionalProperty("h", .other, in: item)
    optionalProperty("a", .other, in: item)
    if let type = required("t", .number, in: item), let code = integer(type), code != 1 && code != 2 {
      findings.warning(
        type, "lottie-web, rlottie and ThorVG draw this gradient type as radial", fix: "write 1 (linear) or 2 (radial)")
    }
    if let stops = required("g", .object, in: item) { checkStops(stops) }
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
        stops, "'p' does not match the colour stops in 'k', so \(Self.anyPlayer)",
        fix: "count the colour stops in 'p', and write four numbers for each")
      return
    }

    let hasOpacityStops = numberCount > colorNumberCount
    guard hasOpacityStops else { return }
    if property.precedes(countValue) {
      findings.warning(
        stops, "'p' comes after 'k', so lottie-android takes the opacity stops for colours", fix: #"write "p" first"#)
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
        list, "two opacity stops share an offset, so rlottie draws the gradient wrongly or not at all",
        fix: "move the second stop, and its colour stop, on by 0.00001")
    } else if !liesAtColorStops {
      findings.warning(
        list,
        "the opacity stops are not at the colour stops, so rlottie and lottie-web's canvas renderer may lose them",
        fix: "give each offset both a colour and an opacity")
    }
  }
}
