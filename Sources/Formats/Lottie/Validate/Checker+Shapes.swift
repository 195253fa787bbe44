import WhorlSupport

// The rules for the items of a shape layer: groups, outlines and trims.
extension Checker {
  /// The shape types of Lottie 1.0, by their `ty`.
  enum ShapeType: String {
    case group = "gr"
    case transform = "tr"
    case ellipse = "el"
    case rectangle = "rc"
    case path = "sh"
    case star = "sr"
    case trim = "tm"
    case fill = "fl"
    case gradientFill = "gf"
    case stroke = "st"
    case gradientStroke = "gs"
  }

  /// Checks a layer's or a group's items, and returns how many fills and strokes they hold.
  mutating func checkShapes(_ items: JSONView.Children, under transform: TransformSummary) -> Int {
    var paintCount = 0
    var hasEmptyEllipse = false
    for item in items where expect(item, .object) {
      guard let type = checkType(of: item) else { continue }
      switch type {
      case .group:
        paintCount += checkGroup(item, under: transform)
      case .transform:
        break  // Its group has checked it.
      case .ellipse:
        if checkPositionAndSize(of: item).highest == 0 { hasEmptyEllipse = true }
      case .rectangle:
        checkPositionAndSize(of: item)
        requiredProperty(
          "r", .other, in: item, else: "lottie-web throws and lottie-ios refuses the file",
          for: [.lottieWeb, .lottieIOS])
      case .path:
        optionalInteger("d", in: item)
        requiredProperty("ks", .path, in: item)
      case .star:
        checkStar(item)
      case .trim:
        checkTrim(item)
      case .fill, .gradientFill:
        checkFill(item, isGradient: type == .gradientFill)
        paintCount += 1
      case .stroke, .gradientStroke:
        checkStroke(item, isGradient: type == .gradientStroke, under: transform, afterEmptyEllipse: hasEmptyEllipse)
        paintCount += 1
      }
    }
    return paintCount
  }

  /// Checks the members that every item has, and returns its type if players know it.
  private mutating func checkType(of item: JSONView) -> ShapeType? {
    guard let typeValue = required("ty", .string, in: item), let name = typeValue.string else { return nil }
    checkMembersBeforeType(of: item)
    optional("hd", .bool, in: item)
    checkName(of: item)
    if let mode = item["bm"], mode.number != 0 {
      findings.warning(
        mode, "rlottie and lottie-web's canvas renderer ignore a blend mode on a shape, and ThorVG one on a fill",
        for: [.lottieWeb, .rlottie, .thorVG],
        fix: "blend a whole layer instead")
    }

    if let type = ShapeType(rawValue: name) { return type }
    if name == "mm" { checkMergeMode(of: item) }
    findings.warning(
      typeValue, "Lottie 1.0 has no such shape type, and players that do not know it skip it", for: .lottie,
      detail: name.quoted,
      fix: "check its spelling, or turn its effect into plain paths")
    return nil
  }

  private mutating func checkMembersBeforeType(of item: JSONView) {
    for member in item.members {
      if member.key.spells("ty") { return }

      if member.key.spells("d") && member.value.number == Self.reversedDirection { hasOutlinesToCheck = true }

      // Bodymovin itself writes labels first; losing those does no harm.
      let holdsContent = member.value.kind == .object || member.value.kind == .array
      guard holdsContent || member.value.bool == true else { continue }
      findings.error(
        item, "'ty' is not the shape's first key, so rlottie and lottie-android lose what comes before it",
        for: [.rlottie, .lottieAndroid],
        fix: #"write "ty" first, and do not sort keys"#)
      return
    }
  }

  /// Lottie 1.0 has no merging of paths, but lottie-ios reads the item all the same.
  private mutating func checkMergeMode(of item: JSONView) {
    let effect = "lottie-ios refuses the file"
    guard let mode = required("mm", .number, in: item, else: effect, for: .lottieIOS), let code = mode.number,
      !(0...5).contains(code)
    else { return }
    findings.error(mode, "there is no such merge mode, so \(effect)", for: .lottieIOS, fix: "write 1 to 5")
  }

  /// Returns how many fills and strokes the group holds.
  private mutating func checkGroup(_ group: JSONView, under outer: TransformSummary) -> Int {
    guard let list = required("it", .array, in: group) else { return 0 }

    var transform = TransformSummary()
    if let last = list.items.last, last["ty"]?.spells("tr") == true {
      transform = checkTransform(last, of: .group)
    } else {
      findings.error(
        list, "the group does not end with a 'tr', so lottie-web throws", for: .lottieWeb,
        fix: #"end it with { "ty": "tr", "o": { "a": 0, "k": 100 } }"#)
    }
    transform.unevenScale = transform.unevenScale ?? outer.unevenScale
    transform.isRotated = transform.isRotated || outer.isRotated

    let paintCount = checkShapes(list.items, under: transform)
    if paintCount > 1 { checkOpacityOverSeveralPaints(transform) }
    return paintCount
  }

  /// Checks what an ellipse and a rectangle share, and returns the sizes.
  @discardableResult
  private mutating func checkPositionAndSize(of item: JSONView) -> ValueSummary {
    optionalInteger("d", in: item)
    requiredProperty("p", .point, in: item)
    return requiredProperty("s", .size, in: item)
  }

  private mutating func checkStar(_ star: JSONView) {
    optionalInteger("d", in: star)
    requiredProperty("p", .point, in: star)

    let kind = required("sy", .number, in: star)
    let code = kind.flatMap { integer($0) }
    if let kind, let code, code != 1 && code != 2 {
      findings.error(
        kind, "there is no such kind of star, so \(Self.anyPlayer)", for: .lottie, fix: "write 1 (star) or 2 (polygon)")
    }

    // A polygon has no inner radius or roundness.
    let isPolygon = code != 1
    for key: StaticString in ["pt", "r", "or", "os"] + (isPolygon ? [] : ["ir", "is"]) {
      requiredProperty(key, .other, in: star)
    }
  }

  private mutating func checkTrim(_ trim: JSONView) {
    requiredProperty("s", .trim, in: trim)
    requiredProperty("e", .trim, in: trim)
    requiredProperty("o", .angle, in: trim)
    if let mode = optional("m", .number, in: trim), let code = integer(mode), code != 1 && code != 2 {
      findings.error(
        mode, "there is no such trim mode, so rlottie, lottie-ios and lottie-android refuse the file",
        for: [.rlottie, .lottieIOS, .lottieAndroid],
        fix: "write 1 to trim the outlines together, or 2 to trim them one after another")
    }
    if !trim.has("m") {
      findings.warning(
        trim, "the trim has no 'm', and lottie-android then does not apply it", for: .lottieAndroid, fix: #"add "m": 1"#
      )
    }
  }
}
