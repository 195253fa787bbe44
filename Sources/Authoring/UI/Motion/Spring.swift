import WhorlMotion
import WhorlSupport

public struct Spring: Hashable, Sendable {
  public let response: Double
  public let dampingRatio: Double

  public init(response: Double, dampingRatio: Double) {
    self.response = response
    self.dampingRatio = dampingRatio
  }

  public init(duration: Double = 0.5, bounce: Double = 0) {
    self.init(response: duration, dampingRatio: bounce >= 0 ? 1 - bounce : 1 / (1 + bounce))
  }

  public init(mass: Double = 1, stiffness: Double, damping: Double, allowOverDamping: Bool = false) {
    let ratio = damping / (2 * (stiffness * mass).squareRoot())
    self.init(
      response: 2 * .pi * (mass / stiffness).squareRoot(), dampingRatio: allowOverDamping ? ratio : min(ratio, 1))
  }

  public init(settlingDuration: Double, dampingRatio: Double, epsilon: Double = 0.001) {
    let spring = Stage.current.journal.attempt { () throws(Diagnostic) in
      try WhorlMotion.Spring(settlingDuration: settlingDuration, dampingRatio: dampingRatio, epsilon: epsilon)
    }
    self.init(response: spring?.duration ?? settlingDuration, dampingRatio: spring?.dampingRatio ?? dampingRatio)
  }

  public static var smooth: Spring { smooth() }
  public static var snappy: Spring { snappy() }
  public static var bouncy: Spring { bouncy() }

  public static func smooth(duration: Double = 0.5, extraBounce: Double = 0) -> Spring {
    Spring(duration: duration, bounce: extraBounce)
  }

  public static func snappy(duration: Double = 0.5, extraBounce: Double = 0) -> Spring {
    Spring(duration: duration, bounce: 0.15 + extraBounce)
  }

  public static func bouncy(duration: Double = 0.5, extraBounce: Double = 0) -> Spring {
    Spring(duration: duration, bounce: 0.3 + extraBounce)
  }

  public var duration: Double { response }
  public var bounce: Double { engine?.bounce ?? 0 }
  public var mass: Double { 1 }
  public var stiffness: Double { engine?.stiffness ?? 0 }
  public var damping: Double { engine?.damping ?? 0 }
  public var settlingDuration: Double { engine?.settlingDuration() ?? 0 }

  /// The motion is linear in the target and in the velocity, so two runs of a number serve for any vector.
  public func value<Value: VectorArithmetic>(target: Value, initialVelocity: Value = .zero, time: Double) -> Value {
    guard let engine else { return target }
    return target.scaled(by: engine.state(at: time, target: 1, velocity: 0).value)
      + initialVelocity.scaled(by: engine.state(at: time, target: 0, velocity: 1).value)
  }

  var spelling: String { "Spring(response: \(response), dampingRatio: \(dampingRatio))" }

  /// Nil after an error.
  var engine: WhorlMotion.Spring? {
    Stage.current.journal.attempt { () throws(Diagnostic) in try WhorlMotion.Spring(parsing: spelling) }
  }
}

public struct UnitCurve: Hashable, Sendable {
  public static let linear: UnitCurve = .init(spelling: ".linear")
  public static let easeIn: UnitCurve = .init(spelling: ".easeIn")
  public static let easeOut: UnitCurve = .init(spelling: ".easeOut")
  public static let easeInOut: UnitCurve = .init(spelling: ".easeInOut")
  public static let circularEaseIn: UnitCurve = .init(spelling: ".circularEaseIn")
  public static let circularEaseOut: UnitCurve = .init(spelling: ".circularEaseOut")
  public static let circularEaseInOut: UnitCurve = .init(spelling: ".circularEaseInOut")

  let spelling: String

  /// A handle's x is a time, and is kept within the animation.
  public static func bezier(startControlPoint start: UnitPoint, endControlPoint end: UnitPoint) -> UnitCurve {
    let handles = [start, end].map { "\(min(max($0.x, 0), 1)), \($0.y)" }
    return UnitCurve(spelling: "cubic-bezier(\(handles[0]), \(handles[1]))")
  }

  public func value(at progress: Double) -> Double { engine?.value(at: progress) ?? progress }
  public func velocity(at progress: Double) -> Double { engine?.velocity(at: progress) ?? 1 }

  /// Nil after an error.
  var engine: WhorlMotion.UnitCurve? {
    Stage.current.journal.attempt { () throws(Diagnostic) in try WhorlMotion.UnitCurve(parsing: spelling) }
  }
}
