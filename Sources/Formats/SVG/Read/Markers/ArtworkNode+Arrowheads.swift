import WhorlGeometry

extension [ArtworkNode] {
  /// Where the first node is a line, the plain shapes after it become its markers, each at the nearer end. Graphviz and
  /// draw.io draw arrowheads as such shapes.
  func markingArrowheads() -> [ArtworkNode] {
    guard case .shape(let line) = first?.content, line.isOpenLine, let start = line.path.contours.first?.start,
      let end = line.path.contours.last?.end
    else { return self }

    var nodes = self
    for index in indices.dropFirst() {
      guard case .shape(let shape) = self[index].content else { break }
      // The further lines of a Graphviz edge in several colours are as long as the first.
      guard !shape.isOpenLine || shape.path.length < line.path.length / 2 else { continue }
      let center = self[index].bounds(under: .identity).center
      nodes[index].markerProgress = (center - start).length < (center - end).length ? 0 : 1
    }
    return nodes
  }
}

extension ArtworkShape {
  /// Editors round coordinates, so an outline whose ends are within this part of its size of each other is closed.
  private static let closingTolerance: Double = 1e-3

  /// Whether this is a stroke without a fill that ends elsewhere than it starts, as the edges of diagrams are.
  package var isOpenLine: Bool {
    guard stroke != nil, fill == nil, let first = path.contours.first, let last = path.contours.last else {
      return false
    }
    return !last.isClosed && (last.end - first.start).length > Self.closingTolerance * path.controlBounds.size.length
  }
}
