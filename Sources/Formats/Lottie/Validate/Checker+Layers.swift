import WhorlSupport

// The rules for layers.
extension Checker {
  /// The layer types of Lottie 1.0 and text, by their `ty`.
  private enum LayerType: Int {
    case precomposition, solid, image, null, shape, text
  }

  /// The effects that have a rule of their own, by their `ty`.
  private enum EffectType: Double {
    /// This type only holds the sliders that expressions read.
    case controls = 5
    case blur = 29
  }

  /// Checks the layers of the animation or of one precomposition.
  mutating func checkLayers(_ layers: JSONView.Children) {
    for (index, layer) in layers.enumerated() where expect(layer, .object) {
      checkLayer(layer)
      optionalInteger("ind", in: layer)

      let matteMode = optionalInteger("tt", in: layer) ?? 0
      if matteMode != 0 && index == 0 && !layer.has("tp") {
        findings.error(
          layer, "the layer takes a matte but no layer comes before it, so \(Self.anyPlayer)", for: .lottie,
          fix: "put the matte layer just before it, or name it in 'tp'")
      }
    }
    if layers.contains(where: { $0.has("parent") || $0.has("tp") }) { checkLinks(among: layers) }
  }

  /// Checks the parents and the mattes that layers name by their `ind`.
  private mutating func checkLinks(among layers: JSONView.Children) {
    var layersByIndex: [Double: [JSONView]] = [:]
    for layer in layers {
      if let index = layer["ind"]?.number { layersByIndex[index, default: []].append(layer) }
    }

    for layer in layers {
      for key: StaticString in ["parent", "tp"] {
        guard let link = optional(key, .number, in: layer), let index = integer(link) else { continue }
        let count = layersByIndex[Double(index)]?.count ?? 0
        if count != 1 { reportLink(link, toLayerCount: count, isParent: link == layer["parent"]) }
      }
    }

    let looping = layers.firstInCycle { layer in
      guard let index = layer["parent"]?.number, let parent = layersByIndex[index]?.first else { return [] }
      return [parent]
    }
    if let looping {
      findings.error(
        looping, "this layer is its own ancestor, so players hang or crash", for: .lottie, fix: "remove one 'parent'")
    }
  }

  private mutating func reportLink(_ link: JSONView, toLayerCount count: Int, isParent: Bool) {
    let fix = "give each layer its own 'ind', and name one of them"
    if count == 0 && isParent {
      findings.warning(
        link, "no layer of this composition has this 'ind', so players ignore the parent", for: .lottie, fix: fix)
    } else {
      findings.error(
        link, "not exactly one layer of this composition has this 'ind', so players differ on what they draw",
        for: .lottie, fix: fix)
    }
  }

  private mutating func checkLayer(_ layer: JSONView) {
    guard let typeValue = required("ty", .number, in: layer), let code = integer(typeValue) else { return }
    guard let type = LayerType(rawValue: code) else {
      findings.warning(
        typeValue, "Lottie 1.0 has no such layer type, and most players skip the layer", for: .lottie,
        fix: "remove it if it must be seen")
      return
    }

    checkTiming(of: layer, type: type)
    optional("hd", .bool, in: layer)
    checkName(of: layer)
    optionalInteger("ao", in: layer)
    let transform = checkTransform(ofLayer: layer)
    checkBlendMode(of: layer)
    checkEffects(of: layer)
    checkMasks(of: layer)
    checkContent(of: layer, type: type, under: transform)
  }

  private mutating func checkContent(of layer: JSONView, type: LayerType, under transform: TransformSummary) {
    switch type {
    case .precomposition:
      checkReference(from: layer, to: .precomposition)
      requiredSide("w", in: layer)
      requiredSide("h", in: layer)
      optionalProperty("tm", .other, in: layer)
      // A precomposition is taken to hold several shapes.
      checkOpacityOverSeveralPaints(transform)
    case .solid:
      requiredInteger("sw", in: layer)
      requiredInteger("sh", in: layer)
      checkColor(ofSolid: layer)
    case .image:
      checkReference(from: layer, to: .image)
    case .null:
      break
    case .shape:
      guard let shapes = required("shapes", .array, in: layer) else { return }
      let paintCount = checkShapes(shapes.items, under: transform)
      if paintCount > 1 { checkOpacityOverSeveralPaints(transform) }
      if hasOutlinesToCheck { checkOutlines(ofLayer: shapes) }
      hasOutlinesToCheck = false
    case .text:
      required("t", .object, in: layer)
      findings.warning(
        layer, "rlottie draws no text layers, and other players need the font", for: .lottie,
        fix: "convert the text to outlines")
    }
  }

