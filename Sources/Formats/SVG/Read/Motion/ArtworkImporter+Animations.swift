import WhorlSupport

/// Finding the animations of each element, in SMIL and in CSS.
extension ArtworkImporter {
  /// Properties that change nothing in a picture.
  private static let idleProperties: [StaticString] = [
    "cursor", "pointer-events", "will-change", "z-index", "shape-rendering", "text-rendering", "left", "top", "right",
    "bottom", "position", "box-shadow", "border-radius", "margin", "padding",
  ]
  /// Attributes that CSS cannot set.
  private static let attributesOnly: [StaticString] = ["x1", "y1", "x2", "y2", "points", "offset", "href"]

  // MARK: SMIL

  func readSMIL(into motion: FileMotion) throws(Diagnostic) {
    let timings = root.subtree.filter { isSVG($0) && $0.isAnimation }.map(SMILTiming.init)
    var playbacks: [XMLTag: Playback] = [:]
    var workLeft = SyncbaseGroup.workLimit
    for members in SyncbaseGroup.groups(of: timings, ids: ids) {
      var group = try SyncbaseGroup(members, ids: ids, workLeft: workLeft)
      playbacks.merge(zip(members.map(\.tag), try group.playbacks())) { $1 }
      workLeft = group.workLeft
    }

    for timing in timings {
      warnOfConditions(in: timing)
      let tag = timing.tag
      guard let playback = playbacks[tag], !playback.intervals.isEmpty,
        let target = tag.link.map({ target(of: $0, from: tag) }) ?? tag.parent,
        let animation = try animation(tag, playback: playback)
      else { continue }
      motion.smil[target, default: []].append(animation)
    }
  }

  private func animation(_ tag: XMLTag, playback: Playback) throws(Diagnostic) -> WrittenAnimation? {
    let element = AnimationElement(tag)
    guard !element.isTimer else { return nil }

    let followed = tag.children.first { $0.name == "mpath" }
    let pathData = followed?.link.flatMap { definition("path", at: $0, from: tag) }?["d"] ?? element.path?.value
    try limits.spend(work: pathData?.count ?? 0, at: tag)

    let changesTransform = element.valueKind == .transform
    if tag.name != "animateColor" && changesTransform == element.isTransform,
      let animation = WrittenAnimation(element, playback: playback, pathData: element.isMotion ? pathData : nil)
    {
      if animation.hasUnfitTimes {
        warnings.add(
          "keyTimes does not fit this animation and is ignored, where browsers differ", at: tag,
          attribute: XMLText("keyTimes"), hint: "list values or keyPoints, with one time for each")
      }
      return animation
    }
    warnings.addNote(
      "this \(tag.name) is faulty, and is left out as in browsers", at: tag, hint: "'whorl validate' says why")
    return nil
  }

  private func warnOfConditions(in timing: SMILTiming) {
    if let text = timing.tag["dur"]?.trimmed, text.first?.isDigitOrPoint == true, text.clockSeconds == nil {
      warnings.addUnreadable(text, of: "dur", at: timing.tag)
    }
    for (name, conditions) in [("begin", timing.begins), ("end", timing.ends)] {
      if let text = conditions.unreadable.first { warnings.addUnreadable(text, of: name, at: timing.tag) }
      // To end when a script says so is to run for ever.
      guard let event = conditions.events.first(where: { name == "begin" || $0 != "indefinite" }) else { continue }
      warnings.add(
        "\(event.quoted) in \(name) waits for a user or a script, so it never happens", at: timing.tag,
        attribute: XMLText(name), hint: "give a time, or another animation's begin or end")
    }
  }

  // MARK: CSS

  private static let unreadProperties: [StaticString] = ["offset", "animation-timeline", "perspective"]

