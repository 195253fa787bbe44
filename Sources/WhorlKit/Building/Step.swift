internal import WhorlSupport

/// One step of a timeline. It starts when the step before it ends, and ends when its last property rests.
public struct Step: Sendable {
  let json: JSON

  public static func wait(_ seconds: Double) -> Step { Step(json: .object(["wait": .number(seconds)])) }

  /// Takes `"id.property"` through keyframes, from its value at that moment.
  public static func keyframes(_ property: String, _ keyframes: [Keyframe]) -> Step {
    let track: JSON = JSON(.object([JSON.Member(property.asKey, JSON(.array(keyframes.map(\.json))))]))
    return Step(json: JSON(.object([JSON.Member("keyframes", track)])))
  }

  /// Makes a marker that spans it.
  public func named(_ name: String) -> Step { Step(json: json.with("name", Value.text(name).json)) }
  public func starting(at seconds: Double) -> Step { Step(json: json.with("at", JSON(.number(seconds)))) }
  /// Starts it together with an earlier named step.
  public func starting(with name: String) -> Step { Step(json: json.with("at", Value.text(name).json)) }
}

/// A step that sets each `"id.property"`. Without an animation, they jump.
public func withAnimation(_ animation: Animation? = .default, _ changes: [String: Value]) -> Step {
  let set: JSON = JSON(.object(changes.sorted { $0.key < $1.key }.map { JSON.Member($0.asKey, $1.json) }))
  return Step(json: JSON.object(["animation": animation.map { .text($0.spelling) }]).with("set", set))
}

/// SwiftUI's four kinds of keyframe.
public struct Keyframe: Sendable {
  let json: JSON

  /// - Parameter curve: Spelled as a `UnitCurve`, such as `"easeIn"`.
  public static func linear(_ target: Value, duration: Double, curve: String = "linear") -> Keyframe {
    Keyframe(json: .object(["type": "linear", "to": target, "duration": .number(duration), "curve": .text(curve)]))
  }

  public static func cubic(_ target: Value, duration: Double, startVelocity: Value? = nil, endVelocity: Value? = nil)
    -> Keyframe
  {
    Keyframe(
      json: .object([
        "type": "cubic", "to": target, "duration": .number(duration), "startVelocity": startVelocity,
        "endVelocity": endVelocity,
      ]))
  }

  /// It stops at `duration` wherever it has reached. Without one, it runs until it settles.
  public static func spring(_ target: Value, duration: Double? = nil, spring: Spring? = nil) -> Keyframe {
    let spelling: Value? = spring.map { .text("Spring(duration: \($0.duration), bounce: \($0.bounce))") }
    return Keyframe(
      json: .object(["type": "spring", "to": target, "duration": duration.map(Value.number), "spring": spelling]))
  }

  public static func move(_ target: Value) -> Keyframe { Keyframe(json: .object(["type": "move", "to": target])) }
}

extension String {
  fileprivate var asKey: String { Value.text(self).json.string ?? self }
}
