import WhorlGeometry

/// Owns one font of HarfBuzz, and converts its answers to our units. The font is immutable and every call has its own
/// buffer, which is what HarfBuzz asks of threads that share one.
final class HarfBuzzFont: @unchecked Sendable {
  struct Glyph {
    let id: UInt32
    /// The index of the first character that it stands for.
    let cluster: Int
    let advance: Double
    let offset: Point
  }

  let library: HarfBuzz
  private let font: HarfBuzz.Object
  private let pen: HarfBuzz.Object
  private let unitsPerEm: Double

  /// Nil if HarfBuzz finds no glyph. The bytes are copied.
  init?(bytes: [UInt8], library: HarfBuzz) {
    let blob: HarfBuzz.Object = library.blobCreate(bytes, UInt32(bytes.count), 0, nil, nil)
    defer { library.blobDestroy(blob) }
    let face: HarfBuzz.Object = library.faceCreate(blob, 0)
    defer { library.faceDestroy(face) }
    guard library.faceGetGlyphCount(face) > 0 else { return nil }
    self.library = library
    unitsPerEm = Double(library.faceGetUpem(face))
    pen = library.makePen()
    font = library.fontCreate(face)
    library.fontMakeImmutable(font)
  }

  deinit {
    library.fontDestroy(font)
    library.drawFuncsDestroy(pen)
  }

  var lineHeight: Double {
    // hb_font_extents_t: ascender, descender, line gap and nine reserved words.
    var extents: [Int32] = Array(repeating: 0, count: 12)
    _ = library.fontGetHExtents(font, &extents)
    return scaled(extents[0]) - scaled(extents[1]) + scaled(extents[2])
  }

  /// Nil where the font does not state one.
  var capHeight: Double? {
    var height: Int32 = 0
    return library.otMetricsGetPosition(font, ("cpht" as Tag).value, &height) != 0 && height > 0 ? scaled(height) : nil
  }

  /// The glyph of a character before any substitution.
  func glyph(for character: Unicode.Scalar) -> UInt32? {
    var id: Int32 = 0
    return library.fontGetNominalGlyph(font, character.value, &id) != 0 ? UInt32(bitPattern: id) : nil
  }

  func outline(of glyph: UInt32) -> Path {
    var path: Path = Path()
    withUnsafeMutablePointer(to: &path) { library.fontDrawGlyph(font, glyph, pen, $0) }
    path.contours.removeAll { $0.points.count == 1 }
    return path.mapPoints { Point($0.x * Typeface.em / unitsPerEm, -$0.y * Typeface.em / unitsPerEm) }
  }

  /// The glyphs of a run, from left to right. The rest of `text` is context, by which Arabic letters join.
  func shape(_ run: TextRun, of text: [UInt32]) -> [Glyph] {
    let buffer: HarfBuzz.Object = library.bufferCreate()
    defer { library.bufferDestroy(buffer) }
    library.bufferAddUTF32(buffer, text, Int32(text.count), UInt32(run.range.lowerBound), Int32(run.range.count))
    // No language is set: HarfBuzz would guess it from the locale, and output must not depend on that.
    library.bufferSetDirection(buffer, HarfBuzz.direction(isRightToLeft: run.isRightToLeft))
    library.bufferSetScript(buffer, run.script.value)
    let settings: [(Tag, UInt32)] = run.isDigits ? [("tnum", 1), ("kern", 0)] : []
    // hb_feature_t: tag, value, start and end.
    library.shape(font, buffer, settings.flatMap { [$0.value, $1, 0, .max] }, UInt32(settings.count))
    guard let infos: UnsafePointer<Int32> = library.bufferGetGlyphInfos(buffer, nil),
      let positions: UnsafePointer<Int32> = library.bufferGetGlyphPositions(buffer, nil)
    else { return [] }
    // Both records have five words: glyph, mask, cluster; and x and y advance, x and y offset.
    return stride(from: 0, to: 5 * Int(library.bufferGetLength(buffer)), by: 5).map {
      Glyph(
        id: UInt32(bitPattern: infos[$0]), cluster: Int(infos[$0 + 2]), advance: scaled(positions[$0]),
        offset: Point(scaled(positions[$0 + 2]), -scaled(positions[$0 + 3])))
    }
  }

  private func scaled(_ units: Int32) -> Double { Double(units) * Typeface.em / unitsPerEm }
}

extension HarfBuzz {
  fileprivate typealias Target = UnsafeMutableRawPointer
  fileprivate typealias ToPoint = @convention(c) (Object?, Target, Object?, Float, Float, Object?) -> Void
  fileprivate typealias ToCurve =
    @convention(c) (Object?, Target, Object?, Float, Float, Float, Float, Float, Float, Object?) -> Void

  /// Callbacks that draw into the `Path` that their target points to. HarfBuzz begins every contour with a move, and
  /// turns quadratics into cubics for a pen that has no callback for them.
  fileprivate func makePen() -> Object {
    let move: ToPoint = { _, target, _, x, y, _ in
      target.path.pointee.contours.append(Contour(points: [point(x, y)], isClosed: true))
    }
    let line: ToPoint = { _, target, _, x, y, _ in target.extendContour { $0.addLine(to: point(x, y)) } }
    let curve: ToCurve = { _, target, _, x1, y1, x2, y2, x, y, _ in
      target.extendContour { $0.addCurve(point(x1, y1), point(x2, y2), point(x, y)) }
    }
    let pen: Object = drawFuncsCreate()
    drawFuncsSetMoveTo(pen, unsafeBitCast(move, to: UnsafeRawPointer.self), nil, nil)
    drawFuncsSetLineTo(pen, unsafeBitCast(line, to: UnsafeRawPointer.self), nil, nil)
    drawFuncsSetCubicTo(pen, unsafeBitCast(curve, to: UnsafeRawPointer.self), nil, nil)
    return pen
  }
}

/// A damaged font can scale a point beyond every number.
private func point(_ x: Float, _ y: Float) -> Point { x.isFinite && y.isFinite ? Point(Double(x), Double(y)) : .zero }

extension UnsafeMutableRawPointer {
  fileprivate var path: UnsafeMutablePointer<Path> { assumingMemoryBound(to: Path.self) }

  fileprivate func extendContour(_ change: (inout Contour) -> Void) {
    if let last: Int = path.pointee.contours.indices.last { change(&path.pointee.contours[last]) }
  }
}
