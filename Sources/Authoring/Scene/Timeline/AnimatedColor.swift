import WhorlComposition
import WhorlSignal

/// A colour in motion, as the numbers that SwiftUI blends.
package struct AnimatedColor {
  /// The way to Oklab and back is exact only to about a millionth. A channel that comes back this near to one of the
  /// 256 levels of a written colour is put on that level.
  private static let roundTripTolerance: Double = 2e-5

  package let oklab: [Signal]
  /// A spring may carry this beyond 0 and 1.
  package let alpha: Signal

  package init(oklab: [Signal], alpha: Signal) {
    self.oklab = oklab
    self.alpha = alpha
  }

  package var clampedAlpha: Signal { alpha.clamped(to: 0, 1) }

  package var rgb: RGB {
    RGB(oklab: oklab) { channel in
      let nearestLevel = (channel * 255).rounded() / 255
      return abs(channel - nearestLevel) < Self.roundTripTolerance ? nearestLevel : channel
    }
  }

  package func stop(at offset: Double) -> Gradient.Stop {
    Gradient.Stop(offset: offset, color: rgb, alpha: clampedAlpha)
  }

  package func mixed(with other: AnimatedColor, by amount: Double) -> AnimatedColor {
    AnimatedColor(
      oklab: zip(oklab, other.oklab).map { $0.mixed(with: $1, by: Signal(amount)) },
      alpha: alpha.mixed(with: other.alpha, by: Signal(amount)))
  }
}
