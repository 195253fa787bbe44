import Testing
import WhorlGeometry
import WhorlSceneFile

@testable import SceneHelpers
@testable import WhorlComposition

/// Each stroke that shows, by its bounds on the canvas to a thousandth of a pixel.
private func strokes(_ settings: String, _ timeline: String = "", at time: Double = 0) throws -> Set<[Double]> {
  let composition = try scene(#"{"id": "t", "type": "text", "fontSize": 100, \#(settings)}"#, timeline).composition
  let paths = composition.frame(at: time, appearance: .light).items.shapes.compactMap { shape in
    shape.visiblePart?.stroke?.path.transformed(by: shape.transform)
  }
  return Set(
    paths.flatMap(\.contours).map { contour in
      let bounds = Path(contours: [contour]).bounds
      return [bounds.min.x, bounds.min.y, bounds.max.x, bounds.max.y].map { ($0 * 1000).rounded() / 1000 }
    })
}

@Suite struct TextLayoutTests {
  @Test(arguments: [
    (#""value": 0.996, "format": "percent", "decimals": 1"#, "99.6%"),
    (#""value": 0.42, "decimals": 2, "unit": " s""#, "0.42 s"),
    (#""value": -1234567.06, "decimals": 1, "grouping": true"#, "-1,234,567.1"),
    (#""value": 999.5, "grouping": true, "prefix": "$$""#, "$$1,000"),
    (#""value": -5, "prefix": "$$""#, "-$$5"),
    (#""value": -5, "prefix": "n=""#, "n=-5"),
    (#""value": -0.004, "decimals": 2"#, "0.00"),
    (#""value": 65.21, "format": "m:ss", "decimals": 1"#, "1:05.3"),
  ])
  func aNumberLooksLikeItsText(settings: String, text: String) throws {
    #expect(try strokes(settings) == strokes(#""text": "\#(text)""#))
  }

  @Test(arguments: ["leading", "trailing"]) func aCounterKeepsToItsEdge(edge: String) throws {
    let place = #""position": [200, 200], "origin": "\#(edge)", "textAlign": "\#(edge)""#
    let counter = #""value": 5, "prefix": "€", "unit": "k", \#(place)"#
    for (time, text) in [(0.0, "€5k"), (1, "€500k")] {
      #expect(
        try strokes(counter, oneSecondStep(#""t.value": 500"#), at: time) == strokes(#""text": "\#(text)", \#(place)"#))
    }
  }

  @Test func aSlowCounterShowsFewCountsButEndsRight() throws {
    let counter = #""value": 0, "countRate": 10, "textAlign": "trailing", "origin": "trailing""#
    let step = oneSecondStep(#""t.value": 333"#)
    let pictures = try (0..<50).map { try strokes(counter, step, at: Double($0) / 50) }
    #expect(Set(pictures).count == 10)
    #expect(try strokes(counter, step, at: 1) == strokes(#""text": "333", "origin": "trailing""#))
  }

  /// An l is one stroke of no width, in a cell that is 22 px wide here.
  @Test(arguments: [("leading", 0.0), ("center", 22), ("trailing", 44)])
  func linesAreAlignedAndSpaced(alignment: String, indent: Double) throws {
    let stems = try strokes(#""text": "lll\nl", "textAlign": "\#(alignment)", "lineHeight": 1.5"#)
      .sorted { ($0[1], $0[0]) < ($1[1], $1[0]) }
    #expect(stems[3][0] - stems[0][0] == indent && stems[3][1] - stems[0][1] == 150)
  }

  @Test func wrappedTextIsThatTextWithLineBreaks() throws {
    #expect(try strokes(#""text": "one two three", "maxWidth": 370"#) == strokes(#""text": "one two\nthree""#))
  }
}
