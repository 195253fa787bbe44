import WhorlSupport
import WhorlText

/// A part of a text that has one style.
struct StyledRun: Hashable {
  let string: String
  let style: TextStyle
}

/// Some runs as one string, which can be measured and broken into lines.
struct Paragraphs {
  /// The part of a line that lies in one run.
  struct Segment {
    let run: Int
    let glyphs: TextLine
    let width: Double
  }

  let runs: [StyledRun]
  let faces: [Typeface]
  /// How much smaller than their fonts the letters are.
  var shrinking: Double = 1

  private let text: String
  private let ranges: [Range<String.Index>]

  init(_ runs: [StyledRun], faces: [Typeface]) {
    self.runs = runs
    self.faces = faces

    let text = runs.map(\.string).joined()
    var start = text.startIndex
    self.text = text
    ranges = runs.map { run in
      let end = text.utf8.index(start, offsetBy: run.string.utf8.count)
      defer { start = end }
      return start..<end
    }
  }

  /// The pixels for each unit of a run's face.
  func scale(ofRun run: Int) -> Double { runs[run].style.fontSize * shrinking / Typeface.em }

  var lineHeight: Double { runs.indices.map { faces[$0].lineHeight * scale(ofRun: $0) }.max() ?? 0 }

  /// Each line takes as many words as fit, and at least one.
  func lines(within room: Double) throws(Diagnostic) -> [Substring] {
    var lines: [Substring] = []
    for paragraph in text.split(omittingEmptySubsequences: false, whereSeparator: \.breaksLine) {
      guard room.isFinite, try width(of: paragraph) > room else {
        lines.append(paragraph)
        continue
      }

      var line = paragraph.prefix(0)
      for word in paragraph.words where !word.isEmpty {
        let longer = paragraph[line.startIndex..<word.endIndex]
        let fits = try width(of: longer) <= room || line.isEmpty
        if !fits { lines.append(line) }
        line = fits ? longer : word
      }
      lines.append(line)
    }
    return lines
  }

  /// As much of the paragraph from the line's start as fits before an ellipsis.
  func truncated(_ line: Substring, within room: Double) throws(Diagnostic) -> [Segment] {
    let rest = text[line.startIndex...].prefix { !$0.breaksLine }
    let ellipsis = try segment("…", ofRun: ranges.firstIndex { $0.upperBound >= line.endIndex } ?? 0)

    var kept = rest.prefix(0)
    for end in rest.indices.dropFirst() + [rest.endIndex] {
      guard try width(of: rest[..<end]) + ellipsis.width <= room else { break }
      if rest[..<end].last != " " { kept = rest[..<end] }
    }
    return try segments(of: kept) + [ellipsis]
  }

  func width(of line: Substring) throws(Diagnostic) -> Double { try segments(of: line).reduce(0) { $0 + $1.width } }

  func segments(of line: Substring) throws(Diagnostic) -> [Segment] {
    let parts = ranges.map { $0.clamped(to: line.startIndex..<line.endIndex) }.enumerated().filter { !$1.isEmpty }
    return try parts.map { run, part throws(Diagnostic) in try segment(String(text[part]), ofRun: run) }
  }

  private func segment(_ string: String, ofRun run: Int) throws(Diagnostic) -> Segment {
    let glyphs = try faces[run].lines(of: string)[0]
    let tracking = runs[run].style.tracking * Double(glyphs.carets.count - 1)
    return Segment(run: run, glyphs: glyphs, width: glyphs.width * scale(ofRun: run) + tracking)
  }
}
