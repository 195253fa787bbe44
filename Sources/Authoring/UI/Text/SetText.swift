import WhorlGeometry
import WhorlRecording
import WhorlSupport
import WhorlText

/// Some lines of text as one outline, whose origin is their top left.
final class SetText {
  private(set) var outline: WhorlGeometry.Path = .init()
  private(set) var size: CGSize = .zero
  private(set) var baselines: ClosedRange<CGFloat> = 0...0
  /// Nil if the outline is to be filled.
  private var lineWidth: Double?
  private var unpainted: RecordedShape?

  /// A text that could not be set.
  init() {}

  init(_ string: String, in style: TextStyle, face: Typeface, width: CGFloat) throws(Diagnostic) {
    var scale = max(style.resolvedFont.size, 0) / Typeface.em
    // A text that is offered its own width again must not wrap for a rounding error.
    let room = width + 1e-6

    var lines = try face.lines(of: string, maxWidth: style.lineLimit == 1 ? .infinity : room / scale)
    if lines.count == 1 && lines[0].width * scale > room {
      scale *= max(room / (lines[0].width * scale), style.minimumScale)
    }
    if let limit = style.lineLimit.map({ max($0, 1) }), lines.count > limit {
      Gap.notDrawn("the ellipsis of a text that is cut short").report(at: nil)
      lines.removeLast(lines.count - limit)
    }
    Self.report(missing: lines.flatMap(\.missing), in: string)

    lineWidth = face.strokeWidth.map { $0 * scale }
    place(lines, in: style, face: face, scale: scale)
  }

  /// The text around the origin.
  func shape(painted paint: RecordedPaint) -> RecordedShape {
    var shape = unpainted ?? makeShape()
    unpainted = shape
    shape.paint = paint
    return shape
  }

  private func makeShape() -> RecordedShape {
    let journal = Stage.current.journal
    journal.charge(numbers: 2 * outline.pointCount)

    let frame = journal.addTrack([-size.width / 2, -size.height / 2, size.width, size.height])
    var shape = RecordedShape(.path(outline), frame: frame)
    shape.stroke = lineWidth.map { width in
      RecordedShape.Stroke(style: .init(cap: .round, join: .round), measures: journal.addTrack([width, 0]), trim: nil)
    }
    return shape
  }

  private func place(_ lines: [TextLine], in style: TextStyle, face: Typeface, scale: Double) {
    let widths = lines.map { $0.width * scale + style.tracking * Double($0.carets.count - 1) }
    let lineHeight = face.lineHeight * scale
    let step = max(lineHeight + style.lineSpacing, 0)
    let firstBaseline = lineHeight * face.heights.ascent / (face.heights.ascent + face.heights.descent)
    let lastBaseline = firstBaseline + step * Double(lines.count - 1)

    size = CGSize(width: max(widths.max() ?? 0, 0), height: lineHeight + lastBaseline - firstBaseline)
    baselines = firstBaseline...max(lastBaseline, firstBaseline)

    let share = style.alignment == .leading ? 0 : style.alignment == .center ? 0.5 : 1
    for (index, line) in lines.enumerated() {
      let start = Point((size.width - widths[index]) * share, firstBaseline + step * Double(index))
      for glyph in line.glyphs {
        let origin = start + glyph.position * scale + Point(style.tracking * Double(glyph.character), 0)
        outline.contours += glyph.path.mapPoints { $0 * scale + origin }.contours
      }
    }
  }

  private static func report(missing: [Unicode.Scalar], in string: String) {
    guard !missing.isEmpty else { return }
    let characters = String(String.UnicodeScalarView(missing))
    Stage.current.journal.report(
      .warning(
        "the typeface cannot draw \(characters.quoted) in the text \(string.quoted)",
        hint: "name a font that can with --font, such as sans-serif"))
  }
}
