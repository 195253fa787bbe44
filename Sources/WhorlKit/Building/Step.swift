internal import WhorlSupport

/// One step of a timeline. It starts when the step before it ends, and ends when its last property rests.
public struct Step: Sendable {
  /// The step as a scene file holds it.
  let json: JSON

  /// A step that only takes time.
  public static func wait(_ seconds: Double) -> Step { Step(json: .object(["wait": .number(seconds)])) }

  /// A step that takes `"id.property"` through keyframes, from its value at that moment.
  public static func keyframes(_ property: String, _ keyframes: [Keyframe]) -> Step {
    let tracks = JSON.object(property.escapingDollars, .list(keyframes.map(\.json)))
    return Step(json: .object("keyframes", tracks))
  }

  /// Names the step, which makes a marker that spans it.
  public func named(_ name: String) -> Step { with("name", .text(name)) }
  /// Starts the step at a time from the start of the scene.
  public func starting(at seconds: Double) -> Step { with("at", .number(seconds)) }
  /// Starts the step together with an earlier named step.
  public func starting(with name: String) -> Step { with("at", .text(name)) }
  /// Starts the step `offset` seconds after an earlier named step has started.
  public func starting(with name: String, offset: Double) -> Step { with("at", .text("\(name) + \(offset)")) }
  /// Lets the next step start when this one's spring looks finished, instead of when it rests.
  public func endingWhenLogicallyComplete() -> Step { with("completion", .text("logicallyComplete")) }

  private func with(_ key: String, _ value: Value) -> Step { Step(json: json.with(key, value.json)) }
}

/// A step that sets each `"id.property"` to its value. Without an animation, the properties jump.
public func withAnimation(_ animation: Animation? = .default, _ changes: [String: Value]) -> Step {
  // Sorting makes the same changes give the same file in every run.
  let members = changes.sorted { $0.key < $1.key }.map { key, value in JSON.Member(key.escapingDollars, value.json) }
  let step = JSON.object(["animation": animation.map { .text($0.spelling) }])
  return Step(json: step.with("set", JSON(.object(members))))
}
