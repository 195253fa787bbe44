import WhorlMotion
import WhorlSignal
import WhorlSupport

/// A value in motion, for code of the user's that must see it in each frame.
///
/// A vector of the user's cannot be taken apart into numbers. But the motion is linear, so the value is its target plus,
/// for each animated change, the distance that this change left times a weight that goes from 1 to 0.
final class Interpolator<Value: VectorArithmetic> {
  private struct Remainder {
    let distance: Value
    var weight: Channel = .init(1)
    var playback: Playback = .init([.init(at: 0, holding: 1)])

    /// A spring that is interrupted again and again never rests, but what is left of it dies away.
    var isSpent: Bool {
      let negligible = 1e-7
      return [0, Playback.frameDuration].allSatisfy { abs(weight.value(at: Stage.current.now + $0)) < negligible }
        && playback.isInLastMotion
    }
  }

  private(set) var target: Value?
  /// How often the target has changed.
  private(set) var changeCount: Int = 0
  private var remainders: [Remainder] = []

  /// The value now. Reading it asks for the frames that are still to come.
  var value: Value {
    remainders.reduce(target ?? .zero) { $0 + $1.distance.scaled(by: $1.playback.currentValue()) }
  }

  func aim(at newTarget: Value, with transaction: Transaction) {
    defer { target = newTarget }
    guard let target, target != newTarget else { return }
    changeCount += 1

    let stage = Stage.current
    guard let animation = stage.animations.start(transaction) else { return }
    remainders.removeAll(where: \.isSpent)
    remainders.append(Remainder(distance: target - newTarget))
    for index in remainders.indices {
      _ = stage.journal.attempt { () throws(Diagnostic) in
        try remainders[index].weight.animate(
          to: 0, at: stage.now, with: animation.engine, horizon: stage.request.horizon, cache: stage.animations.cache)
      }
      remainders[index].playback = Playback(remainders[index].weight.signal.pieces)
    }
  }
}

extension Animatable {
  /// A copy with the data of this moment, and whether those differ from the last pass's.
  func interpolated(at site: Site) -> (Self, hasMoved: Bool) {
    let interpolator = site.node.memory(Interpolator<AnimatableData>())
    interpolator.aim(at: animatableData, with: site.transaction)

    var copy = self
    let data = interpolator.value
    if data != animatableData { copy.animatableData = data }
    return (copy, site.notice(data))
  }
}
