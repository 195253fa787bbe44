public enum ColorScheme: CaseIterable, Sendable { case light, dark }
public enum UserInterfaceSizeClass: Sendable { case compact, regular }
public enum ScenePhase: Comparable, Sendable { case background, inactive, active }

public enum LayoutDirection: Sendable { case leftToRight, rightToLeft }

public struct PresentationMode {
  public mutating func dismiss() {}
}

public struct DismissAction {
  public func callAsFunction() {}
}

// A recording is made on an upright phone whose settings nobody has changed.
extension EnvironmentValues {
  private enum HorizontalSizeClass {}
  private enum VerticalSizeClass {}
  private enum IsEnabled {}

  public var colorScheme: ColorScheme {
    get {
      if let chosen: ColorScheme = self[type: ColorScheme.self] { return chosen }
      Stage.current.journal.noteDependenceOnAppearance()
      return Stage.current.request.isDark ? .dark : .light
    }
    set { self[type: ColorScheme.self] = newValue }
  }

  public var horizontalSizeClass: UserInterfaceSizeClass? {
    get { self[type: HorizontalSizeClass.self] ?? .compact }
    set { self[type: HorizontalSizeClass.self] = newValue }
  }

  public var verticalSizeClass: UserInterfaceSizeClass? {
    get { self[type: VerticalSizeClass.self] ?? .regular }
    set { self[type: VerticalSizeClass.self] = newValue }
  }

  public var isEnabled: Bool {
    get { self[type: IsEnabled.self] ?? true }
    set { self[type: IsEnabled.self] = newValue }
  }

  public var accessibilityReduceMotion: Bool { false }
  public var accessibilityReduceTransparency: Bool { false }
  public var displayScale: CGFloat { UIScreen.main.scale }
  public var scenePhase: ScenePhase { .active }
  public var layoutDirection: LayoutDirection { .leftToRight }
  public var presentationMode: Binding<PresentationMode> { .constant(PresentationMode()) }
  public var dismiss: DismissAction { DismissAction() }
}

extension View {
  public func colorScheme(_ scheme: ColorScheme) -> some View { environment(\.colorScheme, scheme) }

  /// This reaches the views inside at once, and the rest of the screen in the next pass.
  public func preferredColorScheme(_ scheme: ColorScheme?) -> some View {
    changingEnvironment { environment in
      guard let scheme else { return }
      environment.colorScheme = scheme
      Stage.current.prefer(scheme)
    }
  }

  public func disabled(_ isDisabled: Bool) -> some View {
    changingEnvironment { $0.isEnabled = $0.isEnabled && !isDisabled }
  }
}
