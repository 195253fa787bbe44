import Testing
import WhorlGeometry

@testable import SceneHelpers

private let ends = #"""
  {"id": "a", "type": "rect", "size": [50, 30], "position": [25, 15]},
  {"id": "b", "type": "rect", "size": [100, 60], "position": [350, 170]},
  """#
private let flight = #"{"animation": "linear(duration: 1)", "set": {"hero.progress": 1}}"#

@Suite struct HeroTests {
  @Test(arguments: [(0.6, 0), (0.6, 0.4), (0.35, 0.15), (1.3, 0.3), (0.5, -0.3), (0.8, 0.7)])
  func bothRingsFollowTheSteppedSpring(duration: Double, bounce: Double) throws {
    let file = try template("hero", ["duration": "\(duration)", "bounce": "\(bounce)", "showLabel": "false"])
      .keyframes()
    let samples = ReferenceSpring(duration: duration, bounce: bounce).samples
    for marker in ["collapse", "expand"] {
      for (index, sample) in samples.enumerated() where index < 60 || index % 5 == 0 {
        let p = marker == "collapse" ? sample.value : 1 - sample.value
        let frame = max(0, 220 - 170 * p)
        let marks = file.marks(at: file.marker(marker).time + sample.time)
        for (id, outer, opacity) in [("big", 232 / 220.0, 1 - p), ("small", 1.08, p)] {
          let track = marks.first { $0.ids.contains(id) }!
          let miss = (track.center - Point(195 + 146 * p, 350 - 301 * p)).length
          #expect(miss + abs((track.size.x + track.lineWidth) * track.scale - outer * frame) / 2 <= 0.1)
          #expect(abs(track.opacity - min(max(opacity, 0), 1)) <= 1 / 255)
        }
        #expect(abs(marks.first { $0.ids == ["scrim"] }!.opacity - max(0, 0.4 * (1 - p))) <= 1 / 255)
      }
    }
  }

  @Test(arguments: 0...20) func noTrackHasMoreThanEighteenKeys(fiftieths: Int) throws {
    let tracks = try template("hero", ["bounce": "\(Double(fiftieths) / 50)"]).keyframes().tracks
    #expect(tracks.count == 5 && tracks.allSatisfy { $0.count <= 18 })
  }

  @Test func theFlightIsWhatWasDerivedFromTheArticle() throws {
    let hero = try template("hero")
    for recorded in try recordings("ring.state") {
      let time = 1 + recorded["input"]!["time"]!.number!
      let expected = recorded["expected"]!
      for id in ["big", "small"] {
        let found = try hero.measure(id, at: time)
        #expect((found.bounds.center - Point(expected["centreX"]!.number!, expected["centreY"]!.number!)).length < 1e-4)
        #expect(abs(found.bounds.size.x - expected[id + "Outer"]!.number!) < 1e-4)
        #expect(abs(found.opacity - expected[id + "Opacity"]!.number!) < 1e-4)
      }
    }
  }

  @Test func centreAndSizeTravelAsRecorded() throws {
    let expected = try recordings("matchedGeometry.delta")[0]["expected"]!
    let compiled = try scene(ends + #"{"id": "hero", "type": "hero", "from": "a", "to": "b"}"#, flight)
    let first = try compiled.measure("a", at: 0).bounds
    let last = try compiled.measure("a", at: 1).bounds
    #expect(last.center - first.center == Point(expected["centreX"]!.number!, expected["centreY"]!.number!))
    #expect(last.size - first.size == Point(expected["width"]!.number!, expected["height"]!.number!))
  }

  @Test func checkingPassesTheFixAndFailsTheBug() throws {
    let fixed = try template("hero")
    #expect(
      fixed.expectations.count == 2 && fixed.expectations.allSatisfy { $0.failures(in: fixed.composition).isEmpty })
    let broken = try template("hero", ["mode": "position"])
    let failures = broken.expectations.flatMap { $0.failures(in: broken.composition) }
    #expect(failures.count == 1)
    #expect(failures.first?.message.contains("expected 52.73 within 0.05, found 232") == true)
  }

  @Test func crossfadeMovesNothing() throws {
    let hero = try template("hero", ["mode": "crossfade"])
    let big = try hero.measure("big", at: 1.205)
    let small = try hero.measure("small", at: 1.205)
    #expect((big.bounds.center - Point(195, 350)).length < 1e-6 && (small.bounds.center - Point(341, 49)).length < 1e-6)
    #expect(abs(small.opacity - 0.63493) < 1e-4 && abs(small.bounds.size.x - 54) < 1e-6)
  }

  @Test func endsOfDifferentShapesEachFitTheSharedFrame() throws {
    let compiled = try scene(
      #"""
      {"id": "a", "type": "rect", "size": [200, 40]}, {"id": "b", "type": "circle", "size": 80},
      {"id": "hero", "type": "hero", "from": "a", "to": "b"}
      """#, flight)
    // Halfway the frame is 140 × 60.
    #expect((try compiled.measure("a", at: 0.5).bounds.size - Point(140, 28)).length < 1e-6)
    #expect((try compiled.measure("b", at: 0.5).bounds.size - Point(60, 60)).length < 1e-6)
  }

  @Test func theRowKeepsItsSlotAndOnlyTheTaggedNodeFlies() throws {
    let compiled = try scene(
      #"""
      {"id": "popup", "type": "group", "nodes": [
        {"id": "a", "type": "circle", "size": 100}, {"id": "title", "type": "rect", "size": 10, "position": [0, -80]}]},
      {"type": "group", "stack": "horizontal", "spacing": 10, "align": "top", "nodes": [
        {"id": "left", "type": "rect", "size": 30}, {"id": "b", "type": "circle", "size": 20}]},
      {"id": "hero", "type": "hero", "from": "a", "to": "b"}
      """#, #"{"animation": "linear(duration: 1)", "set": {"hero.progress": 1, "popup.opacity": 0}}"#)
    for time in [0, 0.25, 1] {
      #expect(try compiled.measure("left", at: time).bounds.center == Point(185, 15))
      #expect(try compiled.measure("title", at: time).bounds.center == Point(200, 120))
      #expect(try abs(compiled.measure("a", at: time).opacity - (1 - time)) < 1e-9)
    }
    #expect((try compiled.measure("a", at: 1).bounds.center - Point(220, 15)).length < 1e-6)
  }

  @Test func anOffsetMissesTheLandingAndIsWarnedOf() throws {
    let compiled = try scene(
      #"""
      {"id": "a", "type": "circle", "size": 100}, {"id": "b", "type": "circle", "size": 20, "position": [50, 50], "offset": [6, 0]},
      {"id": "hero", "type": "hero", "from": "a", "to": "b"}
      """#, flight)
    #expect((try compiled.measure("a", at: 1).bounds.center - Point(50, 50)).length < 1e-6)
    #expect((try compiled.measure("b", at: 1).bounds.center - Point(56, 50)).length < 1e-6)
    #expect(compiled.diagnostics.count == 1 && compiled.diagnostics[0].hint?.contains("padding") == true)
  }

  @Test func aTapBackInMidFlightKeepsGoingBeforeItTurns() throws {
    let compiled = try scene(
      ends + #"{"id": "hero", "type": "hero", "from": "a", "to": "b"}"#,
      #"""
      {"animation": "spring(duration: 0.6)", "set": {"hero.progress": 1}},
      {"at": 0.15, "animation": "spring(duration: 0.6)", "set": {"hero.progress": 0}}
      """#)
    let file = try compiled.keyframes()
    let x = [0.14, 0.15, 0.152, 0.162, 5].map { file.marks(of: "a", at: $0)[0].center.x }
    let before = (x[1] - x[0]) / 0.01
    let after = (x[3] - x[2]) / 0.01
    #expect(before > 900 && after > before * 0.7 && after < before)
    #expect(x[4] == 25)
  }

  @Test(arguments: [
    (#""from": "a", "to": "c""#, "unknown id 'c'"), (#""from": "a""#, "a hero needs 'to'"),
    (#""from": "a", "to": "hero""#, "is the hero itself"), (#""from": "a", "to": "a""#, "twice"),
  ])
  func badEndsAreErrors(members: String, message: String) {
    let error = failure { try scene(ends + #"{"id": "hero", "type": "hero", \#(members)}"#) }
    #expect(error?.message.contains(message) == true && error?.place != nil)
  }
}
