import Foundation
import WhorlMotion
import WhorlSignal

/// A value that starts at 0 and is sent to each target in turn.
func motion(_ changes: [(at: Double, to: Double, with: String)], cache: MotionCache = MotionCache()) throws -> Signal {
  var channel = Channel(0)
  for change in changes {
    _ = try channel.animate(
      to: change.to, at: change.at, with: Animation(parsing: change.with), horizon: 8, cache: cache)
  }
  return channel.signal
}

/// Seeded motions, with interruptions among them. Some tests list seeds that were hard, which ties them to this generator.
struct Motions {
  private var state: [UInt16]

  init(seed: Int) { state = [7, UInt16(seed) &* 25173, UInt16(seed) &* 40503] }

  mutating func number(_ range: ClosedRange<Double>) -> Double {
    range.lowerBound + (range.upperBound - range.lowerBound) * erand48(&state)
  }

  mutating func animation() -> String {
    let duration = "duration: \(number(0.25...1))"
    return switch nrand48(&state) % 7 {
    case 0, 1: "spring(\(duration), bounce: \(number(-0.5...0.9)))"
    case 2: "interpolatingSpring(\(duration), bounce: \(number(0...0.6)), initialVelocity: \(number(-5...20)))"
    case 3: "timingCurve(\(number(0...1)), \(number(-1...2)), \(number(0...1)), \(number(-1...2)), \(duration))"
    case 4: ["circularEaseIn", "circularEaseOut", "circularEaseInOut"][nrand48(&state) % 3] + "(\(duration))"
    case 5: ["linear", "easeIn", "easeInOut"][nrand48(&state) % 3] + "(\(duration))"
    default: ["none", "easeOut.delay(0.1).repeatCount(2)", "timingCurve(1, 0, 0, 1)"][nrand48(&state) % 3]
    }
  }

  mutating func signal(reach: Double) throws -> Signal {
    var time = 0.0
    return try motion(
      (0...nrand48(&state) % 3).map { _ in
        time += number(0.05...0.6)
        return (time, number(-reach...reach), animation())
      })
  }
}

/// Times all through the signals' motion, and closer together near the ends of each piece.
func times(of signals: [Signal], perPiece count: Int) -> [Double] {
  let edges = Set(signals.flatMap { $0.pieces.map(\.start) }).sorted()
  let angles = (0..<count).map { Double.pi * (Double($0) + 0.43) / Double(count) }
  let fractions = angles.map { (1 - cos($0)) / 2 }
  let ends: [Double] = edges.dropFirst() + [edges[edges.count - 1] + 1]
  return zip(edges, ends).flatMap { start, end in fractions.map { start + (end - start) * $0 } }
}
