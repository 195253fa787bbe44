import WhorlSupport

extension Checker {
  mutating func paint(_ item: Node, isGradient: Bool) {
    requiredProperty("o", .opacity, in: item)
    _ = optional("fillEnabled", .bool, in: item)
    if isGradient { gradient(item) } else { requiredProperty("c", .color, in: item) }
  }

  mutating func stroke(_ item: Node, isGradient: Bool, under pose: Pose, hasEmptyEllipse: Bool) {
    requiredProperty("w", .other, in: item)
    _ = optional("ml", .number, in: item)
    let cap: Node? = required("lc", .number, in: item, else: "rlottie and lottie-android draw other caps than the rest")
    for case let style? in [cap, optional("lj", .number, in: item)] where !(1...3).contains(integer(style) ?? 1) {
      findings.error(style, "there is no such cap or join, so lottie-android throws", fix: "write 1, 2 or 3")
    }
    if isGradient {
      required("lj", .number, in: item, else: "lottie-android throws")
    } else if item["lj"] == nil {
      findings.warning(
        item, "the stroke has no 'lj', and corners are then round in lottie-ios and sharp in lottie-android",
        fix: #"add "lj": 1 for sharp corners, or 2 for round"#)
    }
    if let scale: Node = pose.unevenScale {
      findings.warning(
        scale, "a stroke is scaled unevenly, and rlottie gives it one width all round", fix: "resize the shape instead")
    }
    if hasEmptyEllipse && cap?.number == 2 {
      findings.warning(
        item, "an ellipse of size 0 is stroked, which only lottie-web's SVG renderer draws as a dot",
        fix: "fill a small ellipse instead")
    }
    if let list: Node = optional("d", .array, in: item) { dashes(list) }
  }

  private mutating func dashes(_ list: Node) {
    var names: Set<UInt32?> = []
    for dash in list where expect(dash, .object) {
      let role: Node? = required("n", .string, in: dash)
      let length: Extent = requiredProperty("v", .other, in: dash)
      if "d" ~= Fingerprint(code: role?.fingerprint) && length.highest < 1 && length.highest > 0 {
        findings.warning(dash, "lottie-android stretches a dash shorter than 1 to 1", fix: "draw larger and scale down")
      }
      if !names.insert(dash["nm"]?.fingerprint).inserted {
        findings.error(
          dash, "the dash entry has no name of its own, so lottie-web draws nothing", fix: "give each a different 'nm'")
      }
    }
  }

  private mutating func gradient(_ item: Node) {
    requiredProperty("s", .point, in: item)
    requiredProperty("e", .point, in: item)
    optionalProperty("h", .other, in: item)
    optionalProperty("a", .other, in: item)
    if let type: Node = required("t", .number, in: item), let code: Int = integer(type), code != 1 && code != 2 {
      findings.warning(
        type, "lottie-web, rlottie and ThorVG draw this gradient type as radial", fix: "write 1 (linear) or 2 (radial)")
    }
    guard let stops: Node = required("g", .object, in: item), let count: Node = required("p", .number, in: stops),
      let colors: Int = integer(count), let data: Node = required("k", .object, in: stops)
    else { return }
    let extent: Extent = property(data, .gradient)
    if colors < 1 || extent.fewestNumbers < 4 * colors {
      findings.error(
        stops, "'p' does not match the colour stops in 'k', so \(Checker.anyPlayer)",
        fix: "count the colour stops in 'p', and write four numbers for each")
    } else if data.precedes(count) && extent.fewestNumbers > 4 * colors {
      findings.warning(
        stops, "'p' comes after 'k', so lottie-android takes the opacity stops for colours", fix: #"write "p" first"#)
    }
    guard colors > 0 && extent.fewestNumbers > 4 * colors, let content: Node = data["k"] else { return }
    for list in content.first?.kind == .object ? content.compactMap({ $0["s"] }) : [content] {
      opacityStops(in: list, colors: colors)
    }
  }

  private mutating func opacityStops(in list: Node, colors: Int) {
    let numbers: [Double] = list.compactMap(\.number)
    guard numbers.count > 4 * colors else { return }
    let offsets: [Double] = stride(from: 4 * colors, to: numbers.count - 1, by: 2).map { numbers[$0] }
    let opacities: [Double] = stride(from: 4 * colors + 1, to: numbers.count, by: 2).map { numbers[$0] }
    guard opacities.contains(where: { $0 < 1 }) else { return }
    if zip(offsets, offsets.dropFirst()).contains(where: { Float($0) == Float($1) }) {
      findings.error(
        list, "two opacity stops share an offset, so rlottie draws the gradient wrongly or not at all",
        fix: "move the second stop, and its colour stop, on by 0.00001")
    } else if offsets.count != colors || offsets.indices.contains(where: { abs(offsets[$0] - numbers[4 * $0]) > 0.01 })
    {
      findings.warning(
        list,
        "the opacity stops are not at the colour stops, so rlottie and lottie-web's canvas renderer may lose them",
        fix: "give each offset both a colour and an opacity")
    }
  }
}
