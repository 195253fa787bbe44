import Foundation
import Testing
import WhorlComposition
import WhorlGeometry
import WhorlRecording
import WhorlScene
import WhorlSupport

@Suite struct LoopTests {
  private func expectLoop(
    _ result: Replayed, of period: Double, sourceLocation: Testing.SourceLocation = #_sourceLocation
  ) {
    #expect(abs(result.duration - period) < 1e-3, sourceLocation: sourceLocation)
    #expect(result.loop == .forever, sourceLocation: sourceLocation)
    #expect(result.messages.filter { !$0.contains("lead up to the loop") } == [], sourceLocation: sourceLocation)
  }

  // MARK: Endless animations

  @Test func aSpinnerIsOneTurnInOneRunAndAsSmallAsOneWrittenByHand() throws {
    let result = try Replayed { s in
      let arc = s.shape(in: s.track([0, 0, 40, 40])) {
        $0.stroke = .init(style: StrokeStyle(cap: .round), measures: s.track([4, 0]), trim: s.track([0, 0.7]))
      }
      let idle = s.transform(
        .scale(s.track([1, 1, 0.5, 0.5])), in: [0, 0, 40, 40], s.layer(.opacity(s.track([1])), [arc]))
      let turn = s.track(
        from: [0, 0.5, 0.5], to: [360, 0.5, 0.5], "linear(duration: 1).repeatForever(autoreverses: false)")
      return [s.transform(.offset(s.track([0, 0])), s.transform(.rotation(turn), in: [80, 80, 40, 40], idle))]
    }
    expectLoop(result, of: 1)
    #expect(result.requests.count == 1)
    #expect(result.composition.layers.count == 1 && result.composition.layers[0].shape != nil)
    #expect(try result.svg().utf8.count < 520)
  }

  @Test func staggeredDelaysAreSkippedAsALeadIn() throws {
    let result = try Replayed { s in
      [0, 0.2, 0.4].map {
        s.dot(offset: s.track(from: [0, 0], to: [60, 0], "linear(duration: 0.6).repeatForever().delay(\($0))"))
      }
    }
    expectLoop(result, of: 1.2)
    #expect(zip(result.shapes(), [140.0, 120, 100]).allSatisfy { abs($0.bounds.center.x - $1) < 1e-6 })
    #expect(!result.composition.jumpsAtSeam)
  }

  @Test func aDelayInsideTheRepeatLengthensEachPass() throws {
    let result = try Replayed { s in
      [0, 0.25].map {
        s.dot(offset: s.track(from: [0, 0], to: [60, 0], "linear(duration: 0.5).delay(\($0)).repeatForever()"))
      }
    }
    expectLoop(result, of: 3)
  }

  @Test func aLongCommonPeriodNeedsNoLongerRun() throws {
    let result = try Replayed { s in
      [2.5, 3].map { s.dot(offset: s.track(from: [0, 0], to: [60, 0], "linear(duration: \($0)).repeatForever()")) }
    }
    expectLoop(result, of: 30)
    #expect(result.requests.count == 1)
    #expect(abs(result.shapes(at: 28.5)[1].bounds.center.x - 130) < 1e-6)
  }

  @Test func anEndlessAnimationThatIsRemovedEnds() throws {
    let result = try Replayed { s in
      let dot = s.dot(offset: s.track(from: [0, 0], to: [60, 0], "linear(duration: 1).repeatForever()"))
      return [s.layer(.group, [dot], switches: [0, 3.5])]
    }
    #expect(result.duration == 3.5 && result.loop == .once)
    #expect(abs(result.shift(at: 3.25) - 45) < 1e-6 && result.shapes(at: 3.5).isEmpty)
  }

  @Test func unrelatedDurationsAreBentALittleToCloseTheLoop() throws {
    let result = try Replayed { s in
      [0.731, 1.0937].map {
        s.dot(offset: s.track(from: [0, 0], to: [60, 0], "linear(duration: \($0)).repeatForever()"))
      }
    }
    // Two rounds of the slower take 4.3748 s, and three of the faster 4.386 s.
    #expect(abs(result.duration - 4.3748) < 1e-6 && result.loop == .forever)
    #expect(!result.composition.jumpsAtSeam)
    #expect(result.diagnostics.map(\.severity) == [.warning])
    #expect(result.diagnostics[0].message.contains("by up to 0.3%"))
    #expect(result.diagnostics[0].hint?.contains("--duration") == true)
  }

  // MARK: Timers

  @Test func aTimerThatAddsAQuarterTurnRepeatsAfterFourTicks() throws {
    let result = try Replayed { s in
      [s.orbit(s.ticking(every: 0.5, "easeInOut(duration: 0.3)") { [90 * Double($0), 0.5, 0.5] })]
    }
    expectLoop(result, of: 2)
    #expect(result.requests.count == 1 && !result.composition.jumpsAtSeam)
  }

