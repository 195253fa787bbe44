import WhorlSVG
import WhorlSupport

/// Imported artwork as a property's value. Two values are the same drawing only if they are the same object.
package final class Drawing: Sendable {
  package let artwork: Artwork
  /// The elements that have an id, by that id. A timeline can animate these parts.
  let parts: [String: ArtworkNode]

  package init(svg bytes: [UInt8]) throws(Diagnostic) {
    artwork = try Artwork(svg: bytes)

    var parts: [String: ArtworkNode] = [:]
    func collectParts(in element: ArtworkNode) {
      if let id = element.id {
        parts[id] = element
      }
      if case .group(let children) = element.content {
        children.forEach(collectParts)
      }
    }
    collectParts(in: artwork.root)
    self.parts = parts
  }
}
