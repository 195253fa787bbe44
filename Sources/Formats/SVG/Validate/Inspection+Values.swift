import WhorlSupport

/// What an attribute holds, as far as the rules care.
enum ValueKind {
  case number, size, dashes, path, transform, paint, resource, link, style, viewBox, other

  init(attribute name: XMLText) {
    switch name {
    case "d": self = .path
    case "transform", "gradientTransform", "patternTransform": self = .transform
    case "fill", "stroke", "stop-color": self = .paint
    case "r", "rx", "ry", "width", "height", "stroke-width", "stdDeviation": self = .size
    case "x", "y", "cx", "cy", "x1", "y1", "x2", "y2", "offset", "opacity", "fill-opacity", "stroke-opacity",
      "stop-opacity", "stroke-dashoffset", "stroke-miterlimit":
      self = .number
    case "stroke-dasharray": self = .dashes
    case "clip-path", "filter", "mask", "marker-start", "marker-mid", "marker-end", "cursor": self = .resource
    case "href", "xlink:href": self = .link
    case "style": self = .style
    case "viewBox": self = .viewBox
    default: self = .other
    }
  }
}

/// The rules for a value, whether it stands in an attribute or in an animation of that attribute.
extension Inspection {
  mutating func checkElement(_ tag: XMLTag) {
    for attribute in tag.attributes where attribute.space.isEmpty || attribute.isLink {
      let field: Field = Field(tag: tag, name: attribute.name, value: attribute.value.trimmed)
      check(field.value, as: ValueKind(attribute: attribute.name), in: field)
    }
    if isOwn && tag.name == "style" { checkAddresses(in: tag.text, of: tag.whole) }
  }

  /// A relative value is added to another, so it may be negative where a size may not.
  mutating func check(_ value: XMLText, as kind: ValueKind, in field: Field, isRelative: Bool = false) {
    switch kind {
    case .number, .size, .dashes: checkNumbers(value, as: kind, in: field, isRelative: isRelative)
    case .path: checkPath(value, in: field)
    case .link: checkLink(value, in: field)
    case .paint, .resource:
      if let (address, fallback): (XMLText, XMLText) = value.url {
        checkAddress(address, in: field, severity: fallback.isEmpty ? .error : frowned)
      } else if isOwn && kind == .paint && !value.isColor {
        report(.error, field, "\(value.quoted) in \(field.label) is not a colour", hint: "write one such as #32ade6")
      }
    case .transform where !value.isTransformList && !(value == "none"):
      report(
        frowned, field, "\(value.quoted) is not a list of transforms",
        hint: "write it as in translate(10 20) rotate(45)")
    case .viewBox where !isRelative:
      var scanner: ValueScanner = ValueScanner(value)
      let (count, box): (Int, SIMD8<Double>) = scanner.numbers()
      guard count != 4 || !scanner.isAtEnd || box[2] < 0 || box[3] < 0 else { return }
      report(frowned, field, "\(value.quoted) is not a viewBox", hint: "write x, y, width and height, as in 0 0 24 24")
    case .style where isOwn: checkAddresses(in: value, of: field)
    default: break
    }
  }

  /// Other people's values may be keywords, `calc()` and so on, so in those only plain numbers are judged.
  private mutating func checkNumbers(_ value: XMLText, as kind: ValueKind, in field: Field, isRelative: Bool) {
    var scanner: ValueScanner = ValueScanner(value)
    var count: Int = 0
    while let number: Double = scanner.number() {
      if number < 0 && kind != .number && !isRelative {
        return report(
          .error, field, "\(field.label) holds the negative size \(value.quoted)",
          hint: "browsers refuse it, each in its own way; stop at 0")
      }
      if !scanner.take("%") && !isOwn { _ = scanner.letters() }
      scanner.skipSeparator()
      count += 1
    }
    guard isOwn && !(scanner.isAtEnd && (count == 1 || (count > 1 && kind == .dashes))) else { return }
    guard !(kind == .dashes && value == "none") else { return }
    report(.error, field, "\(value.quoted) in \(field.label) is not a finite number", hint: "write plain digits")
  }

