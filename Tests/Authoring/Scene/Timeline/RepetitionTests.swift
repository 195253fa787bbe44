import Foundation
import Testing
import WhorlSceneFile
import WhorlSupport

@testable import SceneHelpers

private let dot = #"{"id": "dot", "type": "circle", "size": 20, "position": [0, 0], "fill": "red"}"#

private func endless(_ change: String, _ animation: String, for seconds: Double) throws -> CompiledScene {
  try scene(dot, #"{"animation": "\#(animation)", "set": {\#(change)}}"#, root: #""duration": \#(seconds),"#)
}

/// The durations end in mid-cycle.
@Suite struct RepetitionTests {
  @Test func aColourThatRepeatsIsWrittenOnce() throws {
    let change = ##""dot.fill": "#00f""##
    let long = try endless(change, "easeInOut.repeatForever()", for: 60).keyframes()
    let cycle = try endless(change, "easeInOut.repeatCount(2)", for: 0.7).keyframes()
    // An even count ends with a jump to the target, which is one more key.
    #expect(long.tracks[0].count + 1 == cycle.tracks[0].count)
    for time in stride(from: 59.0, through: 60, by: 0.05) {
      let found = long.marks(at: time)[0].fill!
      let expected = cycle.marks(at: fmod(time, 0.7))[0].fill!
      #expect(zip(found, expected).allSatisfy { abs($0 - $1) < 1.0 / 255 })
    }
  }

  @Test(arguments: ["bouncy.repeatForever()", "easeInOut.repeatForever(autoreverses: false)"])
  func motionThatRepeatsForAnHourStaysSmallAndExact(animation: String) throws {
    let compiled = try endless(#""dot.position": [300, 0]"#, animation, for: 3600)
    let file = try compiled.keyframes()
    #expect(file.byteCount < 1500)
    for time in stride(from: 3600, to: 3596, by: -0.037) {
      #expect(try abs(file.marks(at: time)[0].center.x - compiled.measure("dot", at: time).bounds.center.x) <= 0.1)
    }
  }

  @Test func aRepeatThatStartsInMidPassTakesOneKeyAPass() throws {
    let file = try endless(#""dot.position": [300, 0]"#, "easeIn(duration: 1).repeatForever().delay(-0.3)", for: 99.7)
    #expect(try file.keyframes().tracks[0].count <= 101)
  }

  /// Each spring rests within the first thirtieth of its keyframe.
  @Test(arguments: [(0.0, 0.0, true), (100, 0, false), (0, 0.5, false)])
  func cyclesThatDifferOnlyAtFirstAreNoRepetition(start: Double, oddBounce: Double, repeats: Bool) throws {
    let track = (0..<8).map {
      #"{"type": "spring", "to": [\#($0 % 2 == 0 ? 200 : 0), 0], "duration": 10, "#
        + #""spring": {"duration": 0.15, "bounce": \#($0 == 6 ? oddBounce : 0)}}"#
    }
    let compiled = try scene(
      #"{"id": "dot", "type": "circle", "size": 20, "position": [\#(start), 0]}"#,
      #"{"keyframes": {"dot.position": [\#(track.joined(separator: ","))]}}"#)
    let file = try compiled.keyframes()
    #expect((file.file["nodes"]?.array?[0]["position"]?["period"] != nil) == repeats)
    for time in stride(from: 0.06, to: 80, by: 10) {
      #expect(try abs(file.marks(at: time)[0].center.x - compiled.measure("dot", at: time).bounds.center.x) <= 0.1)
    }
  }

  @Test(arguments: [0, 0.5]) func aTrimThatIsAboutToGrowShowsNoCapsInThePoster(wait: Double) throws {
    let compiled = try scene(
      #"{"id": "p", "type": "path", "d": "M0 0H160", "stroke": "red", "lineCap": "round", "trimEnd": 0}"#,
      #"""
      {"wait": \#(wait)}, {"animation": "linear(duration: 1)", "set": {"p.trimEnd": 1}},
      {"animation": "linear(duration: 1)", "set": {"p.trimStart": 1}}
      """#, root: #""loop": true, "poster": \#(wait),"#)
    #expect(try compiled.svgText().contains(#" opacity="0""#))
  }
}
