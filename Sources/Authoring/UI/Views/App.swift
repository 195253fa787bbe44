// What surrounds the views in an app, a preview or a playground.

@MainActor @preconcurrency public protocol PreviewProvider {
  associatedtype Previews: View

  @ViewBuilder static var previews: Previews { get }
}

/// An app compiles, but is never started.
@MainActor @preconcurrency public protocol App {
  associatedtype Body: Scene

  var body: Body { get }
}

public protocol Scene {}

public struct WindowGroup<Content: View>: Scene {
  public init(_ title: String = "", @ViewBuilder content: () -> Content) {}
}

public protocol PlaygroundLiveViewable {
  @MainActor var rootOfPage: AnyView { get }
}

public typealias NSHostingController = UIHostingController

@MainActor @preconcurrency public final class UIHostingController<Content: View>: PlaygroundLiveViewable {
  public var rootView: Content

  public init(rootView: Content) {
    self.rootView = rootView
  }

  public var rootOfPage: AnyView { AnyView(rootView) }
}

public final class PlaygroundPage {
  public static let current: PlaygroundPage = .init()

  public var liveView: (any PlaygroundLiveViewable)?
  public var needsIndefiniteExecution: Bool = true

  public func setLiveView(_ view: some View) {
    liveView = UIHostingController(rootView: view)
  }
}

public final class UIScreen: Sendable {
  public static let main: UIScreen = .init()

  public var bounds: CGRect { CGRect(origin: .zero, size: Screen.size) }
  public var scale: CGFloat { 3 }
}

/// Haptics make no picture.
public final class UIImpactFeedbackGenerator {
  public enum FeedbackStyle { case light, medium, heavy, soft, rigid }

  public init(style: FeedbackStyle = .medium) {}

  public func prepare() {}
  public func impactOccurred(intensity: CGFloat = 1) {}
}

public enum PreviewLayout {
  case device, sizeThatFits
  case fixed(width: CGFloat, height: CGFloat)
}

public struct PreviewDevice: ExpressibleByStringLiteral {
  public init(rawValue: String) {}
  public init(stringLiteral: String) {}
}

extension View {
  @ViewBuilder public func previewLayout(_ layout: PreviewLayout) -> some View {
    if case .fixed(let width, let height) = layout { frame(width: width, height: height) } else { self }
  }

  public func previewDevice(_ device: PreviewDevice?) -> some View { self }
  public func previewDisplayName(_ name: String?) -> some View { self }
}
