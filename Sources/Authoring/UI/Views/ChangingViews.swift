/// Views that come and go, as those of an `if` or a `ForEach` do. One that is removed stays until its transition is over.
private final class ChangingViews {
  private final class Entry {
    let key: Key
    let slot: Int
    var view: any View
    var phase: TransitionPhase
    var lastDrawnPhase: TransitionPhase?
    /// The transaction that inserted the view, which the next pass animates it in with.
    var arrival: Transaction?
    /// When a view that is leaving will be gone. Nil in the pass that removes it.
    var end: Double?

    init(key: Key, slot: Int, view: any View, phase: TransitionPhase) {
      self.key = key
      self.slot = slot
      self.view = view
      self.phase = phase
    }
  }

  /// Data may repeat an id, so the key counts its uses.
  private struct Key: Hashable {
    let id: AnyHashable
    var use: Int = 0
  }

  private var entries: [Entry] = []
  private var slotCount: Int = 0
  private var isFirstPass: Bool = true

  func elements(of views: [(id: AnyHashable, view: any View)], at site: Site) -> [Element] {
    if site.isFresh || isFirstPass { replaceViews(with: views) }
    isFirstPass = false

    var elements: [Element] = []
    entries = entries.filter { entry in
      let own = self.elements(of: entry, at: site)
      if own == nil { site.node.removeChild(in: entry.slot) }
      elements += own ?? []
      return own != nil
    }
    return elements
  }

  /// A view that leaves keeps its place after the view that was before it, and so lies behind one that replaces it.
  private func replaceViews(with views: [(id: AnyHashable, view: any View)]) {
    var unclaimed = Dictionary(uniqueKeysWithValues: entries.map { ($0.key, $0) })
    var uses: [AnyHashable: Int] = [:]
    let staying = views.map { id, view in
      let key = Key(id: id, use: uses[id, default: 0])
      uses[id] = key.use + 1
      return entry(for: key, showing: view, reusing: unclaimed.removeValue(forKey: key))
    }

    var leavingAfter: [Key?: [Entry]] = [:]
    var previous: Key?
    for entry in entries {
      guard unclaimed[entry.key] != nil else {
        previous = entry.key
        continue
      }
      entry.phase = .didDisappear
      leavingAfter[previous, default: []].append(entry)
    }
    entries = leavingAfter[nil, default: []] + staying.flatMap { [$0] + leavingAfter[$0.key, default: []] }
  }

  private func entry(for key: Key, showing view: any View, reusing known: Entry?) -> Entry {
    guard let known else {
      slotCount += 1
      return Entry(key: key, slot: slotCount, view: view, phase: isFirstPass ? .identity : .willAppear)
    }
    known.view = view
    known.end = nil
    if known.phase == .didDisappear { known.phase = .identity }
    return known
  }

  /// Nil once the view is gone.
  private func elements(of entry: Entry, at site: Site) -> [Element]? {
    let stage = Stage.current
    if let end = entry.end, end <= stage.now + EventClock.resolution { return nil }

    var contentSite = site
    if entry.phase == .didDisappear {
      contentSite.isLeaving = true
      contentSite.isFresh = false
    }
    let content = contentSite.elements(of: entry.view, slot: entry.slot)

    // An inserted view is drawn once as it is before its transition, and in the next pass sets off from there.
    var transitionSite = site
    if let arrival = entry.arrival {
      transitionSite.transaction = arrival
      entry.arrival = nil
      if entry.phase == .willAppear { entry.phase = .identity }
    } else if entry.phase == .willAppear && content.contains(where: { $0.transition.animatesInsertion(at: site) }) {
      entry.arrival = site.transaction
      stage.invalidate()
    } else if entry.phase == .willAppear {
      entry.phase = .identity
    }

    if entry.phase == .didDisappear && entry.end == nil {
      let duration = content.map { $0.transition.removalDuration(at: site) }.max() ?? 0
      guard duration > 0 else { return nil }
      entry.end = stage.now + duration
      stage.clock.schedule(at: stage.now + duration, stage.invalidate)
    }

    let isStarting = entry.phase != entry.lastDrawnPhase
    entry.lastDrawnPhase = entry.phase
    return content.flatMap {
      $0.transition.elements(of: $0, in: entry.phase, isStarting: isStarting, at: transitionSite.site(for: $0))
    }
  }
}

extension Element {
  fileprivate var transition: AnyTransition { traits.transition ?? .opacity }
}

extension Site {
  func elements(ofChanging views: [(id: AnyHashable, view: any View)]) -> [Element] {
    node.memory(ChangingViews()).elements(of: views, at: self)
  }
}
