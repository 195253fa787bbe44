import WhorlSupport

/// The rules for a value, whether it stands in an attribute or in an animation of that attribute.
extension SVGChecker {
  /// Checks an element that is not an animation.
  mutating func checkAttributes(of tag: XMLTag) {
    for attribute in tag.attributes where attribute.isUnqualified || attribute.isLink {
      let kind = SVGValueKind(attributeName: attribute.name)
      if kind != .other { check(attribute.trimmedValue, as: kind, in: attribute) }
    }
    if isOwn && tag.name == "style" { checkAddresses(inCSS: tag.text, of: tag) }
  }

  /// A relative value is added to another, so it may be negative where a size may not.
  mutating func check(_ value: XMLText, as kind: SVGValueKind, in attribute: XMLAttribute, isRelative: Bool = false) {
    switch kind {
    case .number, .size, .dashes: checkNumbers(value, as: kind, in: attribute, isRelative: isRelative)
    case .path: checkPath(value, in: attribute)
    case .transform: checkTransform(value, in: attribute)
    case .paint: checkPaint(value, in: attribute)
    case .resource: checkResource(value, in: attribute)
    case .link: checkLink(value, in: attribute)
    case .style: if isOwn { checkAddresses(inCSS: value, of: attribute) }
    case .viewBox: if !isRelative { checkViewBox(value, in: attribute) }
    case .other: break
    }
  }

  // MARK: Numbers and geometry

  /// Other people's values may be keywords, `calc()` and so on, so in those only plain numbers are judged.
  private mutating func checkNumbers(
    _ value: XMLText, as kind: SVGValueKind, in attribute: XMLAttribute, isRelative: Bool
  ) {
    let list = MeasureList(value, allowingUnits: !isOwn)
    if list.hasNegative && kind != .number && !isRelative {
      return report(
        .error, at: attribute, "\(attribute.name) holds the negative size \(value.quoted)",
        hint: "browsers refuse it, each in its own way; stop at 0")
    }
    guard isOwn else { return }

    let hasRightCount = kind == .dashes ? list.count >= 1 : list.count == 1
    if list.isWholeText && hasRightCount { return }
    if kind == .dashes && value == "none" { return }
    report(
      .error, at: attribute, "\(value.quoted) in \(attribute.name) is not a finite number", hint: "write plain digits")
  }

  mutating func checkPath(_ value: XMLText, in attribute: XMLAttribute) {
    guard value != "none", let rest = value.restAfterPathFault else { return }
    report(
      attribute.tag.isAnimation ? .error : riskSeverity, at: attribute,
      "the path in \(attribute.name) breaks off at \(rest.isEmpty ? "its end" : rest.quoted)",
      hint: "start with M, and give each command all its numbers")
  }

  private mutating func checkTransform(_ value: XMLText, in attribute: XMLAttribute) {
    guard !TransformStep.isAttributeList(value) else { return }
    report(
      riskSeverity, at: attribute, "\(value.quoted) is not a list of transforms",
      hint: "write it as in translate(10 20) rotate(45)")
  }

  private mutating func checkViewBox(_ value: XMLText, in attribute: XMLAttribute) {
    guard value.viewBox == nil else { return }
    report(
      riskSeverity, at: attribute, "\(value.quoted) is not a viewBox",
      hint: "write x, y, width and height, as in 0 0 24 24")
  }

  // MARK: Paints and addresses

  private mutating func checkPaint(_ value: XMLText, in attribute: XMLAttribute) {
    guard value.url == nil else { return checkResource(value, in: attribute) }
    guard isOwn && !value.isPlainColor else { return }
    report(
      .error, at: attribute, "\(value.quoted) in \(attribute.name) is not a colour", hint: "write one such as #32ade6")
  }

  private mutating func checkResource(_ value: XMLText, in attribute: XMLAttribute) {
    guard let (address, fallback) = value.url else { return }
    checkAddress(address, in: attribute, ifMissing: fallback.isEmpty ? .error : riskSeverity)
  }

  mutating func checkLink(_ address: XMLText, in attribute: XMLAttribute) {
    switch attribute.tag.name {
    case "a", "image", "script": break
    case "use", "mpath", "textPath": checkAddress(address, in: attribute, ifMissing: .error)
    default: checkAddress(address, in: attribute, ifMissing: attribute.tag.isAnimation ? .error : riskSeverity)
    }
  }

  private mutating func checkAddresses(inCSS css: XMLText, of item: some XMLItem) {
    if css.contains(text: "@import") {
      report(.error, at: item, "the style imports an outside sheet", hint: "write its rules in place")
    }
    var rest = css
    while let start = rest.firstIndex(ofText: "url("), let url = rest[start...].url {
      checkAddress(url.address, in: item, ifMissing: .error)
      rest = url.rest
    }
  }

  /// `severity` is that of an address whose id no element has.
  private mutating func checkAddress(_ address: XMLText, in item: some XMLItem, ifMissing severity: Diagnostic.Severity)
  {
    if let id = address.fragment { return refer(to: id, from: item, severity: severity) }

    let loadsNothing = address.isEmpty || address.hasPrefix("data:")
    guard isOwn || !loadsNothing else { return }
    report(
      riskSeverity, at: item, "\(item.name) refers to \(address.quoted), which is outside the file",
      hint: "an SVG shown as an image loads nothing else; refer to an id in the file, as in #name")
  }
}
