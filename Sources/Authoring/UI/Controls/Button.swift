import WhorlRecording

public enum ButtonRole: Sendable { case destructive, cancel }

public struct Button<Label: View>: View {
  /// How long a button stays pressed after a tap.
  private static var pressDuration: Double { 0.15 }

  private let role: ButtonRole?
  private let action: () -> Void
  private let label: Label
  private let source: SourceLine

  @Environment(\.buttonStyle) private var style: (any ButtonStyle)?
  @State private var isPressed: Bool = false

  public init(
    role: ButtonRole? = nil, action: @escaping () -> Void, @ViewBuilder label: () -> Label, file: String = #filePath,
    line: Int = #line
  ) {
    self.role = role
    self.action = action
    self.label = label()
    source = SourceLine(file, line)
  }

  public var body: some View {
    let style = style ?? SystemButtonStyle(.borderless)
    let label = ButtonStyleConfiguration.Label(view: HStack { self.label })
    AnyView(style.makeBody(configuration: ButtonStyleConfiguration(role: role, label: label, isPressed: isPressed)))
      .onTapGesture(perform: press)
      .reporting(style is SystemButtonStyle ? .standIn("Button") : nil, at: source)
  }

  private func press() {
    action()
    guard let style, !(style is SystemButtonStyle) else { return }

    let stage = Stage.current
    stage.update()
    isPressed = true
    stage.clock.schedule(at: stage.now + Self.pressDuration) { isPressed = false }
  }
}

extension Button where Label == Text {
  public init(
    _ title: some StringProtocol, role: ButtonRole? = nil, file: String = #filePath, line: Int = #line,
    action: @escaping () -> Void
  ) {
    self.init(role: role, action: action, label: { Text(title) }, file: file, line: line)
  }
}

extension Button where Label == WhorlUI.Label<Text, Image> {
  public init(
    _ title: some StringProtocol, systemImage name: String, file: String = #filePath, line: Int = #line,
    action: @escaping () -> Void
  ) {
    self.init(
      action: action, label: { Label(title, systemImage: name, file: file, line: line) }, file: file, line: line)
  }
}

@MainActor @preconcurrency public protocol ButtonStyle {
  associatedtype Body: View
  typealias Configuration = ButtonStyleConfiguration

  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

public struct ButtonStyleConfiguration {
  public typealias Label = PlaceholderContentView<Self>

  public let role: ButtonRole?
  public let label: Label
  public let isPressed: Bool
}

/// The stand-in for the system's styles.
public struct SystemButtonStyle: ButtonStyle {
  enum Look { case plain, borderless, bordered, prominent }

  private let look: Look

  init(_ look: Look) {
    self.look = look
  }

  public func makeBody(configuration: Configuration) -> some View {
    let tint = configuration.role == .destructive ? Color.red : .accentColor
    let label = configuration.label.changingEnvironment { environment in
      guard environment.foreground == nil && look != .plain else { return }
      environment.setForeground(look == .prominent ? Color.white : tint)
    }

    if look == .bordered || look == .prominent {
      label.padding(EdgeInsets(top: 7, leading: 12, bottom: 7, trailing: 12))
        .background(look == .prominent ? tint : Color(.secondarySystemFill), in: RoundedRectangle(cornerRadius: 7))
    } else {
      label
    }
  }
}

extension ButtonStyle where Self == SystemButtonStyle {
  public static var automatic: Self { Self(.borderless) }
  public static var plain: Self { Self(.plain) }
  public static var borderless: Self { Self(.borderless) }
  public static var bordered: Self { Self(.bordered) }
  public static var borderedProminent: Self { Self(.prominent) }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
@MainActor @preconcurrency public func PlainButtonStyle() -> SystemButtonStyle { .plain }

// swift-format-ignore: AlwaysUseLowerCamelCase
@MainActor @preconcurrency public func BorderlessButtonStyle() -> SystemButtonStyle { .borderless }

extension EnvironmentValues {
  fileprivate var buttonStyle: (any ButtonStyle)? {
    get { self[type: ButtonStyleConfiguration.self] }
    set { self[type: ButtonStyleConfiguration.self] = newValue }
  }
}

extension View {
  public func buttonStyle(_ style: some ButtonStyle) -> some View { environment(\.buttonStyle, style) }
}
