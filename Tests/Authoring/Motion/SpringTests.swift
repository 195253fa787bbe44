import Testing
import WhorlMotion
import WhorlSupport

@Suite struct SpringTests {
  @Test(arguments: [0.1, 0.7, 1 - 1e-13, 1, 1 + 1e-9, 1.4, 5], [0.0, -30, 55])
  func closedFormFollowsRungeKutta(dampingRatio: Double, velocity: Double) throws {
    let spring = try Spring(response: 0.5, dampingRatio: dampingRatio)
    let (omega, h) = (4 * Double.pi, 5e-4)
    func force(_ x: Double, _ v: Double) -> Double { omega * omega * (7 - x) - 2 * dampingRatio * omega * v }
    var (x, v) = (0.0, velocity)
    for step in 1...2000 {
      let a1 = force(x, v)
      let a2 = force(x + v * h / 2, v + a1 * h / 2)
      let a3 = force(x + (v + a1 * h / 2) * h / 2, v + a2 * h / 2)
      let a4 = force(x + (v + a2 * h / 2) * h, v + a3 * h)
      x += h * (v + h * (a1 + a2 + a3) / 6)
      v += h * (a1 + 2 * (a2 + a3) + a4) / 6
      guard step % 100 == 0 else { continue }
      let state = spring.state(at: Double(step) * h, target: 7, velocity: velocity)
      #expect(near(state.value, x, within: 1e-6) && near(state.velocity, v, within: 1e-5))
    }
  }

  /// From rest, SwiftUI's scheme is semi-implicit Euler that starts one step late.
  @Test(arguments: [-0.5, 0, 0.15, 0.3, 0.6, 0.9]) func steppedSpringEndsOnceItStaysNear(bounce: Double) throws {
    let run = try Run("spring(duration: 0.4, bounce: \(bounce))")
    let (omega, ratio) = (5 * Double.pi, bounce < 0 ? 1 / (1 + bounce) : 1 - bounce)
    var (x, v, lastAway, worst) = (0.0, 0.0, 0.0, 0.0)
    for step in 1..<3000 {
      v += (omega * omega * (1 - x) - 2 * ratio * omega * v) / 300
      x += v / 300
      let time = (Double(step) + 0.5) / 300
      if abs(x - 1) > 1e-4 { (lastAway, worst) = (time, max(worst, abs(run[time] - x))) }
    }
    #expect(worst < 1e-9)
    #expect(run.end >= lastAway && run.end < lastAway + 0.0044)
    #expect(run[0] == 0 && run[run.end] == 1)
  }

  @Test(arguments: [0, 0.3, 0.8], [0.0, 12]) func interpolatingSpringEndsOnceItStaysNear(bounce: Double, pace: Double)
    throws
  {
    let run = try Run("interpolatingSpring(duration: 0.5, bounce: \(bounce), initialVelocity: \(pace))")
    let spring = try Spring(duration: 0.5, bounce: bounce)
    let lastAway = stride(from: 0, to: 6, by: 0.001).filter {
      abs(spring.state(at: $0, target: 1, velocity: pace).value - 1) > 1e-4
    }
    #expect(near(run.end, try #require(lastAway.last), within: 0.0021))
    #expect(near(run.velocity(from: 0, to: 1e-6), pace, within: 0.001))
  }

  @Test(arguments: [300.0, -50, 100]) func interruptionKeepsValueAndVelocity(target: Double) throws {
    let alone = try Run([(0, 100, "bouncy")])
    let run = try Run([(0, 100, "bouncy"), (0.1, target, "bouncy")])
    #expect(near(run[0.1], alone[0.1]))
    // The new pull adds at most 50,000 px/s².
    #expect(near(run.velocity(from: 0.102, to: 0.103), alone.velocity(from: 0.099, to: 0.101), within: 130))
    #expect(alone.velocity(from: 0.099, to: 0.101) > 500)
    #expect(run[run.end] == target)
  }

  @Test func interruptionTowardsTheSameTargetChangesNothing() throws {
    let alone = try Run([(0, 300, "bouncy")])
    let run = try Run([(0, 300, "bouncy"), (0.1, 300, "bouncy")])
    #expect(stride(from: 0.09, to: 0.7, by: 0.0005).allSatisfy { near(run[$0], alone[$0], within: 0.02) })
  }

  /// SwiftUI's loop, with a clock in whole thirtieths of a millisecond, so that rounding decides no step.
  /// The gaps between changes end on steps, just after and before them, in mid-tread, and within the first step.
  @Test(arguments: [3000, 3001, 3030, 3050, 3099, 9000, 20, 70], [6000, 4510])
  func interruptedSpringsPassThroughTheMiddleOfEachTread(first: Int, second: Int) throws {
    let changes: [(tick: Int, target: Double, response: Double, ratio: Double)] = [
      (3000, 300, 0.5, 0.7), (3000 + first, 340, 1, 1.6), (3000 + first + second, -50, 0.15, 0.85),
    ]
    let run = try Run(
      from: 10,
      changes.map {
        (Double($0.tick) / 30_000, $0.target, "spring(response: \($0.response), dampingFraction: \($0.ratio))")
      })
    var (x, v, a, worst) = (10.0, 0.0, 0.0, 0.0)
    for (change, end) in zip(changes, changes.dropFirst().map(\.tick) + [changes[2].tick + 4500]) {
      let (omega, h) = (2 * Double.pi / change.response, 1.0 / 300)
      for clock in stride(from: change.tick, to: end, by: 100) {
        let u = v + a * h / 2
        x += u * h
        a = omega * omega * (change.target - x) - 2 * change.ratio * omega * u
        v = u + a * h / 2
        if clock + 50 <= end { worst = max(worst, abs(run[Double(clock + 50) / 30_000] - x)) }
      }
    }
    #expect(worst < 1e-4)
    for time in changes.map({ Double($0.tick) / 30_000 }) { #expect(near(run[time - 1e-7], run[time], within: 0.01)) }
  }

  @Test func springSentToWhereItIsStillCoasts() throws {
    let here = try Run([(0, 100, "smooth")])[0.1]
    let run = try Run([(0, 100, "smooth"), (0.1, here, "smooth")])
    #expect(run[0.18] > here + 10 && run[run.end] == here)
  }

  @Test(arguments: ["linear(duration: 1)", "interpolatingSpring(duration: 2)"])
  func springTakesNoVelocityFromOtherKinds(first: String) throws {
    let run = try Run([(0, 100, first), (0.5, 0, "bouncy")])
    let fresh = try Run(from: Run([(0, 100, first)])[0.5], [(0.5, 0, "bouncy")])
    #expect(stride(from: 0.5, to: 2, by: 0.01).allSatisfy { near(run[$0], fresh[$0]) })
  }

  @Test func blendDurationEasesTheResponse() throws {
    func value(_ second: String) throws -> Double {
      try Run([(0, 100, "spring(duration: 1)"), (0.1, 200, second)])[0.2]
    }
    let blended = try value("spring(duration: 0.3, blendDuration: 0.3)")
    let (slow, quick) = try (value("spring(duration: 1)"), value("spring(duration: 0.3)"))
    #expect(slow < blended && blended < (slow + quick) / 2)
  }

  @Test func endlessRunIsRefused() {
    for text in ["spring(duration: 500, bounce: 0.9)", "interpolatingSpring(duration: 500, bounce: 0.9)"] {
      #expect(#expect(throws: Diagnostic.self) { try Run(text) }?.message.contains("600 s") == true)
    }
  }
}