  /// The element's animations, if it has any. Those of a property that is `!important` have no effect.
  func animations(of tag: XMLTag, style: ComputedStyle, in motion: FileMotion) throws(Diagnostic) -> ElementMotion? {
    var animations = motion.smil[tag] ?? []
    try motion.ledger.spend(work: animations.count * style.declarations.count, at: tag)
    // A transform in CSS overrides the attribute, however that moves.
    if style.declarations.contains(where: { $0.name == "transform" && !$0.isAttribute }) {
      animations.removeAll { $0.property == "transform" }
    }
    if let transition = style.value("transition") ?? style.value("transition-duration"), transition != "none" {
      warnings.add("the transition is left out, since nothing sets it off", at: tag, hint: "use a @keyframes animation")
    }

    for name in Self.unreadProperties {
      // A stop's `offset` is an attribute of another meaning.
      let isDeclared = style.declarations.contains { $0.name == name && !$0.isAttribute }
      guard isDeclared, let value = style.keyword(name), value != "none" && value != "auto" else { continue }
      warnings.add("the CSS property '\(name)' is left out", at: tag, hint: "use transforms and longhands instead")
    }

    let css = CSSAnimation.list(from: style.declarations)
    for declaration in css.invalid { warnings.addUnreadable(declaration.value, of: declaration.name, at: tag) }
    for animation in css.animations { animations += try self.animations(of: animation, on: tag, style: style) }

    animations.removeAll { animation in style.declarations.contains { $0.isImportant && $0.name == animation.property }
    }
    for animation in animations { motion.met[.init(tag: tag, property: animation.property)] = animation.tag }
    return animations.isEmpty ? nil : ElementMotion(tag: tag, animations: animations)
  }

  /// One for each property that the animation's keyframes set.
  private func animations(
    of animation: CSSAnimation, on tag: XMLTag, style: ComputedStyle
  ) throws(Diagnostic) -> [WrittenAnimation] {
    guard let name = animation.name else { return [] }
    guard let rule = sheet.keyframes[name] else {
      warnings.addNote(
        "no @keyframes rule is named \(name.quoted), so that animation does nothing, as in browsers", at: tag,
        hint: "check its spelling")
      return []
    }

    var properties: [XMLText] = []
    var keys: [XMLText: [WrittenAnimation.Key]] = [:]
    for frame in rule.frames {
      let declarations = frame.declarations.map { $0.resolvingVariables(in: style.inherited.variables) }
      let ownTiming = declarations.last { $0.name == "animation-timing-function" }
      let timing = ownTiming.flatMap { TimingFunction(css: $0.value) } ?? animation.timing
      let work = declarations.reduce(1) { $0 + $1.value.count + timing.parts.count }
      try limits.spend(work: work, at: tag)

      for declaration in declarations where Self.canAnimate(declaration.name, inCSSOn: tag) {
        let property = declaration.name
        if keys[property] == nil { properties.append(property) }
        if keys[property]?.last?.time == frame.time { keys[property]?.removeLast() }
        let value = declaration.value.withCalculations
        keys[property, default: []].append(WrittenAnimation.Key(time: frame.time, values: [value], timing: timing))
      }
    }

    // Where a rule has no first or last keyframe for a property, the property has its own value.
    return properties.map { property in
      var all = keys[property] ?? []
      if all.first?.time != 0 {
        let opening = rule.frames.prefix { $0.time == 0 }.flatMap(\.declarations)
        let stated = opening.last { $0.name == "animation-timing-function" }.flatMap { TimingFunction(css: $0.value) }
        all.insert(.init(time: 0, values: nil, timing: stated ?? animation.timing), at: 0)
      }
      if all.last?.time != 1 { all.append(.init(time: 1, values: nil, timing: .hold)) }

      let composition = style.keyword("animation-composition")
      return WrittenAnimation(
        tag: tag, property: property, playback: animation.playback, keys: all, isCSS: true,
        isAdditive: composition?.isOne(of: ["add", "accumulate"]) == true)
    }
  }

  private static func canAnimate(_ property: XMLText, inCSSOn tag: XMLTag) -> Bool {
    let isForOneBrowser = property.hasPrefix("-") && !property.hasPrefix("--")
    let isAttribute =
      property.isOne(of: attributesOnly) || (property.isOne(of: ["x", "y"]) && !tag.name.isOne(of: ["rect", "image"]))
    return !isForOneBrowser && !isAttribute && !property.hasPrefix("animation")
  }

  // MARK: What is left

  /// Warns of each animation that changes an element of the picture, and has not become motion.
  func warnOfUnusedAnimations(in motion: FileMotion) {
    let unused = motion.met.filter { !motion.used.contains($0.key) && !$0.key.property.isOne(of: Self.idleProperties) }
    let inOrder = unused.sorted { ($0.value.index, $0.key.property.string) < ($1.value.index, $1.key.property.string) }
    for (target, source) in inOrder {
      warnings.add(
        "the animation of \(target.property.quoted) on \(target.tag.name.quoted) is not supported, and is left out",
        at: source, hint: "animate a transform, an opacity, a paint or a shape's geometry instead")
    }
    for (element, selector) in sheet.interactiveAnimations {
      warnings.add(
        "the animation in the rule \(selector.quoted) waits for a user, so it is left out", at: element,
        hint: "select the element without :hover, :focus or :active")
    }
  }
}
