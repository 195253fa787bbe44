import Foundation
import Testing
import WhorlMotion
import WhorlSignal

@Suite struct AlgebraTests {
  @Test(arguments: 0..<40) func operationsAgreeWithPlainEvaluation(seed: Int) throws {
    var motions = Motions(seed: seed)
    let a = try motions.signal(reach: 9)
    let b = try motions.signal(reach: 9)
    let level = motions.number(-2...2)
    let cases: [(String, Signal, (Double, Double) -> Double)] = [
      ("sum", a + b, +), ("difference", a - b, -), ("product", a * b, *),
      ("larger", .larger(a, b), { max($0, $1) }), ("smaller", .smaller(a, b), { min($0, $1) }),
      ("clamped", a.clamped(to: level, level + 2), { x, _ in min(max(x, level), level + 2) }),
      ("exceeds", a.exceeds(level), { x, _ in x > level ? 1 : 0 }),
      ("divided", a.divided(by: b, atLeast: 0.5), { $0 / max($1, 0.5) }),
      ("map", a.map { sin($0) }, { x, _ in sin(x) }),
      ("floored", try #require(a.floored(limit: 10_000)), { x, _ in x.rounded(.down) }),
    ]
    let samples = times(of: [a, b], perPiece: 40).map { ($0, a.value(at: $0), b.value(at: $0)) }
    for (name, signal, plain) in cases {
      #expect(samples.first { abs(signal.value(at: $0) - plain($1, $2)) > 1e-8 }?.0 == nil, "\(name)")
    }
  }

  @Test(arguments: 0..<10) func combinedSignalsKeepTheirOrder(seed: Int) throws {
    var motions = Motions(seed: seed)
    let a = try motions.signal(reach: 9)
    let b = try motions.signal(reach: 9)
    let ofTwo = Signal.combine(a, b) { first, second in first * 3 - second }
    let ofThree = Signal.combine(a, b, Signal(3)) { first, second, third in first * third - second }
    let ofList = Signal.combine([a, Signal(3), b]) { values in values[0] * values[1] - values[2] }

    for time in times(of: [a, b], perPiece: 10) {
      let expected = a.value(at: time) * 3 - b.value(at: time)
      for signal in [ofTwo, ofThree, ofList] { #expect(abs(signal.value(at: time) - expected) < 1e-8) }
    }
  }

  @Test(arguments: 0..<40) func rangeHoldsEveryValueAndNoMore(seed: Int) throws {
    var motions = Motions(seed: seed)
    let signal = try motions.signal(reach: 1) * motions.signal(reach: 1) + motions.signal(reach: 1)
    let values = times(of: [signal], perPiece: 300).map(signal.value)
    let low = try #require(values.min())
    let high = try #require(values.max())
    #expect((-1e-6...0.02).contains(low - signal.range.lowerBound))
    #expect((-1e-6...0.02).contains(signal.range.upperBound - high))
  }

  @Test(arguments: 0..<10) func stoppedHoldsItsLastValue(seed: Int) throws {
    var motions = Motions(seed: seed)
    let signal = try motions.signal(reach: 9)
    let end = motions.number(0...1.5)
    let stopped = signal.stopped(at: end)
    #expect(times(of: [signal], perPiece: 20).allSatisfy { stopped.value(at: $0) == signal.value(at: min($0, end)) })
  }

  @Test func jumpAtTheStopCountsOnlyIfInclusive() throws {
    let signal = try motion([(0, 1, "linear(duration: 1)"), (1, 5, "none")])
    #expect(signal.stopped(at: 1).value(at: 2) == 5)
    #expect(signal.stopped(at: 1, inclusive: false).value(at: 2) == 1)
  }

  @Test func multiplesOfOneCurveStayOnIt() throws {
    let signal = try motion([(0, 1, "bouncy")])
    #expect((signal + signal.complement).constant == 1)
    #expect(Fitter.moveTogether([signal * 3 + 2, signal.complement]))
    #expect(!Fitter.moveTogether([signal, signal * signal]))
  }

  @Test func flooredKeepsToItsLimitAndThinsOutFastCounts() throws {
    #expect(try motion([(0, 100, "linear(duration: 10)")]).floored(limit: 50) == nil)
    let fast = try motion([(0, 1e6, "easeInOut(duration: 1)")])
    let counted = try #require(fast.floored(limit: 1000))
    #expect(counted.value(at: 1) == 1e6)
    for time in stride(from: 0.02, to: 1, by: 0.01) {
      #expect((fast.value(at: time - 1 / 60) - 1...fast.value(at: time) + 1e-6).contains(counted.value(at: time)))
    }
  }
}
