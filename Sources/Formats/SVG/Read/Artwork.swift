import WhorlGeometry
import WhorlSupport

/// A still drawing imported from SVG. It holds only shapes and paints, so nothing else in the file can reach an output.
package struct Artwork: Sendable {
  package let size: Point
  /// Draws into the rectangle from the origin to `size`, and is clipped to it if anything would stick out.
  /// It is at most 65 nodes deep.
  package let root: ArtworkNode
  /// Each thing that was left out or approximated, in the file's order.
  package let warnings: [Diagnostic]
  /// The ids of elements that `display` or `visibility` hides.
  package let hiddenIDs: Set<String>

  /// How the files start that are most often taken for SVG.
  private static let signatures: [(start: [UInt8], kind: String)] = [
    ([0x89] + "PNG".utf8, "a PNG image"), ([0xFF, 0xD8, 0xFF], "a JPEG image"), (Array("GIF8".utf8), "a GIF image"),
    (Array("%PDF".utf8), "a PDF document"), (Array("%!PS".utf8), "PostScript"),
  ]

  /// `currentColor` stands in for the `color` that a page would hand down.
  package init(svg bytes: [UInt8], currentColor: Color? = nil) throws(Diagnostic) {
    let isWebP: Bool = bytes.starts(with: "RIFF".utf8) && bytes.dropFirst(8).starts(with: "WEBP".utf8)
    if let kind: String = isWebP
      ? "a WebP image" : Artwork.signatures.first(where: { bytes.starts(with: $0.start) })?.kind
    {
      throw .error("this is \(kind), not SVG", hint: "export the drawing as SVG from the program that made it")
    }
    let importer: Importer = try Importer(tree: XMLTree(bytes), byteCount: bytes.count, currentColor: currentColor)
    (size, root) = try importer.drawing()
    (warnings, hiddenIDs) = (importer.warnings, importer.hiddenIDs)
  }
}
