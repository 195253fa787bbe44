import WhorlSVG
import WhorlSupport

/// A part whose title, such as `a->b`, names the two nodes that it joins.
struct TitledEdge: Sendable {
  let id: String
  let ends: [String]
}

extension Drawing {
  /// What Graphviz writes between the two nodes of an edge, with a direction and without.
  private static let arrows: [String] = ["->", "--"]

  /// The edge of the part with this name, the edge between two nodes as in `a->b`, or else the one with this number
  /// among `edges`, counting from 1.
  package func edge(named name: String) throws(Diagnostic) -> DiagramEdge {
    if let id = id(ofPartNamed: name) {
      guard let edge = edge(ofPart: id) else {
        throw .error("\(name.quoted) holds no line to follow", hint: "name an edge, or another shape")
      }
      return edge
    }

    let nodes = Self.nodes(in: name)
    if nodes.count == 2, let edge = edge(from: nodes[0], to: nodes[1]) { return edge }

    let edges = edges
    if let number = Int(name), edges.indices.contains(number - 1) { return edges[number - 1] }
    throw .error("the drawing has no edge \(name.quoted)", hint: hint(forUnknown: name, among: edges))
  }

  /// The edges that one item of a route stands for. That is an edge's name, or a chain of nodes such as `a->b->c`.
  package func edges(along name: String) throws(Diagnostic) -> [DiagramEdge] {
    let nodes = Self.nodes(in: name)
    if nodes.count > 2 && id(ofPartNamed: name) == nil {
      return try zip(nodes, nodes.dropFirst()).map { start, end throws(Diagnostic) in
        try edge(named: "\(start)->\(end)")
      }
    }
    if nodes.count == 1, Int(name) == nil, let joining = titledEdges.first(where: { $0.ends.contains(name) }) {
      throw .error(
        "\(name.quoted) is a node, not an edge",
        hint: "join nodes with arrows, as in \(joining.ends.joined(separator: "->").quoted)")
    }
    return [try edge(named: name)]
  }

  /// An edge that runs the other way is travelled backwards.
  private func edge(from start: String, to end: String) -> DiagramEdge? {
    func find(_ start: String, _ end: String) -> DiagramEdge? {
      let exact = Self.arrows.lazy.compactMap { self.id(ofPartNamed: start + $0 + end) }.first
      let found = exact ?? titledEdges.first { $0.ends[0].isEnd(at: start) && $0.ends[1].isEnd(at: end) }?.id
      return found.flatMap(edge(ofPart:))
    }
    return find(start, end) ?? find(end, start)?.reversed
  }

  /// The parts whose titles name two nodes, in the order of those titles.
  static func titledEdges(in artwork: Artwork) -> [TitledEdge] {
    let titles = artwork.idsByOtherName.sorted { $0.key < $1.key }
    return titles.map { TitledEdge(id: $0.value, ends: nodes(in: $0.key)) }.filter { $0.ends.count == 2 }
  }

  private static func nodes(in name: String) -> [String] {
    let arrow = arrows.first { name.contains($0) } ?? arrows[0]
    return name.split(separator: arrow).map { String($0).unpadded }
  }

  private func hint(forUnknown name: String, among edges: [DiagramEdge]) -> String {
    let ids = edges.compactMap(\.id)
    guard !ids.isEmpty else {
      return edges.isEmpty ? "it has no open lines" : "its lines have no ids; give a number from 1 to \(edges.count)"
    }
    let idSet = Set(ids)
    let titles = artwork.idsByOtherName.filter { idSet.contains($0.value) }.keys.sorted()
    return Suggestion.hint(for: name, among: titles + ids)
  }
}

extension String {
  /// Whether this end of an edge's title lies at the node. Graphviz adds the port, as in `queue:w`.
  fileprivate func isEnd(at node: String) -> Bool { self == node || hasPrefix(node + ":") }
}
