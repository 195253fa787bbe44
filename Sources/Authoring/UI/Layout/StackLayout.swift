/// Lines children up along an axis.
///
/// The children are served by priority, and within a priority from the least flexible to the most. Each is offered an
/// equal share of what is left, after room has been kept for the smallest sizes of those with a lower priority.
struct StackLayout {
  static let defaultSpacing: CGFloat = 8

  let axis: Axis
  let alignment: AlignmentKey
  let spacing: CGFloat?

  func arrange(_ children: [Element], in proposal: ProposedViewSize) -> Arrangement {
    let gaps = zip(children, children.dropFirst()).map(gap)
    let offers = offers(to: children, in: proposal, keepingBack: gaps.reduce(0, +))
    let boxes = zip(children, offers).map { $0.box(in: $1) }
    let extent = AlignedExtent(of: boxes, on: alignment)

    var slots: [Arrangement.Slot] = []
    var length: CGFloat = 0
    for (index, box) in boxes.enumerated() {
      if index > 0 { length += gaps[index - 1] }
      var origin = CGPoint.zero
      origin[axis] = length
      origin[alignment.axis] = extent.before - box.dimensions[alignment]
      slots.append(Arrangement.Slot(proposal: offers[index], origin: origin))
      length += box.size[axis]
    }

    var size = CGSize.zero
    size[axis] = max(length, 0)
    size[alignment.axis] = extent.length
    return Arrangement(size: size, slots: slots)
  }

  /// A spacer brings its own gap, and lines of text bring theirs.
  private func gap(between first: Element, and second: Element) -> CGFloat {
    if let spacing { return spacing }
    let roles = [first.traits.role, second.traits.role]
    return roles.contains(.spacer) || (axis == .vertical && roles == [.text, .text]) ? 0 : Self.defaultSpacing
  }

  private func offers(
    to children: [Element], in proposal: ProposedViewSize, keepingBack gaps: CGFloat
  ) -> [ProposedViewSize] {
    var offers = children.map { _ in proposal }
    guard children.count > 1, let room = proposal[axis], room.isFinite else { return offers }

    func length(of index: Int, offered length: CGFloat) -> CGFloat {
      offers[index][axis] = length
      return children[index].box(in: offers[index]).size[axis]
    }
    let least = children.indices.map { length(of: $0, offered: 0) }
    let flexibility = children.indices.map { length(of: $0, offered: .infinity) - least[$0] }

    var left = room - gaps - least.reduce(0, +)
    let groups = Dictionary(grouping: children.indices) { children[$0].traits.layoutPriority }
    for (_, group) in groups.sorted(by: { $0.key > $1.key }) {
      left += group.reduce(0) { $0 + least[$1] }
      for (served, index) in group.sorted(by: { flexibility[$0] < flexibility[$1] }).enumerated() {
        left -= length(of: index, offered: max(left / CGFloat(group.count - served), 0))
      }
    }
    return offers
  }
}
