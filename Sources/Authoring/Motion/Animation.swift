/// How a change of value plays out, as SwiftUI's `Animation`.
package struct Animation: Hashable, Sendable {
  /// The motion before any modifier.
  package enum Base: Hashable, Sendable {
    case curve(UnitCurve, duration: Double)
    /// A spring that advances in fixed steps, and takes over the velocity of such a spring that it interrupts.
    case spring(Spring, blendDuration: Double)
    /// A spring that follows the closed form. A velocity of 1 covers the whole travel in a second.
    case interpolatingSpring(Spring, initialVelocity: Double)
  }

  package enum Modifier: Hashable, Sendable {
    /// A negative delay starts the animation that far in.
    case delay(Double)
    case speed(Double)
    /// A count of nil repeats for ever.
    case repeats(count: Int?, autoreverses: Bool)
    /// Changes no motion, only `logicalDuration`.
    case logicallyComplete(after: Double)
  }

  /// All of an animation's delays and speeds as one of each. The delay is in the scene's seconds.
  struct Timing {
    var speed: Double = 1.0
    var delay: Double = 0.0
  }

  /// No animation, and no scene, lasts longer than a day.
  package static let longestDuration: Double = 86_400.0
  /// A duration up to this many seconds is a jump, since dividing by it would give a useless rate.
  static let shortestDuration: Double = 1e-6

  package var base: Base
  /// The modifiers in the order written, each of which wraps those before it.
  package var modifiers: [Modifier] = []

  package init(_ base: Base) {
    self.base = base
  }

  /// Whether the animation repeats for ever.
  package var isEndless: Bool {
    modifiers.contains { modifier in
      if case .repeats(count: nil, _) = modifier { true } else { false }
    }
  }

  /// The modifiers' combined effect, or nil for an animation that repeats or that starts part of the way in.
  var timing: Timing? {
    var timing = Timing()
    for modifier in modifiers {
      switch modifier {
      case .delay(let seconds):
        timing.delay += seconds
      case .speed(let factor):
        timing.speed *= factor
        timing.delay /= factor
      case .repeats:
        return nil
      case .logicallyComplete:
        break
      }
      if timing.delay < 0 { return nil }
    }
    return timing
  }

  /// Whether the animation says for itself when it looks finished.
  package var statesLogicalDuration: Bool {
    modifiers.contains { modifier in
      if case .logicallyComplete = modifier { true } else { false }
    }
  }

  /// When the animation looks finished, which SwiftUI calls logically complete. For a spring that is its `duration`,
  /// long before it rests. Nil if it is no earlier than the end.
  package var logicalDuration: Double? {
    var duration: Double? =
      switch base {
      case .curve: nil
      case .spring(let spring, _), .interpolatingSpring(let spring, _): spring.duration
      }
    for modifier in modifiers {
      switch modifier {
      case .delay(let seconds): duration = duration.map { max($0 + seconds, 0) }
      case .speed(let factor): duration = duration.map { $0 / factor }
      case .repeats: duration = nil
      case .logicallyComplete(let seconds): duration = seconds
      }
    }
    return duration
  }
}
