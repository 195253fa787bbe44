/// How far a view has come in appearing or leaving.
///
/// An inserted view is drawn once as it is before its transition, and in the next pass sets off from there.
final class Presence {
  private(set) var phase: TransitionPhase
  /// Whether a transition starts in this pass.
  private var isStarting: Bool = false
  private var transaction: Transaction
  private var awaitsSecondPass: Bool = false
  /// When a view that is leaving will be gone.
  private var end: Double = 0

  init(in phase: TransitionPhase, with transaction: Transaction) {
    self.phase = phase
    self.transaction = transaction
  }

  var isIdle: Bool { phase == .identity && !isStarting }
  var isGone: Bool { phase == .didDisappear && end <= Stage.current.now + EventClock.resolution }

  func startPass(with transaction: Transaction) {
    if phase == .willAppear { phase = .identity }
    if !awaitsSecondPass { self.transaction = transaction }
    isStarting = awaitsSecondPass
    awaitsSecondPass = false
  }

  /// - Parameter remove: Is called after the pass, if the view has no transition to wait for.
  func leave(orElse remove: @escaping () -> Void) {
    guard phase != .didDisappear else { return }
    phase = .didDisappear
    isStarting = true
    end = Stage.current.now
    Stage.current.afterPass { if self.isGone { remove() } }
  }

  func comeBack() {
    guard phase == .didDisappear else { return }
    phase = .identity
    isStarting = true
  }

  /// One of the view's elements inside its transition. There is none if it leaves at once.
  func transitioning(_ element: Element, at containerSite: Site) -> [Element] {
    let stage = Stage.current
    let transition = element.traits.transition ?? .opacity
    var site = containerSite.site(for: element)
    site.transaction = transaction

    var shownPhase = phase
    if phase == .willAppear && transition.animatesInsertion(at: site) {
      awaitsSecondPass = true
      stage.invalidate()
    } else if phase == .willAppear {
      shownPhase = .identity
    }

    if phase == .didDisappear {
      let ownEnd = site.node.memory(Remembered(0.0))
      if isStarting { ownEnd.value = stage.now + transition.removalDuration(at: site) }
      guard ownEnd.value > stage.now + EventClock.resolution else { return [] }
      if isStarting { stay(until: ownEnd.value) }
    }
    return transition.elements(of: element, in: shownPhase, isStarting: isStarting, at: site)
  }

  private func stay(until time: Double) {
    end = max(end, time)
    Stage.current.clock.schedule(at: time, Stage.current.invalidate)
  }
}
