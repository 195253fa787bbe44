import WhorlGeometry
import WhorlRecording
import WhorlSupport
import WhorlText

/// Some lines of text as an outline for each run, whose origin is the top left of the whole.
final class SetText {
  /// A text fits a room that is this many pixels too small. SwiftUI rounds sizes, and a spring creeps up to its target.
  static let slack: Double = 0.5
  /// A text that may shrink is tried in steps of this part of its size.
  private static let shrinkingStep: Double = 0.05

  private(set) var outlines: [WhorlGeometry.Path] = []
  private(set) var size: CGSize = .zero
  private(set) var baselines: ClosedRange<CGFloat> = 0...0
  /// For each run. Nil if its outline is to be filled.
  private var lineWidths: [Double?] = []
  private var unpainted: [RecordedShape]?

  /// A text that could not be set.
  init() {}

  /// What does not fit is wrapped, then shrunk as far as the style allows, and then cut short with an ellipsis.
  init(_ source: Paragraphs, in room: CGSize) throws(Diagnostic) {
    var paragraphs = source
    let style = paragraphs.runs[0].style
    let width = room.width + Self.slack

    func lineLimit() -> Int {
      let fitting = (room.height + Self.slack + style.lineSpacing) / (paragraphs.lineHeight + style.lineSpacing)
      return max(min(style.lineLimit ?? .max, Int(exactly: fitting.rounded(.down)) ?? .max), 1)
    }
    func isCutShort(_ lines: [Substring]) throws(Diagnostic) -> Bool {
      guard lines.count == lineLimit() else { return lines.count > lineLimit() }
      return try paragraphs.width(of: lines[lines.count - 1]) > width
    }

    var lines = try paragraphs.lines(within: width)
    let smallest = max(style.minimumScale, Self.shrinkingStep)
    while paragraphs.shrinking > smallest, try isCutShort(lines) {
      paragraphs.shrinking = max(paragraphs.shrinking - Self.shrinkingStep, smallest)
      lines = try paragraphs.lines(within: width)
    }

    var rows = try lines.prefix(lineLimit()).map(paragraphs.segments)
    if try isCutShort(lines) { rows[rows.count - 1] = try paragraphs.truncated(lines[rows.count - 1], within: width) }
    Self.report(missing: rows.joined().flatMap(\.glyphs.missing))
    place(rows, of: paragraphs)
  }

  /// The text around the origin, with one paint for each run.
  func shapes(painted paints: [RecordedPaint]) -> [RecordedShape] {
    let shapes = unpainted ?? makeShapes()
    unpainted = shapes
    return shapes.enumerated().map { run, shape in
      var painted = shape
      painted.paint = paints[min(run, paints.count - 1)]
      return painted
    }
  }

  private func makeShapes() -> [RecordedShape] {
    let journal = Stage.current.journal
    let frame = journal.addTrack([-size.width / 2, -size.height / 2, size.width, size.height])

    return zip(outlines, lineWidths).map { outline, lineWidth in
      journal.charge(numbers: 2 * outline.pointCount)
      var shape = RecordedShape(.path(outline), frame: frame)
      shape.stroke = lineWidth.map { width in
        RecordedShape.Stroke(
          style: .init(cap: .round, join: .round), measures: journal.addTrack([width, 0]), trim: nil)
      }
      return shape
    }
  }

  private func place(_ rows: [[Paragraphs.Segment]], of paragraphs: Paragraphs) {
    let style = paragraphs.runs[0].style
    let heights = paragraphs.faces[0].heights
    let widths = rows.map { row in row.reduce(0) { $0 + $1.width } }
    let step = max(paragraphs.lineHeight + style.lineSpacing, 0)
    let firstBaseline = paragraphs.lineHeight * heights.ascent / (heights.ascent + heights.descent)
    let descent = step * Double(rows.count - 1)

    size = CGSize(width: max(widths.max() ?? 0, 0), height: paragraphs.lineHeight + descent)
    if descent >= 0 { baselines = firstBaseline...firstBaseline + descent }
    lineWidths = paragraphs.faces.enumerated().map { run, face in
      face.strokeWidth.map { $0 * paragraphs.scale(ofRun: run) }
    }
    outlines = paragraphs.runs.map { _ in WhorlGeometry.Path() }

    let share = style.alignment == .leading ? 0 : style.alignment == .center ? 0.5 : 1
    for (index, row) in rows.enumerated() {
      var start = Point((size.width - widths[index]) * share, firstBaseline + step * Double(index))
      for segment in row {
        let scale = paragraphs.scale(ofRun: segment.run)
        let tracking = paragraphs.runs[segment.run].style.tracking
        for glyph in segment.glyphs.glyphs {
          let origin = start + glyph.position * scale + Point(tracking * Double(glyph.character), 0)
          outlines[segment.run].contours += glyph.path.mapPoints { $0 * scale + origin }.contours
        }
        start.x += segment.width
      }
    }
  }

  private static func report(missing: [Unicode.Scalar]) {
    guard !missing.isEmpty else { return }
    let characters = String(String.UnicodeScalarView(Set(missing).sorted()))
    Stage.current.journal.report(
      .warning(
        "the typeface cannot draw \(characters.quoted)", hint: "name a font that can with --font, such as sans-serif"))
  }
}
