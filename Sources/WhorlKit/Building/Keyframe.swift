internal import WhorlSupport

/// One of SwiftUI's four kinds of keyframe.
public struct Keyframe: Sendable {
  /// The keyframe as a scene file holds it.
  let json: JSON

  private init(_ entries: KeyValuePairs<String, Value?>) {
    json = .object(entries)
  }

  /// Goes to `target` along a timing curve, which is spelled as a `UnitCurve`, such as `"easeIn"`.
  public static func linear(_ target: Value, duration: Double, curve: String = "linear") -> Keyframe {
    Keyframe(["type": "linear", "to": target, "duration": .number(duration), "curve": .text(curve)])
  }

  /// Goes to `target` along a cubic. A velocity that is not given matches the neighbouring keyframe's.
  public static func cubic(
    _ target: Value, duration: Double, startVelocity: Value? = nil, endVelocity: Value? = nil
  ) -> Keyframe {
    Keyframe([
      "type": "cubic",
      "to": target,
      "duration": .number(duration),
      "startVelocity": startVelocity,
      "endVelocity": endVelocity,
    ])
  }

  /// Springs towards `target`, and stops at `duration` wherever it has reached. Without one, it runs until it settles.
  public static func spring(_ target: Value, duration: Double? = nil, spring: Spring? = nil) -> Keyframe {
    let spelling = spring.map { Value.text("Spring(duration: \($0.duration), bounce: \($0.bounce))") }
    return Keyframe(["type": "spring", "to": target, "duration": duration.map(Value.number), "spring": spelling])
  }

  /// Jumps to `target`.
  public static func move(_ target: Value) -> Keyframe { Keyframe(["type": "move", "to": target]) }
}
