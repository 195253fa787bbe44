import WhorlSupport

extension Checker {
  mutating func animation(_ root: Node) {
    guard root["layers"] != nil || root["fr"] != nil else {
      return findings.error(
        root, "this is not a Lottie animation, so no player reads it",
        fix: "an animation is an object with v, fr, ip, op, w, h and layers")
    }
    guard versions(root) else { return }
    for size in [required("w", .number, in: root), required("h", .number, in: root)] {
      if let size: Node, let pixels: Int = integer(size), pixels <= 0 {
        findings.error(size, "the size is not above 0, so no player draws anything", fix: "give the canvas a size")
      }
    }
    let end: Double? = frames(root)
    if let declared: Node = optional("slots", .object, in: root) { slots = Set(declared.map(\.keyFingerprint)) }
    let list: Node? = optional("assets", .array, in: root)
    let layers: Node? = required("layers", .array, in: root)
    if let list: Node { register(assets: list) }
    // In file order, which decides the easing that a player's cache keeps.
    for member in root where member.range == list?.range || member.range == layers?.range {
      endFrame = member.range == layers?.range ? end : nil
      if member.range == layers?.range { self.layers(member) } else { contents(ofAssets: member) }
    }
    for ending in unseenEndings where !seemsToLoop {
      findings.warning(
        ending, "the last keyframe is at 'op', and lottie-web and ThorVG stop one frame before it",
        fix: "unless it is meant to loop, add 1 to 'op' on the animation and its layers")
    }
    if let markers: Node = optional("markers", .array, in: root) {
      for marker in markers where expect(marker, .object) {
        required("cm", .string, in: marker, else: "lottie-ios refuses the file")
        required("tm", .number, in: marker, else: "lottie-ios refuses the file")
        required("dr", .number, in: marker, else: "lottie-ios refuses the file")
      }
    }
    if root["tgs"] != nil { sticker(root) }
  }

  /// False for a version whose rules are unknown.
  private mutating func versions(_ root: Node) -> Bool {
    if let node: Node = optional("ver", .number, in: root), let version: Int = wholeNumber(node), version >= 20000 {
      findings.error(
        node, "the file follows a newer Lottie specification than version 1, which Whorl and today's players know",
        detail: "version \(version / 10000)", fix: "export it for Lottie 1.0")
      return false
    }
    guard let node: Node = required("v", .string, in: root, else: "rlottie and lottie-ios refuse the file") else {
      return true
    }
    let parts: [Int] = node.bytes.dropFirst().dropLast().split(separator: UInt8(ascii: ".")).prefix(3).compactMap {
      Int(String(decoding: $0, as: UTF8.self))
    }
    let fix: String = #"write "v": "5.12.2""#
    if parts.count < 3 {
      findings.error(node, "the version is not three numbers, so lottie-android refuses the file", fix: fix)
    } else if parts.lexicographicallyPrecedes([4, 1, 9]) {
      findings.error(
        node, "for a version this old lottie-web divides colours by 255 and leaves paths open, unlike other players",
        fix: fix + ", with colours from 0 to 1")
    }
    return true
  }

  /// Returns `op`.
  private mutating func frames(_ root: Node) -> Double? {
    if let rate: Node = required("fr", .number, in: root), let value: Double = rate.number, value <= 0 {
      findings.error(rate, "the frame rate is not above 0, so no player can play it", fix: #"write "fr": 60"#)
    }
    let start: Double? = required("ip", .number, in: root)?.number
    guard let node: Node = required("op", .number, in: root), let end: Double = node.number, let start: Double else {
      return nil
    }
    if end <= start {
      findings.error(node, "the animation has no frames, so no player can play it", fix: "make 'op' greater than 'ip'")
    } else if abs(end - start - (end - start).rounded()) > Checker.frameSlack {
      findings.warning(node, "the number of frames is not whole, and lottie-web rounds it down", fix: "round 'op' up")
    }
    return end
  }

  /// Exporters write frame 60 as 60.0000024 at rates such as 29.97.
  static let frameSlack: Double = 0.01

  private mutating func sticker(_ root: Node) {
    let length: Double = (root["op"]?.number ?? 0) - (root["ip"]?.number ?? 0)
    let rate: Double? = root["fr"]?.number
    guard root["w"]?.number != 512 || root["h"]?.number != 512 || (rate != 30 && rate != 60) || length > 180 else {
      return
    }
    findings.warning(
      root, "the file is marked as a sticker, but Telegram may refuse its size or length",
      fix: "use 512 by 512, 60 frames a second and at most 180 frames")
  }
}
