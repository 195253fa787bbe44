import Testing
import WhorlComposition
import WhorlGeometry
import WhorlKeyframes
import WhorlKeying
import WhorlSupport

@testable import SceneHelpers

private let dot = #"{"id": "dot", "type": "circle", "size": 10, "position": [0, 0], "fill": "red"}"#

private func move(_ x: Double, _ animation: String, _ more: String = "") -> String {
  #"{\#(more) "animation": "\#(animation)", "set": {"dot.position": [\#(x), 0]}}"#
}

@Suite struct TimelineTests {
  @Test func stepsFollowEachOtherOrStartWhereTheyAreTold() throws {
    let metadata = try scene(
      dot,
      [
        move(10, "linear(duration: 1).delay(0.5)", #""name": "a","#), #"{"wait": 2, "name": "b"}"#,
        #"{"name": "c", "at": "b", "animation": "linear(duration: 0.25)", "set": {"dot.opacity": 0}}"#,
        move(20, "linear(duration: 1).speed(2)", #""name": "d","#),
        #"{"name": "e", "at": 0.1, "set": {"dot.scale": 2}}"#,
      ].joined(separator: ",")
    ).composition.metadata
    #expect(
      metadata.markers.map { [$0.time, $0.duration] } == [[0, 1.5], [1.5, 2], [1.5, 0.25], [1.75, 0.5], [0.1, 0]])
    #expect(metadata.duration == 3.5)
  }

  @Test(arguments: [false, true]) func curvesBlendAsRecordedInAnyWrittenOrder(isReversed: Bool) throws {
    let recorded = try recordings("animation.curve.interrupted")[0]
    let steps = [move(200, "linear(duration: 1)", #""at": 0,"#), move(100, "linear(duration: 1)", #""at": 0.4,"#)]
    let compiled = try scene(
      #"{"id": "dot", "type": "circle", "size": 10, "position": [100, 0]}"#,
      (isReversed ? steps.reversed() : steps).joined(separator: ","))
    let file = try compiled.keyframes()
    for (time, expected) in zip(recorded["input"]!["times"]!.array!, recorded["expected"]!.array!) {
      #expect(abs(file.marks(at: time.number!)[0].center.x - expected.number!) <= 0.1)
    }
  }

  @Test func keyframesMatchTheRecordingsThroughASceneFile() throws {
    for recorded in try recordings("keyframes.value") {
      var writer = JSONWriter()
      writer.value(recorded["input"]!["keyframes"]!)
      let compiled = try scene(
        #"{"id": "dot", "type": "circle", "size": 10}"#,
        #"{"keyframes": {"dot.rotation": \#(String(decoding: writer.bytes, as: UTF8.self))}}"#)
      for (time, expected) in zip(recorded["input"]!["times"]!.array!, recorded["expected"]!.array!) {
        // SwiftUI still shows the old value at the very instant of a move.
        let found = compiled.composition.layers[0].placement.rotation.value(at: max(0, time.number! - 1e-8))
        #expect(abs(found - expected.number!) <= recorded["tolerance"]!.number!)
      }
    }
  }

  @Test func springsMatchTheRecordingsThroughASceneFile() throws {
    for recorded in try recordings("animation.spring.progress") {
      let input = recorded["input"]!
      let animation =
        input["preset"]?.string
        ?? input["response"].map {
          "spring(response: \($0.number!), dampingFraction: \(input["dampingFraction"]!.number!))"
        }
        ?? "spring(duration: \(input["duration"]!.number!), bounce: \(input["bounce"]!.number!))"
      let compiled = try scene(dot, move(100, "." + animation))
      for (time, expected) in zip(input["times"]!.array!, recorded["expected"]!.array!) {
        let middle = ((time.number! * 300).rounded(.up) - 0.5) / 300
        #expect(abs(try compiled.measure("dot", at: middle).bounds.center.x - 100 * expected.number!) < 1e-5)
      }
    }
  }

  @Test func coloursTravelThroughOklabAsRecorded() throws {
    let file = try scene(
      #"{"id": "dot", "type": "circle", "size": 10, "fill": "rgb(255, 51, 51)"}"#,
      #"{"animation": "linear(duration: 1)", "set": {"dot.fill": "rgb(51, 102, 255)"}}"#
    ).keyframes()
    for recorded in try recordings("color.animate") {
      let fill = file.marks(at: recorded["input"]!["progress"]!.number!)[0].fill!
      // One level is the recording's own precision, and one the file's.
      #expect(zip(fill, recorded["expected"]!.array!).allSatisfy { abs($0 * 255 - $1.number!) <= 1.5 })
    }
  }

  @Test func gradientsGetStopsThatFollowOklab() throws {
    let file = try scene(#"{"type": "rect", "fill": {"linear": ["red", "blue"]}}"#).keyframes().file
    let stops = file["nodes"]!.array![0]["fill"]!["stops"]!.array!.map { $0.array!.map { $0.number! } }
    let middle = try #require(stops.first { $0[0] == 0.5 })
    #expect(
      zip(middle[1...], try recordings("color.gradient")[0]["expected"]!.array!).allSatisfy {
        abs($0 * 255 - $1.number!) <= 1
      })
  }

  @Test func fadingToClearKeepsTheHue() throws {
    let file = try scene(
      dot,
      #"""
      {"animation": "linear(duration: 1)", "set": {"dot.fill": ".clear"}}, {"wait": 1},
      {"animation": "linear(duration: 1)", "set": {"dot.fill": "blue"}}
      """#
    ).keyframes()
    #expect(file.marks(at: 0.5)[0].fill == [1, 0, 0, 0.5] && file.marks(at: 2.5)[0].fill == [0, 0, 1, 0.5])
  }

  @Test func anEndlessStepCountsOneCycleAndRunsToTheEnd() throws {
    let endless = move(100, "linear(duration: 0.5).repeatForever()")
    #expect(try scene(dot, endless).composition.metadata.duration == 1)
    let file = try scene(dot, endless + #",{"wait": 60}"#).keyframes()
    #expect(file.file["duration"]!.number == 60 && file.tracks.map(\.count) == [3])
    #expect(abs(file.marks(at: 59.6)[0].center.x - 80) < 0.01)
  }

  @Test(arguments: [
    #"{"at": 1, "keyframes": {"dot.position": [{"type": "spring", "to": [0, 0]}]}}, "#
      + move(150, "linear(duration: 1)", #""at": 0,"#),
    move(150, "linear(duration: 0.4).repeatForever()")
      + #", {"at": 1, "keyframes": {"dot.position": [{"type": "spring", "to": [0, 0]}]}}"#,
  ])
  func aStepLastsAsLongAsItTakesFromWhereItReallyStarts(timeline: String) throws {
    let compiled = try scene(dot, timeline)
    #expect(try compiled.measure("dot", at: 1).bounds.center.x > 70 && compiled.composition.metadata.duration > 2)
    #expect(try abs(compiled.measure("dot", at: compiled.composition.metadata.duration).bounds.center.x) < 0.01)
  }

  @Test func aSpringKeyframeThatNeverSettlesIsAnError() {
    let step = #"{"keyframes": {"dot.opacity": [{"type": "spring", "to": 0, "spring": {"bounce": -0.9999}}]}}"#
    #expect(failure { try scene(dot, step) }?.message.contains("does not rest") == true)
  }

  @Test func aNeighboursJumpDoesNotFailAnExpectation() throws {
    func failures(to end: Int) throws -> Int {
      let compiled = try scene(
        dot,
        [#"{"wait": 1}"#, move(50, "none"), move(100, "linear", #""name": "m","#), move(0, "none"), #"{"wait": 1}"#]
          .joined(separator: ","),
        root: #""expect": [{"node": "dot", "measure": "x", "during": "m", "from": 50, "to": \#(end), "steady": true}],"#
      )
      return compiled.expectations[0].failures(in: compiled.composition).count
    }
    #expect(try failures(to: 100) == 0 && failures(to: 90) == 1)
  }

  @Test func oneNumberOfAPairPointsToThePair() {
    #expect(failure { try scene(dot, #"{"set": {"dot.position.x": 3}}"#) }?.hint?.contains("'position'") == true)
  }

  @Test(arguments: [(1.0, 0), (0.9, 1)]) func aShimmerLoopsCleanlyOnceItHasLeftItsShape(end: Double, warnings: Int)
    throws
  {
    func fill(_ start: Double) -> String {
      #"{"linear": ["silver", "gray", "silver"], "start": [\#(start), 0], "end": [\#(start + 1), 0]}"#
    }
    let compiled = try scene(
      #"{"id": "r", "type": "rect", "size": 100, "fill": \#(fill(-1))}"#,
      #"{"animation": "linear", "set": {"r.fill": \#(fill(end))}}"#, root: #""loop": true,"#)
    #expect(compiled.diagnostics.count == warnings)
  }

  @Test func aRectangleWhoseRadiusHasGoneKeepsItsStartInAStill() throws {
    let compiled = try scene(
      #"{"id": "r", "type": "rect", "size": [100, 40], "cornerRadius": 9, "stroke": "red", "trimEnd": 0.2}"#,
      #"{"animation": "linear(duration: 1)", "set": {"r.cornerRadius": 0}}"#)
    var settings = ExportSettings()
    settings.keying.frozenAt = 1
    let keyed = try KeyframesWriter.keyed(compiled.composition, settings: settings)
    #expect(keyed.paths.map(\.path.contours[0].start) == [Point(50, 0)])
  }

  @Test func aShorterDurationCutsMotionOff() throws {
    let file = try scene(dot, move(100, "easeInOut(duration: 2)"), root: #""duration": 0.5,"#).keyframes()
    #expect(file.tracks[0].last!["t"]!.number == 0.5 && abs(file.marks(at: 0.5)[0].center.x - 12.9162) <= 0.1)
  }

  @Test func onlyALoopThatJumpsIsWarnedOf() throws {
    let loop = #""loop": true,"#
    #expect(
      try scene(dot, move(100, "linear"), root: loop).diagnostics.map(\.message) == [
        "the picture jumps when the loop restarts, since 'dot.position' starts at 0 and ends at [100, 0]"
      ])
    #expect(try scene(dot, move(100, "linear") + "," + move(0, "bouncy"), root: loop).diagnostics.isEmpty)
    let turn = #"{"animation": "linear", "set": {"f.rotation": 72}}"#
    #expect(try scene(#"{"id": "f", "type": "flower"}"#, turn, root: loop).diagnostics.isEmpty)
  }

  @Test(arguments: [
    (#""type": "text", "value": 30, "format": "m:ss""#, #""a.value": 0"#, true),
    (#""type": "text", "value": 9"#, #""a.value": 0"#, true),
    (#""type": "text", "value": 9"#, #""a.value": 9.2"#, false),
    (#""type": "path", "d": "M50 50L150 80L50 110Z""#, #""a.rotation": 180"#, true),
    (#""type": "path", "d": "M50 50L150 80L50 110Z""#, #""a.scale": [1, -1]"#, false),
    (#""type": "path", "d": "M50 50L150 80L50 110Z""#, #""a.rotation": -720"#, false),
    (#""type": "rect", "size": 90, "cornerRadius": 20"#, #""a.rotation": 90"#, false),
    (#""type": "rect", "size": 90, "cornerRadius": 20"#, #""a.cornerRadius": 30"#, true),
    (#""type": "circle", "size": 3000, "stroke": "red""#, #""a.rotation": 17"#, false),
    (#""type": "circle", "size": 90, "stroke": "red", "trimEnd": 0.9"#, #""a.rotation": 90"#, true),
    (#""type": "circle", "size": 90"#, #""a.blur": 5"#, true),
    (#""type": "circle", "size": 90, "fill": "red""#, #""a.fill": {"light": "red", "dark": "blue"}"#, true),
    (#""type": "circle", "size": 90, "fill": {"linear": ["red", "blue"]}"#, #""a.rotation": 180"#, true),
    (#""type": "circle", "size": 90, "fill": {"radial": ["red", "blue"]}"#, #""a.rotation": 180"#, false),
    (#""type": "circle", "size": 90, "opacity": 0"#, #""a.blur": 5"#, false),
    (#""type": "flower""#, #""a.color": "red""#, true),
  ])
  func aSeamIsJudgedByWhatIsSeen(node: String, change: String, jumps: Bool) throws {
    let step = #"{"animation": "linear", "set": {\#(change)}}"#
    #expect(try scene(#"{"id": "a", \#(node)}"#, step, root: #""loop": true,"#).diagnostics.count == (jumps ? 1 : 0))
  }

  @Test func endlessMotionThatWouldFreezeIsWarnedOf() throws {
    let endless = move(100, "easeInOut(duration: 1).repeatForever()")
    let warnings = try scene(dot, endless).diagnostics
    #expect(warnings.map(\.message) == ["this animation repeats for ever, but the scene stops after 2 s"])
    #expect(warnings.first?.hint?.contains(#""loop": "seamless""#) == true)
    for root in [#""loop": true,"#, #""loop": false,"#, #""duration": 5,"#] {
      #expect(try scene(dot, endless, root: root).diagnostics.isEmpty)
    }
    #expect(try scene(dot, endless + #", {"wait": 3},"# + move(0, "linear")).diagnostics.isEmpty)
    #expect(try scene(dot, move(0, "linear.repeatForever()")).diagnostics.isEmpty)
  }

  @Test func aSeamInEndlessMotionHasItsOwnHint() throws {
    func hints(_ steps: String) throws -> [Bool] {
      let dots = #"{"id": "d$i", "repeat": 3, "type": "circle", "size": 16, "position": ["30 * $i", 20]}"#
      return try scene(dots, steps, root: #""loop": true,"#).diagnostics.map { $0.hint?.contains("mid-cycle") == true }
    }
    let pulse = #"{"repeat": 3, "animation": "easeInOut.repeatForever().delay(LAG * $i)", "set": {"d$i.scale": 0.4}}"#
    #expect(try hints(pulse.replacing("LAG", with: "0.2")) == [true])
    #expect(try hints(pulse.replacing("LAG", with: "0") + #", {"set": {"d0.opacity": 0.5}, "at": 0.1}"#) == [false])
  }

  @Test func overshootNeverLeavesAPropertysRange() throws {
    let file = try scene(
      #"{"id": "dot", "type": "circle", "size": 50, "stroke": "red", "lineWidth": 4}"#,
      #"{"animation": "spring(bounce: 0.7)", "set": {"dot.size": 0, "dot.opacity": 0, "dot.trimStart": 1, "dot.lineWidth": 0, "dot.stroke": "lime"}}"#
    ).keyframes()
    let values = file.tracks.flatMap { $0.flatMap { Playback.value($0["v"], at: 0)! } }
    #expect(values.count > 40 && values.min() == 0)
  }
}
