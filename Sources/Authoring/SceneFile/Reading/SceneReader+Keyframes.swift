import WhorlMotion
import WhorlScene
import WhorlSupport

extension SceneReader {
  /// About how many bytes it takes to write a keyframe out.
  private static let costOfKeyframe: Int = 40

  /// Adds a list of keyframes to a change.
  func readTrack(_ list: Field, into change: inout Change) throws(Diagnostic) {
    let items = try list.list()
    guard !items.isEmpty else { throw list.error("this track has no keyframes", hint: "add one, or remove the track") }

    for item in items {
      let untyped = try Fields<KeyframeKey>(withAnyKeys: item, called: "a keyframe")
      let type: KeyframeType = try values.word(untyped.required(.type))
      let fields = try Fields(item, called: "a \(type.rawValue) keyframe", allowing: type.keys)
      guard let target = try values.value(of: change.property, fields.required(.to), font: artworkFonts[change.node])
      else { continue }

      try values.charge(Self.costOfKeyframe, to: item)
      change.values.append(target)
      change.keyframes.append(try keyframe(type, fields, to: target))
    }
  }

  private func keyframe(
    _ type: KeyframeType, _ fields: Fields<KeyframeKey>, to target: Value
  ) throws(Diagnostic) -> Keyframe.Kind {
    func seconds(_ field: Field) throws(Diagnostic) -> Double { try values.seconds(field, "duration") }

    switch type {
    case .linear:
      return .linear(try curve(fields[.curve]), duration: try seconds(fields.required(.duration)))
    case .cubic:
      return .cubic(
        duration: try seconds(fields.required(.duration)),
        startVelocity: try velocity(.startVelocity, in: fields, of: target),
        endVelocity: try velocity(.endVelocity, in: fields, of: target))
    case .spring:
      let duration = try fields[.duration].map(seconds)
      return .spring(
        try spring(fields[.spring]), duration: duration,
        startVelocity: try velocity(.startVelocity, in: fields, of: target))
    case .move:
      return .move
    }
  }

  /// A velocity for each of the target's components. One number serves for all, and a pair may have two.
  private func velocity(
    _ key: KeyframeKey, in fields: Fields<KeyframeKey>, of target: Value
  ) throws(Diagnostic) -> [Double]? {
    guard let field = fields[key] else { return nil }
    guard let componentCount = target.numbers?.count else {
      throw field.error("only numbers and points have a velocity", hint: "remove '\(key.rawValue)'")
    }

    if case .pair = target {
      let velocity = try values.extent(field, key.rawValue, in: ValueReader.widestRange)
      return [velocity.x, velocity.y]
    }
    let velocity = try values.number(field, key.rawValue, in: ValueReader.widestRange)
    return Array(repeating: velocity, count: componentCount)
  }

  private func curve(_ written: Field?) throws(Diagnostic) -> UnitCurve {
    guard let written else { return .linear }
    return try values.parsed(written, by: UnitCurve.init(parsing:))
  }

  /// A spring as Swift spells it, or as an object with a duration and a bounce.
  private func spring(_ written: Field?) throws(Diagnostic) -> Spring {
    var duration = Spring.defaultDuration
    var bounce = 0.0
    guard let written else { return try Spring(duration: duration, bounce: bounce) }
    guard written.json.string == nil else { return try values.parsed(written, by: Spring.init(parsing:)) }

    let fields = try Fields<SpringKey>(written, called: "a spring")
    if let field = fields[.duration] { duration = try values.seconds(field, "duration") }
    if let field = fields[.bounce] { bounce = try values.number(field, "bounce", in: ValueReader.widestRange) }
    do {
      return try Spring(duration: duration, bounce: bounce)
    } catch {
      throw written.locating(error)
    }
  }
}
