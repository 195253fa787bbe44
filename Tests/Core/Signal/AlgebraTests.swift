import Foundation
import Testing
import WhorlMotion
import WhorlSignal

@Suite struct AlgebraTests {
  @Test(arguments: 0..<40) func operationsAgreeWithPlainEvaluation(seed: Int) throws {
    var motions = Motions(seed: seed)
    let (a, b) = try (motions.signal(reach: 9), motions.signal(reach: 9))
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

  @Test(arguments: 0..<40) func rangeHoldsEveryValueAndNoMore(seed: Int) throws {
    var motions = Motions(seed: seed)
    let signal = try motions.signal(reach: 1) * motions.signal(reach: 1) + motions.signal(reach: 1)
    let values = times(of: [signal], perPiece: 300).map(signal.value)
    let (low, high) = try (#require(values.min()), #require(values.max()))
    #expect((-1e-6...0.02).contains(low - signal.range.lowerBound))
    #expect((-1e-6...0.02).contains(signal.range.upperBound - high))
  }

  @Test(arguments: 0..<10) func stoppedHoldsItsLastValue(seed: Int) throws {
    var motions = Motions(seed: seed)
    let (signal, end) = (try motions.signal(reach: 9), motions.number(0...1.5))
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

  @Test(arguments: 0..<100) func simplifiedKeysMoveAlike(seed: Int) {
    var motions = Motions(seed: seed)
    var (keys, time) = (Keys(dimension: 1), 0.0)
    for _ in 0..<8 {
      time += Double(Int(motions.number(0...2)))
      let departure = [Departure.hold, .linear, .eased(Easing(0.4, 0, 1, 1))][Int(motions.number(0...3))]
      keys.append(Key(time: time, departure: departure), value: [Double(Int(motions.number(0...2.5)))])
    }
    var simple = keys
    simple.simplify()
    let signal = keys.signal(0)
    #expect(simple.keys.count <= keys.keys.count)
    for time in stride(from: 0, to: 9, by: 0.25) {
      #expect(abs(simple.value(at: time, component: 0) - keys.value(at: time, component: 0)) < 1e-12)
      #expect(abs(signal.value(at: time) - keys.value(at: time, component: 0)) < 1e-12)
    }
  }

  @Test(arguments: [
    ("easeIn(duration: 0.25).repeatForever()", 0.5), ("linear(duration: 0.5).delay(0.5).repeatForever()", 2),
    ("easeOut(duration: 0.5).repeatForever(autoreverses: false)", 0.5),
  ])
  func repetitionIsFound(animation: String, period: Double) throws {
    let signal = try motion([(0, 10, animation)]).stopped(at: 8, inclusive: false)
    let found = try #require(Signal.period(of: [signal], until: 8, holdsEnd: false, allowance: 0.01))
    #expect(abs(found - period) < 1e-9)
  }

  @Test(arguments: ["easeIn(duration: 0.25).repeatCount(13)", "easeIn(duration: 0.25).repeatForever().delay(1.5)"])
  func repetitionThatEndsEarlyOrStartsLateIsNone(animation: String) throws {
    let signal = try motion([(0, 10, animation)]).stopped(at: 8)
    #expect(Signal.period(of: [signal], until: 8, holdsEnd: false, allowance: 0.01) == nil)
  }

  @Test func oneCycleWithAnotherCurveIsNoRepetition() throws {
    func period(odd: String) throws -> Double? {
      let changes = (0..<16).map {
        (Double($0) / 2, $0 % 2 == 0 ? 10.0 : 0, "\($0 == 11 ? odd : "linear")(duration: 0.5)")
      }
      return Signal.period(of: [try motion(changes)], until: 8, holdsEnd: true, allowance: 0.01)
    }
    #expect(try period(odd: "linear") == 1 && period(odd: "easeInOut") == nil)
  }

  @Test func aRepetitionThatWouldStopOnAJumpIsNone() throws {
    let signal = try motion([(0, 10, "easeOut(duration: 0.5).repeatForever(autoreverses: false)")])
    for (end, period) in [(7.5, nil), (7.7, 0.5)] {
      #expect(Signal.period(of: [signal.stopped(at: end)], until: end, holdsEnd: true, allowance: 0.01) == period)
    }
  }
}
