import WhorlSupport

extension Animation {
  /// Reads an animation as Swift spells it. `nil` and `none` are jumps. An error's place is a column of `text`.
  package init(parsing text: String) throws(Diagnostic) {
    let calls = try CallParser.chain(in: text)
    do {
      self.init(try Base(calls[0]))
    } catch {
      throw error.placed(at: calls[0].location)
    }
    modifiers = try calls.dropFirst().map(Modifier.init)
  }
}

extension Animation.Base {
  /// The names that a hint offers.
  private static let names: [String] = [
    "default", "linear", "easeIn", "easeOut", "easeInOut", "timingCurve", "cubic-bezier", "spring", "smooth", "snappy",
    "bouncy", "interactiveSpring", "interpolatingSpring", "none",
  ]

  /// How long SwiftUI's timing curves take unless they are told otherwise.
  private static let defaultCurveDuration: Double = 0.35

  fileprivate init(_ call: Call) throws(Diagnostic) {
    switch call.name {
    case "nil", "none":
      try call.allowOnly([])
      self = .curve(.linear, duration: 0)
    case "default":
      try call.allowOnly([])
      self = try .stepped(Spring(duration: Spring.defaultDuration, bounce: 0), from: call)
    case "smooth", "snappy", "bouncy":
      self = try .stepped(Spring(call), from: call)
    case "spring":
      self = try .stepped(call, defaults: .spring)
    case "interactiveSpring":
      self = try .stepped(call, defaults: .interactiveSpring)
    case "interpolatingSpring":
      self = try .interpolating(call)
    case "timingCurve", "cubic-bezier":
      try call.allowOnly(["duration"], unlabelled: call.nestedCall == nil ? 4 : 1)
      let curve = try UnitCurve(call.nestedCall ?? call)
      self = .curve(curve, duration: try call.seconds("duration", default: Self.defaultCurveDuration))
    default:
      guard let curve = UnitCurve(named: call.name) else {
        throw .error("unknown animation \(call.name.quoted)", hint: Suggestion.hint(for: call.name, among: Self.names))
      }
      try call.allowOnly(["duration"])
      self = .curve(curve, duration: try call.seconds("duration", default: Self.defaultCurveDuration))
    }
  }

  private static func stepped(_ call: Call, defaults: SpringDefaults) throws(Diagnostic) -> Self {
    try stepped(defaults.spring(from: call), from: call, defaultBlendDuration: defaults.blendDuration)
  }

  private static func stepped(
    _ spring: Spring, from call: Call, defaultBlendDuration: Double = 0
  ) throws(Diagnostic) -> Self {
    try SteppedSpring.checkStability(of: spring)
    return .spring(spring, blendDuration: try call.seconds("blendDuration", default: defaultBlendDuration))
  }

  private static func interpolating(_ call: Call) throws(Diagnostic) -> Self {
    let spring: Spring
    if let nested = call.nestedCall {
      try call.allowOnly(["initialVelocity"], unlabelled: 1)
      spring = try Spring(nested)
    } else {
      spring = try Spring(argumentsOf: call, alsoAllowing: ["initialVelocity"])
    }

    // SwiftUI never overdamps this kind of spring.
    return .interpolatingSpring(
      try Spring(response: spring.duration, dampingRatio: min(spring.dampingRatio, 1)),
      initialVelocity: try call.number("initialVelocity", default: 0, in: -10_000...10_000))
  }
}

/// SwiftUI's default arguments for `.spring` and `.interactiveSpring`, which otherwise take the same forms.
private struct SpringDefaults {
  static let spring: SpringDefaults = .init(
    duration: Spring.defaultDuration, dampingFraction: 0.825, blendDuration: 0, bounce: 0, bounceLabel: "bounce")
  static let interactiveSpring: SpringDefaults = .init(
    duration: 0.15, dampingFraction: 0.86, blendDuration: 0.25, bounce: 0.15, bounceLabel: "extraBounce")

  let duration: Double
  let dampingFraction: Double
  let blendDuration: Double
  let bounce: Double
  /// The label of the argument that is added to `bounce`.
  let bounceLabel: String

  func spring(from call: Call) throws(Diagnostic) -> Spring {
    if let nested = call.nestedCall {
      try call.allowOnly(["blendDuration"], unlabelled: 1)
      return try Spring(nested)
    }

    if call.has("response", "dampingFraction") {
      try call.allowOnly(["response", "dampingFraction", "blendDuration"])
      let dampingRatio = try call.number("dampingFraction", default: dampingFraction)
      return try Spring(response: call.seconds("response", default: duration), dampingRatio: dampingRatio)
    }

    // The other form's labels are listed so that a hint can offer them for a misspelling.
    try call.allowOnly(["duration", bounceLabel, "blendDuration", "response", "dampingFraction"])
    let totalBounce = try call.number(bounceLabel, default: 0) + bounce
    return try Spring(duration: call.seconds("duration", default: duration), bounce: totalBounce)
  }
}

extension Animation.Modifier {
  fileprivate init(_ call: Call) throws(Diagnostic) {
    switch call.name {
    case "delay":
      try call.allowOnly([], unlabelled: 1)
      self = .delay(try call.number(at: 0, called: "delay", in: -Animation.longestDuration...Animation.longestDuration))
    case "speed":
      try call.allowOnly([], unlabelled: 1)
      self = .speed(try call.number(at: 0, called: "speed", in: 0.001...1000))
    case "repeatCount":
      try call.allowOnly(["autoreverses"], unlabelled: 1)
      let count = try call.number(at: 0, called: "repeatCount", in: 1...100_000)
      guard count == count.rounded() else {
        throw .error(
          "repeatCount \(count.plain) is not a whole number", at: call.location, hint: "each way counts as 1")
      }
      self = .repeats(count: Int(count), autoreverses: try call.flag("autoreverses", default: true))
    case "repeatForever":
      try call.allowOnly(["autoreverses"])
      self = .repeats(count: nil, autoreverses: try call.flag("autoreverses", default: true))
    case "logicallyComplete":
      try call.allowOnly(["after"])
      self = .logicallyComplete(after: try call.number("after", in: 0...Animation.longestDuration))
    default:
      throw .error(
        "unknown modifier \(call.name.quoted)", at: call.location,
        hint: Suggestion.hint(
          for: call.name, among: ["delay", "speed", "repeatCount", "repeatForever", "logicallyComplete"]))
    }
  }
}

extension Call {
  fileprivate func seconds(_ label: String, default fallback: Double) throws(Diagnostic) -> Double {
    try number(label, default: fallback, in: 0...Animation.longestDuration)
  }
}
