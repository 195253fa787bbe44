import Testing
import WhorlComposition
import WhorlGeometry
import WhorlSVG
import WhorlSignal

@Suite struct ImportedTimelineTests {
  private func loop(_ name: String, _ attributes: String) -> String {
    "<animate attributeName='\(name)' values='0;20' repeatCount='indefinite' \(attributes)/>"
  }

  @Test func aStillFileHasNoDurationAndKeepsItsWords() throws {
    let played = try Played("<title> A\n dot </title><desc>Round</desc><circle r='9' fill='currentColor'/>")
    #expect(played.metadata.duration == 0 && played.metadata.loop == .once)
    #expect(played.metadata.title == "A dot" && played.metadata.description == "Round")
    #expect(played.shapes.map(\.fill) == [Paint(.black)])
  }

  @Test func aFileThatEndsPlaysOnceAndShowsItsLastPicture() throws {
    let metadata = try Played(square: slide("to='9' begin='0.5s' dur='1s' repeatCount='2' fill='freeze'")).metadata
    #expect(metadata.duration == 2.5 && metadata.poster == 2.5 && metadata.loop == .once && metadata.markers == [])
  }

  @Test func periodsShareOneLoop() throws {
    let played = try Played(square: loop("x", "dur='0.4s'") + loop("y", "dur='0.6s' begin='-0.1s'"))
    #expect(abs(played.metadata.duration - 1.2) < 1e-9 && played.metadata.loop == .forever)
    #expect(played.metadata.markers == [] && played.diagnostics == [])

    let periods = played.composition.layers.flatMap(\.signals).filter(\.isAnimated).map(\.repetition?.period)
    #expect(periods == [0.4, 0.6])
  }

  @Test func aChainOfSyncbasesIsALoopFromItsStart() throws {
    let first = slide("id='a' values='0;20;0' dur='0.5s' begin='0;b.end+0.25s'")
    let second = "<animate id='b' attributeName='y' values='0;20;0' dur='0.5s' begin='a.begin+0.25s'/>"
    let played = try Played(square: first + second)
    #expect(played.metadata.duration == 1 && played.metadata.loop == .forever && played.metadata.markers == [])

    let later = played.composition.layers.flatMap(\.signals).filter(\.isAnimated).map { $0.repeating(until: 200) }
    #expect(later.map { $0.values(at: 100.25, 100.5) } == [[25, 10], [5, 25]])
  }

  @Test func anIntroGetsMarkers() throws {
    let played = try Played(square: slide("to='9' dur='1.5s' fill='freeze'") + loop("y", "dur='2s'"))
    #expect(played.metadata.duration == 3.5 && played.metadata.loop == .forever && played.metadata.poster == 1.5)
    #expect(
      played.metadata.markers == [
        Marker(name: "intro", time: 0, duration: 1.5), Marker(name: "loop", time: 1.5, duration: 2),
      ])
    #expect(played.diagnostics.map(\.severity) == [.note])
  }

  @Test func periodsWithoutACommonOneAreCutWhereTheyNearlyMeet() throws {
    let played = try Played(square: loop("x", "dur='7s'") + loop("y", "dur='11.9s'"))
    // Three rounds of 11.9 s miss five of 7 s by a tenth of a round, and no other multiple within 60 s is as near.
    #expect(abs(played.metadata.duration - 35.7) < 1e-9 && played.metadata.loop == .forever)
    #expect(played.warnings.count == 1 && played.warnings[0].message.contains("does not repeat within 60 s"))
  }

  @Test(arguments: ["0.3333333333333333s", "0.3333s"])
  func aThirdOfASecondFitsIntoOne(third: String) throws {
    let played = try Played(square: loop("x", "dur='1s'") + loop("y", "dur='\(third)'"))
    #expect(played.metadata.duration == 1 && played.diagnostics == [])
  }

  @Test func endlessAccumulationIsCutAtTheCap() throws {
    let played = try Played(square: loop("x", "dur='1s' accumulate='sum'"))
    #expect(played.metadata.duration == 60 && played.lefts(at: [59.5]) == [1190])
    #expect(played.warnings.map(\.place?.line) == [2])
  }

  @Test func aStillDrawingLeavesAnimationsOut() throws {
    let artwork = try Artwork(svg: svg("<rect x='5' width='10' height='10'><set attributeName='x' to='50'/></rect>"))
    #expect(artwork.root.drawn().map(\.box) == [[5, 0, 15, 10]])
    #expect(artwork.warnings.map(\.message) == ["the file's own animation is left out"])
  }
}
