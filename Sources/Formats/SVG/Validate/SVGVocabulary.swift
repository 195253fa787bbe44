/// The words that SVG's attributes choose from.
enum SVGVocabulary {
  // MARK: Attributes of animation elements

  static let calcModes: [StaticString] = ["spline", "discrete", "linear", "paced"]
  static let fillModes: [StaticString] = ["freeze", "remove"]
  static let additiveModes: [StaticString] = ["sum", "replace"]
  static let accumulateModes: [StaticString] = ["sum", "none"]
  static let restartModes: [StaticString] = ["always", "whenNotActive", "never"]
  static let transformTypes: [StaticString] = ["translate", "scale", "rotate", "skewX", "skewY"]

  static let events: [StaticString] = [
    "click", "dblclick", "mousedown", "mouseup", "mouseover", "mouseout", "mouseenter", "mouseleave", "mousemove",
    "pointerdown", "pointerup", "pointerover", "pointerout", "pointerenter", "pointerleave", "touchstart", "touchend",
    "focus", "blur", "focusin", "focusout", "keydown", "keyup", "load", "beginEvent", "endEvent", "repeatEvent",
  ]

  /// The animated attributes whose misspellings are worth pointing out. Many others can be animated too.
  static let commonTargets: [StaticString] = [
    "opacity", "transform", "fill", "fill-opacity", "stroke", "stroke-opacity", "stroke-width", "stroke-dasharray",
    "stroke-dashoffset", "stop-color", "stop-opacity", "visibility", "display", "width", "height", "points", "offset",
    "stdDeviation", "viewBox",
  ]

  // MARK: Names that are often written in the wrong letter case, which HTML forgives and XML does not

  static let miscasedElements: [StaticString] = [
    "animate", "animateTransform", "animateMotion", "set", "mpath", "linearGradient", "radialGradient", "clipPath",
    "feGaussianBlur", "textPath",
  ]

  static let miscasedAttributes: [StaticString] = [
    "attributeName", "calcMode", "keyTimes", "keySplines", "keyPoints", "repeatCount", "repeatDur", "viewBox",
    "preserveAspectRatio", "pathLength", "gradientUnits", "gradientTransform", "stdDeviation",
  ]

  // MARK: Keywords of CSS, which may be written in any letter case

  /// The keywords that may stand in place of a number.
  static let numberKeywords: [StaticString] =
    ["auto", "context-value", "context-fill-opacity", "context-stroke-opacity"] + universalKeywords

  /// The keywords that may stand in place of a colour, besides the named colours.
  static let paintKeywords: [StaticString] =
    [
      "none", "transparent", "currentcolor", "context-fill", "context-stroke", "accentcolor", "accentcolortext",
      "activetext", "buttonborder", "buttonface", "buttontext", "canvas", "canvastext", "field", "fieldtext",
      "graytext", "highlight", "highlighttext", "linktext", "mark", "marktext", "selecteditem", "selecteditemtext",
      "visitedtext",
    ] + universalKeywords

  private static let universalKeywords: [StaticString] = ["inherit", "initial", "unset", "revert", "revert-layer"]
}
