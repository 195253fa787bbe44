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

  /// A spring whose `bounce` lies between -1 and 1. At 0 it arrives without overshooting.
  public static func spring(duration: Double = 0.5, bounce: Double = 0) -> Animation {
    Animation("spring(duration: \(duration), bounce: \(bounce))")
  }

  /// A spring whose undamped period is `response`. It overshoots if `dampingFraction` is below 1.
  public static func spring(response: Double, dampingFraction: Double = 0.825) -> Animation {
    Animation("spring(response: \(response), dampingFraction: \(dampingFraction))")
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

  /// This animation after a wait.
  public func delay(_ seconds: Double) -> Animation { Animation("\(spelling).delay(\(seconds))") }
  /// This animation `factor` times as fast, any delay included.
  public func speed(_ factor: Double) -> Animation { Animation("\(spelling).speed(\(factor))") }

  /// This animation `count` times over. With `autoreverses`, every second pass goes back, and counts as one.
  public func repeatCount(_ count: Int, autoreverses: Bool = true) -> Animation {
    Animation("\(spelling).repeatCount(\(count), autoreverses: \(autoreverses))")
  }

  /// This animation for as long as the scene lasts. It counts as one cycle towards the scene's duration.
  public func repeatForever(autoreverses: Bool = true) -> Animation {
    Animation("\(spelling).repeatForever(autoreverses: \(autoreverses))")
  }
}
