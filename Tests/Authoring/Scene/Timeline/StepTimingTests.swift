import Testing
import WhorlSupport

@testable import SceneHelpers

private let dot = #"{"id": "dot", "type": "circle", "size": 20, "position": [0, 0], "fill": "red"}"#

/// When a step named `next` starts, after a first one named `click`.
private func nextStart(after first: String, at start: String = "") throws -> Double {
  let steps = """
    {"wait": 1}, {"name": "click", \(first), "set": {"dot.position": [100, 0]}},
    {"name": "next", \(start) "wait": 1}
    """
  return try scene(dot, steps).composition.metadata.markers[1].time
}

@Suite struct StepTimingTests {
  @Test(arguments: [
    ("click + 0.2", 1.2), ("click-0.25", 0.75), ("click + 2 * 10% - 0.1", 1.1), ("1_0", 10), ("true ? 3 : 4", 3),
  ])
  func aStepStartsRelativeToAnother(start: String, time: Double) throws {
    #expect(try abs(nextStart(after: #""animation": "linear""#, at: #""at": "\#(start)","#) - time) < 1e-9)
  }

  @Test func aStepsStartMayCountAList() throws {
    let step = #"{"name": "late", "at": "count($letters) * 0.5", "wait": 1}"#
    let compiled = try scene(dot, step, root: #""let": {"letters": ["a", "b", "c"]},"#)
    #expect(compiled.composition.metadata.markers[0].time == 1.5)
  }

  @Test(arguments: [
    ("click - 2", "before the scene"), ("clock + 1", "no earlier step is named 'clock'"), ("sin(.pi / 2)", "degrees"),
  ])
  func aStartThatMakesNoSenseIsRefused(start: String, words: String) {
    let refusal = failure { try nextStart(after: #""animation": "linear""#, at: #""at": "\#(start)","#) }
    #expect(refusal?.message.contains(words) == true)
  }

  @Test(arguments: [
    (#""animation": "spring(duration: 0.8)""#, 1.55),
    (#""animation": "spring(duration: 0.8)", "completion": "logicallyComplete""#, 0.8),
    (#""animation": "spring(duration: 0.8).delay(0.2).speed(2)", "completion": "logicallyComplete""#, 0.5),
    (#""animation": "spring(duration: 0.8).logicallyComplete(after: 0.3)""#, 0.3),
    (#""animation": "spring(duration: 0.8).logicallyComplete(after: 0.3)", "completion": "removed""#, 1.55),
    (#""animation": "linear(duration: 2)", "completion": "logicallyComplete""#, 2),
  ])
  func theNextStepWaitsForTheChosenCompletion(step: String, wait: Double) throws {
    #expect(try abs(nextStart(after: step) - 1 - wait) < 0.01)
  }

  /// Each pair is a spelling from Swift, and a plain one for the same motion.
  @Test(arguments: [
    ("easeOut.delay(Double(3) * 0.1)", "easeOut.delay(0.3)"),
    ("linear(duration: .pi / 2)", "linear(duration: 1.5707963267948966)"),
    ("linear(duration: TimeInterval(1),)", "linear(duration: 1)"),
    ("SwiftUI.Animation.easeInEaseOut", "easeInOut"),
    ("linear.delay(Double(7 % 3) * 0.5).speed(0x10 / 8)", "linear.delay(0.5).speed(2)"),
    ("linear.delay(1 > 0 ? 0.1 : 0.2).speed(false || true ? 50% : 3)", "linear.delay(0.1).speed(0.5)"),
    ("linear.delay(CGFloat(Int(2.9)))", "linear.delay(2)"),
  ])
  func pastedSpellingsMeanWhatTheySay(pasted: String, plain: String) throws {
    let files = try [pasted, plain].map {
      try scene(dot, #"{"animation": "\#($0)", "set": {"dot.position": [100, 0]}}"#).svgText()
    }
    #expect(files[0] == files[1])
  }

  @Test func aNegativeDelayStartsPartOfTheWayIn() throws {
    let compiled = try scene(
      dot, #"{"animation": "linear(duration: 1).delay(-0.25)", "set": {"dot.offset": [100, 0]}}"#)
    #expect(compiled.composition.metadata.duration == 0.75)
    #expect(try near([0, 0.5].map { try compiled.measure("dot", at: $0).bounds.center.x }, [25, 75]))
  }

  @Test func aSpringWithASettlingDurationHasSettledByThen() throws {
    let spring = "interpolatingSpring(Spring(settlingDuration: 2, dampingRatio: 1))"
    let compiled = try scene(dot, #"{"animation": "\#(spring)", "set": {"dot.offset": [1000, 0]}}"#)
    #expect(try abs(compiled.measure("dot", at: 2).bounds.center.x - 999) < 0.01)
  }

  @Test func stepsOutOfOrderMeanTheSameAsInOrder() throws {
    func steps(at start: String, to x: String, count: Int) -> String {
      #"{"repeat": \#(count), "at": "\#(start)", "animation": "easeIn", "set": {"dot.offset": ["\#(x)", 0]}}"#
    }
    let there = steps(at: "$i", to: "2 * $i + 1", count: 700)
    let back = steps(at: "$i + 0.5", to: "2 * $i + 2", count: 700)
    let inOrder = steps(at: "$i / 2", to: "$i + 1", count: 1400)
    #expect(try scene(dot, there + "," + back).svgText() == scene(dot, inOrder).svgText())
  }

  @Test func manyOverlappingCurvesAreNotTakenForTooManyKeys() throws {
    let step =
      #""animation": "easeInOut(duration: 1)", "set": {"dot.offset": ["mod($i * 37, 100)", "mod($i * 11, 70)"]}"#
    let compiled = try scene(dot, #"{"repeat": 1000, "at": "$i * 0.1", \#(step)}"#)
    #expect(try near([compiled.measure("dot", at: 101).bounds.center.x], [63]))
  }
}
