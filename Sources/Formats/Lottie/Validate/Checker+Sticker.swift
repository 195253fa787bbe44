import WhorlSupport

// Telegram's rules for an animated sticker. docs/validation.md says which are errors.
extension Checker {
  /// Something that Telegram's rules leave out, and how a layer shows it.
  private struct LayerRule {
    let feature: String
    let severity: Diagnostic.Severity
    let fix: String
    let applies: @Sendable (JSONView) -> Bool
  }

  private static let solidLayerType: Double = 1
  private static let imageLayerType: Double = 2
  private static let textLayerType: Double = 5

  private static let layerRules: [LayerRule] = [
    LayerRule(feature: "images", severity: .error, fix: "draw it with shapes") { $0["ty"]?.number == imageLayerType },
    LayerRule(feature: "text layers", severity: .error, fix: "convert the text to shapes") {
      $0["ty"]?.number == textLayerType
    },
    LayerRule(feature: "effects", severity: .error, fix: "remove 'ef'") { $0["ef"]?.firstItem != nil },
    LayerRule(feature: "3D layers", severity: .error, fix: "make the layer flat") { $0["ddd"]?.number == 1 },
    LayerRule(feature: "time remapping", severity: .error, fix: "move the keys instead") { $0.has("tm") },
    LayerRule(feature: "auto-oriented layers", severity: .error, fix: "give the rotation keys") {
      $0["ao"]?.number == 1
    },
    LayerRule(feature: "solid layers", severity: .warning, fix: "draw a rectangle") {
      $0["ty"]?.number == solidLayerType
    },
    LayerRule(feature: "time stretching", severity: .warning, fix: "move the keys instead") {
      ($0["sr"]?.number ?? 1) != 1
    },
    LayerRule(feature: "masks or mattes", severity: .warning, fix: "draw only the part that shows") {
      $0["masksProperties"]?.firstItem != nil || ($0["tt"]?.number ?? 0) != 0
    },
  ]

  /// The shapes that Telegram's rules leave out, by their `ty`.
  private static let shapeRules: [String: (feature: String, severity: Diagnostic.Severity, fix: String)] = [
    "mm": ("merged paths", .error, "merge the paths in the editor"),
    "sr": ("star shapes", .warning, "convert the star to a path"),
    "gs": ("gradient strokes", .warning, "give the stroke one colour"),
    "rp": ("repeaters", .warning, "copy the shapes"),
  ]

  /// For plain Lottie with a sticker's mark, which may be meant for other players too.
  mutating func checkStickerMark(_ root: JSONView) {
    let mostFrames = 180.0
    if hasStickerCanvas(root) && hasStickerRate(root) && frameCount(root) <= mostFrames { return }

    findings.warning(
      root, "the file is marked as a sticker, but Telegram may refuse its size or length", for: .rlottie,
      fix: "use 512 by 512, 60 frames a second and at most 180 frames")
  }

  mutating func checkSticker(_ root: JSONView) {
    checkStickerHeader(root)

    let precompositions = root["assets"].map { Array($0.items) } ?? []
    for list in ([root] + precompositions).compactMap({ $0["layers"] }) {
      for layer in list.items { checkStickerLayer(layer) }
    }
  }

  private mutating func checkStickerHeader(_ root: JSONView) {
    if root["tgs"]?.number != 1 {
      findings.warning(root, "the file lacks the mark of Telegram's stickers", for: .rlottie, fix: #"add "tgs": 1"#)
    }
    if !hasStickerCanvas(root) {
      findings.error(
        root["w"] ?? root, "Telegram needs a canvas of \(Sticker.side.plain) by \(Sticker.side.plain) px",
        for: .rlottie, fix: "scale the picture, and centre it on that canvas")
    }
    if !hasStickerRate(root) {
      findings.error(
        root["fr"] ?? root, "Telegram needs 60 or 30 frames a second", for: .rlottie, fix: "export it at 60")
    }

    guard let rate = root["fr"]?.number, rate > 0 else { return }
    if frameCount(root) > Sticker.longestDuration * rate + Self.frameTolerance {
      findings.error(
        root["op"] ?? root, "Telegram's stickers last at most \(Sticker.longestDuration.plain) s", for: .rlottie,
        detail: "this one lasts \((frameCount(root) / rate).plain) s", fix: "make it shorter or faster")
    }
  }

  private mutating func checkStickerLayer(_ layer: JSONView) {
    for rule in Self.layerRules where rule.applies(layer) {
      reportInSticker(layer, feature: rule.feature, as: rule.severity, fix: rule.fix)
    }
    if let shapes = layer["shapes"] { checkStickerShapes(shapes) }
  }

  private mutating func checkStickerShapes(_ shapes: JSONView) {
    for shape in shapes.items {
      if let type = shape["ty"]?.string, let rule = Self.shapeRules[type] {
        reportInSticker(shape, feature: rule.feature, as: rule.severity, fix: rule.fix)
      }
      if let items = shape["it"] { checkStickerShapes(items) }
    }
  }

  private mutating func reportInSticker(_ value: JSONView, feature: String, as level: Diagnostic.Severity, fix: String)
  {
    findings.add(level, value, "Telegram's rules allow no \(feature)", for: .rlottie, fix: fix)
  }

  private func hasStickerCanvas(_ root: JSONView) -> Bool {
    root["w"]?.number == Sticker.side && root["h"]?.number == Sticker.side
  }

  private func hasStickerRate(_ root: JSONView) -> Bool { Sticker.frameRates.contains { $0 == root["fr"]?.number } }

  private func frameCount(_ root: JSONView) -> Double { (root["op"]?.number ?? 0) - (root["ip"]?.number ?? 0) }
}
