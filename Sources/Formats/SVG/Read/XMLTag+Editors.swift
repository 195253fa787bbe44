/// What the elements of diagram editors stand for, where SVG itself does not say.
extension XMLTag {
  /// Graphviz wraps an edge that is a link in two more elements, and draw.io wraps every edge in one or two.
  private static let deepestEdgeGroup: Int = 3

  /// Whether Graphviz or draw.io may have written this group to hold an edge and its arrowheads.
  var mayHoldDiagramEdge: Bool {
    sequence(first: self, next: \.parent).prefix(Self.deepestEdgeGroup).contains { tag in
      tag["data-cell-id"] != nil || (tag.hasFirstClass("edge") && tag.title != nil)
    }
  }

  /// Whether this is the polygon that Graphviz lays beneath a graph.
  var isGraphvizPaper: Bool { name == "polygon" && parent?.hasFirstClass("graph") == true && parent?.id == "graph0" }

  /// The text of a `title` element, which editors write as the first child.
  var title: XMLText? {
    guard let first = children.first(where: { _ in true }), first.name == "title" else { return nil }
    return first.text.trimmed
  }

  private var id: String? { self["id"]?.string }

  private func hasFirstClass(_ name: StaticString) -> Bool {
    self["class"].map { $0.prefix { !$0.isSpace } == name } ?? false
  }
}
