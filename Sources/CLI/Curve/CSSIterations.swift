import WhorlMotion
import WhorlSignal
import WhorlSupport

/// An animation's repeats as CSS counts them.
///
/// On the way back, CSS's `alternate` plays a curve E backwards, while SwiftUI follows 1 − E(t). The two agree only for a
/// symmetric curve. For any other, one iteration holds both the way out and the way back.
struct CSSIterations {
  /// What one iteration plays. If it is endless, an iteration is one of its cycles.
  private(set) var pass: Animation
  /// It is infinite for an endless animation, and ends in a half if the last iteration stops before the way back.
  private(set) var count: Double
  private(set) var alternates: Bool = false

  /// The animation as one iteration, or as one cycle for each. An endless one must have no lead-in.
  init(whole animation: Animation) {
    pass = animation
    count = animation.isEndless ? .infinity : 1
  }

  /// `animation` either has no modifiers, or ends with the one that repeats it.
  init(of animation: Animation) throws(Diagnostic) {
    self.init(whole: animation)

    var oneWay = animation
    guard case .repeats(let passCount, let autoreverses) = oneWay.modifiers.popLast() else { return }
    let (channel, seconds) = try FittedCurve.play(oneWay, until: 0)
    guard seconds > 0 && passCount != 1 else {
      self.init(whole: oneWay)
      return
    }

    let passes = passCount.map(Double.init) ?? .infinity
    // After an even count, SwiftUI jumps from the start to the target, which `alternate` would not.
    let isEven = passCount?.isMultiple(of: 2) == true
    if !autoreverses || (oneWay.asBezier?.easing.isSymmetric == true && !isEven) {
      pass = oneWay
      count = passes
      alternates = autoreverses
    } else if passCount != nil && (isEven || channel.value(at: 0) == 0) {
      // An odd count stops where the way back starts. That is the target only if the way out starts at 0.
      pass = oneWay.modified(by: .repeats(count: 2, autoreverses: true))
      count = passes / 2
    }
  }
}

extension Animation {
  /// The curve and its duration, if the whole animation is one Bézier curve.
  var asBezier: (easing: Easing, seconds: Double)? {
    let retiming = Retiming(of: self)
    guard case .curve(.bezier(let easing), let seconds) = base,
      retiming.core.modifiers.isEmpty && retiming.wait == 0 && retiming.skipped == 0
    else { return nil }
    return (easing, seconds / retiming.speed)
  }

  func modified(by modifier: Modifier) -> Animation {
    var copy = self
    copy.modifiers.append(modifier)
    return copy
  }
}

extension Easing {
  /// Handles that miss each other's mirror image by less than this do so by rounding, as 1 − 0.42 misses 0.58.
  private static let symmetryTolerance: Double = 1e-9

  /// Whether the curve looks the same when it is turned upside down about its middle.
  fileprivate var isSymmetric: Bool {
    isLinear || max(abs(x1 + x2 - 1), abs(y1 + y2 - 1)) < Self.symmetryTolerance
  }
}
