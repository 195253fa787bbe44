import Testing
import WhorlComposition
import WhorlGeometry
import WhorlSupport

@testable import SceneHelpers

@Suite struct DiagramTests {
  /// An edge as Graphviz writes it, which runs from (20, 10) to (80, 10) on the canvas.
  let edge: String = """
    <g transform='translate(1 0)'><g id='edge1' class='edge'><title>a--b</title>\
    <path d='M1 1H7' fill='none' stroke='black' stroke-width='.1'/><polygon points='7 .5 8 1 7 1.5'/></g></g>
    """
  let marked: String = """
    <marker id='m' overflow='visible'><circle r='1' fill='red'/><circle r='.5' fill='white'/></marker>\
    <path id='line' d='M1 5H9' fill='none' stroke='red' stroke-width='.5' marker-end='url(#m)'/>
    """

  func follower(_ name: String) -> String { #"{"id": "dot", "type": "circle", "size": 2, "follows": "\#(name)"}"# }

  func center(_ exported: ExportedScene, at time: Double) -> [Double] {
    let center = exported.bounds("dot", at: time).center
    return [center.x, center.y]
  }

  @Test(arguments: [
    ("edge1", 35.0), ("logo/edge1", 35), ("a--b", 35), ("logo/a--b", 35), ("b--a", 65), ("a -> b", 35), ("1", 35),
  ])
  func aNodeFollowsAnEdge(name: String, x: Double) throws {
    let exported = try ExportedScene(follower(name) + "," + artwork(edge), oneSecondStep(#""dot.motionProgress": 1"#))
    #expect(near(center(exported, at: 0.25), [x, 10], within: 0.1))
  }

  @Test func aFollowerMovesWithTheDrawing() throws {
    let nodes = artwork(edge) + "," + follower("edge1")
    let step = oneSecondStep(#""dot.motionProgress": 1, "logo.rotation": 90, "logo.size": 50, "logo.offset": [5, 0]"#)
    let exported = try ExportedScene(nodes, step)
    #expect(near(center(exported, at: 0), [20, 10], within: 0.1))
    #expect(near(center(exported, at: 1), [75, 65], within: 0.1))
  }

  @Test func followingIsRefusedWithAReason() throws {
    let misspelt = try #require(refusal(artwork(edge) + "," + follower("edge2")))
    #expect(misspelt.message.contains("no edge 'edge2'") && misspelt.hint?.contains("edge1") == true)
    #expect(misspelt.place != nil)

    let apart = #"\#(artwork(edge)), {"type": "group", "nodes": [\#(follower("logo/edge1"))]}"#
    #expect(refusal(apart)?.message.contains("same group") == true)
    #expect(refusal(follower("edge1"))?.message.contains("no svg node") == true)
  }

  @Test func anArrowheadWaitsForItsLine() throws {
    for (body, count) in [(edge, 2), (marked, 3)] {
      let exported = try ExportedScene(artwork(body, #""trimEnd": 0,"#), oneSecondStep(#""logo.trimEnd": 1"#))
      #expect(exported.marks(at: 0.8).count == 1)
      #expect(exported.marks(at: 1).count == count && exported.marks(at: 1).last?.fill?.last == 1)
    }
  }

  @Test func anArrowheadTakesItsLinesNewColour() throws {
    let exported = try ExportedScene(artwork(marked), oneSecondStep(#""line.stroke": "blue""#))
    #expect(near(exported.marks(at: 1).compactMap(\.fill).flatMap { $0 }, [0, 0, 1, 1, 1, 1, 1, 1]))
  }

  @Test func aStepNamesAPartByItsTitle() throws {
    let exported = try ExportedScene(artwork(edge), oneSecondStep(#""a--b.offset": [0, 1]"#))
    #expect(near(exported.marks(at: 1)[0].bounds, [20, 20, 80, 20]))
  }

  @Test func aMissingFontGetsANoteAndTheBuiltInFace() throws {
    let body = "<text y='5' font-size='2' font-family='No Such Face'>Hi</text>"
    let exported = try ExportedScene(artwork(body))
    #expect(exported.warnings.map { $0.severity == .note && $0.message.contains("No Such Face") } == [true])
    #expect(exported.marks(at: 0).map { $0.fill == nil && $0.lineWidth > 0 } == [true])

    let overridden = try ExportedScene(artwork(body, #""font": "DejaVu Sans","#))
    #expect(overridden.warnings.isEmpty && overridden.marks(at: 0).map { $0.fill != nil } == [true])
  }

  @Test func smallTextIsNotDrawnOnButFadesIn() throws {
    let nodes = artwork(edge + "<text y='5' font-size='1'>Hi</text>", #""trimEnd": 0.5, "traceWidth": 2,"#)
    #expect(try ExportedScene(nodes).marks(at: 0).map(\.trimEnd) == [0.5, 1])
  }

  @Test func thePaperIsThereFromTheStart() throws {
    let source = "<svg width='100' height='100' style='background: white'>\(edge)</svg>"
    let node = #"{"type": "svg", "source": "\#(source)", "trimEnd": 0, "traceWidth": 2, "fillOpacity": 0}"#
    let paper = try ExportedScene(node).marks(at: 0)[0]
    #expect(near(paper.fill, [1, 1, 1, 1]) && paper.lineWidth == 0)
  }

  @Test func aMaskIsNeitherTracedNorFaded() throws {
    let mask = "<mask id='m'><circle r='5' fill='white' fill-opacity='.5'/></mask><circle r='9' mask='url(#m)'/>"
    let compiled = try scene(artwork(mask, #""fillOpacity": 0.2, "traceWidth": 2,"#))
    var shapes: [Shape] = []
    _ = compiled.composition.layers[0].rewritten { layer in
      for case .mask(let mask) in layer.effects { _ = mask.content.rewritten { shapes += $0.shape.map { [$0] } ?? [] } }
    }
    #expect(shapes.map { $0.stroke == nil && $0.fill?.light.alpha.constant == 0.5 } == [true])
  }

  @Test func theFlowTemplateTakesARouteWithoutQuotes() throws {
    let flow = try template("flow", ["route": "test->ship, commit->build"])
    #expect(flow.composition.metadata.markers.map(\.name) == ["edge0", "edge1"])
    // The sample's edges start at x = 379 and 95, inside a margin of 9.
    #expect(try ["dot0", "dot1"].map { try flow.measure($0, at: 0).bounds.center.x } == [388, 104])
    #expect(failure { try template("flow", ["route": "test->shipp"]) }?.hint == "did you mean 'test->ship'?")
  }

  @Test func aRouteIsAChainOfNodesAndMayGoBackwards() throws {
    let flow = try template("flow", ["route": "build -> test -> ship -> test"])
    // The last dot starts at the arrowhead of the edge to "ship".
    #expect(try (0..<3).map { try flow.measure("dot\($0)", at: 0).bounds.center.x } == [246, 388, 433])
    #expect(failure { try template("flow", ["route": "build, test"]) }?.message == "'build' is a node, not an edge")
  }

  @Test func anEdgeIsFoundWithoutItsPorts() throws {
    let nodes = follower("a->b") + "," + artwork(edge.replacing("a--b", with: "a:e->b:in:w"))
    #expect(near(center(try ExportedScene(nodes), at: 0), [20, 10], within: 0.1))
  }
}