  mutating func checkPath(_ value: XMLText, in field: Field) {
    var commands: PathCommands = PathCommands(value)
    while commands.next() != nil {}
    guard commands.isBroken && !(value == "none") else { return }
    report(
      field.tag.isAnimation ? .error : frowned, field,
      "the path in \(field.label) breaks off at \(commands.rest.isEmpty ? "its end" : commands.rest.quoted)",
      hint: "start with M, and give each command all its numbers")
  }

  mutating func checkLink(_ address: XMLText, in field: Field) {
    switch field.tag.name {
    case "a", "image", "script": break
    case "use", "mpath", "textPath": checkAddress(address, in: field, severity: .error)
    default: checkAddress(address, in: field, severity: field.tag.isAnimation ? .error : frowned)
    }
  }

  private mutating func checkAddress(_ address: XMLText, in field: Field, severity: Diagnostic.Severity) {
    if let id: XMLText = address.fragment {
      refer(to: id, from: field, severity: severity)
    } else if isOwn || !(address.hasPrefix("data:") || address.isEmpty) {
      report(
        frowned, field, "\(field.label) refers to \(address.quoted), which is outside the file",
        hint: "an SVG shown as an image loads nothing else; refer to an id in the file, as in #name")
    }
  }

  private mutating func checkAddresses(in css: XMLText, of field: Field) {
    if css.find("@import") != nil {
      report(.error, field, "the style imports an outside sheet", hint: "write its rules in place")
    }
    var rest: XMLText = css
    while let start: Int = rest.find("url("), let (address, after): (XMLText, XMLText) = rest.part(from: start).url {
      checkAddress(address, in: field, severity: .error)
      rest = after
    }
  }
}

extension XMLText {
  var isHexColor: Bool {
    guard let digits: XMLText = fragment else { return false }
    let isHex: Bool = digits.allSatisfy { $0 &- 0x30 < 10 || ($0 | 0x20) &- 0x61 < 6 }
    return isHex && (digits.count == 3 || digits.count == 4 || digits.count == 6 || digits.count == 8)
  }

  /// A name, and one pair of brackets around all the rest.
  var isFunction: Bool {
    guard let open: Int = find("("), open > 0,
      part(from: 0, to: open).allSatisfy({ ($0 | 0x20) &- 0x61 < 26 || $0 == UInt8(ascii: "-") })
    else { return false }
    var depth: Int = 0
    for index in open..<count {
      depth += self[index] == UInt8(ascii: "(") ? 1 : self[index] == UInt8(ascii: ")") ? -1 : 0
      if depth == 0 { return index == count - 1 }
    }
    // CSS closes what is left open at the end.
    return true
  }

  /// Hex digits, a word, or a function of finite numbers.
  fileprivate var isColor: Bool {
    if fragment != nil { return isHexColor }
    var scanner: ValueScanner = ValueScanner(self)
    let word: XMLText = scanner.letters()
    guard scanner.take("(") else { return !word.isEmpty && scanner.isAtEnd }
    if word == "var" { return last == UInt8(ascii: ")") }
    while scanner.numbers().count > 0 && scanner.take("%") { scanner.skipSeparator() }
    return scanner.take(")") && scanner.isAtEnd
  }

  fileprivate var isTransformList: Bool {
    var scanner: ValueScanner = ValueScanner(self)
    while !scanner.isAtEnd {
      let function: XMLText = scanner.letters()
      scanner.skipSpace()
      guard scanner.take("("), function.takes(numbers: scanner.numbers().count), scanner.take(")") else { return false }
      scanner.skipSeparator()
    }
    return true
  }

  /// Whether this names a transform that can have so many arguments.
  func takes(numbers count: Int) -> Bool {
    switch self {
    case "translate", "scale": count == 1 || count == 2
    case "rotate": count == 1 || count == 3
    case "skewX", "skewY": count == 1
    case "matrix": count == 6
    default: false
    }
  }
}
