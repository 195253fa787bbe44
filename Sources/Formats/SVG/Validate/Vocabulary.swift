import WhorlGeometry

/// The words that animation attributes choose from.
enum Vocabulary {
  static let calcModes: [StaticString] = ["spline", "discrete", "linear", "paced"]
  static let fills: [StaticString] = ["freeze", "remove"]
  static let additions: [StaticString] = ["sum", "replace"]
  static let accumulations: [StaticString] = ["sum", "none"]
  static let restarts: [StaticString] = ["always", "whenNotActive", "never"]
  static let transforms: [StaticString] = ["translate", "scale", "rotate", "skewX", "skewY"]

  static let events: [StaticString] = [
    "click", "dblclick", "mousedown", "mouseup", "mouseover", "mouseout", "mouseenter", "mouseleave", "mousemove",
    "pointerdown", "pointerup", "pointerover", "pointerout", "pointerenter", "pointerleave", "touchstart", "touchend",
    "focus", "blur", "focusin", "focusout", "keydown", "keyup", "load", "beginEvent", "endEvent", "repeatEvent",
  ]

  /// Not all that can be animated: only those whose misspellings are worth pointing out.
  static let commonTargets: [StaticString] = [
    "opacity", "transform", "fill", "fill-opacity", "stroke", "stroke-opacity", "stroke-width", "stroke-dasharray",
    "stroke-dashoffset", "stop-color", "stop-opacity", "visibility", "display", "width", "height", "points", "offset",
    "stdDeviation", "viewBox",
  ]

  /// Names that are often written in the wrong letter case, which HTML forgives and XML does not.
  static let elements: [StaticString] = [
    "animate", "animateTransform", "animateMotion", "set", "mpath", "linearGradient", "radialGradient", "clipPath",
    "feGaussianBlur", "textPath",
  ]
  static let attributes: [StaticString] = [
    "attributeName", "calcMode", "keyTimes", "keySplines", "keyPoints", "repeatCount", "repeatDur", "viewBox",
    "preserveAspectRatio", "pathLength", "gradientUnits", "gradientTransform", "stdDeviation",
  ]

  /// The lists from here on are in lower case, with white space between the words.
  static let anyValue: StaticString = "inherit initial unset revert revert-layer"
  static let lengths: StaticString = "auto context-value context-fill-opacity context-stroke-opacity"
  /// Beside the named colours.
  static let paints: StaticString = """
    none transparent currentcolor context-fill context-stroke accentcolor accentcolortext activetext buttonborder
    buttonface buttontext canvas canvastext field fieldtext graytext highlight highlighttext linktext mark marktext
    selecteditem selecteditemtext visitedtext
    """
}

extension XMLText {
  func isOne(of words: [StaticString]) -> Bool { words.contains { self == $0 } }

  /// Whether it is one of the words in `list`, in any letter case.
  func isWord(in list: StaticString) -> Bool {
    let words: XMLText = XMLText(list)
    var start: Int = 0
    for end in 0...words.count where words[end] <= 0x20 {
      if matchesIgnoringCase(words.part(from: start, to: end)) { return true }
      start = end + 1
    }
    return false
  }

  /// In any letter case.
  var isNamedColor: Bool { Color.cssNames[String(decoding: map { $0 | 0x20 }, as: UTF8.self)] != nil }

  func matchesIgnoringCase(_ other: XMLText) -> Bool {
    count == other.count && elementsEqual(other) { $0 | 0x20 == $1 | 0x20 }
  }
}
