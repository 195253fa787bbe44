/// How a change of value plays out, as SwiftUI's `Animation`.
package struct Animation: Hashable, Sendable {
  package enum Base: Hashable, Sendable {
    case curve(UnitCurve, duration: Double)
    /// Stepped. It takes over the velocity of a stepped spring that it interrupts.
    case spring(Spring, blendDuration: Double)
    /// By the closed form. Its velocity is in whole distances a second.
    case interpolatingSpring(Spring, initialVelocity: Double)
  }

  package enum Modifier: Hashable, Sendable {
    case delay(Double)
    case speed(Double)
    /// A count of nil repeats for ever.
    case repeats(count: Int?, autoreverses: Bool)
  }

  package var base: Base
  /// Innermost first, as they are written.
  package var modifiers: [Modifier] = []

  package init(_ base: Base) { self.base = base }

  package var isEndless: Bool {
    modifiers.contains { if case .repeats(nil, _) = $0 { true } else { false } }
  }

  /// All delays and speeds as one of each; nil for an animation that repeats.
  var timing: (speed: Double, delay: Double)? {
    var (speed, delay): (Double, Double) = (1, 0)
    for modifier in modifiers {
      switch modifier {
      case .delay(let seconds): delay += seconds
      case .speed(let factor): (speed, delay) = (speed * factor, delay / factor)
      case .repeats: return nil
      }
    }
    return (speed, delay)
  }
}
