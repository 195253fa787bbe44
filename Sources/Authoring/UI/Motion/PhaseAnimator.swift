public struct PhaseAnimator<Phase: Equatable, Content: View>: View {
  /// When a whole round of phases has changed nothing, the next starts after this many seconds.
  private static var idlePause: Double { 0.25 }

  private let phases: [Phase]
  private let trigger: Trigger?
  private let content: (Phase) -> Content
  private let animation: (Phase) -> Animation?

  @State private var index: Int = 0
  /// Counts starts and stops, so that a completion can tell that it is out of date.
  @State private var run: Int = 0

  public init(
    _ phases: some Sequence<Phase>, @ViewBuilder content: @escaping (Phase) -> Content,
    animation: @escaping (Phase) -> Animation? = { _ in .default }
  ) {
    self.init(Array(phases), trigger: nil, content: content, animation: animation)
  }

  public init(
    _ phases: some Sequence<Phase>, trigger: some Equatable, @ViewBuilder content: @escaping (Phase) -> Content,
    animation: @escaping (Phase) -> Animation? = { _ in .default }
  ) {
    self.init(Array(phases), trigger: Optional(Trigger(trigger)), content: content, animation: animation)
  }

  private init(
    _ phases: [Phase], trigger: Trigger?, content: @escaping (Phase) -> Content,
    animation: @escaping (Phase) -> Animation?
  ) {
    self.phases = phases
    self.trigger = trigger
    self.content = content
    self.animation = animation
  }

  public var body: some View {
    if !phases.isEmpty {
      content(phases[index % phases.count])
        .onChange(of: trigger, initial: trigger == nil) {
          run += 1
          advance(to: 1, in: run, lastMotion: Stage.current.now, stepsSinceThen: 0)
        }
        .onDisappear { run += 1 }
    }
  }

  /// A phase is over when its animations are logically complete. So one that changes nothing takes no time.
  private func advance(to step: Int, in ownRun: Int, lastMotion: Double, stepsSinceThen: Int) {
    guard run == ownRun && (trigger == nil || step <= phases.count) else { return }

    let stage = Stage.current
    let idleSteps = stage.now > lastMotion ? 0 : stepsSinceThen
    guard idleSteps < phases.count else {
      stage.clock.schedule(at: stage.now + Self.idlePause) {
        advance(to: step, in: ownRun, lastMotion: lastMotion, stepsSinceThen: 0)
      }
      return
    }

    let start = stage.now
    withAnimation(animation(phases[step % phases.count])) {
      index = step % phases.count
    } completion: {
      advance(to: step + 1, in: ownRun, lastMotion: start, stepsSinceThen: idleSteps + 1)
    }
  }
}

/// A value of any type whose changes start an animator.
struct Trigger: Equatable {
  private let value: any Equatable

  init(_ value: some Equatable) {
    self.value = value
  }

  static func == (a: Trigger, b: Trigger) -> Bool { a.value.equals(b.value) }
}

extension View {
  public func phaseAnimator<Phase: Equatable>(
    _ phases: some Sequence<Phase>, @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Phase) -> some View,
    animation: @escaping (Phase) -> Animation? = { _ in .default }
  ) -> some View {
    PhaseAnimator(phases, content: { content(PlaceholderContentView(view: self), $0) }, animation: animation)
  }

  public func phaseAnimator<Phase: Equatable>(
    _ phases: some Sequence<Phase>, trigger: some Equatable,
    @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Phase) -> some View,
    animation: @escaping (Phase) -> Animation? = { _ in .default }
  ) -> some View {
    PhaseAnimator(
      phases, trigger: trigger, content: { content(PlaceholderContentView(view: self), $0) }, animation: animation)
  }
}
