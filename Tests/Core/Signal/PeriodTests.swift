import Testing
import WhorlSignal

@Suite struct PeriodTests {
  @Test(arguments: [
    ("easeIn(duration: 0.25).repeatForever()", 0.5), ("linear(duration: 0.5).delay(0.5).repeatForever()", 2),
    ("easeOut(duration: 0.5).repeatForever(autoreverses: false)", 0.5),
  ])
  func repetitionIsFound(animation: String, period: Double) throws {
    let signal = try motion([(0, 10, animation)]).stopped(at: 8, inclusive: false)
    let found = try #require(Signal.period(of: [signal], until: 8, holdsEnd: false, tolerance: 0.01))
    #expect(abs(found - period) < 1e-9)
  }

  @Test(arguments: ["easeIn(duration: 0.25).repeatCount(13)", "easeIn(duration: 0.25).repeatForever().delay(1.5)"])
  func repetitionThatEndsEarlyOrStartsLateIsNone(animation: String) throws {
    let signal = try motion([(0, 10, animation)]).stopped(at: 8)
    #expect(Signal.period(of: [signal], until: 8, holdsEnd: false, tolerance: 0.01) == nil)
  }

  @Test func oneCycleWithAnotherCurveIsNoRepetition() throws {
    func period(odd: String) throws -> Double? {
      let changes = (0..<16).map {
        (Double($0) / 2, $0 % 2 == 0 ? 10.0 : 0, "\($0 == 11 ? odd : "linear")(duration: 0.5)")
      }
      return Signal.period(of: [try motion(changes)], until: 8, holdsEnd: true, tolerance: 0.01)
    }
    #expect(try period(odd: "linear") == 1 && period(odd: "easeInOut") == nil)
  }

  @Test func aRepetitionThatWouldStopOnAJumpIsNone() throws {
    let signal = try motion([(0, 10, "easeOut(duration: 0.5).repeatForever(autoreverses: false)")])
    for (end, period) in [(7.5, nil), (7.7, 0.5)] {
      #expect(Signal.period(of: [signal.stopped(at: end)], until: end, holdsEnd: true, tolerance: 0.01) == period)
    }
  }
}
