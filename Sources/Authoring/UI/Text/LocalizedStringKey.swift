/// There are no translations, so a key is its own text, with numbers as SwiftUI formats them in English.
public struct LocalizedStringKey: Equatable, ExpressibleByStringInterpolation {
  public struct StringInterpolation: StringInterpolationProtocol {
    fileprivate var string: String = ""

    public init(literalCapacity: Int, interpolationCount: Int) {}

    public mutating func appendLiteral(_ literal: String) { string += literal }
    public mutating func appendInterpolation(_ value: Any) { string += "\(value)" }
    public mutating func appendInterpolation(_ image: Image) {
      Gap.notDrawn("an image inside a text").report(at: image.source)
    }

    public mutating func appendInterpolation(_ text: Text) {
      if text.isStyled { Gap.notDrawn("the style of a text inside another").report(at: nil) }
      string += text.string
    }

    public mutating func appendInterpolation(_ number: Int) {
      string += abs(number) < 1000 ? "\(number)" : number.formatted(.number.locale(Locale(identifier: "en_US")))
    }

    public mutating func appendInterpolation(_ number: some BinaryFloatingPoint) {
      appendInterpolation(Double(number), specifier: "%f")
    }

    public mutating func appendInterpolation(_ number: some CVarArg, specifier: String) {
      string += String(format: specifier, number)
    }

    public mutating func appendInterpolation<Format: FormatStyle>(_ value: Format.FormatInput, format: Format)
    where Format.FormatOutput == String {
      string += format.format(value)
    }
  }

  private let string: String

  public init(_ string: String) {
    self.string = string
  }

  public init(stringLiteral: String) { self.init(stringLiteral) }
  public init(stringInterpolation: StringInterpolation) { self.init(stringInterpolation.string) }

  /// The text with the Markdown for bold, italics, code and links applied. Such spans do not nest.
  var text: Text {
    guard string.contains(where: "*_`[".contains) else { return Text(verbatim: string) }
    let span = #/(\*{1,3}|`|\b_{1,2})(?!\s)([^*`_]+)\1|\[([^\]]+)\]\([^)]*\)/#

    var text = Text(verbatim: "")
    var rest = string[...]
    while let match = rest.firstMatch(of: span) {
      let styled =
        match.1.map { Self.span(of: match.2 ?? "", marked: $0) } ?? Text(match.3 ?? "").foregroundColor(.accentColor)
      text = text + Text(rest[..<match.range.lowerBound]) + styled
      rest = rest[match.range.upperBound...]
    }
    return text + Text(rest)
  }

  private static func span(of words: Substring, marked mark: Substring) -> Text {
    guard mark != "`" else { return Text(words).monospaced() }
    let text = mark.count > 1 ? Text(words).bold() : Text(words)
    return mark.count == 2 ? text : text.italic()
  }
}
