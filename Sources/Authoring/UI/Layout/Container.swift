/// Where a container puts its children.
struct Arrangement {
  struct Slot {
    var proposal: ProposedViewSize
    var origin: CGPoint
  }

  var size: CGSize
  /// One for each child.
  var slots: [Slot]
}

extension Site {
  /// An element that arranges those of `content`. Those that are leaving take no room, and are drawn where they last were.
  func container(
    of content: some View, axis: Axis?, arrange: @escaping ([Element], ProposedViewSize) -> Arrangement
  ) -> Element {
    var inner = self
    inner.stackAxis = axis
    let children = inner.elements(of: content).flatMap { $0.traits.presence?.transitioning($0, at: inner) ?? [$0] }
    let staying = children.filter { !$0.traits.isLeaving }
    // The sort is stable, so children of one z-index keep their order.
    let backToFront = children.sorted { $0.traits.zIndex < $1.traits.zIndex }

    var traits = Traits()
    traits.statesItsSize = children.count == 1 && children[0].traits.statesItsSize
    return Element(node: node, traits: traits) { proposal in
      let arrangement = arrange(staying, proposal)
      return Box(size: arrangement.size, guides: arrangement.guides(of: staying)) { origin, surface in
        for (child, slot) in zip(staying, arrangement.slots) {
          lastSlot(of: child).value = Arrangement.Slot(proposal: slot.proposal, origin: origin.moved(by: slot.origin))
        }
        for child in backToFront {
          guard let slot = lastSlot(of: child).value else { continue }
          child.box(in: slot.proposal).draw(slot.origin, child.traits.isLeaving ? surface.ignoringTaps : surface)
        }
      }
    }
  }

  private func lastSlot(of child: Element) -> Remembered<Arrangement.Slot?> {
    site(for: child).node.memory(Remembered(nil))
  }
}

extension Arrangement {
  fileprivate func guides(of children: [Element]) -> [AlignmentKey: CGFloat] {
    var stated: [AlignmentKey: [CGFloat]] = [:]
    for (child, slot) in zip(children, slots) {
      for (key, value) in child.box(in: slot.proposal).guides(movedBy: slot.origin) {
        stated[key, default: []].append(value)
      }
    }
    return stated.reduce(into: [:]) { guides, entry in guides[entry.key] = entry.key.combining(entry.value) }
  }
}

/// How far some boxes reach before and after the guide on which they are lined up.
struct AlignedExtent {
  private(set) var before: CGFloat = 0
  private(set) var length: CGFloat = 0

  init(of boxes: [Box], on key: AlignmentKey) {
    guard !boxes.isEmpty else { return }
    // An infinite box, which a stack's trial of its children makes, has no guide to speak of.
    guard boxes.allSatisfy({ $0.size[key.axis].isFinite }) else {
      length = .infinity
      return
    }
    before = boxes.map { $0.dimensions[key] }.max() ?? 0
    length = before + (boxes.map { $0.size[key.axis] - $0.dimensions[key] }.max() ?? 0)
  }
}
