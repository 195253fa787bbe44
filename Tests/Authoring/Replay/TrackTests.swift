import Foundation
import Testing
import WhorlComposition
import WhorlGeometry
import WhorlRecording
import WhorlSupport

@Suite struct TrackTests {
  @Test func aJumpMovesTheTargetAndTheAnimationPlaysOn() throws {
    let result = try Replayed { s in
      [
        s.dot(
          offset: s.track(
            [0, 0], [s.change(at: 0, to: [40, 0], "linear(duration: 2)"), s.change(at: 1, to: [50, 0])]))
      ]
    }
    #expect(result.duration == 2)
    for time in times(upTo: 2) {
      #expect(abs(result.shift(at: time) - (20 * time + (time < 1 ? 0 : 10))) < 1e-6)
    }
  }

  @Test func aValueThatIsSetAndThenAnimatedAtTimeZeroKeepsItsEasing() throws {
    let result = try Replayed { s in
      let changes = [s.change(at: 0, to: [-30, 0]), s.change(at: 0, to: [30, 0], "easeInOut(duration: 1)")]
      return [s.dot(offset: s.track([7, 0], changes))]
    }
    #expect(abs(result.shift(at: 0) + 30) < 1e-6)
    #expect(abs(result.shift(at: 0.5)) < 1e-4)
    #expect(try result.svg().contains(#"keySplines=".42 0 .58 1""#))
  }

