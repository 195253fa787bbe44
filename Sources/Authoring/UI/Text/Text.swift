import WhorlRecording

public struct Text {
  public enum Case: Sendable { case uppercase, lowercase }

  /// A part with one style.
  private struct Run {
    let string: String
    /// From the innermost modifier to the outermost.
    var changes: [(inout EnvironmentValues) -> Void] = []
  }

  private var runs: [Run]

  public init(verbatim string: String) {
    runs = [Run(string: string)]
  }

  public init(_ key: LocalizedStringKey, tableName: String? = nil, bundle: Bundle? = nil, comment: StaticString? = nil)
  {
    self.init(verbatim: key.string)
  }

  @_disfavoredOverload public init(_ string: some StringProtocol) { self.init(verbatim: String(string)) }

  public init<Format: FormatStyle>(_ value: Format.FormatInput, format: Format) where Format.FormatOutput == String {
    self.init(verbatim: format.format(value))
  }

  var string: String { runs.map(\.string).joined() }

  public static func + (a: Text, b: Text) -> Text {
    var joined = a
    joined.runs += b.runs
    return joined
  }

  public func foregroundColor(_ color: Color?) -> Text { changing { $0.foreground = color.map(AnyShapeStyle.init) } }
  public func foregroundStyle(_ style: some ShapeStyle) -> Text { changing { $0.setForeground(style) } }
  public func font(_ font: Font?) -> Text { changing { $0.font = font } }
  public func fontWeight(_ weight: Font.Weight?) -> Text { changing { $0.textStyle.weight = weight } }
  public func fontDesign(_ design: Font.Design?) -> Text { changing { $0.textStyle.design = design } }
  public func bold(_ isActive: Bool = true) -> Text { fontWeight(isActive ? .bold : nil) }
  public func italic(_ isActive: Bool = true) -> Text { changing { $0.textStyle.isItalic = isActive } }
  public func monospaced(_ isActive: Bool = true) -> Text { fontDesign(isActive ? .monospaced : nil) }
  public func monospacedDigit() -> Text { self }
  public func tracking(_ tracking: CGFloat) -> Text { changing { $0.textStyle.tracking = tracking } }
  public func kerning(_ kerning: CGFloat) -> Text { tracking(kerning) }

  public func underline(_ isActive: Bool = true, color: Color? = nil, file: String = #filePath, line: Int = #line)
    -> Text
  {
    changing { _ in if isActive { Gap.notDrawn("underline").report(at: SourceLine(file, line)) } }
  }

  public func strikethrough(
    _ isActive: Bool = true, color: Color? = nil, file: String = #filePath, line: Int = #line
  ) -> Text {
    changing { _ in if isActive { Gap.notDrawn("strikethrough").report(at: SourceLine(file, line)) } }
  }

  private func changing(_ change: @escaping (inout EnvironmentValues) -> Void) -> Text {
    var text = self
    for index in runs.indices { text.runs[index].changes.append(change) }
    return text
  }
}

extension Text: _PrimitiveView {
  /// Texts that are joined with `+` stand side by side, and each wraps by itself.
  public func _elements(at site: _Site) -> [_Element] {
    guard runs.count == 1 else {
      let row = HStack(alignment: .firstTextBaseline, spacing: 0) {
        TupleView<Text>(views: runs.map { run in Text(runs: [run]) })
      }
      return site.elements(of: row)
    }

    var site = site
    for change in runs[0].changes.reversed() { change(&site.environment) }
    return [site.node.memory(TextDisplay()).element(showing: runs[0].string, at: site)]
  }

  private init(runs: [Run]) {
    self.runs = runs
  }
}

/// There are no translations, so a key is its own text, with numbers as SwiftUI formats them in English.
public struct LocalizedStringKey: Equatable, ExpressibleByStringInterpolation {
  public struct StringInterpolation: StringInterpolationProtocol {
    fileprivate var string: String = ""

    public init(literalCapacity: Int, interpolationCount: Int) {}

    public mutating func appendLiteral(_ literal: String) { string += literal }
    public mutating func appendInterpolation(_ text: Text) { string += text.string }
    public mutating func appendInterpolation(_ value: Any) { string += "\(value)" }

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

  let string: String

  public init(_ string: String) {
    self.string = string
  }

  public init(stringLiteral: String) { self.init(stringLiteral) }
  public init(stringInterpolation: StringInterpolation) { self.init(stringInterpolation.string) }
}
