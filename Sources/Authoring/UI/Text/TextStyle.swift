import WhorlRecording

public enum TextAlignment: CaseIterable, Sendable { case leading, center, trailing }

/// All that the environment says about text, but its colour.
struct TextStyle: Hashable {
  var font: Font?
  var weight: Font.Weight?
  var design: Font.Design?
  var isItalic: Bool = false
  /// What is added after each character.
  var tracking: CGFloat = 0
  var letterCase: Text.Case?
  var alignment: TextAlignment = .leading
  var lineSpacing: CGFloat = 0
  var lineLimit: Int?
  var minimumScale: CGFloat = 1

  var resolvedFont: Font {
    var resolved = font ?? .body
    resolved.weight = weight ?? resolved.weight
    resolved.design = design ?? resolved.design
    resolved.isItalic = isItalic || resolved.isItalic
    return resolved
  }

  /// In pixels. A size that is no number draws nothing.
  var fontSize: Double { resolvedFont.size.isFinite ? max(resolvedFont.size, 0) : 0 }

  /// Formatted times have a narrow space, which few typefaces draw.
  func run(of string: String) -> StyledRun {
    let cased =
      switch letterCase {
      case .uppercase: string.uppercased()
      case .lowercase: string.lowercased()
      case nil: string
      }
    return StyledRun(string: cased.replacingOccurrences(of: "\u{202F}", with: " "), style: self)
  }
}

extension EnvironmentValues {
  var textStyle: TextStyle {
    get { self[type: TextStyle.self] ?? TextStyle() }
    set { self[type: TextStyle.self] = newValue }
  }

  public var font: Font? {
    get { textStyle.font }
    set { textStyle.font = newValue }
  }
}

public struct ContentTransition: Sendable {
  public static let opacity: Self = .init(isDrawn: true)
  public static let identity: Self = .init(isDrawn: false)
  public static let interpolate: Self = .init(isDrawn: false)

  fileprivate let isDrawn: Bool

  public static func numericText(countsDown: Bool = false) -> Self { Self(isDrawn: false) }
  public static func numericText(value: Double) -> Self { Self(isDrawn: false) }
}

extension View {
  public func font(_ font: Font?) -> some View { environment(\.textStyle.font, font) }
  public func fontWeight(_ weight: Font.Weight?) -> some View { environment(\.textStyle.weight, weight) }
  public func fontDesign(_ design: Font.Design?) -> some View { environment(\.textStyle.design, design) }
  public func bold(_ isActive: Bool = true) -> some View { fontWeight(isActive ? .bold : nil) }
  public func italic(_ isActive: Bool = true) -> some View { environment(\.textStyle.isItalic, isActive) }
  public func monospaced(_ isActive: Bool = true) -> some View { fontDesign(isActive ? .monospaced : nil) }
  public func monospacedDigit() -> some View { self }
  public func allowsTightening(_ isAllowed: Bool) -> some View { self }
  public func tracking(_ tracking: CGFloat) -> some View { environment(\.textStyle.tracking, tracking) }
  public func kerning(_ kerning: CGFloat) -> some View { tracking(kerning) }
  public func textCase(_ letterCase: Text.Case?) -> some View { environment(\.textStyle.letterCase, letterCase) }
  public func lineSpacing(_ spacing: CGFloat) -> some View { environment(\.textStyle.lineSpacing, spacing) }
  public func lineLimit(_ limit: Int?) -> some View { environment(\.textStyle.lineLimit, limit) }
  public func minimumScaleFactor(_ factor: CGFloat) -> some View { environment(\.textStyle.minimumScale, factor) }

  public func multilineTextAlignment(_ alignment: TextAlignment) -> some View {
    environment(\.textStyle.alignment, alignment)
  }

  /// A text that changes always cross-fades.
  public func contentTransition(_ transition: ContentTransition, file: String = #filePath, line: Int = #line)
    -> some View
  {
    reporting(
      transition.isDrawn ? nil : .replaced("this content transition", by: "a cross-fade"), at: SourceLine(file, line))
  }
}
