import Testing
import WhorlGeometry
import WhorlSceneFile
import WhorlSupport

@testable import SceneHelpers

private func fitted(_ size: String, _ nodes: String, _ timeline: String = "") throws -> CompiledScene {
  try compile(file: #"{"whorl": 1, "size": \#(size), "nodes": [\#(nodes)], "timeline": [\#(timeline)]}"#)
}

@Suite struct HuggingTests {
  @Test func aCanvasFitsItsNodesAtTheirLargest() throws {
    let box = #"{"id": "box", "type": "rect", "size": [30, 20], "padding": {"leading": 5, "top": 0.5}}"#
    let growing = try fitted(#""fit""#, box, oneSecondStep(#""box.size": [60, 10]"#))
    #expect(growing.composition.metadata.size == Point(65, 21))
    #expect(try near(growing.measure("box", at: 1).bounds, [5, 5.75, 65, 15.75]))

    let placed = try fitted(#"["fit", 50]"#, #"{"type": "circle", "size": 10, "position": [100, 25]}"#)
    #expect(placed.composition.metadata.size == Point(105, 50))
  }

  @Test func aBackgroundFollowsWhatItsGroupHolds() throws {
    let inner = #"{"id": "a", "type": "rect", "size": [20, 10], "padding": 4}, {"type": "rect", "size": [6, 30]}"#
    let card = #"{"id": "card", "type": "group", "stack": "overlay", "background": "red", "nodes": [\#(inner)]}"#
    let exported = try ExportedScene(card, oneSecondStep(#""a.size": [60, 10]"#))

    let background = exported.marks(at: 0.5)[0]
    #expect(near(background.bounds, [26, 35, 74, 65]) && near(background.fill, [1, 0, 0, 1]))
  }

  @Test func aBarGrowsFromTheEdgeThatPlacesIt() throws {
    let bar = #"{"id": "bar", "type": "rect", "size": [10, 0], "position": [50, 90], "origin": "bottom"}"#
    let exported = try ExportedScene(bar, oneSecondStep(#""bar.size": [10, 80]"#))
    #expect(near(exported.bounds("bar", at: 0.25), [45, 70, 55, 90]))
  }

  @Test(arguments: [
    (#"{"type": "group", "background": "red", "nodes": []}"#, "no frame for its background"),
    (#"{"type": "rect", "size": 9, "align": "top", "origin": "top"}"#, "takes no 'origin'"),
    (#"{"type": "text", "text": "a", "unit": "s"}"#, "'unit' needs a 'value'"),
  ])
  func whatMakesNoSenseIsRefused(node: String, words: String) {
    #expect(refusal(node)?.message.contains(words) == true)
  }
}