  @Test func springsThatInterruptEachOtherLoopWithoutAJump() throws {
    let result = try Replayed { s in
      [s.dot(offset: s.ticking(every: 0.4, "spring(duration: 0.8, bounce: 0.5)") { [Double($0 % 2) * 80, 0] })]
    }
    expectLoop(result, of: 0.8)
    #expect(abs(result.shift(at: 0) - result.shift(at: 0.8)) < 0.25)
  }

  @Test func aTimerThatCyclesAnIndexLoopsFromTheStart() throws {
    let result = try Replayed { s in
      (0..<3).map { index in
        let dot = s.shape(in: s.track([Double(index) * 30, 0, 20, 20]))
        return s.layer(.opacity(s.ticking(every: 0.3) { [$0 % 3 == index ? 1 : 0.3] }), [dot])
      }
    }
    expectLoop(result, of: 0.9)
    #expect(result.shapes(at: 0.1).map(\.color.alpha) == [1, 0.3, 0.3])
    #expect(result.shapes(at: 0.9).map(\.color.alpha) == [0.3, 0.3, 1])
  }

  @Test func viewsThatAreInsertedAnewLoopAndOnlyTheShownOnesAreKept() throws {
    let result = try Replayed { s in
      s.recording.isCutShort = true
      return stride(from: 0.5, through: s.request.horizon, by: 0.5).map { birth in
        let dot = s.dot(offset: s.track([0, 0], [s.change(at: birth, to: [90, 0], "linear(duration: 1.5)")]))
        return s.layer(.group, [dot], switches: [birth, birth + 1.5])
      }
    }
    expectLoop(result, of: 0.5)
    #expect(result.composition.layers.count == 3)
    #expect(zip(result.shapes(at: 0.25), [175.0, 145, 115]).allSatisfy { abs($0.bounds.center.x - $1) < 1e-6 })
  }

  @Test func aTimerAndAnEndlessAnimationShareTheirCommonMultiple() throws {
    let result = try Replayed { s in
      let turn = s.track(
        from: [0, 0.5, 0.5], to: [360, 0.5, 0.5], "linear(duration: 1).repeatForever(autoreverses: false)")
      return [s.orbit(turn), s.dot(offset: s.ticking(every: 0.75) { [0, Double($0 % 2) * 9] })]
    }
    expectLoop(result, of: 3)
  }

  @Test func aRareChangeIsFoundInTheLongRun() throws {
    let result = try Replayed { s in
      [
        s.dot(offset: s.ticking(every: 0.5) { [Double($0 % 2) * 30, 0] }),
        s.dot(offset: s.ticking(every: 7) { [0, 30 + Double($0 % 2) * 30] }),
      ]
    }
    expectLoop(result, of: 14)
    #expect(result.requests.map(\.horizon) == [12, 60])
  }

  @Test func aLongRunThatFailsIsAWarning() throws {
    let result = try Replayed { s in
      if s.request.horizon > 12 { s.recording.remarks = [Remark(.error("too much"))] }
      return [s.dot(offset: s.ticking(every: 1) { [Double(min($0, 3)), 0] })]
    }
    #expect(result.duration == 3)
    #expect(result.messages == ["only the first 12 s are looked at, since a longer run fails: too much"])
  }

  @Test func aTimerThatChangesNothingMoreIsAtRest() throws {
    let result = try Replayed { s in
      [s.dot(offset: s.ticking(every: 1, "linear(duration: 0.5)") { [Double(min($0, 15)) * 5, 0] })]
    }
    #expect(result.duration == 15.5 && result.loop == .once && result.messages == [])
  }

  @Test func aFastTimerGetsAShorterLongRun() throws {
    let result = try Replayed { s in [s.dot(offset: s.ticking(every: 0.025) { [Double(min($0, 600)) / 10, 0] })] }
    #expect(result.duration == 15 && result.loop == .once)
    #expect(result.requests.count == 2 && result.requests[1].horizon < 40)
  }

  @Test func aNumberThatGrowsOutOfSightIsAtRest() throws {
    let result = try Replayed { s in
      let ring = s.shape {
        let trim = s.ticking(every: 0.05) { [0, Double($0) / 40] }
        $0.stroke = .init(style: StrokeStyle(), measures: s.track([4, 0]), trim: trim)
      }
      return [ring]
    }
    #expect(abs(result.duration - 2) < 0.06 && result.loop == .once)
  }

