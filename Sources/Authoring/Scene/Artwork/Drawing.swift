import WhorlGeometry
import WhorlSVG
import WhorlSupport

/// Imported artwork as a property's value. Two values are the same drawing only if they are the same object.
package final class Drawing: Sendable {
  package let artwork: Artwork
  /// The elements that have an id.
  let parts: [String: ArtworkNode]

  package init(svg bytes: [UInt8]) throws(Diagnostic) {
    artwork = try Artwork(svg: bytes)
    var parts: [String: ArtworkNode] = [:]
    func collect(_ node: ArtworkNode) {
      if let id: String = node.id { parts[id] = node }
      if case .group(let nodes) = node.content { nodes.forEach(collect) }
    }
    collect(artwork.root)
    self.parts = parts
  }

  /// The map that fits it uniformly into a frame around the origin.
  func fit(into frame: Point) -> Transform {
    let factor: Double = min(frame.x / artwork.size.x, frame.y / artwork.size.y)
    return .scale(factor, factor) * .translation(artwork.size * -0.5)
  }
}

extension Transform {
  /// The factor by which it changes lengths, on average over all directions.
  var meanScale: Double { abs(determinant).squareRoot() }
}
