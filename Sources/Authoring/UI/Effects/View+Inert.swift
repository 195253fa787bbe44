import WhorlRecording

// Modifiers that compile so that real files do, but that have no layer of their own.

public enum Visibility: Sendable { case automatic, visible, hidden }

public struct SafeAreaRegions: OptionSet, Sendable {
  public static let container: Self = .init(rawValue: 1)
  public static let keyboard: Self = .init(rawValue: 2)
  public static let all: Self = [.container, .keyboard]

  public let rawValue: UInt

  public init(rawValue: UInt) {
    self.rawValue = rawValue
  }
}

public enum AccessibilityChildBehavior: Sendable { case ignore, contain, combine }

public enum SensoryFeedback: Sendable {
  case success, warning, error, selection, increase, decrease, start, stop, impact
}

public struct AccessibilityTraits: OptionSet, Sendable {
  public static let isButton: Self = .init(rawValue: 1)
  public static let isHeader: Self = .init(rawValue: 2)
  public static let isSelected: Self = .init(rawValue: 4)
  public static let isImage: Self = .init(rawValue: 8)
  public static let updatesFrequently: Self = .init(rawValue: 16)

  public let rawValue: UInt

  public init(rawValue: UInt) {
    self.rawValue = rawValue
  }
}

// These change nothing on a canvas that has no bars and no safe area.
extension View {
  public func ignoresSafeArea(_ regions: SafeAreaRegions = .all, edges: Edge.Set = .all) -> some View { self }
  public func edgesIgnoringSafeArea(_ edges: Edge.Set) -> some View { self }
  public func statusBar(hidden: Bool) -> some View { self }
  public func statusBarHidden(_ isHidden: Bool = true) -> some View { self }
  public func navigationBarHidden(_ isHidden: Bool) -> some View { self }
  public func navigationBarBackButtonHidden(_ isHidden: Bool = true) -> some View { self }
  public func scrollIndicators(_ visibility: Visibility) -> some View { self }
  public func contentShape(_ shape: some Shape, eoFill: Bool = false) -> some View { self }
  public func equatable() -> some View { self }
  public func tag(_ tag: some Hashable) -> some View { self }
  public func help(_ text: String) -> some View { self }
  public func sensoryFeedback(_ feedback: SensoryFeedback, trigger: some Equatable) -> some View { self }
  public func accessibilityHidden(_ isHidden: Bool) -> some View { self }
  public func accessibilityHint(_ hint: String) -> some View { self }
  public func accessibilityHint(_ hint: Text) -> some View { self }
  public func accessibilityValue(_ value: String) -> some View { self }
  public func accessibilityValue(_ value: Text) -> some View { self }
  public func accessibilityAddTraits(_ traits: AccessibilityTraits) -> some View { self }
  public func accessibilityElement(children: AccessibilityChildBehavior = .ignore) -> some View { self }
}

public enum NavigationTitleDisplayMode: Sendable { case automatic, inline, large }

public struct RedactionReasons: OptionSet, Sendable {
  public static let placeholder: Self = .init(rawValue: 1)

  public let rawValue: Int

  public init(rawValue: Int) {
    self.rawValue = rawValue
  }
}

// These would draw something, so each warns.
extension View {
  public func navigationTitle(_ title: String, file: String = #filePath, line: Int = #line) -> some View {
    reporting(.notDrawn("the navigation bar"), at: SourceLine(file, line))
  }

  public func navigationBarTitle(
    _ title: String, displayMode: NavigationTitleDisplayMode = .automatic, file: String = #filePath, line: Int = #line
  ) -> some View {
    navigationTitle(title, file: file, line: line)
  }

  public func toolbar(file: String = #filePath, line: Int = #line, @ViewBuilder content: () -> some View) -> some View {
    reporting(.notDrawn("the toolbar"), at: SourceLine(file, line))
  }

  public func navigationBarTitleDisplayMode(_ mode: NavigationTitleDisplayMode) -> some View { self }

  public func sheet(
    isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, file: String = #filePath, line: Int = #line,
    @ViewBuilder content: () -> some View
  ) -> some View {
    reporting(isPresented.wrappedValue ? .notDrawn("a sheet") : nil, at: SourceLine(file, line))
  }

  public func redacted(reason: RedactionReasons, file: String = #filePath, line: Int = #line) -> some View {
    reporting(reason.isEmpty ? nil : .notDrawn("redaction"), at: SourceLine(file, line))
  }

  public func luminanceToAlpha(file: String = #filePath, line: Int = #line) -> some View {
    reporting(.notDrawn("luminanceToAlpha"), at: SourceLine(file, line))
  }
}
