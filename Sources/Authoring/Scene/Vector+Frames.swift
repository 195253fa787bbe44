import Foundation
import WhorlComposition
import WhorlSignal

extension Vector {
  /// Where this unit point lies in a frame that is centred on the origin. The unit point (0, 0) is the frame's top left
  /// corner, and (1, 1) is its bottom right one.
  package func located(inFrameOf size: Vector) -> Vector {
    mapSignals { $0.scaled(by: 1, plus: -0.5) } * size
  }

  func scaled(by factor: Signal) -> Vector {
    mapSignals { $0 * factor }
  }

  /// The vector as a size, which cannot be negative.
  package var clampedToZero: Vector {
    mapSignals { $0.clamped(to: 0) }
  }

  /// The vector turned clockwise.
  package func rotated(byDegrees angle: Signal) -> Vector {
    // Between them, the sine and the cosine turn back at every quarter turn.
    let quarterTurns = max(1, (angle.range.upperBound - angle.range.lowerBound) / 90)
    let cosine = angle.map(detail: quarterTurns) { cos($0 * .pi / 180) }
    let sine = angle.map(detail: quarterTurns) { sin($0 * .pi / 180) }
    return Vector(x * cosine - y * sine, x * sine + y * cosine)
  }

  /// The uniform scale at which `content` just fits in this size. Nil if the content is a point.
  func scaleToFit(_ content: Vector) -> Signal? {
    // A side that shrinks to nothing would need a boundless scale, so it counts as this fraction of its longest.
    let mostShrinking = 1000.0
    func scale(fitting side: Signal, into room: Signal) -> Signal? {
      side.peak > Vector.leastSize ? room.divided(by: side, atLeast: side.peak / mostShrinking) : nil
    }

    let horizontal = scale(fitting: content.x, into: x)
    let vertical = scale(fitting: content.y, into: y)
    guard let horizontal, let vertical else { return horizontal ?? vertical }
    return .smaller(horizontal, vertical)
  }
}
