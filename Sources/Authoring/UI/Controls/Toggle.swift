import WhorlRecording

public struct Toggle<Label: View>: View {
  @Binding private var isOn: Bool
  private let label: Label
  private let source: SourceLine

  @Environment(\.hidesLabels) private var hidesLabel: Bool

  public init(isOn: Binding<Bool>, file: String = #filePath, line: Int = #line, @ViewBuilder label: () -> Label) {
    _isOn = isOn
    self.label = label()
    source = SourceLine(file, line)
  }

  public var body: some View {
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

/// The handle of a switch or a slider.
struct Knob: View {
  static let diameter: CGFloat = 27

  var body: some View {
    Circle().fill(.white).stroke(.black.opacity(0.15), lineWidth: 0.5).frame(
      width: Self.diameter, height: Self.diameter)
  }
}

extension EnvironmentValues {
  fileprivate var hidesLabels: Bool {
    get { self[type: Knob.self] ?? false }
    set { self[type: Knob.self] = newValue }
  }
}

extension View {
  public func labelsHidden() -> some View { environment(\.hidesLabels, true) }
}
