import WhorlMotion
import WhorlSignal

/// One value that starts at `initial` and is sent to each target in turn.
struct Run {
  let signal: Signal
  /// When the last change ends.
  let end: Double

  init(from initial: Double = 0, horizon: Double = 10, _ changes: [(at: Double, to: Double, with: String)]) throws {
    let cache = MotionCache()
    var channel = Channel(initial)
    var end = 0.0
    for change in changes {
      end = try channel.animate(
        to: change.to, at: change.at, with: Animation(parsing: change.with), horizon: horizon, cache: cache)
    }
    self.signal = channel.signal
    self.end = end
  }

  init(_ animation: String) throws { try self.init([(0, 1, animation)]) }

  init(_ track: [Keyframe], from initial: Double = 0) throws {
    let pieces = try Keyframe.pieces(of: track, from: [initial], at: 0, cache: MotionCache())[0]
    signal = Signal(pieces: pieces)
    end = pieces[pieces.count - 1].start
  }

  subscript(time: Double) -> Double { signal.value(at: time) }

  func velocity(from start: Double, to end: Double) -> Double { (self[end] - self[start]) / (end - start) }
}

func near(_ a: Double, _ b: Double, within tolerance: Double = 1e-9) -> Bool { abs(a - b) <= tolerance }
