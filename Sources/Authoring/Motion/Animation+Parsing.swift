import WhorlSignal
import WhorlSupport

extension Animation {
  /// No animation, and no scene, lasts longer than a day.
  package static let longestDuration: Double = 86_400

  private static let names: [String] = [
    "default", "linear", "easeIn", "easeOut", "easeInOut", "timingCurve", "cubic-bezier", "spring", "smooth", "snappy",
    "bouncy", "interactiveSpring", "interpolatingSpring", "none",
  ]

  /// Reads an animation as Swift spells it. `nil` and `none` are jumps. An error's place is a column of `text`.
  package init(parsing text: String) throws(Diagnostic) {
    let calls: [Call] = try Call.chain(in: text)
    self.init(try calls[0].locating { () throws(Diagnostic) in try Animation.base(calls[0]) })
    for call in calls.dropFirst() { modifiers.append(try Animation.modifier(call)) }
  }

  private static func base(_ call: Call) throws(Diagnostic) -> Base {
    func seconds(_ label: String, _ fallback: Double) throws(Diagnostic) -> Double {
      try call.number(label, default: fallback, in: 0...longestDuration)
    }
    func stepped(_ spring: Spring, blend: Double = 0) throws(Diagnostic) -> Base {
      try SteppedSpring.checkStability(of: spring)
      return .spring(spring, blendDuration: try seconds("blendDuration", blend))
    }
    switch call.name {
    case "nil", "none":
      try call.allow([])
      return .curve(.linear, duration: 0)
    case "default":
      try call.allow([])
      return try stepped(Spring(duration: 0.5, bounce: 0))
    case "smooth", "snappy", "bouncy":
      return try stepped(Spring(call))
    case "spring", "interactiveSpring":
      let isInteractive: Bool = call.name == "interactiveSpring"
      let (duration, blend): (Double, Double) = isInteractive ? (0.15, 0.25) : (0.5, 0)
      if let nested: Call = call.nested() {
        try call.allow(["blendDuration"], unlabelled: 1)
        return try stepped(Spring(nested), blend: blend)
      }
      if call.has("response") || call.has("dampingFraction") {
        try call.allow(["response", "dampingFraction", "blendDuration"])
        let fraction: Double = try call.number("dampingFraction", default: isInteractive ? 0.86 : 0.825)
        return try stepped(Spring(response: seconds("response", duration), dampingRatio: fraction), blend: blend)
      }
      let label: String = isInteractive ? "extraBounce" : "bounce"
      try call.allow(["duration", label, "blendDuration", "response", "dampingFraction"])
      let bounce: Double = try call.number(label, default: 0) + (isInteractive ? 0.15 : 0)
      return try stepped(Spring(duration: seconds("duration", duration), bounce: bounce), blend: blend)
    case "interpolatingSpring":
      let spring: Spring = try interpolating(call)
      return .interpolatingSpring(
        try Spring(response: spring.duration, dampingRatio: min(spring.dampingRatio, 1)),
        initialVelocity: try call.number("initialVelocity", default: 0, in: -1e4...1e4))
    case "timingCurve", "cubic-bezier":
      try call.allow(["duration"], unlabelled: call.nested() == nil ? 4 : 1)
      return .curve(try UnitCurve(call.nested() ?? call), duration: try seconds("duration", 0.35))
    default:
      guard let curve: UnitCurve = UnitCurve.named.first(where: { $0.key == call.name })?.value else {
        throw .error("unknown animation \(call.name.quoted)", hint: Suggestion.hint(for: call.name, among: names))
      }
      try call.allow(["duration"])
      return .curve(curve, duration: try seconds("duration", 0.35))
    }
  }

  private static func interpolating(_ call: Call) throws(Diagnostic) -> Spring {
    if let nested: Call = call.nested() {
      try call.allow(["initialVelocity"], unlabelled: 1)
      return try Spring(nested)
    }
    return try Spring(arguments: call, besides: ["initialVelocity"])
  }

