import WhorlSupport

// The rules for a layer's masks.
extension Checker {
  mutating func checkMasks(of layer: JSONView) {
    let isMarked = optional("hasMask", .bool, in: layer)?.bool == true
    guard let masks = optional("masksProperties", .array, in: layer) else { return }
    for mask in masks.items where expect(mask, .object) { checkMask(mask) }

    let hasActiveMask = masks.items.contains(where: Self.isActive)
    if hasActiveMask && !isMarked {
      findings.error(
        masks, "the layer has masks but no 'hasMask', so rlottie ignores them and lottie-web draws them wrongly",
        for: [.rlottie, .lottieWeb], fix: #"add "hasMask": true"#)
    } else if isMarked && !hasActiveMask {
      findings.warning(
        masks, "rlottie cannot switch masks off, and draws nothing of a layer that has no other", for: .rlottie,
        fix: "remove 'hasMask' and 'masksProperties'")
    }
  }

  /// The mode `n`, for none, switches a mask off.
  private static func isActive(_ mask: JSONView) -> Bool { mask["mode"]?.spells("n") != true }

  private mutating func checkMask(_ mask: JSONView) {
    optional("inv", .bool, in: mask)
    requiredProperty("pt", .path, in: mask)
    let mode = required("mode", .string, in: mask, else: "rlottie leaves the mask out", for: .rlottie)
    guard Self.isActive(mask) else { return }

    requiredProperty("o", .opacity, in: mask, else: "lottie-web throws", for: .lottieWeb)
    // This is the mask's expansion.
    required("x", .object, in: mask, else: "lottie-web throws", for: .lottieWeb)
    if let mode, mode.spells("l") || mode.spells("d") {
      findings.warning(
        mode, "rlottie leaves out a mask that lightens or darkens, and may then draw nothing of the layer",
        for: .rlottie, fix: #"write "a" to add it, or "i" to intersect it"#)
    }
  }
}
