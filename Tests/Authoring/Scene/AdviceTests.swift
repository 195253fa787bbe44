import Testing
import WhorlComposition
import WhorlSceneFile
import WhorlSupport

@testable import SceneHelpers

private func notes(_ nodes: String, _ timeline: String = "") throws -> [String] {
  try scene(nodes, timeline).diagnostics.filter { $0.severity == .note }.map(\.message)
}

@Suite struct PosterTests {
  /// A dot whose property changes for a second, rests for a second, and changes back.
  private func poster(_ property: String, from first: String, to second: String, root: String = "") throws -> Double {
    let node = #"{"id": "dot", "type": "circle", "size": 60, "stroke": "red", "\#(property)": \#(first)}"#
    let steps = [second, first].map { oneSecondStep(#""dot.\#(property)": \#($0)"#) }
    return try scene(node, steps.joined(separator: #", {"wait": 1},"#), root: root).composition.metadata.poster
  }

  @Test(arguments: [
    ("opacity", "0", "1"), ("scale", "0", "1"), ("trimEnd", "0", "1"), ("lineWidth", "0", "4"),
    ("offset", "[-4000, 0]", "[0, 0]"),
  ])
  func aBlankPosterMovesToAMomentThatShowsTheMost(property: String, hidden: String, shown: String) throws {
    for root in ["", #""loop": true,"#, #""loop": true, "background": "white","#] {
      #expect(try poster(property, from: hidden, to: shown, root: root) == 1.5)
    }
  }

  /// Each timeline shows the dot best from one second on.
  @Test(arguments: [
    (#""fill": "white""#, "", #""dot.fill": "red""#),
    (#""fill": "red", "position": [-25, -25]"#, "", #""dot.position": [0, 0]"#),
    (#""fill": "red""#, #", {"id": "lid", "type": "rect", "fill": "white"}"#, #""lid.opacity": 0"#),
  ])
  func aShapeThatCannotBeSeenDoesNotCount(dot: String, more: String, change: String) throws {
    let nodes = #"{"id": "dot", "type": "circle", "size": 60, \#(dot)}\#(more)"#
    let compiled = try scene(
      nodes, #"{"at": 1, "set": {\#(change)}}, {"wait": 1}"#, root: #""loop": true, "background": "white","#)
    #expect(compiled.composition.metadata.poster == 1.5)
  }

  @Test func aBriefFlashIsFound() throws {
    let steps = #"{"at": 10.05, "set": {"dot.opacity": 1}}, {"wait": 0.1}, {"set": {"dot.opacity": 0}}, {"wait": 19}"#
    let compiled = try scene(#"{"id": "dot", "type": "circle", "size": 60, "opacity": 0}"#, steps)
    #expect(compiled.composition.metadata.poster == 10.05)
  }

  @Test func aPosterThatShowsSomethingOrIsNamedStays() throws {
    #expect(try poster("opacity", from: "0.3", to: "1", root: #""loop": true,"#) == 0)
    #expect(try poster("opacity", from: "0.3", to: "1") == 3)
    #expect(try poster("opacity", from: "0", to: "1", root: #""loop": true, "poster": 0,"#) == 0)
  }
}

@Suite struct AdviceTests {
  @Test(arguments: [
    (#"{"id": "t", "type": "text", "text": "branch coverage", "fontSize": 80}"#, "'t' is cut off by the canvas"),
    (#"{"id": "p", "type": "path", "d": "M1000 1000h9v9z", "size": 50}"#, "'p' lies outside the canvas"),
    (#"{"id": "p", "type": "path", "d": "M1000 1000h9v9z", "scale": 2}"#, "'p' lies outside the canvas"),
    (#"{"id": "c", "type": "circle", "size": 9, "lineWidth": 3}"#, "'lineWidth' does nothing on 'c'"),
    (#"{"id": "g", "type": "group", "spacing": 3, "nodes": []}"#, "'spacing' does nothing on 'g'"),
    (#"{"id": "r", "type": "ring", "label": "Hi"}"#, "'label' does nothing on 'r'"),
  ])
  func aLikelyMistakeGetsANote(node: String, start: String) throws {
    #expect(try notes(node).map { $0.hasPrefix(start) } == [true])
  }

  @Test func aNodeThatSlidesInOrBleedsGetsNone() throws {
    let card = #"{"id": "t", "type": "text", "text": "Hi", "position": [-90, 9]}, {"type": "circle", "size": 500}"#
    #expect(try notes(card, oneSecondStep(#""t.position": [90, 90]"#)) == [])
  }

  @Test func aFillOnAPartThatHasNoneGetsANote() throws {
    let lines = artwork("<g id='lines' fill='none' stroke='red'><path d='M1 1H9'/></g>")
    let found = try notes(lines, oneSecondStep(#""lines.fill": "blue""#))
    #expect(found == ["'fill' does nothing on 'lines', in which nothing has a fill"])
  }

  @Test func aJumpAtTheSeamNamesOnlyWhatDoesNotReturn() throws {
    let nodes = #"{"id": "n$i", "repeat": 2, "type": "circle", "size": 10, "offset": ["20 * $i", 0]}"#
    let steps = oneSecondStep(#""n0.opacity": 0, "n1.opacity": 0"#) + "," + oneSecondStep(#""n0.opacity": 1"#)
    #expect(
      try scene(nodes, steps, root: #""loop": true,"#).diagnostics.map(\.message) == [
        "the picture jumps when the loop restarts, since 'n1.opacity' starts at 1 and ends at 0"
      ])
  }

  @Test(arguments: [
    (#""fill": ".primary""#, "", true), (#""fill": "light-dark(#111, #eee)""#, "", true),
    (#""fill": ".legible""#, "", false), (#""fill": ".yellow""#, "", false), (#""fill": "black""#, "", false),
    (#""fill": ".primary""#, #""background": ".systemBackground","#, false),
    (#""fill": ".primary""#, #""background": "white","#, true),
    (#""fill": ".primary""#, #""background": "black","#, true),
    (#""fill": ".legible""#, #""background": "white","#, false),
  ])
  func whatCanVanishOnAPageGetsANote(paint: String, root: String, isNoted: Bool) throws {
    let composition = try scene(#"{"type": "text", "text": "Hi", \#(paint)}"#, root: root).composition
    #expect((composition.legibilityNote(for: nil) != nil) == isNoted)
  }

  @Test(arguments: [("white", 0.0), ("navy", 1)]) func legibleSuitsAPlainBackground(background: String, level: Double)
    throws
  {
    let node = #"{"type": "circle", "size": 9, "fill": ".legible"}"#
    let fill = try scene(node, root: #""background": "\#(background)","#).composition.layers[1].shape?.fill
    #expect(fill?.light.fixedColor?.red == level && fill?.dark == nil)
  }

  @Test func textOnACardOfItsOwnGetsNone() throws {
    let nodes = #"{"type": "rect", "size": 200, "fill": ".systemBackground"}, {"type": "text", "text": "Hi"}"#
    #expect(try scene(nodes).composition.legibilityNote(for: nil) == nil)
  }

  @Test(arguments: SceneSource.templateNames) func aTemplateNeedsNoAdvice(name: String) throws {
    let compiled = try template(name)
    #expect(compiled.diagnostics == [] && compiled.composition.legibilityNote(for: nil) == nil)
  }
}
