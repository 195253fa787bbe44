/// SwiftUI's `Animation`. Its values are checked when it is used.
public struct Animation: Hashable, Sendable {
  let spelling: String

  /// Any form that a scene file takes, such as `".interpolatingSpring(stiffness: 170, damping: 15)"`.
  public init(_ spelling: String) { self.spelling = spelling }

  public static let `default`: Animation = Animation("default")
  public static let smooth: Animation = smooth()
  public static let snappy: Animation = snappy()
  public static let bouncy: Animation = bouncy()

  public static func spring(duration: Double = 0.5, bounce: Double = 0) -> Animation {
    Animation("spring(duration: \(duration), bounce: \(bounce))")
  }

  public static func spring(response: Double, dampingFraction: Double = 0.825) -> Animation {
    Animation("spring(response: \(response), dampingFraction: \(dampingFraction))")
  }

  public static func smooth(duration: Double = 0.5, extraBounce: Double = 0) -> Animation {
    preset("smooth", duration, extraBounce)
  }
  public static func snappy(duration: Double = 0.5, extraBounce: Double = 0) -> Animation {
    preset("snappy", duration, extraBounce)
  }
  public static func bouncy(duration: Double = 0.5, extraBounce: Double = 0) -> Animation {
    preset("bouncy", duration, extraBounce)
  }

  public static func linear(duration: Double) -> Animation { Animation("linear(duration: \(duration))") }
  public static func easeIn(duration: Double) -> Animation { Animation("easeIn(duration: \(duration))") }
  public static func easeOut(duration: Double) -> Animation { Animation("easeOut(duration: \(duration))") }
  public static func easeInOut(duration: Double) -> Animation { Animation("easeInOut(duration: \(duration))") }

  public static func timingCurve(_ x1: Double, _ y1: Double, _ x2: Double, _ y2: Double, duration: Double = 0.35)
    -> Animation
  {
    Animation("timingCurve(\(x1), \(y1), \(x2), \(y2), duration: \(duration))")
  }

  public func delay(_ seconds: Double) -> Animation { Animation("\(spelling).delay(\(seconds))") }
  public func speed(_ factor: Double) -> Animation { Animation("\(spelling).speed(\(factor))") }

  public func repeatCount(_ count: Int, autoreverses: Bool = true) -> Animation {
    Animation("\(spelling).repeatCount(\(count), autoreverses: \(autoreverses))")
  }

  public func repeatForever(autoreverses: Bool = true) -> Animation {
    Animation("\(spelling).repeatForever(autoreverses: \(autoreverses))")
  }

  private static func preset(_ name: String, _ duration: Double, _ extraBounce: Double) -> Animation {
    Animation("\(name)(duration: \(duration), extraBounce: \(extraBounce))")
  }
}
