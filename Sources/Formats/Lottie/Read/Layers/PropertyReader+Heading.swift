import Foundation
import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

extension PropertyReader {
  /// The direction in which a position moves, in degrees. It is found over all the keys, since the direction of motion
  /// that is over before the layer shows still holds.
  func heading(of position: JSONView?) -> Signal {
    guard let position else { return 0 }
    let frames = [position, position["x"], position["y"]].flatMap { $0?["k"].flatMap(KeyList.init)?.frames ?? [] }
    guard let first = frames.min(), let last = frames.max(), first < last else { return 0 }

    // On this clock a second is a frame.
    let heading = on(Clock(from: first, frameCount: last - first, frameRate: 1)).vector(position).heading
    var course = Course(heading.value(at: 0))
    for piece in heading.pieces { course.append(piece.retimed(speed: 1, delay: first)) }
    return play(course, for: position)
  }
}

extension Vector {
  /// The direction is taken over this part of a stretch.
  private static let reach: Double = 0.001
  /// A stretch's heading is first sampled in this many steps, in each of which it turns by less than 180°.
  private static let steps: Int = 32

  /// The direction in which the point moves, in degrees.
  ///
  /// Before the point first moves and after it last has, that motion's direction holds. During a rest in between, the
  /// direction is 0, as it is in lottie-web.
  fileprivate var heading: Signal {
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
