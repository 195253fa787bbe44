/// Views that come and go, as those of an `if` or a `ForEach` do. One that is removed stays until its transition is over.
///
/// A transition and other modifiers may be written outside these views. So the elements are only marked with their
/// `Presence` here, and the container around them plays the transition.
private final class ChangingViews {
  /// Data may repeat an id, so the key counts its uses.
  private struct Key: Hashable {
    let id: AnyHashable
    var use: Int = 0
  }

  private struct Entry {
    let key: Key
    let slot: Int
    var view: any View
    let presence: Presence
  }

  private var entries: [Entry] = []
  private var slotCount: Int = 0
  private var isFirstPass: Bool = true

  func elements(of views: [(id: AnyHashable, view: any View)], at site: Site) -> [Element] {
    entries.removeAll(where: \.presence.isGone)
    for entry in entries { entry.presence.startPass(with: site.transaction) }
    if site.isFresh || isFirstPass { replaceViews(with: views, at: site) }
    isFirstPass = false

    return entries.flatMap { entry in
      var inner = site
      if entry.presence.phase == .didDisappear {
        inner.isLeaving = true
        inner.isFresh = false
      }
      let elements = inner.elements(of: entry.view, slot: entry.slot)
      for element in elements where element.traits.presence?.isIdle != false {
        element.traits.presence = entry.presence
      }
      return elements
    }
  }

  /// A view that leaves keeps its place after the view that was before it, and so lies behind one that replaces it.
  private func replaceViews(with views: [(id: AnyHashable, view: any View)], at site: Site) {
    var unclaimed = Dictionary(uniqueKeysWithValues: entries.map { ($0.key, $0) })
    var uses: [AnyHashable: Int] = [:]
    let staying = views.map { id, view in
      let key = Key(id: id, use: uses[id, default: 0])
      uses[id] = key.use + 1
      var entry = unclaimed.removeValue(forKey: key) ?? newEntry(for: key, showing: view, at: site)
      entry.view = view
      entry.presence.comeBack()
      return entry
    }

    var leavingAfter: [Key?: [Entry]] = [:]
    var previous: Key?
    for entry in entries {
      guard unclaimed[entry.key] != nil else {
        previous = entry.key
        continue
      }
      entry.presence.leave { site.node.removeChild(in: entry.slot) }
      leavingAfter[previous, default: []].append(entry)
    }
    entries = leavingAfter[nil, default: []] + staying.flatMap { [$0] + leavingAfter[$0.key, default: []] }
  }

  private func newEntry(for key: Key, showing view: any View, at site: Site) -> Entry {
    slotCount += 1
    let presence = Presence(in: isFirstPass ? .identity : .willAppear, with: site.transaction)
    return Entry(key: key, slot: slotCount, view: view, presence: presence)
  }
}

extension Site {
  func elements(ofChanging views: [(id: AnyHashable, view: any View)]) -> [Element] {
    node.memory(ChangingViews()).elements(of: views, at: self)
  }
}