  @Test func chanceNeverRepeats() throws {
    let result = try Replayed { s in
      [s.dot(offset: s.ticking(every: 0.5, "easeInOut(duration: 0.4)") { [80 * sin(Double($0 * $0)), 0] })]
    }
    #expect(result.duration == 10 && result.loop == .forever && result.diagnostics.map(\.severity) == [.warning])
  }

  // MARK: Sampled motion

  @Test(arguments: [1, 2.5, 2 * Double.pi, 9])
  func aSineIsFoundOnAndOffTheGridOfFrames(frequency: Double) throws {
    let result = try Replayed { s in [s.dot(offset: s.sampled { [80 * sin(frequency * $0), 0] })] }
    expectLoop(result, of: 2 * .pi / frequency)
    #expect(result.requests.count == 1 && abs(result.shift(at: 0) - result.shift(at: result.duration)) < 0.1)
  }

  @Test func anAngleThatOnlyGrowsRepeatsAfterATurn() throws {
    let result = try Replayed { s in [s.orbit(s.sampled { [7e10 + 130 * $0, 0.5, 0.5] })] }
    expectLoop(result, of: 360 / 130)
  }

  @Test(arguments: [1.5, 1.2345])
  func aSawtoothRepeats(period: Double) throws {
    let result = try Replayed { s in
      [s.dot(offset: s.sampled { [50 * $0.truncatingRemainder(dividingBy: period), 0] })]
    }
    expectLoop(result, of: period)
  }

  @Test func aBounceWithCornersOffTheGridRepeats() throws {
    let result = try Replayed { s in [s.dot(offset: s.sampled { [80 * abs(sin(3 * $0)), 0] })] }
    expectLoop(result, of: .pi / 3)
  }

  @Test func aSlowDriftIsNoLoop() throws {
    let result = try Replayed { s in [s.dot(offset: s.sampled { [20 * sin(20 * $0), 0.5 * $0] })] }
    #expect(result.duration == 10 && result.diagnostics.map(\.severity) == [.warning])
  }

  @Test func aShapeOfOnesOwnIsRecordedForItsWholeCycle() throws {
    let result = try Replayed { s in
      let width = s.track(from: [20], to: [160], "linear(duration: 7).repeatForever()")
      let outline = s.sampledOutline(inputs: [width]) { time in
        Path(through: [.zero, Point(20 + 20 * abs(time.remainder(dividingBy: 14)), 0), Point(0, 30)])
      }
      return [s.shape(outline)]
    }
    expectLoop(result, of: 14)
    #expect(result.requests.count == 2 && result.requests[1].horizon < 20)
  }

  // MARK: Options

  private func lateSwing(_ s: Sketch) -> [Int] {
    [s.dot(offset: s.track([0, 0], [s.change(at: 20, to: [60, 0], "linear(duration: 1).repeatForever()")]))]
  }

  @Test func aTapKeepsTheLeadInAndPlaysOnceUnlessTheLoopIsSeamless() throws {
    let tapped = try Replayed({ $0.taps = [Tap(at: 20)] }, draw: lateSwing)
    #expect(tapped.duration == 22 && tapped.loop == .once && tapped.messages == [])

    let seamless = try Replayed(
      {
        $0.taps = [Tap(at: 20)]
        $0.loop = .seamless
      }, draw: lateSwing)
    expectLoop(seamless, of: 2)
  }

  @Test(arguments: [(4, false), (2.5, true)])
  func aDurationLoopsEndlessMotionAndNotesAJump(duration: Double, jumps: Bool) throws {
    let result = try Replayed {
      $0.duration = duration
    } draw: { s in
      [s.dot(offset: s.ticking(every: 1) { [Double($0 % 4) * 10, 0] })]
    }
    #expect(result.duration == duration && result.loop == .forever)
    #expect(result.diagnostics == (jumps ? [.jumpAtSeam] : []))
    #expect(result.requests.count == 1 && result.requests[0].horizon < duration + 0.5)
  }

  @Test func aDurationPlaysFiniteMotionOnce() throws {
    let result = try Replayed {
      $0.duration = 3
    } draw: { s in
      [s.dot(offset: s.track(from: [0, 0], to: [60, 0], "linear(duration: 1)"))]
    }
    #expect(result.duration == 3 && result.loop == .once && result.composition.metadata.poster == 3)
  }

  @Test func aStillHasNoDurationAndHintsAtATap() throws {
    let result = try Replayed { s in [s.dot(offset: s.track([0, 0], [s.change(at: 0, to: [30, 0])]))] }
    #expect(result.duration == 0 && abs(result.shift(at: 0) - 30) < 1e-6)
    #expect(result.diagnostics.map(\.severity) == [.note] && result.diagnostics[0].hint?.contains("--tap") == true)
  }
}
