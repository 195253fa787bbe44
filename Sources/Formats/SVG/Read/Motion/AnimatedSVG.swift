import WhorlComposition
import WhorlSupport

/// Reads an SVG file, with its SMIL and CSS animations, as an input. docs/import-svg.md says what converts.
///
/// The artwork importer draws the file. Given a `FileMotion`, it also works out a track for each animated property, and
/// hangs the signals on the nodes and shapes that they move. Those nodes then become layers.
package enum AnimatedSVG {
  package static func read(_ bytes: [UInt8], typesetter: any Typesetter) throws(Diagnostic) -> ReadFile {
    try Artwork.checkSize(ofFile: bytes)
    let source = try XMLSource(bytes, undeclaredEncoding: .decoded)
    let motion = FileMotion()
    let importer = try ArtworkImporter(
      tree: XMLTree(source), byteCount: bytes.count, typesetter: typesetter, currentColor: .black, motion: motion)

    try importer.readSMIL(into: motion)
    let (size, root) = try importer.drawing()
    importer.warnOfUnusedAnimations(in: motion)

    var painter = MotionPainter()
    var composition = Composition(metadata: Metadata(size: size, duration: 0), layers: [painter.layer(of: root)])
    composition.metadata.title = importer.root.text(ofChild: "title")
    composition.metadata.description = importer.root.text(ofChild: "desc")
    let findings = try composition.findTimeline(ledger: motion.ledger, root: importer.root)

    let encodingNotes = source.encodingNote.map { [$0] } ?? []
    return ReadFile(composition: composition, diagnostics: encodingNotes + importer.warnings.all + findings)
  }
}

extension XMLTag {
  /// The words in the first child of that name, if it has any.
  fileprivate func text(ofChild name: StaticString) -> String? {
    guard let words = children.first(where: { $0.name == name })?.text.words, !words.isEmpty else { return nil }
    return words.map(\.string).joined(separator: " ")
  }
}
