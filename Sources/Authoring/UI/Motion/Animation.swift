/// An animation is kept as Swift spells it. Whorl reads that as it reads a scene's, with the same defaults and limits.
public struct Animation: Hashable, Sendable {
  /// Whorl refuses higher counts. At any usual speed, no recording could tell them from no end.
  private static let endlessCount: Int = 100_000

  let spelling: String

  private init(_ spelling: String) {
    self.spelling = spelling
  }

  public static let `default`: Animation = .init("default")
  public static let linear: Animation = .init("linear")
  public static let easeIn: Animation = .init("easeIn")
  public static let easeOut: Animation = .init("easeOut")
  public static let easeInOut: Animation = .init("easeInOut")
  public static let spring: Animation = .spring(Spring())
  public static let smooth: Animation = .spring(Spring.smooth)
  public static let snappy: Animation = .spring(Spring.snappy)
  public static let bouncy: Animation = .spring(Spring.bouncy)
  public static let interactiveSpring: Animation = .init("interactiveSpring")
  public static let interpolatingSpring: Animation = .interpolatingSpring(Spring())

  // MARK: Timing curves

  public static func linear(duration: Double) -> Animation { timingCurve(.linear, duration: duration) }
  public static func easeIn(duration: Double) -> Animation { timingCurve(.easeIn, duration: duration) }
  public static func easeOut(duration: Double) -> Animation { timingCurve(.easeOut, duration: duration) }
  public static func easeInOut(duration: Double) -> Animation { timingCurve(.easeInOut, duration: duration) }

  public static func timingCurve(_ curve: UnitCurve, duration: Double) -> Animation {
    Animation("timingCurve(\(curve.spelling), duration: \(max(duration, 0)))")
  }

  public static func timingCurve(
    _ x1: Double, _ y1: Double, _ x2: Double, _ y2: Double, duration: Double = 0.35
  ) -> Animation {
    let curve = UnitCurve.bezier(startControlPoint: UnitPoint(x: x1, y: y1), endControlPoint: UnitPoint(x: x2, y: y2))
    return timingCurve(curve, duration: duration)
  }

  // MARK: Springs

  public static func spring(_ spring: Spring, blendDuration: Double = 0) -> Animation {
    Animation("spring(\(spring.spelling), blendDuration: \(blendDuration))")
  }

  public static func spring(duration: Double = 0.5, bounce: Double = 0, blendDuration: Double = 0) -> Animation {
    spring(Spring(duration: duration, bounce: bounce), blendDuration: blendDuration)
  }

  @_disfavoredOverload
  public static func spring(response: Double = 0.5, dampingFraction: Double = 0.825, blendDuration: Double = 0)
    -> Animation
  {
    spring(Spring(response: response, dampingRatio: dampingFraction), blendDuration: blendDuration)
  }

  public static func interactiveSpring(
    duration: Double = 0.15, extraBounce: Double = 0, blendDuration: Double = 0.25
  ) -> Animation {
    spring(.snappy(duration: duration, extraBounce: extraBounce), blendDuration: blendDuration)
  }

  @_disfavoredOverload
  public static func interactiveSpring(
    response: Double = 0.15, dampingFraction: Double = 0.86, blendDuration: Double = 0.25
  ) -> Animation {
    spring(Spring(response: response, dampingRatio: dampingFraction), blendDuration: blendDuration)
  }

  public static func smooth(duration: Double = 0.5, extraBounce: Double = 0) -> Animation {
    spring(.smooth(duration: duration, extraBounce: extraBounce))
  }

  public static func snappy(duration: Double = 0.5, extraBounce: Double = 0) -> Animation {
    spring(.snappy(duration: duration, extraBounce: extraBounce))
  }

  public static func bouncy(duration: Double = 0.5, extraBounce: Double = 0) -> Animation {
    spring(.bouncy(duration: duration, extraBounce: extraBounce))
  }

  public static func interpolatingSpring(_ spring: Spring, initialVelocity: Double = 0) -> Animation {
    Animation("interpolatingSpring(\(spring.spelling), initialVelocity: \(initialVelocity))")
  }

  public static func interpolatingSpring(
    mass: Double = 1, stiffness: Double, damping: Double, initialVelocity: Double = 0
  ) -> Animation {
    interpolatingSpring(Spring(mass: mass, stiffness: stiffness, damping: damping), initialVelocity: initialVelocity)
  }

  public static func interpolatingSpring(duration: Double = 0.5, bounce: Double = 0, initialVelocity: Double = 0)
    -> Animation
  {
    interpolatingSpring(Spring(duration: duration, bounce: bounce), initialVelocity: initialVelocity)
  }

  // MARK: Modifiers

  public func delay(_ seconds: Double) -> Animation { adding("delay(\(seconds))") }
  public func speed(_ factor: Double) -> Animation { adding("speed(\(factor))") }
  public func logicallyComplete(after seconds: Double) -> Animation { adding("logicallyComplete(after: \(seconds))") }
  public func repeatForever(autoreverses: Bool = true) -> Animation {
    adding("repeatForever(autoreverses: \(autoreverses))")
  }

  public func repeatCount(_ count: Int, autoreverses: Bool = true) -> Animation {
    guard count < Self.endlessCount else { return repeatForever(autoreverses: autoreverses) }
    return adding("repeatCount(\(max(count, 1)), autoreverses: \(autoreverses))")
  }

  private func adding(_ modifier: String) -> Animation { Animation("\(spelling).\(modifier)") }
}
