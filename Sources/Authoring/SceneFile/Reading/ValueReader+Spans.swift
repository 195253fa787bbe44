import WhorlScene
import WhorlSupport
import WhorlText

extension ValueReader {
  /// A list of spans, or nil for an empty one.
  func spans(_ written: Field) throws(Diagnostic) -> [TextSpan]? {
    let items = try expanded(written).list()
    guard items.count <= TextSpan.limit else {
      throw written.error("a text has more than the limit of \(TextSpan.limit) spans", hint: "split the text")
    }

    let spans = try items.map { item throws(Diagnostic) in
      let fields = try Fields<SpanKey>(item, called: "a span")
      return TextSpan(try selection(fields), fill: try color(fields.required(.fill)))
    }
    return spans.isEmpty ? nil : spans
  }

  private func selection(_ fields: Fields<SpanKey>) throws(Diagnostic) -> TextSpan.Selection {
    if let match = fields[.match] {
      try fields.allowOnly([.match, .fill], asIn: "a span with 'match'")
      return .match(try text(match))
    }
    if let syntax = fields[.syntax] {
      try fields.allowOnly([.syntax, .fill], asIn: "a span with 'syntax'")
      return .syntax(try word(syntax))
    }
    guard fields[.start] != nil || fields[.end] != nil else {
      throw fields.whole.error(
        "this span does not say which characters it holds", hint: #"add "match", "syntax", or "start" and "end""#)
    }

    let farthest = Self.widestRange.upperBound
    let start = try fields[.start].map { field throws(Diagnostic) in try number(field, "start", in: 0...farthest) } ?? 0
    let end = try fields[.end].map { field throws(Diagnostic) in try number(field, "end", in: start...farthest) }
    return .range(Int(start)..<Int(end ?? farthest))
  }
}
