import WhorlGeometry

/// Owns one font of HarfBuzz, and converts its answers to face units with y pointing down.
///
/// The font is immutable and every call has its own buffer, which is what HarfBuzz asks of threads that share a font.
final class HarfBuzzFont: @unchecked Sendable {
  typealias GlyphID = UInt32

  /// One glyph of a shaped run.
  struct Glyph {
    let id: GlyphID
    /// The index of the first character that the glyph stands for.
    let cluster: Int
    let advance: Double
    let offset: Point

    /// Whether this is the placeholder for a character that the font lacks, which is every font's first glyph.
    var isMissing: Bool { id == 0 }
  }

  private static let digitFeatures: [[UInt32]] = [feature("tnum", isOn: true), feature("kern", isOn: false)]
  /// Standard and contextual ligatures, and the contextual alternates of which fonts for code make theirs.
  private static let ligatureTags: [Tag] = ["liga", "clig", "calt"]

  let library: HarfBuzz
  private let font: HarfBuzz.Object
  private let pen: HarfBuzzPen
  private let unitsPerEm: Double

  /// Copies the bytes. Fails if HarfBuzz finds no glyph in them.
  ///
  /// The low 16 bits of `index` pick a font of a collection, and the high ones an instance of a variable font.
  init?(bytes: [UInt8], index: UInt32, library: HarfBuzz) {
    let blob = library.blobCreate(bytes, UInt32(bytes.count), HarfBuzz.memoryModeDuplicate, nil, nil)
    defer { library.blobDestroy(blob) }
    let face = library.faceCreate(blob, index)
    defer { library.faceDestroy(face) }
    guard library.faceGetGlyphCount(face) > 0 else { return nil }

    self.library = library
    unitsPerEm = Double(library.faceGetUpem(face))
    pen = HarfBuzzPen(library: library)
    font = library.fontCreate(face)
    library.fontMakeImmutable(font)
  }

  deinit {
    library.fontDestroy(font)
  }

  /// How far the font says that its lines reach above and below the baseline, and the gap between lines.
  var extents: (ascent: Double, descent: Double, lineGap: Double) {
    // hb_font_extents_t has these three words, and then nine reserved ones.
    var extents = [Int32](repeating: 0, count: 12)
    _ = library.fontGetHExtents(font, &extents)
    return (faceUnits(extents[0]), -faceUnits(extents[1]), faceUnits(extents[2]))
  }

  /// The distance from one baseline to the next, if the font states one.
  var lineHeight: Double? {
    let (ascent, descent, lineGap) = extents
    let height = ascent + descent + lineGap
    return height > 0 ? height : nil
  }

  /// The height of capitals, if the font states one.
  var statedCapHeight: Double? {
    let metric: Tag = "cpht"
    var height: Int32 = 0
    let isStated = library.otMetricsGetPosition(font, metric.value, &height) != 0
    return isStated && height > 0 ? faceUnits(height) : nil
  }

  /// The glyph of a character before any substitution, if the font has one.
  func glyph(for character: Unicode.Scalar) -> GlyphID? {
    var id: Int32 = 0
    let isFound = library.fontGetNominalGlyph(font, character.value, &id) != 0
    return isFound ? GlyphID(bitPattern: id) : nil
  }

  func outline(of glyph: GlyphID) -> Path {
    pen.outline(of: glyph, in: font).mapPoints { Point(faceUnits($0.x), faceUnits(-$0.y)) }
  }

  /// The glyphs of a run, from left to right. The rest of the line is context, by which Arabic letters join.
  func shape(_ run: TextRun, of codePoints: [UInt32], hasLigatures: Bool) -> [Glyph] {
    let buffer = library.bufferCreate()
    defer { library.bufferDestroy(buffer) }

    library.bufferAddUTF32(
      buffer, codePoints, Int32(codePoints.count), UInt32(run.range.lowerBound), Int32(run.range.count))
    // No language is set: HarfBuzz would guess one from the locale, and output must not depend on that.
    library.bufferSetDirection(buffer, run.isRightToLeft ? HarfBuzz.rightToLeft : HarfBuzz.leftToRight)
    library.bufferSetScript(buffer, run.script.tag.value)

    var features = run.isDigits ? Self.digitFeatures : []
    if !hasLigatures { features += Self.ligatureTags.map { Self.feature($0, isOn: false) } }
    library.shape(font, buffer, Array(features.joined()), UInt32(features.count))
    return glyphs(in: buffer)
  }

  /// The words of an `hb_feature_t` that holds for the whole text: its tag, value, start and end.
  private static func feature(_ tag: Tag, isOn: Bool) -> [UInt32] {
    [tag.value, isOn ? 1 : 0, 0, .max]
  }

  private func glyphs(in buffer: HarfBuzz.Object) -> [Glyph] {
    guard let infos = library.bufferGetGlyphInfos(buffer, nil),
      let positions = library.bufferGetGlyphPositions(buffer, nil)
    else { return [] }

    let wordsPerRecord = 5
    return (0..<Int(library.bufferGetLength(buffer))).map { index in
      // hb_glyph_info_t starts with the glyph, a mask and the cluster.
      let info = infos + index * wordsPerRecord
      // hb_glyph_position_t starts with the advance and the offset, each as x and y.
      let position = positions + index * wordsPerRecord
      return Glyph(
        id: GlyphID(bitPattern: info[0]),
        cluster: Int(info[2]),
        advance: faceUnits(position[0]),
        offset: Point(faceUnits(position[2]), -faceUnits(position[3])))
    }
  }

  private func faceUnits(_ fontUnits: Double) -> Double {
    fontUnits * Typeface.em / unitsPerEm
  }

  private func faceUnits(_ fontUnits: Int32) -> Double {
    faceUnits(Double(fontUnits))
  }
}
