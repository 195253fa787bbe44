import WhorlSupport

/// The layer types that draw or carry a transform, by their `ty`.
private enum LayerType: Int { case precomposition, solid, image, null, shape, text }

extension Checker {
  mutating func layers(_ list: Node) {
    var hasLinks: Bool = false
    for (index, node) in list.enumerated() where expect(node, .object) {
      layer(node)
      integer("ind", in: node)
      if node["parent"] != nil || node["tp"] != nil { hasLinks = true }
      if let matte: Int = integer("tt", in: node), matte != 0, index == 0, node["tp"] == nil {
        findings.error(
          node, "the layer takes a matte but no layer comes before it, so \(Checker.anyPlayer)",
          fix: "put the matte layer just before it, or name it in 'tp'")
      }
    }
    if hasLinks { links(list) }
  }

  /// Checks the parents and mattes that layers name by index.
  private mutating func links(_ list: Node) {
    var byIndex: [Double: [Node]] = [:]
    for layer in list { if let index: Double = layer["ind"]?.number { byIndex[index, default: []].append(layer) } }
    for layer in list {
      for case let link? in [optional("parent", .number, in: layer), optional("tp", .number, in: layer)] {
        guard let index: Int = integer(link), byIndex[Double(index)]?.count != 1 else { continue }
        findings.error(
          link, "not exactly one layer of this composition has this 'ind', so players differ on what they draw",
          fix: "give each layer its own 'ind', and name one of them")
      }
    }
    let looping: Node? = firstCycle(among: Array(list)) { layer in
      Array(layer["parent"]?.number.flatMap { byIndex[$0] }?.prefix(1) ?? [])
    }
    if let looping: Node {
      findings.error(looping, "this layer is its own ancestor, so players hang or crash", fix: "remove one 'parent'")
    }
  }

  private mutating func layer(_ layer: Node) {
    guard let code: Node = required("ty", .number, in: layer), let number: Int = integer(code) else { return }
    guard let type: LayerType = LayerType(rawValue: number) else {
      return findings.warning(
        code, "Lottie 1.0 has no such layer type, and most players skip the layer", fix: "remove it if it must be seen")
    }
    timing(ofLayer: layer)
    _ = optional("hd", .bool, in: layer)
    _ = optional("nm", .string, in: layer)
    integer("ao", in: layer)
    var pose: Pose = Pose()
    if let node: Node = required("ks", .object, in: layer, else: "lottie-web throws") {
      pose = transform(node, ofLayer: true)
      dimensions(ofLayer: layer, transform: node, isRotated: pose.isRotated)
    }
    features(ofLayer: layer)
    switch type {
    case .precomposition:
      reference(from: layer, toImage: false)
      requiredInteger("w", in: layer)
      requiredInteger("h", in: layer)
      optionalProperty("tm", .other, in: layer)
      sharedOpacity(pose, paints: 2)
    case .solid:
      requiredInteger("sw", in: layer)
      requiredInteger("sh", in: layer)
      if let color: Node = required("sc", .string, in: layer), let text: String = color.string,
        text.utf8.count != 7 || !text.hasPrefix("#") || !text.dropFirst().allSatisfy(\.isHexDigit)
      {
        findings.error(
          color, "the colour is not # and six hex digits, so rlottie and ThorVG misread it", fix: "write it as #ff0000")
      }
    case .image: reference(from: layer, toImage: true)
    case .null: break
    case .shape:
      if let list: Node = required("shapes", .array, in: layer) {
        sharedOpacity(pose, paints: shapes(list, under: pose))
      }
    case .text:
      required("t", .object, in: layer)
      findings.warning(
        layer, "rlottie draws no text layers, and other players need the font", fix: "convert the text to outlines")
    }
  }

  private mutating func timing(ofLayer layer: Node) {
    let end: Double? = required("op", .number, in: layer)?.number
    required("st", .number, in: layer, else: "lottie-web draws nothing and lottie-ios refuses the file")
    if let stretch: Node = optional("sr", .number, in: layer), stretch.number == 0 {
      findings.error(stretch, "time is stretched by 0, so players divide by zero", fix: #"write "sr": 1"#)
    }
    guard let node: Node = required("ip", .number, in: layer), let start: Double = node.number else { return }
    // A null layer moves its children at any time.
    if let end: Double, start >= end, layer["ty"]?.number != Double(LayerType.null.rawValue) {
      findings.warning(node, "the layer has no frames, so players never show it", fix: "make 'op' greater than 'ip'")
    } else if start - start.rounded() > Checker.frameSlack && start > 0 {
      findings.warning(
        node, "the layer starts between frames, and rlottie shows it a frame early", fix: "round 'ip' up")
    }
  }

  private mutating func dimensions(ofLayer layer: Node, transform: Node, isRotated: Bool) {
    if integer("ddd", in: layer) == 1 {
      findings.warning(layer, "this is a 3D layer, which most players flatten", fix: #"use a 2D layer, with "ddd": 0"#)
    } else if isRotated && layer["ddd"]?.precedes(transform) != true {
      findings.error(
        layer, "no 'ddd' comes before 'ks', so rlottie ignores the layer's rotation",
        fix: #"write "ddd": 0 before "ks""#)
    }
  }

  private mutating func features(ofLayer layer: Node) {
    if let node: Node = optional("bm", .number, in: layer), let mode: Int = integer(node), mode != 0 {
      let players: String =
        mode <= 5
        ? "rlottie ignores"
        : mode <= 15 ? "rlottie and lottie-android ignore" : "rlottie, lottie-web and lottie-ios ignore"
      findings.warning(
        node, "\(players) this blend mode", fix: "check that the picture also works with normal blending")
    }
    if let effects: Node = optional("ef", .array, in: layer) {
      // Type 5 only holds the sliders that expressions read.
      for effect in effects where expect(effect, .object) && effect["ty"]?.number != 5 {
        let message: String =
          effect["ty"]?.number == 29
          ? "rlottie and lottie-web's canvas renderer draw no blur"
          : "rlottie and lottie-web's canvas renderer may ignore this effect, which Lottie 1.0 does not have"
        findings.warning(effect, message, fix: "check that the picture also works without it")
      }
    }
    _ = optional("hasMask", .bool, in: layer)
    guard let masks: Node = optional("masksProperties", .array, in: layer) else { return }
    for mask in masks where expect(mask, .object) {
      _ = (optional("mode", .string, in: mask), optional("inv", .bool, in: mask))
      requiredProperty("pt", .path, in: mask)
      optionalProperty("o", .opacity, in: mask)
    }
  }
}