  private static func modifier(_ call: Call) throws(Diagnostic) -> Modifier {
    switch call.name {
    case "delay":
      try call.allow([], unlabelled: 1)
      return .delay(try call.number("delay", position: 0, in: 0...longestDuration))
    case "speed":
      try call.allow([], unlabelled: 1)
      return .speed(try call.number("speed", position: 0, in: 0.001...1000))
    case "repeatCount":
      try call.allow(["autoreverses"], unlabelled: 1)
      let count: Double = try call.number("repeatCount", position: 0, in: 1...100_000)
      guard count == count.rounded() else {
        throw .error("repeatCount \(count.plain) is not a whole number", at: call.place, hint: "each way counts as 1")
      }
      return .repeats(count: Int(count), autoreverses: try call.flag("autoreverses", default: true))
    case "repeatForever":
      try call.allow(["autoreverses"])
      return .repeats(count: nil, autoreverses: try call.flag("autoreverses", default: true))
    default:
      throw .error(
        "unknown modifier \(call.name.quoted)", at: call.place,
        hint: Suggestion.hint(for: call.name, among: ["delay", "speed", "repeatCount", "repeatForever"]))
    }
  }
}

extension Spring {
  /// Reads a spring as Swift spells it: `.bouncy`, or `Spring(response: 0.4, dampingRatio: 0.7)`.
  package init(parsing text: String) throws(Diagnostic) { try self.init(Call.single(in: text)) }

  fileprivate init(_ call: Call) throws(Diagnostic) {
    if call.name == "Spring" || call.name == "init" {
      try self.init(arguments: call, besides: [])
      return
    }
    guard let bounce: Double = ["smooth": 0, "snappy": 0.15, "bouncy": 0.3][call.name] else {
      throw .error(
        "unknown spring \(call.name.quoted)", at: call.place,
        hint: Suggestion.hint(for: call.name, among: ["smooth", "snappy", "bouncy", "Spring"]))
    }
    try call.allow(["duration", "extraBounce"])
    try self.init(
      duration: call.number("duration", default: 0.5), bounce: bounce + call.number("extraBounce", default: 0))
  }

  fileprivate init(arguments call: Call, besides others: [String]) throws(Diagnostic) {
    if call.has("stiffness") || call.has("damping") || call.has("mass") {
      try call.allow(["mass", "stiffness", "damping", "allowOverDamping"] + others)
      try self.init(
        mass: call.number("mass", default: 1), stiffness: call.number("stiffness"), damping: call.number("damping"),
        allowOverDamping: call.flag("allowOverDamping", default: false))
    } else if call.has("response") || call.has("dampingRatio") {
      try call.allow(["response", "dampingRatio"] + others)
      try self.init(response: call.number("response"), dampingRatio: call.number("dampingRatio"))
    } else {
      try call.allow(["duration", "bounce", "stiffness", "damping"] + others)
      try self.init(duration: call.number("duration", default: 0.5), bounce: call.number("bounce", default: 0))
    }
  }
}

extension UnitCurve {
  /// Reads a curve as Swift or CSS spells it: `.easeIn`, or `cubic-bezier(0.2, 0, 0, 1)`.
  package init(parsing text: String) throws(Diagnostic) {
    let call: Call = try Call.single(in: text)
    if call.has("duration") { try call.allow([], unlabelled: 4) }
    try self.init(call)
  }

  fileprivate init(_ call: Call) throws(Diagnostic) {
    if let start: Call = call.nested("startControlPoint", position: nil),
      let end: Call = call.nested("endControlPoint", position: nil)
    {
      try self.init(start.number("x"), start.number("y"), end.number("x"), end.number("y"))
    } else if call.name == "timingCurve" || call.name == "cubic-bezier" {
      try self.init(
        call.number("x1", position: 0), call.number("y1", position: 1), call.number("x2", position: 2),
        call.number("y2", position: 3))
    } else if let curve: UnitCurve = UnitCurve.named.first(where: { $0.key == call.name })?.value {
      try call.allow([])
      self = curve
    } else {
      throw .error(
        "unknown curve \(call.name.quoted)", at: call.place,
        hint: Suggestion.hint(for: call.name, among: UnitCurve.named.map(\.key) + ["cubic-bezier"]))
    }
  }
}

extension Call {
  fileprivate static func single(in text: String) throws(Diagnostic) -> Call {
    let calls: [Call] = try chain(in: text)
    guard calls.count == 1 else { throw .error("no modifier can stand here", at: calls[1].place, hint: "remove it") }
    return calls[0]
  }

  fileprivate func locating<Result>(_ body: () throws(Diagnostic) -> Result) throws(Diagnostic) -> Result {
    do { return try body() } catch { throw error.placed(at: place) }
  }
}
