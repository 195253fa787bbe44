import WhorlRecording
import WhorlText

public struct Font: Hashable, Sendable {
  public struct Weight: Hashable, Sendable {
    public static let ultraLight: Weight = .init(.ultraLight)
    public static let thin: Weight = .init(.thin)
    public static let light: Weight = .init(.light)
    public static let regular: Weight = .init(.regular)
    public static let medium: Weight = .init(.medium)
    public static let semibold: Weight = .init(.semibold)
    public static let bold: Weight = .init(.bold)
    public static let heavy: Weight = .init(.heavy)
    public static let black: Weight = .init(.black)

    let face: FontWeight

    private init(_ face: FontWeight) {
      self.face = face
    }
  }

  public enum Design: Sendable { case `default`, serif, rounded, monospaced }

  public enum TextStyle: CaseIterable, Sendable {
    case largeTitle, title, title2, title3, headline, subheadline, body, callout, footnote, caption, caption2

    /// The size on a phone with the usual setting.
    fileprivate var size: CGFloat {
      switch self {
      case .largeTitle: 34
      case .title: 28
      case .title2: 22
      case .title3: 20
      case .headline, .body: 17
      case .callout: 16
      case .subheadline: 15
      case .footnote: 13
      case .caption: 12
      case .caption2: 11
      }
    }
  }

  public static let largeTitle: Font = .system(.largeTitle)
  public static let title: Font = .system(.title)
  public static let title2: Font = .system(.title2)
  public static let title3: Font = .system(.title3)
  public static let headline: Font = .system(.headline)
  public static let subheadline: Font = .system(.subheadline)
  public static let body: Font = .system(.body)
  public static let callout: Font = .system(.callout)
  public static let footnote: Font = .system(.footnote)
  public static let caption: Font = .system(.caption)
  public static let caption2: Font = .system(.caption2)

  var size: CGFloat
  var weight: Weight = .regular
  var design: Design = .default
  var isItalic: Bool = false
  /// The name that `custom` was given, and where.
  var family: String?
  var source: SourceLine?

  public static func system(size: CGFloat, weight: Weight? = nil, design: Design? = nil) -> Font {
    Font(size: size, weight: weight ?? .regular, design: design ?? .default)
  }

  public static func system(_ style: TextStyle, design: Design? = nil, weight: Weight? = nil) -> Font {
    system(size: style.size, weight: weight ?? (style == .headline ? .semibold : nil), design: design)
  }

  public static func custom(
    _ name: String, size: CGFloat, relativeTo style: TextStyle = .body, file: String = #filePath, line: Int = #line
  ) -> Font {
    Font(size: size, family: name, source: SourceLine(file, line))
  }

  public func weight(_ weight: Weight) -> Font { changing { $0.weight = weight } }
  public func bold() -> Font { weight(.bold) }
  public func italic() -> Font { changing { $0.isItalic = true } }
  public func monospaced() -> Font { changing { $0.design = .monospaced } }
  /// Digits always have one width.
  public func monospacedDigit() -> Font { self }

  private func changing(_ change: (inout Font) -> Void) -> Font {
    var font = self
    change(&font)
    return font
  }
}
