import Foundation
import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

extension Layout {
  /// How a node travels along the edge that it `follows`, in an `svg` node that has been placed already. Nil if `if`
  /// left that node out.
  func journeyAlongEdge(of index: NodeIndex) throws(Diagnostic) -> MotionPath.Journey? {
    let node = timeline.nodes[index]
    let tree = timeline.tree
    guard let name = node.initialValue(of: .follows)?.text else { return nil }
    guard let (owner, drawing, edge) = try tree.edge(named: name, besides: index) else { return nil }

    let artwork = timeline.nodes[owner]
    guard tree.nodes[owner].parent == tree.nodes[index].parent && !artwork.has(.follows) else {
      throw .error(
        "\(node.name) can follow an edge only of an svg node that is in the same group, and follows nothing itself",
        hint: #"put both in one group, which "stack": "overlay" makes as large as the drawing"#)
    }

    let scale = ArtworkFigure.scale(of: drawing, in: artwork)
    let placement = artwork.placement(in: frames[owner])
    let progress = node.number(.motionProgress)
    if let scale = scale.constant, !placement.isAnimated {
      let path = edge.path.transformed(by: placement.transform(at: 0) * .scale(scale, scale))
      return try MotionPath(path).journey(progress: progress)
    }

    let inDrawing = try MotionPath(edge.path).journey(progress: progress)
    return MotionPath.Journey(
      position: placement.applied(to: inDrawing.position.scaled(by: scale)),
      heading: inDrawing.heading + placement.rotation)
  }
}

extension NodeTree {
  /// The edge that a name means. A bare name is looked for first in the drawings that share the follower's group.
  fileprivate func edge(
    named name: String, besides follower: NodeIndex
  ) throws(Diagnostic) -> (owner: NodeIndex, drawing: Drawing, edge: DiagramEdge)? {
    let (named, edgeName) = parts.splittingOwner(from: name)
    let candidates = named.map { [$0] } ?? parts.owners(inGroup: nodes[follower].parent)
    let drawings = candidates.flatMap { owner in parts.drawings(of: owner).map { (owner: owner, drawing: $0) } }

    let holder = drawings.first { $0.drawing.id(ofPartNamed: edgeName) != nil }
    if let (owner, drawing) = holder ?? drawings.first {
      return (owner, drawing, try drawing.edge(named: edgeName))
    }
    guard !isOmitted(name) else { return nil }
    throw .error(
      "no svg node in the same group has the edge \(name.quoted)", hint: "put this node beside the drawing's")
  }
}

extension Placement {
  /// Where a point of the content lies in the parent. The placement must have no matrix.
  fileprivate func applied(to point: Vector) -> Vector {
    let arm = (point - anchor) * scale
    guard rotation.constant != 0 else { return position + arm }

    let cosine = Signal.combine(rotation, 0) { degrees, _ in cos(degrees * .pi / 180) }
    let sine = Signal.combine(rotation, 0) { degrees, _ in sin(degrees * .pi / 180) }
    return position + Vector(arm.x * cosine - arm.y * sine, arm.x * sine + arm.y * cosine)
  }
}
