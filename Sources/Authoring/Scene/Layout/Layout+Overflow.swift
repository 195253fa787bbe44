import WhorlComposition
import WhorlGeometry
import WhorlSupport

extension Layout {
  /// A frame may pass the canvas's edge by this many pixels unnoticed.
  private static let overflowTolerance: Double = 1
  /// About this part of a line's height is blank, above the capitals and again below the descenders.
  private static let blankPartOfLine: Double = 0.15
  /// A node that has one of these, or lies in a group that has, is not drawn where its frame is.
  private static let distortions: [Property] = [.scale, .rotation]

  /// Notes the first figure that rests where the canvas cuts it off. Figures that move or are masked are not judged.
  func noteOverflow(apartFrom flights: HeroFlights, to log: WarningLog) {
    let canvas = Rect(min: .zero, max: frames[NodeTree.canvas].size.value(at: 0))
    let allowed = canvas.outset(by: Point(Self.overflowTolerance, Self.overflowTolerance))

    for index in frames.indices where figureLayers[index] != nil {
      guard let box = restingBox(of: index, flights: flights), !allowed.holds(box) else { continue }
      let node = timeline.nodes[index]
      let isOutside = box.intersection(canvas).isEmpty
      if Self.distortions.contains(where: node.has) {
        // Wherever its anchor is, the figure stays within this distance of its frame.
        let reach = box.size.length * (1 + max(node.vector(.scale).x.peak, node.vector(.scale).y.peak))
        guard box.outset(by: Point(reach, reach)).intersection(canvas).isEmpty else { continue }
      }
      // Plain shapes often run over the edge by design.
      guard isOutside || ![.circle, .ellipse, .rect, .capsule, .image, .animation].contains(node.kind) else { continue }

      let extent = "it reaches from \(box.min.text) to \(box.max.text)"
      return log.note(
        "\(node.name) \(isOutside ? "lies outside" : "is cut off by") the canvas of \(canvas.size.text): \(extent)",
        at: node.place, hint: #"give it another "position" or size, or the scene a larger "size""#)
    }
  }

  /// The node's frame on the canvas, if it stays there at all times.
  private func restingBox(of index: NodeIndex, flights: HeroFlights) -> Rect? {
    guard var size = frames[index].size.constant else { return nil }
    if timeline.nodes[index].kind == .text {
      size.y -= 2 * Self.blankPartOfLine * timeline.nodes[index].length(.fontSize).peak
    }

    var center = Point.zero
    for ancestor in sequence(first: index, next: { timeline.tree.nodes[$0].parent }) {
      let node = timeline.nodes[ancestor]
      guard ancestor == index || !Self.distortions.contains(where: node.has), !flights.isEnd(ancestor),
        !masks.isMask(ancestor) && !node.has(.mask),
        let shift = (frames[ancestor].center + node.vector(.offset)).constant
      else { return nil }
      center = center + shift
    }
    return Rect(center: center, size: size)
  }
}

extension Point {
  fileprivate var text: String { "[\(x.rounded(decimals: 1).plain), \(y.rounded(decimals: 1).plain)]" }
}
