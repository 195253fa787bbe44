import WhorlSVG
import WhorlScene
import WhorlSupport

extension SceneReader {
  static let artworkLimit: Int = 8 << 20

  /// The drawing in the file that a field names; nil for an empty name.
  func drawing(inFile field: Field) throws(Diagnostic) -> Drawing? {
    guard let path: String = try filePath(field) else { return nil }
    let drawing: Drawing
    do throws(Diagnostic) {
      drawing = try resources.load(path, limit: SceneReader.artworkLimit, parse: Drawing.init(svg:))
    } catch {
      guard error.place == nil else { throw error.inFile(path) }
      throw try expanded(field).error("artwork \(path.quoted): \(error.message)", hint: error.hint)
    }
    if reportedArtwork.insert(path).inserted { warnings += drawing.artwork.warnings.map { $0.inFile(path) } }
    return drawing
  }

  /// The drawing whose SVG text a field holds; nil for no text. Equal texts are one drawing.
  func drawing(inText written: Field) throws(Diagnostic) -> Drawing? {
    let source: String = try text(written)
    guard !source.isEmpty else { return nil }
    if let known: Drawing = inlineDrawings[source] { return known }
    let field: Field = try expanded(written)
    func located(_ diagnostic: Diagnostic) -> Diagnostic {
      var result: Diagnostic = diagnostic
      if let place: SourceLocation = diagnostic.place {
        (result.message, result.place) = ("source, at \(place.line):\(place.column): \(diagnostic.message)", nil)
      }
      return field.locating(result)
    }
    let drawing: Drawing
    do { drawing = try Drawing(svg: Array(source.utf8)) } catch { throw located(error) }
    warnings += drawing.artwork.warnings.map(located)
    inlineDrawings[source] = drawing
    return drawing
  }
}

extension [Change] {
  /// `file` and `source` spell one property, and where a step has both for one node, `file` wins.
  var withSourcesAsFiles: [Change] {
    guard contains(where: { $0.property == .source }) else { return self }
    let filed: Set<String> = Set(filter { $0.property == .file }.map(\.node))
    return compactMap { change in
      guard change.property == .source else { return change }
      var renamed: Change = change
      renamed.property = .file
      return filed.contains(change.node) ? nil : renamed
    }
  }
}