  private mutating func checkColor(ofSolid layer: JSONView) {
    guard let color = required("sc", .string, in: layer), let text = color.string else { return }
    let isHexColor = text.utf8.count == 7 && text.hasPrefix("#") && text.dropFirst().allSatisfy(\.isHexDigit)
    guard !isHexColor else { return }

    findings.error(
      color, "the colour is not # and six hex digits, so rlottie, ThorVG and lottie-android misread or refuse it",
      for: [.rlottie, .thorVG, .lottieAndroid],
      fix: "write it as #ff0000")
  }

  private mutating func checkTiming(of layer: JSONView, type: LayerType) {
    let end = required("op", .number, in: layer)?.number
    required(
      "st", .number, in: layer, else: "lottie-web draws nothing and lottie-ios refuses the file",
      for: [.lottieWeb, .lottieIOS])
    if let stretch = optional("sr", .number, in: layer), stretch.number == 0 {
      findings.error(stretch, "time is stretched by 0, so players divide by zero", for: .lottie, fix: #"write "sr": 1"#)
    }

    let inPoint = required("ip", .number, in: layer)
    layerFrames = (inPoint?.number ?? -.infinity, end ?? .infinity)
    guard let inPoint, let start = inPoint.number else { return }
    // A null layer moves its children at any time.
    if let end, start >= end, type != .null {
      findings.warning(
        inPoint, "the layer has no frames, so players never show it", for: .lottie, fix: "make 'op' greater than 'ip'")
    } else if start > 0 && start - start.rounded() > Self.frameTolerance {
      findings.warning(
        inPoint, "the layer starts between frames, and rlottie shows it a frame early", for: .rlottie,
        fix: "round 'ip' up")
    }
  }

  private mutating func checkTransform(ofLayer layer: JSONView) -> TransformSummary {
    guard let transform = required("ks", .object, in: layer, else: "lottie-web throws", for: .lottieWeb) else {
      return TransformSummary()
    }
    let summary = checkTransform(transform, of: .layer)

    if optionalInteger("ddd", in: layer) == 1 {
      findings.warning(
        layer, "this is a 3D layer, which most players flatten", for: .lottie, fix: #"use a 2D layer, with "ddd": 0"#)
    } else if summary.isRotated && layer["ddd"]?.precedes(transform) != true {
      findings.error(
        layer, "no 'ddd' comes before 'ks', so rlottie ignores the layer's rotation", for: .rlottie,
        fix: #"write "ddd": 0 before "ks""#)
    }
    if summary.hasAxisRotations { checkAxisRotations(in: transform, ofLayer: layer) }
    return summary
  }

  /// rlottie has room for rotations about axes only in a layer that it takes for 3D, or after a split position.
  private mutating func checkAxisRotations(in transform: JSONView, ofLayer layer: JSONView) {
    guard let flag = layer["ddd"], flag.number == 0, flag.precedes(transform) else { return }
    let rotations = [transform["rx"], transform["ry"], transform["rz"]].compactMap { $0 }
    guard let first = rotations.min(), transform["p"]?["s"]?.precedes(first) != true else { return }
    findings.error(
      first, "a 2D layer has a rotation about an axis, so rlottie refuses the file or draws nothing", for: .rlottie,
      fix: "remove 'rx', 'ry' and 'rz', and turn the layer with 'r'")
  }

  private mutating func checkBlendMode(of layer: JSONView) {
    guard let value = optional("bm", .number, in: layer), let mode = integer(value), mode != 0 else { return }
    // Modes 1 to 5 run from multiply to lighten, and 6 to 15 from colour dodge to luminosity.
    let (subject, players): (String, Players) =
      switch mode {
      case ...5: ("rlottie ignores", .rlottie)
      case ...15: ("rlottie and lottie-android ignore", [.rlottie, .lottieAndroid])
      default: ("rlottie, lottie-web and lottie-ios ignore", [.rlottie, .lottieWeb, .lottieIOS])
      }
    findings.warning(
      value, "\(subject) this blend mode", for: players, fix: "check that the picture also works with normal blending")
  }

  private mutating func checkEffects(of layer: JSONView) {
    guard let effects = optional("ef", .array, in: layer) else { return }
    let fix = "check that the picture also works without it"
    for effect in effects.items where expect(effect, .object) {
      switch effect["ty"]?.number.flatMap(EffectType.init) {
      case .controls:
        break
      case .blur:
        findings.warning(
          effect, "rlottie, lottie-ios and lottie-web's canvas renderer draw no blur",
          for: [.lottieWeb, .rlottie, .lottieIOS], fix: fix)
      case nil:
        findings.warning(
          effect, "Lottie 1.0 does not have this effect, and any player may ignore it", for: .lottie,
          fix: fix)
      }
    }
  }
}
