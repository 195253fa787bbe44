import Testing
import WhorlSupport

@testable import SceneHelpers

/// Each phase of compiling refuses what it cannot make sense of, at the line that is to blame.
@Suite struct RefusalTests {
  struct Case: CustomTestStringConvertible {
    /// The nodes start on line 1, and the timeline follows on the nodes' last line.
    let nodes: String
    var timeline = ""
    let message: String
    let line: Int

    var testDescription: String { message }
  }

  static let cases = [
    Case(
      nodes: """
        {"id": "a", "type": "circle"},
        {"id": "a", "type": "rect"}
        """,
      message: "the id 'a' is used twice", line: 2),
    Case(
      nodes: #"{"id": "a", "type": "circle"}"#,
      timeline: """
        {"set": {"a.opacity": 0,
                 "a.petals": 3}}
        """,
      message: "'a' is a circle, which has no 'petals'", line: 2),
    Case(
      nodes: #"{"id": "a", "type": "circle"}"#,
      timeline: """
        {"set": {"a.opacity": 0,
                 "a.size": 3}}
        """,
      message: "'a' has no 'size' to start from", line: 2),
    Case(
      nodes: #"{"id": "a", "type": "rect", "fill": {"linear": ["red", "blue"]}}"#,
      timeline: """
        {"wait": 1},
        {"set": {"a.fill": {"radial": ["red", "blue"]}}}
        """,
      message: "a linear gradient cannot become a radial one", line: 2),
    Case(
      nodes: """
        {"type": "group", "stack": "vertical", "nodes": [{"type": "rect", "size": 5, "align": "top",
          "position": [1, 1]}]}
        """,
      message: "this rect is in a stack, so it takes no 'position'", line: 2),
    Case(
      nodes: """
        {"type": "group", "stack": "vertical", "size": 50, "nodes": [
          {"type": "rect"}]}
        """,
      message: "this rect needs a size", line: 2),
    Case(
      nodes: """
        {"type": "rect", "size": 5, "padding": 2,
          "position": [1, 1]}
        """,
      message: "this rect is placed both by 'position' and by 'align' or 'padding'", line: 2),
    Case(
      nodes: #"{"id": "a", "type": "text", "text": "tea"}"#,
      timeline: """
        {"set": {"a.text": "milk"}},
        {"set": {"a.text": "Ωmega"}}
        """,
      message: "the built-in typeface has no 'Ω' (U+03A9)", line: 2),
    Case(
      nodes: """
        {"type": "flower", "petals": 1000, "repeat": 99},
        {"type": "text",
          "text": "\(String(repeating: "a", count: 1000))"}
        """,
      message: "the scene draws more than the limit of 100000 shapes, petals and glyphs", line: 2),
    Case(
      nodes: """
        {"id": "b", "type": "circle"}, {"id": "d", "type": "circle"}, {"id": "a", "type": "group", "nodes": [
          {"type": "hero", "from": "c", "to": "d"}]},
        {"id": "c", "type": "group", "nodes": [{"type": "hero", "from": "a", "to": "b"}]}
        """,
      message: "heroes lie inside each other's ends in a circle, or beyond the nesting limit of 8", line: 2),
  ]

  @Test(arguments: cases) func aRefusalNamesItsCauseAndItsLine(refusal: Case) {
    let error = failure { try scene(refusal.nodes, refusal.timeline) }
    #expect(error?.message == refusal.message)
    #expect(error?.place?.line == refusal.line)
  }

  /// Each hero lies inside an end of the one before it.
  @Test(arguments: [(8, true), (9, false)]) func heroesNestEightDeep(depth: Int, isAllowed: Bool) {
    let nodes = (0..<depth).reduce(#"{"type": "circle", "size": 5}"#) { inner, level in
      """
      {"id": "a\(level)", "type": "group", "size": 9, "nodes": [\(inner)]}, {"id": "b\(level)", "type": "rect", "size": 9},
      {"type": "hero", "from": "a\(level)", "to": "b\(level)"}
      """
    }
    let error = failure { try scene(nodes) }
    #expect(error?.message.contains("nesting limit") == (isAllowed ? nil : true))
  }
}
