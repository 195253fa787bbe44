@MainActor @preconcurrency public protocol ViewModifier {
  associatedtype Body: View
  typealias Content = _ViewModifierContent<Self>

  @ViewBuilder func body(content: Content) -> Body
}

public struct _ViewModifierContent<Modifier>: _PrimitiveView {
  let view: any View

  public func _elements(at site: _Site) -> [_Element] { site.elements(of: view) }
}

public typealias PlaceholderContentView = _ViewModifierContent

public struct ModifiedContent<Content: View, Modifier: ViewModifier>: _PrimitiveView {
  public var content: Content
  public var modifier: Modifier

  public init(content: Content, modifier: Modifier) {
    self.content = content
    self.modifier = modifier
  }

  public func _elements(at site: _Site) -> [_Element] {
    // The content may be new although the modifier's body need not run, so the body gets a view that looks it up.
    let latest = site.node.memory(Remembered<(content: Content, isFresh: Bool)>((content, true)))
    latest.value = (content, site.isFresh)
    let lookUp = BuiltInView<Content> { innerSite in
      var innerSite = innerSite
      innerSite.isFresh = latest.value.isFresh
      return innerSite.elements(of: latest.value.content)
    }
    return site.elements(ofUsers: modifier, interpolates: true) { $0.body(content: Modifier.Content(view: lookUp)) }
  }
}

public struct EmptyModifier: ViewModifier {
  public init() {}

  public func body(content: Content) -> some View { content }
}

public protocol AnimatableModifier: Animatable, ViewModifier {}

extension View {
  public func modifier<Modifier: ViewModifier>(_ modifier: Modifier) -> ModifiedContent<Self, Modifier> {
    ModifiedContent(content: self, modifier: modifier)
  }
}
