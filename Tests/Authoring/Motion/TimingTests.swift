import Testing
import WhorlMotion
import WhorlSupport

@Suite struct TimingTests {
  @Test(
    arguments: [
      ("linear(duration: 1).delay(1)", 2, [0.9: 0, 1.25: 0.25]),
      ("linear(duration: 1).speed(4)", 0.25, [0.125: 0.5]),
      ("linear(duration: 1).delay(1).speed(2)", 1, [0.5: 0, 0.75: 0.5]),
      ("linear(duration: 1).speed(2).delay(1)", 1.5, [1: 0, 1.25: 0.5]),
      ("linear(duration: 1).repeatCount(3)", 3, [1.25: 0.75, 2.25: 0.25, 4: 1]),
      ("linear(duration: 1).repeatCount(2)", 2, [1.999: 0.001, 2: 1]),
      ("linear(duration: 1).repeatCount(2, autoreverses: false)", 2, [0.999: 0.999, 1.25: 0.25]),
      ("linear(duration: 1).delay(1).repeatCount(3)", 6, [0.5: 0, 2.5: 1, 3.25: 0.75, 4.5: 0, 5.25: 0.25]),
      ("linear(duration: 1).repeatCount(3).delay(1)", 4, [0.5: 0, 2.25: 0.75]),
      ("linear(duration: 1).repeatForever()", 2, [8.25: 0.25, 9.25: 0.75]),
      ("linear(duration: 1).repeatForever(autoreverses: false).speed(2)", 0.5, [9.875: 0.75]),
      ("none.delay(1)", 1, [0.999: 0, 1: 1]),
    ] as [(String, Double, [Double: Double])])
  func modifiersApplyInTheOrderWritten(text: String, end: Double, values: [Double: Double]) throws {
    let run = try Run(text)
    #expect(near(run.end, end))
    #expect(near(try Animation(parsing: text).duration(cache: MotionCache()), end))
    for (time, value) in values { #expect(near(run[time], value)) }
  }

  @Test func returnPassStartsAsSlowlyAsTheFirst() throws {
    #expect(near(try Run("easeIn(duration: 1).repeatCount(2)")[1.5], 1 - 0.315357, within: 2e-6))
  }

  @Test func springsTakeModifiersToo() throws {
    let (plain, timed, twice) = try (Run("bouncy"), Run("bouncy.delay(1).speed(2)"), Run("bouncy.repeatCount(2)"))
    #expect(near(timed.end, 0.5 + plain.end / 2) && near(twice.end, 2 * plain.end))
    for time in stride(from: 0, to: 0.9, by: 0.037) {
      #expect(near(timed[0.5 + time / 2], plain[time]) && near(twice[plain.end + time], 1 - plain[time]))
    }
  }

  @Test func eachCurveBlendsFromAllBeforeIt() throws {
    let changes = [(0, 100.0, 2.0), (0.3, -40, 2), (0.7, 60, 1.8)]
    let run = try Run(changes.map { ($0.0, $0.1, "easeInOut(duration: \($0.2))") })
    for time in stride(from: 0, to: 3, by: 0.013) {
      let expected = changes.reduce(0) { $0 + ($1.1 - $0) * UnitCurve.easeInOut.value(at: (time - $1.0) / $1.2) }
      #expect(near(run[time], expected))
    }
  }

  @Test func jumpEndsWhatWasRunning() throws {
    let run = try Run([(0, 100, "linear(duration: 2)"), (1, 7, "none")])
    #expect(near(run[0.999], 49.95) && run[1] == 7 && run[1.5] == 7)
  }

  @Test func cubicKeyframeMeetsItsNeighboursSlopes() throws {
    let run = try Run([
      Keyframe(.linear(.linear, duration: 1), to: [10]),
      Keyframe(.cubic(duration: 1, startVelocity: nil, endVelocity: nil), to: [10]),
      Keyframe(.linear(.linear, duration: 1), to: [-20]),
      Keyframe(.spring(Spring(duration: 0.5, bounce: 0), duration: 0.1, startVelocity: nil), to: [50]),
      Keyframe(.cubic(duration: 1, startVelocity: nil, endVelocity: nil), to: [0]),
    ])
    for joint in [1, 2, 3, 3.1] {
      let (before, after) = (run.velocity(from: joint - 1e-6, to: joint), run.velocity(from: joint, to: joint + 1e-6))
      #expect(near(before, after, within: 0.02))
    }
  }

  @Test func runawayTimelinesAreRefused() {
    #expect(throws: Diagnostic.self) { try Run("linear.repeatCount(100000).repeatCount(100000)") }
    #expect(throws: Diagnostic.self) { try Run((0..<40).map { (Double($0) / 100, Double($0 + 1), "linear") }) }
  }
}