  @Test(arguments: [0.35, 0.5, 1])
  func aSampledSpringIsRightBetweenItsSamples(response: Double) throws {
    func spring(_ time: Double) -> Double {
      let frequency = 2 * Double.pi / response
      let decay = 0.5 * frequency
      let damped = frequency * 0.75.squareRoot()
      return 170 * (1 - exp(-decay * time) * (cos(damped * time) + decay / damped * sin(damped * time)))
    }
    let result = try Replayed { s in [s.dot(offset: s.sampled(until: 3) { [spring($0), 0] })] }

    for time in times(upTo: 1.5, count: 311) { #expect(abs(result.shift(at: time) - spring(time)) < 0.1) }
    #expect(try result.svg().count(of: ";") < 50)
  }

  @Test func aCornerAtASampleDoesNotRing() throws {
    let result = try Replayed { s in [s.dot(offset: s.sampled(until: 1) { [120 * abs($0 - 0.5), 0] })] }
    for time in times(upTo: 1, count: 311) { #expect(abs(result.shift(at: time) - 120 * abs(time - 0.5)) < 1e-6) }
  }

  @Test func aRemainderJumpsAndWholeSecondsStep() throws {
    func sawtooth(_ time: Double) -> Double { 100 * (time + 1e-12).truncatingRemainder(dividingBy: 0.5) }
    let result = try Replayed { s in [s.dot(offset: s.sampled(until: 2.2) { [sawtooth($0), 10 * $0.rounded(.down)] })] }

    for time in times(upTo: 2.2, count: 311) {
      #expect(abs(result.shift(at: time) - sawtooth(time)) < 1e-6)
      #expect(abs(result.bounds(at: time).center.y - 100 - 10 * time.rounded(.down)) < 1e-6)
    }
  }

  @Test func aTickJustBeforeAJumpKeepsTheCurvesOnBothSides() throws {
    func value(_ time: Double) -> Double { 60 * time * time + (time < 0.505 ? 0 : 0.5) }
    let ticks = ((0...60).map { Double($0) / 60 } + [0.505 - 1e-6, 0.505]).sorted()
    let result = try Replayed { s in
      let changes = zip(ticks, ticks.dropFirst()).map {
        Track.Change(at: $1, to: [value($1), 0], by: .sample(since: $0))
      }
      return [s.dot(offset: s.track([0, 0], changes))]
    }
    for time in times(upTo: 1, count: 311) { #expect(abs(result.shift(at: time) - value(time)) < 1e-4) }
  }

  @Test func aSpringCarriesNoNumberOutOfItsRange() throws {
    let spring = "spring(duration: 0.5, bounce: 0.7)"
    let result = try Replayed { s in
      let shape = s.shape(.rectangle, in: s.track(from: [0, 0, 50, 50], to: [0, 0, 0, 50], spring)) {
        $0.stroke = .init(
          style: StrokeStyle(), measures: s.track(from: [4, 0], to: [0, 0], spring),
          trim: s.track(from: [0, 0], to: [0, 1], spring))
      }
      return [s.layer(.opacity(s.track(from: [0], to: [1], spring)), [shape])]
    }
    let layer = result.composition.layers[0]
    let shape = try #require(layer.shape)
    #expect(layer.opacity.range.upperBound < 1 + 1e-9 && shape.trimEnd.range.upperBound < 1 + 1e-9)
    #expect(shape.lineWidth.range.lowerBound > -1e-9 && shape.outline.signals[0].range.lowerBound > -1e-9)
  }

  @Test(arguments: [Double.nan, .infinity, 1e200])
  func aNumberThatCannotBeDrawnIsRefused(number: Double) {
    let error = #expect(throws: Diagnostic.self) { try Replayed { s in [s.dot(offset: s.track([number, 0]))] } }
    #expect(error?.hint == "look for a division by zero")
  }

  @Test func aDamagedRecordingIsRefused() {
    #expect(throws: Diagnostic.self) { try Replayed { s in [s.dot(offset: s.track([1]))] } }
    #expect(throws: Diagnostic.self) { try Replayed { s in [s.dot(offset: Track.ID(99))] } }
    #expect(throws: Diagnostic.self) { try Replayed { s in [s.layer(.group, [1])] } }
  }

  // MARK: Paths

  @Test func aPathThatIsLinearInItsInputKeepsTheInputsEasing() throws {
    let result = try Replayed { s in
      let height = s.track(from: [10], to: [150], "timingCurve(0.25, 0, 0.75, 1, duration: 1)")
      let outline = s.sampledOutline(until: 1, inputs: [height]) { time in
        // The curve's x is 0.75u + 0.75u² − 0.5u³, and its y is 3u² − 2u³.
        var u = time
        for _ in 0..<20 { u -= (0.75 * u + 0.75 * u * u - 0.5 * u * u * u - time) / (0.75 + 1.5 * u - 1.5 * u * u) }
        return Path(through: [.zero, Point(50, 0), Point(0, 10 + 140 * u * u * (3 - 2 * u))])
      }
      return [s.shape(outline, in: s.track([0, 0, 200, 200]))]
    }
    #expect(abs(result.bounds(at: 0.5).size.y - 80) < 0.01)
    #expect(try result.svg().contains(#"keySplines=".25 0 .75 1""#))
  }

  @Test func aTravellingWaveLoopsAsOneBlend() throws {
    func wave(_ time: Double) -> Path {
      Path(through: (0...20).map { Point(Double($0) * 10, 100 + 30 * sin(Double($0) * .pi / 5 + 3 * time)) })
    }
    let result = try Replayed { s in [s.shape(s.sampledOutline(wave), in: s.track([0, 0, 200, 200]))] }
    #expect(abs(result.duration - 2 * .pi / 3) < 1e-3)

    guard case .morph(let morph) = result.composition.layers[0].shape?.outline else {
      throw Diagnostic.error("no morph")
    }
    #expect(morph.blends.count == 1 && morph.weights.count == 2)
    for time in times(upTo: result.duration) {
      let errors = zip(morph.path(at: time).contours[0].points, wave(time).contours[0].points).map { ($0 - $1).length }
      #expect(errors.allSatisfy { $0 < 0.03 })
    }
  }

  @Test func aPathThatGainsPointsFollowsItsSamples() throws {
    func fan(_ time: Double) -> Path {
      Path(through: [.zero] + (0...Int(time * 4)).map { Point(Double($0), 10) } + [Point(20 + 100 * time, 5)])
    }
    let result = try Replayed { s in [s.shape(s.sampledOutline(until: 0.9, fan), in: s.track([0, 0, 200, 200]))] }
    for time in times(upTo: 0.9) { #expect(abs(result.bounds(at: time).size.x - 20 - 100 * time) < 0.03) }
    #expect(try result.svg().contains(#"attributeName="d""#))
  }

  @Test func pathsThatOnlyJumpAreAChoiceAmongTheDifferentOnes() throws {
    let paths = [10.0, 30].map { Path(through: [.zero, Point($0, 0), Point(0, $0)]) }
    let result = try Replayed { s in
      var track = PathTrack(paths[0], inputs: [])
      track.changes = (1...3).map { PathTrack.Change(at: Double($0), to: paths[$0 % 2], since: nil) }
      s.recording.pathTracks = [track]
      return [s.shape(.pathTrack(0))]
    }
    guard case .choice(let choices, _) = result.composition.layers[0].shape?.outline else {
      throw Diagnostic.error("no choice")
    }
    #expect(choices == paths)
    #expect([0.5, 1.5, 2.5, 3].map { result.bounds(at: $0).size.x } == [10, 30, 10, 30])
  }
}
