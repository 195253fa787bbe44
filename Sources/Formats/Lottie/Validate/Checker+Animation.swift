import WhorlSupport

// The rules for the top level of a file.
extension Checker {
  /// How far a time may be from a whole frame and count as whole. Exporters write frame 60 as 60.0000024 at rates such
  /// as 29.97.
  static let frameTolerance: Double = 0.01
  private static let versionFix: String = #"write "v": "5.12.2""#

  mutating func checkAnimation(_ root: JSONView) {
    guard root.has("layers") || root.has("fr") else {
      findings.error(
        root, "this is not a Lottie animation, so no player reads it", for: .lottie,
        fix: "an animation is an object with v, fr, ip, op, w, h and layers")
      return
    }
    guard followsKnownSpecification(root) else { return }

    checkExporterVersion(root)
    checkCanvas(root)
    let end = checkFrames(root)
    slotIDs = Set(optional("slots", .object, in: root)?.members.compactMap(\.key.string) ?? [])
    checkContents(of: root, endingAt: end)
    if predatesUnitColors && !hasColorsAsBytes { reportOldVersion(root["v"] ?? root) }
    checkUnseenEndings()
    checkMarkers(root)

    if isSticker {
      checkSticker(root)
    } else if root.has("tgs") {
      checkStickerMark(root)
    }
  }

  /// `ver` is the version of the Lottie specification, with 1.2.3 written as 10203.
  private mutating func followsKnownSpecification(_ root: JSONView) -> Bool {
    guard let value = optional("ver", .number, in: root), let version = wholeNumber(value) else { return true }
    let major = version / 10000
    guard major > 1 else { return true }

    findings.error(
      value, "the file follows a newer Lottie specification than version 1, which Whorl and today's players know",
      for: .lottie,
      detail: "version \(major)", fix: "export it for Lottie 1.0")
    return false
  }

  /// `v` is the version of Bodymovin, the After Effects exporter, by which players choose how to read the file.
  private mutating func checkExporterVersion(_ root: JSONView) {
    guard
      let value = required(
        "v", .string, in: root, else: "rlottie and lottie-ios refuse the file", for: [.rlottie, .lottieIOS]),
      let text = value.string
    else { return }

    let parts = text.utf8.split(separator: UInt8(ascii: ".")).prefix(3).compactMap { Int(Substring($0)) }
    if parts.count < 3 {
      findings.error(
        value, "the version is not three numbers, so lottie-android refuses the file", for: .lottieAndroid,
        fix: Self.versionFix)
    } else {
      predatesUnitColors = parts.lexicographicallyPrecedes([4, 1, 9])
    }
  }

  /// lottie-web is right to go by the version in a file that really is that old.
  private mutating func reportOldVersion(_ version: JSONView) {
    findings.error(
      version, "for a version this old lottie-web divides colours by 255 and leaves paths open, unlike other players",
      for: .lottieWeb,
      fix: Self.versionFix)
  }

  private mutating func checkCanvas(_ root: JSONView) {
    for key: StaticString in ["w", "h"] {
      guard let size = requiredSide(key, in: root), let pixels = size.number, pixels <= 0 else { continue }
      findings.error(
        size, "the size is not above 0, so no player draws anything", for: .lottie, fix: "give the canvas a size")
    }
  }

  /// Checks the frame rate and the first and last frames, and returns `op`.
  private mutating func checkFrames(_ root: JSONView) -> Double? {
    if let rate = required("fr", .number, in: root), let perSecond = rate.number, perSecond <= 0 {
      findings.error(
        rate, "the frame rate is not above 0, so no player can play it", for: .lottie, fix: #"write "fr": 60"#)
    }

    let inPoint = required("ip", .number, in: root)
    guard let outPoint = required("op", .number, in: root), let start = inPoint?.number, let end = outPoint.number
    else { return nil }

    let length = end - start
    if end <= start {
      findings.error(
        outPoint, "the animation has no frames, so no player can play it", for: .lottie,
        fix: "make 'op' greater than 'ip'")
    } else if abs(length - length.rounded()) > Self.frameTolerance {
      findings.warning(
        outPoint, "the number of frames is not whole, and lottie-web rounds it down", for: .lottieWeb,
        fix: "round 'op' up")
    }
    return end
  }

  /// Walks the assets and the layers in file order, which decides the easing that a player's cache keeps.
  private mutating func checkContents(of root: JSONView, endingAt end: Double?) {
    let assetList = optional("assets", .array, in: root)
    let layerList = required("layers", .array, in: root)
    if let assetList { register(assets: assetList.items) }

    for value in root.children {
      if value == assetList {
        endFrame = nil
        checkAssets(value.items)
      } else if value == layerList {
        endFrame = end
        checkLayers(value.items)
      }
    }
  }

  private mutating func checkUnseenEndings() {
    guard !seemsToLoop else { return }
    for keyframe in unseenEndings {
      findings.warning(
        keyframe, "the last keyframe is at 'op', and lottie-web and ThorVG stop one frame before it",
        for: [.lottieWeb, .thorVG],
        fix: "unless it is meant to loop, add 1 to 'op' on the animation and its layers")
    }
  }

  private mutating func checkMarkers(_ root: JSONView) {
    guard let markers = optional("markers", .array, in: root) else { return }
    let effect = "lottie-ios refuses the file"
    for marker in markers.items where expect(marker, .object) {
      required("cm", .string, in: marker, else: effect, for: .lottieIOS)
      required("tm", .number, in: marker, else: effect, for: .lottieIOS)
      required("dr", .number, in: marker, else: effect, for: .lottieIOS)
    }
  }
}
