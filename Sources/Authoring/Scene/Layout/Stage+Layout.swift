import WhorlComposition
import WhorlSignal
import WhorlSupport

extension Stage {
  /// Gives the actor its size and figure, and its descendants their frames.
  func layOut(_ actor: Actor) throws(Diagnostic) {
    guard actor.node.kind == .group else {
      do { actor.figure = try figure(for: actor) } catch { throw error.placed(at: actor.node.place) }
      actor.size = actor.figure?.size ?? .zero
      return
    }
    if actor.has(.size) { actor.size = actor.vector(.size).map { $0.clamped(to: 0) } }
    for child in actor.children {
      if child.has(.align) || child.has(.padding) || !child.has(.size) {
        try count(motion: actor.size.x, actor.size.y, for: child)
      }
      try layOut(child)
    }
    if let direction: String = actor.node[.stack]?.text {
      try stack(actor, isVertical: direction == "vertical")
    } else {
      for child in actor.children { try place(child, in: actor) }
    }
  }

  private func place(_ child: Actor, in parent: Actor) throws(Diagnostic) {
    if try child.followMotionPath() { return }
    guard child.has(.align) || child.has(.padding) else {
      child.center = child.vector(.position)
      return
    }
    guard !child.has(.position) else {
      throw .error(
        "\(child.node.name) is placed both by 'position' and by 'align' or 'padding'",
        at: child.node.place(of: .position), hint: "use one way; to move an aligned node, animate its offset or padding"
      )
    }
    child.center = Vector(parent.middle) + child.aligned(in: parent.size)
  }

  /// A hero takes no slot, and its ends keep theirs, so nothing reflows during a flight.
  private func stack(_ group: Actor, isVertical: Bool) throws(Diagnostic) {
    func turned(_ vector: Vector) -> Vector { isVertical ? Vector(vector.y, vector.x) : vector }
    let members: [Actor] = group.children.filter { $0.node.kind != .hero }
    let spacing: Signal = group.number(.spacing)
    var (length, breadth): (Signal, Signal) = (0, 0)
    var middles: [Signal] = []
    for member in members {
      _ = try member.followMotionPath()
      guard !member.has(.position) else {
        throw .error(
          "\(member.node.name) is in a stack, so it takes no 'position'", at: member.node.place(of: .position),
          hint: "use padding to move its frame, or offset to move only its pixels")
      }
      let (before, after): (Vector, Vector) = member.padding
      let footprint: Vector = turned(before + member.size + after)
      if !middles.isEmpty { length = length + spacing }
      middles.append(length + turned(before).x + turned(member.size).x.scaled(by: 0.5))
      (length, breadth) = (length + footprint.x, .larger(breadth, footprint.y))
      try count(motion: length, breadth, for: member)
    }
    if !group.has(.size) { group.size = turned(Vector(length.clamped(to: 0), breadth)) }
    for (member, middle) in zip(members, middles) {
      // Each piece of the length is a sum over all that moves then, and costs a fit for every member.
      try count(motion: length, length, length, breadth, for: member)
      member.center = turned(Vector(middle - length.scaled(by: 0.5), turned(member.aligned(in: group.size)).y))
    }
  }
}

extension Actor {
  /// Its centre, from the middle of a frame of `room`, when its padded frame is aligned in there.
  fileprivate func aligned(in room: Vector) -> Vector {
    let (before, after): (Vector, Vector) = padding
    let unit: Vector = has(.align) ? vector(.align) : Vector(0.5, 0.5)
    return unit.located(in: room - size - before - after) + (before - after).scaled(by: 0.5)
  }
}
