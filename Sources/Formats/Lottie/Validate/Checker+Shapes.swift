import WhorlSupport

extension Checker {
  /// Checks a layer's or a group's items, and returns how many fills and strokes they hold.
  mutating func shapes(_ list: Node, under pose: Pose) -> Int {
    var (paints, hasEmptyEllipse): (Int, Bool) = (0, false)
    for item in list where expect(item, .object) {
      guard let type: Node = required("ty", .string, in: item) else { continue }
      commonMembers(of: item, type: type)
      switch Fingerprint(code: type.fingerprint) {
      case "gr": paints += group(item, under: pose)
      case "tr": break  // Its group has checked it.
      case "el":
        integer("d", in: item)
        requiredProperty("p", .point, in: item)
        if requiredProperty("s", .size, in: item).highest == 0 { hasEmptyEllipse = true }
      case "rc":
        integer("d", in: item)
        requiredProperty("p", .point, in: item)
        requiredProperty("s", .size, in: item)
        requiredProperty("r", .other, in: item, else: "lottie-web throws and lottie-ios refuses the file")
      case "sh":
        integer("d", in: item)
        requiredProperty("ks", .path, in: item)
      case "sr": star(item)
      case "tm": trim(item)
      case "fl", "gf":
        integer("r", in: item)
        paint(item, isGradient: "gf" ~= Fingerprint(code: type.fingerprint))
        paints += 1
      case "st", "gs":
        let isGradient: Bool = "gs" ~= Fingerprint(code: type.fingerprint)
        paint(item, isGradient: isGradient)
        stroke(item, isGradient: isGradient, under: pose, hasEmptyEllipse: hasEmptyEllipse)
        paints += 1
      default:
        findings.warning(
          type, "Lottie 1.0 has no such shape type, and players that do not know it skip it",
          detail: type.string?.quoted,
          fix: "check its spelling, or turn its effect into plain paths")
      }
    }
    return paints
  }

  private mutating func commonMembers(of item: Node, type: Node) {
    for member in item {
      guard member.precedes(type) else { break }
      // Bodymovin itself writes labels and the usual direction first; losing those does no harm.
      let isLost: Bool =
        member.kind == .object || member.kind == .array || member.bool == true
        || ("d" ~= Fingerprint(code: member.keyFingerprint) && member.number == 3)
      guard isLost else { continue }
      findings.error(
        item, "'ty' is not the shape's first key, so rlottie and lottie-android lose what comes before it",
        fix: #"write "ty" first, and do not sort keys"#)
      break
    }
    _ = (optional("hd", .bool, in: item), optional("nm", .string, in: item))
    if let mode: Node = item["bm"], mode.number != 0 {
      findings.warning(
        mode, "rlottie and lottie-web's canvas renderer ignore a blend mode on a shape, and ThorVG one on a fill",
        fix: "blend a whole layer instead")
    }
  }

  private mutating func group(_ group: Node, under outer: Pose) -> Int {
    guard let items: Node = required("it", .array, in: group) else { return 0 }
    var pose: Pose = Pose()
    if let last: Node = items.reduce(nil, { $1 }), "tr" ~= Fingerprint(code: last["ty"]?.fingerprint) {
      pose = transform(last, ofLayer: false)
    } else {
      findings.error(
        items, "the group does not end with a 'tr', so lottie-web throws",
        fix: #"end it with { "ty": "tr", "o": { "a": 0, "k": 100 } }"#)
    }
    pose.unevenScale = pose.unevenScale ?? outer.unevenScale
    let paints: Int = shapes(items, under: pose)
    sharedOpacity(pose, paints: paints)
    return paints
  }

  private mutating func star(_ item: Node) {
    integer("d", in: item)
    requiredProperty("p", .point, in: item)
    for key: StaticString in ["pt", "r", "or", "os"] + (integer("sy", in: item) == 2 ? [] : ["ir", "is"]) {
      requiredProperty(key, .other, in: item)
    }
  }

  private mutating func trim(_ item: Node) {
    requiredProperty("s", .trim, in: item)
    requiredProperty("e", .trim, in: item)
    requiredProperty("o", .angle, in: item)
    integer("m", in: item)
    if item["m"] == nil {
      findings.warning(item, "the trim has no 'm', and lottie-android then does not apply it", fix: #"add "m": 1"#)
    }
  }
}
