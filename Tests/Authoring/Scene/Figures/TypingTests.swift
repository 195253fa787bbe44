import Testing
import WhorlGeometry
import WhorlSceneFile

@testable import SceneHelpers
@testable import WhorlComposition

/// Monospaced at this size, each character has a cell 60 px wide, and baselines are 120 px apart.
private func text(_ settings: String, _ timeline: String = "") throws -> CompiledScene {
  let style = #""fontSize": 100, "fontDesign": "monospaced", "textAlign": "leading", "fill": "black""#
  return try scene(#"{"id": "t", "type": "text", "align": "topLeading", \#(style), \#(settings)}"#, timeline)
}

/// A cell as "column,row".
private func cell(of point: Point) -> String { "\(Int(point.x / 60)),\(Int(point.y / 120))" }

extension CompiledScene {
  fileprivate func shapes(at time: Double) -> [PaintedShape] {
    composition.frame(at: time, appearance: .light).items.shapes
  }

  /// The colour in each cell that has ink.
  fileprivate func ink(at time: Double = 0) -> [String: Color] {
    var colors: [String: Color] = [:]
    for shape in shapes(at: time) {
      guard let stroke = shape.visiblePart?.stroke, case .solid(let color) = stroke.ink else { continue }
      for contour in stroke.path.transformed(by: shape.transform).contours {
        colors[cell(of: Path(contours: [contour]).bounds.center)] = color
      }
    }
    return colors
  }

  fileprivate func caret(at time: Double) -> String? {
    shapes(at: time).compactMap(\.visiblePart).first { $0.stroke == nil }.map { cell(of: $0.bounds.center) }
  }
}

@Suite struct TypingTests {
  private static let linear = #"{"animation": "linear(duration: 8)", "set": {"t.reveal": 1}}"#

  /// Both texts have eight characters, so one comes each second. The second is wrapped where the first has a break.
  @Test(arguments: [#""text": "a e\u0301\nc\td "#, #""maxWidth": 330, "text": "a é c\td "#])
  func charactersComeInTurnAndStayInPlace(start: String) throws {
    let typed = try text(start + #"", "reveal": 0, "caret": "block""#, Self.linear)
    let inkedCells: [String?] = ["0,0", nil, "2,0", nil, "0,1", nil, "4,1", nil]
    let carets = ["0,0", "1,0", "2,0", "3,0", "0,1", "1,1", "4,1", "5,1"]

    for count in 0..<8 {
      #expect(Set(typed.ink(at: Double(count) + 0.5).keys) == Set(inkedCells.prefix(count).compactMap { $0 }))
      #expect(typed.caret(at: Double(count) + 0.5) == carets[count])
    }
  }

  @Test func aRevealRunsBackwardsAndMayStopShort() throws {
    let erased = try text(#""text": "abcdefgh", "reveal": 0.75"#, Self.linear.replacing("1}", with: "0.25}"))
    #expect([0.5, 2.5, 4.5, 6.5, 8].map { erased.ink(at: $0).count } == [5, 4, 3, 2, 2])
  }

  @Test func theLastSpanThatHoldsACharacterColoursIt() throws {
    let spans =
      #"[{"match": "ab", "fill": "red"}, {"start": 5, "end": 99, "fill": "blue"}, {"match": "", "fill": "lime"}]"#
    let ink = try text(#""text": "abc\nab", "spans": \#(spans)"#).ink()
    let red = Color(red: 1, green: 0, blue: 0)
    let black = Color(red: 0, green: 0, blue: 0)
    #expect(ink == ["0,0": red, "1,0": red, "2,0": black, "0,1": red, "1,1": Color(red: 0, green: 0, blue: 1)])
  }

  @Test(arguments: [
    (#""text": "a", "spans": [{"fill": "red"}]"#, "this span does not say which characters it holds"),
    (#""text": "a", "spans": [{"start": 2, "end": 1, "fill": "red"}]"#, "end 1 is out of range"),
    (#""text": "a", "spans": [{"match": "a", "end": 1, "fill": "red"}]"#, "unknown key 'end' in a span with 'match'"),
    (#""text": "a", "spans": [{"syntax": "coment", "fill": "red"}]"#, "'coment' is not a choice here"),
    (#""value": 1, "reveal": 0"#, "'reveal' needs a 'text'"),
  ])
  func aMistakeIsRefusedAtItsPlace(settings: String, message: String) {
    let error = failure { try text(settings) }
    #expect(error?.message == message && error?.place != nil)
  }

  @Test func typingLongTextOverAndOverIsRefused() {
    let step = #"{"animation": "linear(duration: 0.02).repeatCount(2000)", "set": {"t.reveal": 1}}"#
    let error = failure { try text(#""text": "\#(String(repeating: "a", count: 2000))", "reveal": 0"#, step) }
    #expect(error?.message.contains("limit") == true)
  }

  @Test func aShapeWithoutASizeFillsAnOverlay() throws {
    let nodes = #"{"id": "back", "type": "rect", "padding": 5}, {"type": "circle", "size": 40, "padding": 10}"#
    let measured = try scene(#"{"type": "group", "stack": "overlay", "nodes": [\#(nodes)]}"#).measure("back", at: 0)
    #expect(measured.bounds.size == Point(50, 50))
  }
}
