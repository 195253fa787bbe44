import WhorlRecording

public struct Toggle<Label: View>: View {
  @Binding private var isOn: Bool
  private let label: Label
  private let source: SourceLine

  @Environment(\.toggleStyle) private var style: (any ToggleStyle)?
  @Environment(\.hidesLabels) private var hidesLabel: Bool

  public init(isOn: Binding<Bool>, file: String = #filePath, line: Int = #line, @ViewBuilder label: () -> Label) {
    _isOn = isOn
    self.label = label()
    source = SourceLine(file, line)
  }

  public var body: some View {
    if let style {
      let label = ToggleStyleConfiguration.Label(view: label)
      AnyView(style.makeBody(configuration: ToggleStyleConfiguration(label: label, isOn: $isOn)))
    } else {
      standIn
    }
  }

  private var standIn: some View {
    HStack {
      if !hidesLabel {
        label
        Spacer()
      }
      Capsule()
        .fill(isOn ? Color.green : Color(.secondarySystemFill))
        .frame(width: 51, height: 31)
        .overlay(alignment: isOn ? .trailing : .leading) { Knob().padding(2) }
        .animation(.snappy(duration: 0.3), value: isOn)
        .geometryGroup()
    }
    .onTapGesture { isOn.toggle() }
    .reporting(.standIn("Toggle"), at: source)
  }
}

extension Toggle where Label == Text {
  public init(_ title: some StringProtocol, isOn: Binding<Bool>, file: String = #filePath, line: Int = #line) {
    self.init(isOn: isOn, file: file, line: line) { Text(title) }
  }
}

@MainActor @preconcurrency public protocol ToggleStyle {
  associatedtype Body: View
  typealias Configuration = ToggleStyleConfiguration

  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

public struct ToggleStyleConfiguration {
  public typealias Label = PlaceholderContentView<Self>

  public let label: Label
  @Binding public var isOn: Bool
}

/// The handle of a switch or a slider.
struct Knob: View {
  static let diameter: CGFloat = 27

  var body: some View {
    Circle().fill(.white).stroke(.black.opacity(0.15), lineWidth: 0.5).frame(
      width: Self.diameter, height: Self.diameter)
  }
}

extension EnvironmentValues {
  fileprivate var toggleStyle: (any ToggleStyle)? {
    get { self[type: ToggleStyleConfiguration.self] }
    set { self[type: ToggleStyleConfiguration.self] = newValue }
  }

  fileprivate var hidesLabels: Bool {
    get { self[type: Knob.self] ?? false }
    set { self[type: Knob.self] = newValue }
  }
}

extension View {
  public func toggleStyle(_ style: some ToggleStyle) -> some View { environment(\.toggleStyle, style) }
  public func labelsHidden() -> some View { environment(\.hidesLabels, true) }
}
