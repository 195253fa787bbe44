import Synchronization
import WhorlGeometry
import WhorlSVG

/// A line of a diagram, which a node can follow.
package struct DiagramEdge: Sendable {
  /// The id of the part that holds the line, if it is in one.
  package let id: String?
  /// In the drawing's pixels, from its centre.
  package let path: Path
  /// Nil unless the edge is stroked, and with one paint throughout.
  package var stroke: ArtworkPaint?

  var reversed: DiagramEdge {
    let contours = path.contours.reversed().map { Contour(points: $0.points.reversed(), isClosed: $0.isClosed) }
    return DiagramEdge(id: id, path: Path(contours: contours), stroke: stroke)
  }
}

extension Drawing {
  /// The parts that are one open line with its arrowheads and labels, in the file's order. In a drawing without such
  /// parts, each open line is an edge.
  package var edges: [DiagramEdge] {
    knownEdges.withLock { known in
      let edges = known ?? findEdges()
      known = edges
      return edges
    }
  }

  private func findEdges() -> [DiagramEdge] {
    func named(in element: ArtworkNode) -> [DiagramEdge] {
      let inner = element.children.flatMap(named)
      guard inner.isEmpty, let id = element.id, element.firstShape(where: \.isOpenLine) != nil, element.holdsOnlyLines
      else { return inner }
      return edge(ofPart: id).map { [$0] } ?? []
    }

    func unnamed(in element: ArtworkNode, under outer: Transform) -> [DiagramEdge] {
      guard element.markerProgress == nil else { return [] }
      let transform = outer * element.transform
      guard case .shape(let shape) = element.content else {
        return element.children.flatMap { unnamed(in: $0, under: transform) }
      }
      // Sketched boxes and open arrowheads are open too, but have several contours.
      return shape.isOpenLine && shape.path.contours.count == 1 ? [edge(shape, under: transform, id: nil)] : []
    }

    let edges = named(in: artwork.root)
    return edges.isEmpty ? unnamed(in: artwork.root, under: .identity) : edges
  }

  /// The part's first stroked shape, or else its first shape that is not text.
  func edge(ofPart id: String) -> DiagramEdge? {
    guard let part = parts[id], let outer = partTransforms[id],
      let (shape, transform) = part.firstShape(where: { $0.stroke != nil })
        ?? part.firstShape(where: { $0.lettering == nil })
    else { return nil }

    var edge = edge(shape, under: outer * transform, id: id)
    if case .color(let color) = shape.stroke, part.firstShape(where: { $0.isStroked(otherThan: color) }) != nil {
      edge.stroke = nil
    }
    return edge
  }

  private func edge(_ shape: ArtworkShape, under transform: Transform, id: String?) -> DiagramEdge {
    let centered = Transform.translation(artwork.size * -0.5) * transform
    return DiagramEdge(id: id, path: shape.path.transformed(by: centered), stroke: shape.stroke)
  }
}

extension ArtworkNode {
  /// Whether every shape is an open line, a marker or text.
  fileprivate var holdsOnlyLines: Bool {
    guard markerProgress == nil else { return true }
    guard case .shape(let shape) = content else { return children.allSatisfy(\.holdsOnlyLines) }
    return shape.isOpenLine || shape.lettering != nil
  }

  /// The first shape that passes the test, and the map from its coordinates to those around this node.
  func firstShape(where isWanted: (ArtworkShape) -> Bool) -> (shape: ArtworkShape, transform: Transform)? {
    if case .shape(let shape) = content { return isWanted(shape) ? (shape, transform) : nil }
    for child in children {
      if let found = child.firstShape(where: isWanted) { return (found.shape, transform * found.transform) }
    }
    return nil
  }
}

extension ArtworkShape {
  fileprivate func isStroked(otherThan color: ArtworkColor) -> Bool {
    guard case .color(let own) = stroke else { return stroke != nil }
    return own != color
  }
}
