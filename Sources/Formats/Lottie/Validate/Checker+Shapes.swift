import WhorlSupport

// The rules for the items of a shape layer: groups, outlines and trims.
extension Checker {
  /// The shape types of Lottie 1.0, by their `ty`.
  private enum ShapeType: String {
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
        requiredProperty("r", .other, in: item, else: "lottie-web throws and lottie-ios refuses the file")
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
    optional("nm", .string, in: item)
    if let mode = item["bm"], mode.number != 0 {
      findings.warning(
        mode, "rlottie and lottie-web's canvas renderer ignore a blend mode on a shape, and ThorVG one on a fill",
        fix: "blend a whole layer instead")
    }

    if let type = ShapeType(rawValue: name) { return type }
    findings.warning(
      typeValue, "Lottie 1.0 has no such shape type, and players that do not know it skip it", detail: name.quoted,
      fix: "check its spelling, or turn its effect into plain paths")
    return nil
  }

  private mutating func checkMembersBeforeType(of item: JSONView) {
    let reversedDirection = 3.0
    for member in item.members {
      if member.key.spells("ty") { return }

      // Bodymovin itself writes labels and the usual direction first; losing those does no harm.
      let holdsContent = member.value.kind == .object || member.value.kind == .array
      let reverses = member.key.spells("d") && member.value.number == reversedDirection
      guard holdsContent || reverses || member.value.bool == true else { continue }
      findings.error(
        item, "'ty' is not the shape's first key, so rlottie and lottie-android lose what comes before it",
        fix: #"write "ty" first, and do not sort keys"#)
      return
    }
  }

  /// Returns how many fills and strokes the group holds.
  private mutating func checkGroup(_ group: JSONView, under outer: TransformSummary) -> Int {
    guard let list = required("it", .array, in: group) else { return 0 }

    var transform = TransformSummary()
    if let last = list.items.last, last["ty"]?.spells("tr") == true {
      transform = checkTransform(last, of: .group)
    } else {
      findings.error(
        list, "the group does not end with a 'tr', so lottie-web throws",
        fix: #"end it with { "ty": "tr", "o": { "a": 0, "k": 100 } }"#)
    }
    transform.unevenScale = transform.unevenScale ?? outer.unevenScale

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

    // A polygon has no inner radius or roundness.
    let isPolygon = optionalInteger("sy", in: star) == 2
    for key: StaticString in ["pt", "r", "or", "os"] + (isPolygon ? [] : ["ir", "is"]) {
      requiredProperty(key, .other, in: star)
    }
  }

  private mutating func checkTrim(_ trim: JSONView) {
    requiredProperty("s", .trim, in: trim)
    requiredProperty("e", .trim, in: trim)
    requiredProperty("o", .angle, in: trim)
    optionalInteger("m", in: trim)
    if !trim.has("m") {
      findings.warning(trim, "the trim has no 'm', and lottie-android then does not apply it", fix: #"add "m": 1"#)
    }
  }
}
