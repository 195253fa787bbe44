import Synchronization
import WhorlGeometry
import WhorlSVG
import WhorlSupport
import WhorlText

/// Imported artwork as a property's value. Two values are the same drawing only if they are the same object.
package final class Drawing: Sendable {
  package let artwork: Artwork
  /// The elements that have an id, by that id. A timeline can animate these parts.
  let parts: [String: ArtworkNode]
  /// The map from the coordinates around each part to the drawing's.
  let partTransforms: [String: Transform]
  let titledEdges: [TitledEdge]
  /// The edges, once something has asked for them.
  let knownEdges: Mutex<[DiagramEdge]?> = .init(nil)

  /// `font` replaces the fonts that the drawing names.
  package init(svg bytes: [UInt8], font: Font?) throws(Diagnostic) {
    artwork = try Artwork(svg: bytes, typesetter: ArtworkTypesetter(nodeFont: font))
    titledEdges = Self.titledEdges(in: artwork)

    var parts: [String: ArtworkNode] = [:]
    var partTransforms: [String: Transform] = [:]
    func collectParts(in element: ArtworkNode, under outer: Transform) {
      if let id = element.id {
        parts[id] = element
        partTransforms[id] = outer
      }
      for child in element.children {
        collectParts(in: child, under: outer * element.transform)
      }
    }
    collectParts(in: artwork.root, under: .identity)
    self.parts = parts
    self.partTransforms = partTransforms
  }

  /// The id of the part that has this id, or else this other name. Mermaid's edge `L_a_b_0` is also `a->b`.
  func id(ofPartNamed name: String) -> String? {
    let mermaidName = "L_\(name.replacing("->", with: "_"))_0"
    let spellings = name.contains("->") ? [name, mermaidName] : [name]
    let ids = spellings.flatMap { [$0, artwork.idsByOtherName[$0]] }
    return ids.compactMap { $0 }.first { parts[$0] != nil }
  }
}
