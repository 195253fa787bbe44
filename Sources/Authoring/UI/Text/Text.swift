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
    self = key.text
  }

  @_disfavoredOverload public init(_ string: some StringProtocol) { self.init(verbatim: String(string)) }

  public init(_ image: Image) { self.init("\(image)") }

  public init<Format: FormatStyle>(_ value: Format.FormatInput, format: Format) where Format.FormatOutput == String {
    self.init(verbatim: format.format(value))
  }

  var string: String { runs.map(\.string).joined() }
  var isStyled: Bool { runs.contains { !$0.changes.isEmpty } }

  public static func + (a: Text, b: Text) -> Text {
    guard !a.string.isEmpty && !b.string.isEmpty else { return a.string.isEmpty ? b : a }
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
  public func _elements(at site: _Site) -> [_Element] {
    let styled = runs.map { run in
      var environment = site.environment
      for change in run.changes.reversed() { change(&environment) }
      return (run.string, environment)
    }
    return [site.node.memory(TextDisplay()).element(showing: styled, at: site)]
  }
}
