import WhorlXML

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
}

extension XMLText {
  func isOne(of words: [StaticString]) -> Bool { words.contains { self == $0 } }
}
