public enum TransitionPhase: Sendable {
  case willAppear, identity, didDisappear

  public var isIdentity: Bool { self == .identity }
  public var value: Double { self == .willAppear ? -1 : self == .identity ? 0 : 1 }
}

@MainActor @preconcurrency public protocol Transition {
  associatedtype Body: View
  typealias Content = PlaceholderContentView<Self>

  @ViewBuilder func body(content: Content, phase: TransitionPhase) -> Body
}

/// The modifiers that a view has before it appears and after it has gone. The view has them in between too, with values
/// that change nothing, so a transition is an ordinary change of those values.
@MainActor @preconcurrency public struct AnyTransition {
  private struct Step {
    var animation: Animation?
    let modify: (any View, TransitionPhase) -> any View
    var onInsertion: Bool = true
    var onRemoval: Bool = true
  }

  private var steps: [Step]

  private init(steps: [Step]) {
    self.steps = steps
  }

  private init(modify: @escaping (any View, TransitionPhase) -> any View) {
    steps = [Step(modify: modify)]
  }

  public init<Custom: Transition>(_ transition: Custom) {
    self.init { transition.body(content: Custom.Content(view: $0), phase: $1) }
  }

  public static var identity: Self { Self(steps: []) }
  public static var opacity: Self { Self { $0.opacity($1.isIdentity ? 1 : 0) } }
  public static var scale: Self { scale(scale: 0) }
  public static var slide: Self { asymmetric(insertion: move(edge: .leading), removal: move(edge: .trailing)) }

  public static func scale(scale: CGFloat, anchor: UnitPoint = .center) -> Self {
    Self { $0.scaleEffect($1.isIdentity ? 1 : scale, anchor: anchor) }
  }

  public static func scale(_ scale: CGFloat, anchor: UnitPoint = .center) -> Self {
    Self.scale(scale: scale, anchor: anchor)
  }

  /// The amounts are estimates.
  public static var blurReplace: Self {
    Self { $0.blur(radius: $1.isIdentity ? 0 : 6) }.combined(with: scale(0.85)).combined(with: opacity)
  }

  public static func offset(_ offset: CGSize) -> Self { Self { $0.offset($1.isIdentity ? .zero : offset) } }
  public static func offset(x: CGFloat = 0, y: CGFloat = 0) -> Self { offset(CGSize(width: x, height: y)) }

  /// The view moves by its own width or height.
  public static func move(edge: Edge) -> Self {
    Self { view, phase in
      view.drawing { drawing in
        let axis: Axis = edge == .leading || edge == .trailing ? .horizontal : .vertical
        let direction: CGFloat = edge == .leading || edge == .top ? -1 : 1
        var offset = CGPoint.zero
        if !phase.isIdentity { offset[axis] = direction * drawing.frame.size[axis] }
        drawing.drawContent(offsetBy: offset)
      }
    }
  }

  public static func push(from edge: Edge) -> Self {
    let opposite: [Edge: Edge] = [.top: .bottom, .bottom: .top, .leading: .trailing, .trailing: .leading]
    return asymmetric(insertion: move(edge: edge), removal: move(edge: opposite[edge] ?? edge)).combined(with: opacity)
  }

  public static func modifier<Modifier: ViewModifier>(active: Modifier, identity: Modifier) -> Self {
    Self { AnyView($0).modifier($1.isIdentity ? identity : active) }
  }

  public static func asymmetric(insertion: Self, removal: Self) -> Self {
    insertion.changingSteps { $0.onRemoval = false }.combined(with: removal.changingSteps { $0.onInsertion = false })
  }

  public func combined(with other: Self) -> Self { Self(steps: steps + other.steps) }

  public func animation(_ animation: Animation?) -> Self { changingSteps { $0.animation = $0.animation ?? animation } }

  private func changingSteps(_ change: (inout Step) -> Void) -> Self {
    var changed = self
    for index in steps.indices { change(&changed.steps[index]) }
    return changed
  }

  // MARK: Playing

  func animatesInsertion(at site: Site) -> Bool {
    steps.contains { $0.onInsertion && ($0.animation ?? site.transaction.animation) != nil }
  }

  func removalDuration(at site: Site) -> Double {
    let animations = steps.filter(\.onRemoval).compactMap { $0.animation ?? site.transaction.animation }
    return animations.compactMap(Stage.current.animations.entry).map(\.duration).max() ?? 0
  }

  /// - Parameter isStarting: Whether the phase has changed in this pass, so that the steps' own animations apply.
  func elements(of content: Element, in phase: TransitionPhase, isStarting: Bool, at site: Site) -> [Element] {
    var view: any View = content.view
    for step in steps {
      let applies = phase == .willAppear ? step.onInsertion : step.onRemoval
      view = step.modify(view, applies ? phase : .identity)
      if let animation = step.animation {
        view = view.changingSite { if isStarting { $0.transaction.adopt(animation) } }
      }
    }

    var site = site
    site.isFresh = true
    let elements = site.elements(of: view)
    for element in elements { element.traits = content.traits }
    return elements
  }
}

extension View {
  /// The innermost transition counts.
  public func transition(_ transition: AnyTransition) -> some View {
    changingTraits { $0.transition = $0.transition ?? transition }
  }

  @_disfavoredOverload
  public func transition(_ transition: some Transition) -> some View { self.transition(AnyTransition(transition)) }
}
