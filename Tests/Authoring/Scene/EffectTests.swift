import Testing
import WhorlComposition
import WhorlGeometry
import WhorlSupport

@testable import SceneHelpers

/// How masks, shadows and dashes are refused, laid out and judged. The player tests hold their pictures.
@Suite struct EffectTests {
  private static let dot = #""type": "circle", "size": 20"#

  @Test(arguments: [
    (#"{"id": "a", \#(dot),\#n "mask": "a"}"#, "the mask 'a' is the node itself"),
    (
      #"{"id": "a", \#(dot),\#n "mask": "b"}, {"id": "b", \#(dot), "mask": "a"}"#,
      "masks refer to each other in a circle"
    ),
    (
      #"{"id": "a", "type": "group", "nodes": [{\#(dot),\#n "mask": "a"}]}"#,
      "the mask 'a' holds the node that it masks"
    ),
    (
      #"{"id": "a", \#(dot)}, {"type": "group", "nodes": [{\#(dot),\#n "mask": "a"}]}"#,
      "the mask 'a' lies in another group"
    ),
    (#"{\#(dot),\#n "mask": "nothing"}"#, "unknown id 'nothing'"),
    (#"{\#(dot),\#n "shadowColor": ".red.gradient"}"#, "the shadow of this circle cannot be a gradient"),
    (#"{\#(dot), "stroke": "red",\#n "dash": []}"#, "dash takes 1 to 16 lengths"),
  ])
  func aFaultIsRefusedAtItsLine(nodes: String, message: String) {
    let error = failure { try scene(nodes) }
    #expect(error?.message.hasPrefix(message) == true && error?.place?.line == 2, "\(String(describing: error))")
  }

  @Test func masksThatMultiplyAreRefusedByALimit() {
    let nested = (0..<8).reduce(#"{\#(Self.dot)}"#) { inner, level in
      #"{"repeat": 20, \#(Self.dot), "mask": "m\#(level)"}, {"id": "m\#(level)", "type": "group", "nodes": [\#(inner)]}"#
    }
    #expect(failure { try scene(nested) }?.message.contains("limit of 100000 shapes") == true)
  }

  @Test func aMaskTakesNoSlotAndFillsTheStackThatItMasks() throws {
    let row = try scene(
      #"""
      {"id": "row", "type": "group", "stack": "horizontal", "spacing": 10, "mask": "pill",
       "nodes": [{\#(Self.dot)}, {"id": "pill", "type": "capsule"}, {\#(Self.dot)}]}
      """#)
    #expect(try row.measure("row", at: 0).bounds.size == Point(50, 20))

    guard case .masked(_, let mask, _) = row.composition.frame(at: 0).items.first, case .shape(let pill) = mask.first
    else { throw Diagnostic.error("expected a masked item") }
    #expect(pill.bounds == Rect(center: Point(200, 200), size: Point(50, 20)))
  }

  @Test func aPosterIsChosenAtWhichTheMaskLetsSomethingShow() throws {
    let wipe = try scene(
      #"{\#(Self.dot), "mask": "m"}, {"id": "m", \#(Self.dot), "offset": [-100, 0]}"#,
      #"{"animation": "linear(duration: 2)", "set": {"m.offset": [100, 0]}}"#, root: #""loop": true,"#)
    #expect(abs(wipe.composition.metadata.poster - 1) < 0.05 && wipe.diagnostics == [])
  }

  @Test(arguments: [
    (#""a.dashPhase": -20"#, false), (#""a.dashPhase": -15"#, true), (#""a.trimOffset": 2"#, false),
    (#""a.trimOffset": 0.5"#, true), (#""a.shadowOffset": [9, 0]"#, true), (#""a.dash": [8, 2]"#, true),
  ])
  func aLoopIsWarnedOfOnlyIfItsPictureJumps(change: String, jumps: Bool) throws {
    let loop = try scene(
      #"{"id": "a", \#(Self.dot), "stroke": "red", "dash": [6, 4], "trimEnd": 0.3, "shadowRadius": 1}"#,
      #"{"animation": "linear(duration: 1)", "set": {\#(change)}}"#, root: #""loop": true,"#)
    #expect(loop.diagnostics.contains { $0.message.hasPrefix("the picture jumps") } == jumps)
  }

  @Test func aBlendModeReachesPastAShadowAndAMask() throws {
    for more in [#""shadowRadius": 2}"#, #""mask": "m"}, {"id": "m", \#(Self.dot)}"#] {
      let items = try scene(#"{\#(Self.dot), "blend": ".colorDodge", \#(more)"#).composition.frame(at: 0).items
      guard case .blended(_, .colorDodge) = items.first else { throw Diagnostic.error("not blended: \(items)") }
    }
  }
}
