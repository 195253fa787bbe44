import WhorlSupport

extension UnitCurve {
  private static let named: KeyValuePairs<String, UnitCurve> = [
    "linear": .linear, "easeIn": .easeIn, "easeOut": .easeOut, "easeInOut": .easeInOut,
    "circularEaseIn": .circularEaseIn, "circularEaseOut": .circularEaseOut, "circularEaseInOut": .circularEaseInOut,
  ]

  /// Reads a curve as Swift or CSS spells it: `.easeIn`, or `cubic-bezier(0.2, 0, 0, 1)`.
  package init(parsing text: String) throws(Diagnostic) {
    let call = try CallParser.singleCall(in: text)
    // Only an animation has a duration, so a curve that is given one is refused.
    if call.has("duration") { try call.allowOnly([], unlabelled: 4) }
    try self.init(call)
  }

  init?(named name: String) {
    // Core Animation, and an early `UnitCurve`, have this other name.
    let name = name == "easeInEaseOut" ? "easeInOut" : name
    guard let entry = Self.named.first(where: { $0.key == name }) else { return nil }
    self = entry.value
  }

  init(_ call: Call) throws(Diagnostic) {
    if let start = call.nestedCall(labelled: "startControlPoint"),
      let end = call.nestedCall(labelled: "endControlPoint")
    {
      try self.init(start.number("x"), start.number("y"), end.number("x"), end.number("y"))
    } else if call.name == "timingCurve" || call.name == "cubic-bezier" {
      try self.init(
        call.number(at: 0, called: "x1"), call.number(at: 1, called: "y1"),
        call.number(at: 2, called: "x2"), call.number(at: 3, called: "y2"))
    } else if let curve = UnitCurve(named: call.name) {
      try call.allowOnly([])
      self = curve
    } else {
      throw .error(
        "unknown curve \(call.name.quoted)", at: call.location,
        hint: Suggestion.hint(for: call.name, among: Self.named.map(\.key) + ["cubic-bezier"]))
    }
  }
}
