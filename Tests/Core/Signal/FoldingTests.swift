import Foundation
import Synchronization
import Testing
import WhorlSignal

/// A wave that waits for `delay`, and then rises from 0 to 1 and falls back once in each period, until 50 s.
private struct Wave {
  static let end = 50.0

  let delay: Double
  let period: Double

  var cycleCount: Int { Int((Self.end - delay) / period) }

  func value(at time: Double) -> Double {
    let phase = min(max(time - delay, 0) / period, Double(cycleCount))
    return (1 - cos(2 * .pi * phase)) / 2
  }

  func signal(onSample: @escaping @Sendable () -> Void = {}) throws -> Signal {
    let cycle = Piece(from: delay, to: delay + period, resolution: period / 8) { time in
      onSample()
      return value(at: time)
    }
    let once = Signal(pieces: [Piece(at: 0, holding: 0), cycle, Piece(at: delay + period, holding: 0)])
    return once.unfolded(by: try #require(Repetition(start: delay, period: period, until: Self.end)))
  }
}

/// Signals that keep one cycle behave as the formula of all their cycles does.
@Suite struct FoldingTests {
  private static let times = Array(stride(from: 0.013, to: Wave.end + 2, by: 0.171))

  private func waves(seed: Int) -> (Wave, Wave) {
    var random = Motions(seed: seed)
    let period = random.number(0.5...2)
    let otherPeriod = [period, 2 * period, random.number(0.5...2)][seed % 3]
    return (Wave(delay: random.number(0...3), period: period), Wave(delay: random.number(0...3), period: otherPeriod))
  }

  private func expect(_ signal: Signal, follows formula: (Double) -> Double, _ name: Comment) {
    #expect(Self.times.allSatisfy { abs(signal.value(at: $0) - formula($0)) < 1e-7 }, name)
  }

  @Test(arguments: 0..<12) func operationsKeepTheValues(seed: Int) throws {
    let (first, second) = waves(seed: seed)
    let a = try first.signal()
    let b = try second.signal()

    expect(a, follows: first.value, "itself")
    expect(Signal(pieces: a.pieces), follows: first.value, "played out")
    expect(a * b + a, follows: { first.value(at: $0) * (second.value(at: $0) + 1) }, "arithmetic")
    expect(a.clamped(to: 0.2, 0.7), follows: { min(max(first.value(at: $0), 0.2), 0.7) }, "clamped")
    expect(.larger(a, b), follows: { max(first.value(at: $0), second.value(at: $0)) }, "larger")
    expect(a.stopped(at: 31.4), follows: { first.value(at: min($0, 31.4)) }, "stopped")
    expect(a.delayed(by: 0.7), follows: { first.value(at: $0 - 0.7) }, "later")
    expect(a.delayed(by: -7.3), follows: { first.value(at: $0 + 7.3) }, "earlier")
    expect(a.tabulated(within: 1e-8), follows: first.value, "tabulated")
  }

  @Test(arguments: 0..<6) func copiedKeysStayWithinTheTolerance(seed: Int) throws {
    let (first, second) = waves(seed: seed)
    let keys = try Fitter().fit([first.signal(), second.signal()], tolerance: 0.01).keys
    for (component, wave) in [first, second].enumerated() {
      #expect(Self.times.allSatisfy { abs(keys.value(at: $0, component: component) - wave.value(at: $0)) <= 0.01 })
    }
  }

  @Test func aHundredTimesTheCyclesTakeNoMoreSamples() throws {
    func sampleCount(period: Double) throws -> Int {
      let count = Mutex(0)
      let wave = try Wave(delay: 0.3, period: period).signal { count.withLock { $0 += 1 } }
      _ = try Fitter().fit([wave, wave.map { $0 * $0 }], tolerance: 0.01)
      return count.withLock { $0 }
    }
    #expect(try Double(sampleCount(period: 0.1)) < 1.2 * Double(sampleCount(period: 10)))
  }

  @Test func motionThatIsTooMuchWorkIsRefusedForThat() {
    let dear = Piece(from: 0, to: 10, resolution: 0.1, cost: Fitter.workLimit / 1000) { sin(9 * $0) }
    #expect(throws: Fitter.Refusal.tooMuchWork) {
      try Fitter().fit([Signal(pieces: [dear, Piece(at: 10, holding: sin(90))])], tolerance: 0.001)
    }
  }
}
