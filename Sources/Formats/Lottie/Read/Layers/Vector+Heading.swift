import Foundation
import WhorlComposition
import WhorlGeometry
import WhorlSignal

extension Vector {
  /// The direction is taken over this part of a stretch, which passes over the small corners of a measured route.
  private static let reach: Double = 0.005
  /// A stretch's heading is first sampled in this many steps, in each of which it turns by less than 180°.
  private static let steps: Int = 32

  /// The direction in which the point moves, in degrees.
  ///
  /// Before the point first moves and after it last has, that motion's direction holds. During a rest in between, the
  /// direction is 0, as it is in lottie-web.
  var heading: Signal {
    var pieces: [Piece] = []
    Signal.forEachStretch(of: [x, y]) { axes, start, end in
      if axes.contains(where: { $0.curve != nil }) {
        pieces.append(Self.heading(of: axes, from: start, to: end))
      } else {
        pieces.append(Piece(at: start, holding: end == .infinity ? pieces.last?.value(at: start) ?? 0 : 0))
      }
    }
    if pieces.count > 1 && pieces[0].curve == nil { pieces[0].base = pieces[1].value(at: pieces[1].start) }
    return Signal(pieces: pieces)
  }

  private static func heading(of axes: [Piece], from start: Double, to end: Double) -> Piece {
    let length = end - start
    @Sendable func heading(at time: Double, near reference: Double) -> Double {
      let earlier = max(time - length * reach, start)
      let later = min(time + length * reach, end)
      let steps = axes.map { $0.value(at: later) - $0.value(at: earlier) }
      guard steps != [0, 0] else { return reference }
      return reference + (atan2(steps[1], steps[0]) * 180 / .pi - reference).remainder(dividingBy: 360)
    }

    var last = heading(at: start + length / 2, near: 0)
    let references = (0...steps).map { step in
      last = heading(at: start + length * Double(step) / Double(steps), near: last)
      return last
    }
    return Piece(from: start, to: end, resolution: length / Double(steps), cost: 2 * (axes[0].cost + axes[1].cost)) {
      let step = Int((($0 - start) / length * Double(steps)).rounded())
      return heading(at: $0, near: references[min(max(step, 0), steps)])
    }
  }
}
