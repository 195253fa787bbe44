internal import WhorlMotion
internal import WhorlSupport

/// SwiftUI's `Spring`: the closed form, which keyframes use.
///
/// `withAnimation(.spring…)` advances in steps instead, and differs from this by about 1% of the travel. For that
/// motion, use ``Motion``.
public struct Spring: Hashable, Sendable {
  private let model: WhorlMotion.Spring

  public init(duration: Double = 0.5, bounce: Double = 0) throws(Issue) {
    do { model = try WhorlMotion.Spring(duration: duration, bounce: bounce) } catch { throw Issue(error) }
  }

  /// As in SwiftUI, damping beyond the critical counts as critical.
  public init(mass: Double = 1, stiffness: Double, damping: Double) throws(Issue) {
    do { model = try WhorlMotion.Spring(mass: mass, stiffness: stiffness, damping: damping) } catch {
      throw Issue(error)
    }
  }

  public var duration: Double { model.duration }
  public var bounce: Double { model.bounce }
  /// For a mass of 1.
  public var stiffness: Double { model.stiffness }
  public var damping: Double { model.damping }
  /// When it stays within a thousandth of its travel, by SwiftUI's estimate.
  public var settlingDuration: Double { model.settlingDuration() }

  /// How far it has moved from 0 towards `target`.
  public func value(target: Double, initialVelocity: Double = 0, time: Double) -> Double {
    model.state(at: max(time, 0), target: target, velocity: initialVelocity).value
  }

  public func velocity(target: Double, initialVelocity: Double = 0, time: Double) -> Double {
    model.state(at: max(time, 0), target: target, velocity: initialVelocity).velocity
  }
}
