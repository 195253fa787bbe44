import WhorlGeometry

/// What an attribute holds, as far as the validator's rules care.
enum SVGValueKind {
  case number
  /// A number that may not be negative.
  case size
  case dashes
  case path
  case transform
  case paint
  /// A `url()` that names a clip path, a filter or the like.
  case resource
  case link
  case style
  case viewBox
  case other

  init(attributeName name: XMLText) {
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

/// What the validator needs to know of a list of numbers that may have units.
struct MeasureList {
  private(set) var count: Int = 0
  private(set) var hasNegative: Bool = false
  /// Whether the text holds nothing but the list.
  let isWholeText: Bool

  /// A percent sign may always follow a number, and letters such as `px` only with `allowingUnits`.
  init(_ text: XMLText, allowingUnits: Bool) {
    var scanner = NumberScanner(text)
    while let number = scanner.strictNumber() {
      count += 1
      if number < 0 { hasNegative = true }
      if !scanner.take("%") && allowingUnits { scanner.letters() }
      scanner.skipSeparator()
    }
    isWholeText = scanner.isAtEnd
  }
}

// MARK: Colours and keywords

extension XMLText {
  /// Whether this is a colour as Whorl writes one: hex digits, a word, a variable, or a function of finite numbers.
  var isPlainColor: Bool {
    if hasPrefix("#") { return isHexColor }
    if hasPrefix("var(") { return hasSuffix(")") }

    var scanner = NumberScanner(self)
    let word = scanner.letters()
    guard scanner.take("(") else { return !word.isEmpty && scanner.isAtEnd }
    while scanner.numbers().count > 0 && scanner.take("%") { scanner.skipSeparator() }
    return scanner.take(")") && scanner.isAtEnd
  }

  /// Whether a browser may read this as a paint. Functions such as `color-mix()` are not looked into.
  var mayBePaint: Bool {
    isHexColor || url != nil || isFunction || isNamedColor || isKeyword(among: SVGVocabulary.paintKeywords)
  }

  /// Whether this is a keyword or a function that a browser may read as a number.
  var mayStandForNumber: Bool { isFunction || isKeyword(among: SVGVocabulary.numberKeywords) }

  private var isHexColor: Bool {
    guard let digits = after(prefix: "#"), digits.allSatisfy(\.isHexDigit) else { return false }
    return digits.count == 3 || digits.count == 4 || digits.count == 6 || digits.count == 8
  }

  private var isNamedColor: Bool { Color.cssNames[String(decoding: map(\.asciiLowercased), as: UTF8.self)] != nil }

  private func isKeyword(among keywords: [StaticString]) -> Bool { keywords.contains(where: matchesIgnoringCase) }

  /// Whether this is a name, and one pair of brackets around all the rest.
  private var isFunction: Bool {
    guard let (name, rest) = cut(at: "("), !name.isEmpty else { return false }
    guard name.allSatisfy({ $0.isLetter || $0 == UInt8(ascii: "-") }) else { return false }

    var depth = 1
    for index in rest.indices {
      if rest[index] == UInt8(ascii: "(") { depth += 1 }
      if rest[index] == UInt8(ascii: ")") { depth -= 1 }
      if depth == 0 { return index == endIndex - 1 }
    }
    // CSS closes what is left open at the end.
    return true
  }
}

// MARK: Path data

extension XMLText {
  /// The text from where a browser stops reading this path data, or nil if it reads all of it.
  var restAfterPathFault: XMLText? {
    var reader = PathCommandReader(NumberScanner(self), for: .validating)
    do {
      while try reader.next() != nil {}
      return nil
    } catch {
      return self[reader.offset...]
    }
  }

  /// The letter of each command in this path data, in lower case and with implied ones spelled out, up to any fault.
  var pathLetters: some Sequence<Unicode.Scalar> {
    sequence(state: PathCommandReader(NumberScanner(self), for: .validating)) { reader in
      (try? reader.next()) == nil ? nil : reader.letter
    }
  }
}
