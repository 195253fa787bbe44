/// How a change of value plays out, as SwiftUI's `Animation`. Its numbers are checked when it is used.
public struct Animation: Hashable, Sendable {
  /// The animation as a scene file spells it.
  let spelling: String

  /// Any form that a scene file takes, such as `".interpolatingSpring(stiffness: 170, damping: 15)"`.
  public init(_ spelling: String) {
    self.spelling = spelling
  }

  // MARK: Springs

  /// SwiftUI's default, a spring of half a second without bounce.
  public static let `default`: Animation = .init("default")
  /// A spring of half a second without bounce.
  public static let smooth: Animation = smooth()
  /// A spring of half a second with a bounce of 0.15.
  public static let snappy: Animation = snappy()
  /// A spring of half a second with a bounce of 0.3.
  public static let bouncy: Animation = bouncy()

  /// A spring of half a second without bounce.
  public static let spring: Animation = .init("spring")
  /// A very quick spring, as for following a finger.
  public static let interactiveSpring: Animation = .init("interactiveSpring")
  /// A spring of half a second that follows the closed form, and blends with what it interrupts.
  public static let interpolatingSpring: Animation = .init("interpolatingSpring")

  /// A spring whose `bounce` lies between -1 and 1. At 0 it arrives without overshooting.
  public static func spring(duration: Double = 0.5, bounce: Double = 0) -> Animation {
    Animation("spring(duration: \(duration), bounce: \(bounce))")
  }

  /// A spring whose undamped period is `response`. It overshoots if `dampingFraction` is below 1.
  public static func spring(response: Double, dampingFraction: Double = 0.825) -> Animation {
    Animation("spring(response: \(response), dampingFraction: \(dampingFraction))")
  }

  /// A spring whose pace eases from that of a spring which it interrupts over `blendDuration`.
  public static func spring(duration: Double = 0.5, bounce: Double = 0, blendDuration: Double) -> Animation {
    Animation("spring(duration: \(duration), bounce: \(bounce), blendDuration: \(blendDuration))")
  }

  /// A spring whose `response` eases from that of a spring which it interrupts over `blendDuration`.
  public static func spring(response: Double, dampingFraction: Double = 0.825, blendDuration: Double) -> Animation {
    Animation("spring(response: \(response), dampingFraction: \(dampingFraction), blendDuration: \(blendDuration))")
  }

  /// A spring that overshoots if `dampingFraction` is below 1, with a response of half a second.
  public static func spring(dampingFraction: Double, blendDuration: Double = 0) -> Animation {
    spring(response: 0.5, dampingFraction: dampingFraction, blendDuration: blendDuration)
  }

  /// A quick spring with a bounce of 0.15 plus `extraBounce`.
  public static func interactiveSpring(
    duration: Double = 0.15, extraBounce: Double = 0, blendDuration: Double = 0.25
  ) -> Animation {
    Animation("interactiveSpring(duration: \(duration), extraBounce: \(extraBounce), blendDuration: \(blendDuration))")
  }

  /// A quick spring whose undamped period is `response`.
  public static func interactiveSpring(
    response: Double, dampingFraction: Double = 0.86, blendDuration: Double = 0.25
  ) -> Animation {
    Animation(
      "interactiveSpring(response: \(response), dampingFraction: \(dampingFraction), blendDuration: \(blendDuration))")
  }

  /// A spring that follows the closed form. An `initialVelocity` of 1 covers the whole travel in a second.
  public static func interpolatingSpring(
    duration: Double = 0.5, bounce: Double = 0, initialVelocity: Double = 0
  ) -> Animation {
    Animation("interpolatingSpring(duration: \(duration), bounce: \(bounce), initialVelocity: \(initialVelocity))")
  }

  /// A spring that follows the closed form, by its physical constants.
  public static func interpolatingSpring(
    mass: Double = 1, stiffness: Double, damping: Double, initialVelocity: Double = 0
  ) -> Animation {
    let constants = "mass: \(mass), stiffness: \(stiffness), damping: \(damping)"
    return Animation("interpolatingSpring(\(constants), initialVelocity: \(initialVelocity))")
  }

  /// A spring with a bounce of `extraBounce`.
  public static func smooth(duration: Double = 0.5, extraBounce: Double = 0) -> Animation {
    Animation("smooth(duration: \(duration), extraBounce: \(extraBounce))")
  }

  /// A spring with a bounce of 0.15 plus `extraBounce`.
  public static func snappy(duration: Double = 0.5, extraBounce: Double = 0) -> Animation {
    Animation("snappy(duration: \(duration), extraBounce: \(extraBounce))")
  }

  /// A spring with a bounce of 0.3 plus `extraBounce`.
  public static func bouncy(duration: Double = 0.5, extraBounce: Double = 0) -> Animation {
    Animation("bouncy(duration: \(duration), extraBounce: \(extraBounce))")
  }

  // MARK: Timing curves

  /// A motion of 0.35 s at constant speed.
  public static let linear: Animation = .init("linear")
  /// A motion of 0.35 s that starts slowly.
  public static let easeIn: Animation = .init("easeIn")
  /// A motion of 0.35 s that ends slowly.
  public static let easeOut: Animation = .init("easeOut")
  /// A motion of 0.35 s that starts and ends slowly.
  public static let easeInOut: Animation = .init("easeInOut")

  /// A motion at constant speed.
  public static func linear(duration: Double) -> Animation { Animation("linear(duration: \(duration))") }
  /// A motion that starts slowly.
  public static func easeIn(duration: Double) -> Animation { Animation("easeIn(duration: \(duration))") }
  /// A motion that ends slowly.
  public static func easeOut(duration: Double) -> Animation { Animation("easeOut(duration: \(duration))") }
  /// A motion that starts and ends slowly.
  public static func easeInOut(duration: Double) -> Animation { Animation("easeInOut(duration: \(duration))") }

  /// A cubic Bézier curve with the handles (x1, y1) and (x2, y2). Both x values lie within 0 to 1.
  public static func timingCurve(
    _ x1: Double, _ y1: Double, _ x2: Double, _ y2: Double, duration: Double = 0.35
  ) -> Animation {
    Animation("timingCurve(\(x1), \(y1), \(x2), \(y2), duration: \(duration))")
  }

  // MARK: Modifiers

  /// This animation after a wait. A negative delay starts it that far in.
  public func delay(_ seconds: Double) -> Animation { Animation("\(spelling).delay(\(seconds))") }
  /// This animation `factor` times as fast, any delay included.
  public func speed(_ factor: Double) -> Animation { Animation("\(spelling).speed(\(factor))") }

  /// This animation, after `seconds` of which the next step starts.
  public func logicallyComplete(after seconds: Double) -> Animation {
    Animation("\(spelling).logicallyComplete(after: \(seconds))")
  }

  /// This animation `count` times over. With `autoreverses`, every second pass goes back, and counts as one.
  public func repeatCount(_ count: Int, autoreverses: Bool = true) -> Animation {
    Animation("\(spelling).repeatCount(\(count), autoreverses: \(autoreverses))")
  }

  /// This animation for as long as the scene lasts. It counts as one cycle towards the scene's duration.
  public func repeatForever(autoreverses: Bool = true) -> Animation {
    Animation("\(spelling).repeatForever(autoreverses: \(autoreverses))")
  }
}
