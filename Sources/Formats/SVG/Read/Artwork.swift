import WhorlGeometry
import WhorlSupport

/// A still drawing imported from SVG. It holds only shapes, paints and images, so nothing else in the file can reach an output.
package struct Artwork: Sendable {
  package let size: Point
  /// The root draws into the rectangle from the origin to `size`, and is clipped to it if anything would stick out. The
  /// tree is at most 65 nodes deep.
  package let root: ArtworkNode
  /// A warning for each thing that was left out or approximated, and a note for what browsers ignore too, in the
  /// file's order. If the file was taken for Windows-1252, a note on that comes first.
  package let warnings: [Diagnostic]
  /// The ids of elements that `display` or `visibility` hides.
  package let hiddenIDs: Set<String>
  /// Ids by the other names that their elements go by: a `title`, such as Graphviz's `a->b`, or Mermaid's `data-id`.
  package let idsByOtherName: [String: String]

  /// `currentColor` stands in for the `color` that a page would hand down.
  package init(svg bytes: [UInt8], typesetter: any Typesetter, currentColor: Color? = nil) throws(Diagnostic) {
    if let kind = Self.otherKindOfFile(bytes) {
      throw .error(
        "this is \(kind), not SVG",
        hint: "export the drawing as SVG from the program that made it; an image may also be a PNG or a JPEG")
    }

    let source = try XMLSource(bytes, undeclaredEncoding: .decoded)
    let importer = try ArtworkImporter(
      tree: XMLTree(source), byteCount: bytes.count, typesetter: typesetter, currentColor: currentColor)
    (size, root) = try importer.drawing()
    warnings = (source.encodingNote.map { [$0] } ?? []) + importer.warnings.all
    hiddenIDs = importer.hiddenIDs
    idsByOtherName = importer.idsByOtherName
  }

  /// Names the kinds of file that are most often taken for SVG, by how they start.
  private static func otherKindOfFile(_ bytes: [UInt8]) -> String? {
    if bytes.starts(with: [0x89] + "PNG".utf8) { return "a PNG image" }
    if bytes.starts(with: [0xFF, 0xD8, 0xFF]) { return "a JPEG image" }
    if bytes.starts(with: "GIF8".utf8) { return "a GIF image" }
    if bytes.starts(with: "RIFF".utf8) && bytes.dropFirst(8).starts(with: "WEBP".utf8) { return "a WebP image" }
    if bytes.starts(with: "%PDF".utf8) { return "a PDF document" }
    if bytes.starts(with: "%!PS".utf8) { return "PostScript" }
    return nil
  }
}
