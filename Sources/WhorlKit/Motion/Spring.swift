internal import WhorlMotion
internal import WhorlSupport

/// SwiftUI's `Spring`: the closed form, which keyframes use.
///
/// `withAnimation(.spring…)` advances in steps instead, and differs from this by about 1% of the travel. For that
/// motion, use ``Motion``.
public struct Spring: Hashable, Sendable {
  private let model: WhorlMotion.Spring

  /// A spring whose `bounce` lies between -1 and 1. At 0 it arrives without overshooting.
  public init(duration: Double = 0.5, bounce: Double = 0) throws(Issue) {
    model = try throwingIssue { () throws(Diagnostic) in try WhorlMotion.Spring(duration: duration, bounce: bounce) }
  }

  /// A spring by its physical constants. As in SwiftUI, damping beyond the critical counts as critical.
  public init(mass: Double = 1, stiffness: Double, damping: Double) throws(Issue) {
    model = try throwingIssue { () throws(Diagnostic) in
      try WhorlMotion.Spring(mass: mass, stiffness: stiffness, damping: damping)
    }
  }

  /// The period that the spring would have without damping, in seconds.
  public var duration: Double { model.duration }
  /// How much the spring overshoots, from -1 to 1. It does so only above 0.
  public var bounce: Double { model.bounce }
  /// The stiffness, for a mass of 1.
  public var stiffness: Double { model.stiffness }
  /// The damping, for a mass of 1.
  public var damping: Double { model.damping }
  /// When the spring has come to stay within a thousandth of its travel, by SwiftUI's estimate.
  public var settlingDuration: Double { model.settlingDuration() }

  /// How far the spring has moved at `time`, from 0 towards `target`.
  public func value(target: Double, initialVelocity: Double = 0, time: Double) -> Double {
    model.state(at: max(time, 0), target: target, velocity: initialVelocity).value
  }

  /// How fast the spring moves at `time`, on its way from 0 to `target`.
  public func velocity(target: Double, initialVelocity: Double = 0, time: Double) -> Double {
    model.state(at: max(time, 0), target: target, velocity: initialVelocity).velocity
  }
}
