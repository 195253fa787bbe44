import WhorlGeometry
import WhorlSyntax
import WhorlXML

/// A still drawing imported from SVG. It holds only shapes and paints, so nothing else in the file can reach an output.
package struct Artwork: Sendable {
  package let size: Point
  /// Draws into the rectangle from the origin to `size`, and is clipped to it if anything would stick out.
  /// It is at most 65 nodes deep.
  package let root: ArtworkNode
  /// Each thing that was left out or approximated, in the file's order.
  package let warnings: [Diagnostic]

  /// `currentColor` stands in for the `color` that a page would hand down.
  package init(svg bytes: [UInt8], currentColor: Color? = nil) throws(Diagnostic) {
    let importer: Importer = try Importer(tree: XMLTree(bytes), byteCount: bytes.count, currentColor: currentColor)
    (size, root) = try importer.drawing()
    warnings = importer.warnings
  }
}
