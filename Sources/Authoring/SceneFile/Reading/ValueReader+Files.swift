import WhorlSVG
import WhorlScene
import WhorlSupport
import WhorlSystem
import WhorlText

/// The `font` of an `svg` node. A drawing is imported once for each name.
struct NamedFont {
  let name: String
  let font: Font
}

extension ValueReader {
  /// Nil for an empty name.
  func artworkFont(_ written: Field) throws(Diagnostic) -> NamedFont? {
    guard let font = try font(written), let name = try filePath(written) else { return nil }
    return NamedFont(name: name, font: font)
  }

  /// The drawing or the image in the file that a field names, or nil for an empty name.
  func picture(inFile written: Field, font: NamedFont?) throws(Diagnostic) -> Value? {
    guard let path = try filePath(written) else { return nil }

    let picture: Picture
    do {
      picture = try resources.picture(at: path, font: font)
    } catch {
      throw try locating(error, inFileAt: path, called: "artwork", namedBy: written)
    }

    switch picture {
    case .image(let image):
      return .image(image)
    case .drawing(let drawing):
      report(drawing.artwork.warnings, about: drawing, inFileAt: path)
      return .drawing(drawing)
    }
  }

  /// The finished motion in the file that a field names, or nil for an empty name.
  func footage(inFile written: Field) throws(Diagnostic) -> Value? {
    guard let path = try filePath(written) else { return nil }

    do {
      let file = try resources.motionFile(at: path)
      report(file.diagnostics, about: file.footage, inFileAt: path)
      return .footage(file.footage)
    } catch {
      throw try locating(error, inFileAt: path, called: "animation", namedBy: written)
    }
  }

  /// A fault inside a file is reported there. A file that cannot be read is reported where it is named.
  private func locating(
    _ error: Diagnostic, inFileAt path: String, called kind: String, namedBy written: Field
  ) throws(Diagnostic) -> Diagnostic {
    guard error.place == nil else { return error.inFile(path) }
    return try expanded(written).error("\(kind) \(path.quoted): \(error.message)", hint: error.hint)
  }

  /// Passes on what a file's reader had to say, once however many nodes show its content.
  private func report(_ findings: [Diagnostic], about content: AnyObject, inFileAt path: String) {
    guard reportedArtwork.insert(ObjectIdentifier(content)).inserted else { return }
    diagnostics += findings.map { $0.inFile(path) }
  }

  /// The drawing whose SVG text a field holds, or nil for no text. Equal texts are one drawing.
  func drawing(inText written: Field, font: NamedFont?) throws(Diagnostic) -> Drawing? {
    let source = try text(written)
    guard !source.isEmpty else { return nil }
    let key = [source, font?.name ?? ""]
    if let known = inlineDrawings[key] { return known }

    let field = try expanded(written)
    let drawing: Drawing
    do {
      drawing = try Drawing(svg: Array(source.utf8), font: font?.font)
    } catch {
      throw field.locating(inArtworkText: error)
    }

    diagnostics += drawing.artwork.warnings.map(field.locating(inArtworkText:))
    inlineDrawings[key] = drawing
    return drawing
  }

  /// The path of the file that a field names, from the folder where the name was written, or nil for an empty name.
  func filePath(_ written: Field) throws(Diagnostic) -> String? {
    let name = try text(written)
    guard !name.isEmpty else { return nil }
    let origin = try expanded(written).origin ?? home
    let path = FilePath.joined(origin.folder, name)
    if let permitted = resources.permitted, isWrittenOut(written) { permitted.add(path) }
    return path
  }

  /// Whether a file or the command line holds the field's whole text, so that no web page can have had a part in it.
  private func isWrittenOut(_ written: Field) -> Bool {
    guard let text = written.unexpandedText else { return false }
    if let name = text.referencedName { return bindings.isWrittenOut(parameterNamed: name) }
    return !text.utf8.contains(UInt8(ascii: "$"))
  }
}

extension Field {
  /// Moves a diagnostic about SVG text to the field that holds the text. Its place there goes into the message.
  fileprivate func locating(inArtworkText diagnostic: Diagnostic) -> Diagnostic {
    var moved = diagnostic
    if let place = diagnostic.place {
      moved.message = "source, at \(place.line):\(place.column): \(diagnostic.message)"
      moved.place = nil
    }
    return locating(moved)
  }
}
