import WhorlSupport

extension Spring {
  /// The bounce of each of SwiftUI's named springs.
  private static let presetBounces: [String: Double] = ["smooth": 0, "snappy": 0.15, "bouncy": 0.3]

  /// Reads a spring as Swift spells it: `.bouncy`, or `Spring(response: 0.4, dampingRatio: 0.7)`.
  package init(parsing text: String) throws(Diagnostic) {
    try self.init(CallParser.singleCall(in: text))
  }

  init(_ call: Call) throws(Diagnostic) {
    if call.name == "Spring" || call.name == "init" {
      try self.init(argumentsOf: call)
      return
    }

    guard let bounce = Self.presetBounces[call.name] else {
      throw .error(
        "unknown spring \(call.name.quoted)", at: call.location,
        hint: Suggestion.hint(for: call.name, among: ["smooth", "snappy", "bouncy", "Spring"]))
    }
    try call.allowOnly(["duration", "extraBounce"])
    try self.init(
      duration: call.number("duration", default: Self.defaultDuration),
      bounce: bounce + call.number("extraBounce", default: 0))
  }

  /// Reads the arguments of any of the four initialisers of SwiftUI's `Spring`.
  init(argumentsOf call: Call, alsoAllowing otherLabels: [String] = []) throws(Diagnostic) {
    if call.has("mass", "stiffness", "damping") {
      try call.allowOnly(["mass", "stiffness", "damping", "allowOverDamping"] + otherLabels)
      try self.init(
        mass: call.number("mass", default: 1),
        stiffness: call.number("stiffness"),
        damping: call.number("damping"),
        allowOverDamping: call.flag("allowOverDamping", default: false))
    } else if call.has("settlingDuration") {
      try call.allowOnly(["settlingDuration", "dampingRatio", "epsilon"] + otherLabels)
      try self.init(
        settlingDuration: call.number("settlingDuration"),
        dampingRatio: call.number("dampingRatio"),
        epsilon: call.number("epsilon", default: 0.001))
    } else if call.has("response", "dampingRatio") {
      try call.allowOnly(["response", "dampingRatio"] + otherLabels)
      try self.init(response: call.number("response"), dampingRatio: call.number("dampingRatio"))
    } else {
      // The first form's labels are listed so that a hint can offer them for a misspelling.
      try call.allowOnly(["duration", "bounce", "stiffness", "damping"] + otherLabels)
      try self.init(
        duration: call.number("duration", default: Self.defaultDuration),
        bounce: call.number("bounce", default: 0))
    }
  }
}
