import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// Where a node is and how large, at all times. Offsets, scales and rotations move a node's pixels but not its frame.
struct NodeFrame {
  var size: Vector = .zero
  /// The frame's centre in the parent's coordinates.
  var center: Vector = .zero
  /// The frame's centre in the coordinates of what the node draws.
  var contentCenter: Vector = .zero
  /// The degrees that a motion path adds to the node's rotation.
  var heading: Signal = 0
}

/// The fourth phase of compiling: each node gets its frame.
///
/// Layout works on signals, so a frame follows whatever it depends on. The figures are drawn in this phase too, since
/// the size of a text, for example, is known only when the text has been set.
struct Layout {
  let timeline: Timeline
  let masks: NodeMasks
  /// Each node's frame, under the node's index. A hero has no size, and nor has a group that is neither a stack nor
  /// given one.
  private(set) var frames: [NodeFrame]
  /// What each figure draws, under the node's index.
  private(set) var figureLayers: [Layer?]
  private let limits: SceneLimits
  private let warnings: WarningLog
  private let missingCharacters: MissingCharacters = .init()

  init(_ timeline: Timeline, limits: SceneLimits, warnings: WarningLog) throws(Diagnostic) {
    self.timeline = timeline
    masks = try NodeMasks(in: timeline.tree)
    self.limits = limits
    self.warnings = warnings
    frames = Array(repeating: NodeFrame(), count: timeline.nodes.count)
    figureLayers = Array(repeating: nil, count: timeline.nodes.count)
    try layOutGroup(NodeTree.canvas)
    try missingCharacters.refuse()
  }

  /// The centre of a node's frame on the canvas.
  func centerOnCanvas(of index: NodeIndex) -> Vector {
    guard let parent = timeline.tree.nodes[index].parent else { return .zero }
    return centerOnCanvas(of: parent) + frames[index].center
  }

  /// Sizes the group's children, and then places them.
  private mutating func layOutGroup(_ index: NodeIndex) throws(Diagnostic) {
    let group = timeline.nodes[index]
    let children = drawnChildren(of: index)
    let ownSize = group.has(.size) ? group.size : nil
    let axis: StackAxis? = group.word(.stack)

    // The shapes that fill an overlay are sized once its other nodes have given it a size.
    let fillers = axis == .overlay ? Set(children.filter { timeline.nodes[$0].fillsItsParent }) : []
    for child in children where !fillers.contains(child) {
      try chargeForFollowing(ownSize, by: timeline.nodes[child])
      try measure(child, availableSize: axis == nil ? ownSize : nil)
    }

    if let axis, axis != .overlay {
      try stack(children, in: index, along: axis, ownSize: ownSize)
    } else {
      frames[index].size = ownSize ?? .zero
      if ownSize == nil && axis == .overlay {
        frames[index].size = try sizeHolding(children.filter { !fillers.contains($0) })
      }
      for child in children {
        if fillers.contains(child) {
          try chargeForFollowing(frames[index].size, by: timeline.nodes[child])
          try measure(child, availableSize: frames[index].size)
        }
        try place(child, inGroupOfSize: frames[index].size)
      }
      for child in children where timeline.nodes[child].has(.follows) {
        try placeOnEdge(child)
      }
    }

    // A mask comes last, so that it can fill a group that hugs the other nodes.
    for mask in timeline.tree.nodes[index].children where masks.isMask(mask) {
      try measure(mask, availableSize: ownSize == nil && axis == nil ? nil : frames[index].size)
      try place(mask, inGroupOfSize: frames[index].size)
    }
  }

  /// A group's children but for the masks.
  func drawnChildren(of index: NodeIndex) -> [NodeIndex] {
    timeline.tree.nodes[index].children.filter { !masks.isMask($0) }
  }

  /// The size that just holds the largest of the nodes, with their padding.
  private func sizeHolding(_ children: [NodeIndex]) throws(Diagnostic) -> Vector {
    var largest = Vector.zero
    for child in children {
      let node = timeline.nodes[child]
      let padded = node.padding.before + frames[child].size + node.padding.after
      largest = Vector(.larger(largest.x, padded.x), .larger(largest.y, padded.y))
      try limits.chargeStack(largest.x, copies: 2, at: node.place)
      try limits.chargeStack(largest.y, copies: 2, at: node.place)
    }
    return largest
  }

  /// The least canvas that holds each of the scene's own nodes at its largest: with its padding, or at its `position`.
  var fittingSize: Point {
    drawnChildren(of: NodeTree.canvas).reduce(.zero) { size, child in
      let node = timeline.nodes[child]
      let frame = frames[child]
      let extent =
        node.has(.position) || node.has(.d) && !node.isAligned
        ? frame.center + frame.size.scaled(by: 0.5) : node.padding.before + frame.size + node.padding.after
      return Point(max(size.x, extent.x.range.upperBound), max(size.y, extent.y.range.upperBound))
    }
  }

  /// A child that is aligned in a group, or that may fill it, takes on all the motion of the group's size.
  private func chargeForFollowing(_ groupSize: Vector?, by child: AnimatedNode) throws(Diagnostic) {
    guard let groupSize, groupSize.isAnimated, child.isAligned || !child.has(.size) else { return }
    try limits.chargeMotion(of: groupSize.x, at: child.place)
    try limits.chargeMotion(of: groupSize.y, at: child.place)
  }

  /// Gives the node its size, and its descendants their frames.
  private mutating func measure(_ index: NodeIndex, availableSize: Vector?) throws(Diagnostic) {
    let role = timeline.nodes[index].kind.role
    if case .group = role { return try layOutGroup(index) }

    do {
      try limits.chargeShapes(1)
      guard case .figure(let figure) = role else { return }

      let context = FigureContext(
        availableSize: availableSize, parts: timeline.parts(of: index), horizon: timeline.horizon, limits: limits,
        warnings: warnings, missingCharacters: missingCharacters)
      let drawn = try figure.draw(timeline.nodes[index], in: context)
      frames[index].size = drawn.size
      frames[index].contentCenter = drawn.center
      figureLayers[index] = drawn.layer
    } catch {
      throw error.placed(at: timeline.nodes[index].place)
    }
  }

  /// Places a child of a group that is no stack: on a motion path, by alignment, or at its position.
  private mutating func place(_ index: NodeIndex, inGroupOfSize groupSize: Vector) throws(Diagnostic) {
    let node = timeline.nodes[index]
    try node.checkPlacement(isInStack: false)

    if let journey = try node.journeyAlongMotionPath() {
      send(index, on: journey)
    } else if node.isAligned {
      let groupCenter = Vector(timeline.tree.nodes[index].parentCenter)
      frames[index].center = groupCenter + node.alignedCenter(size: frames[index].size, inFrameOf: groupSize)
    } else {
      frames[index].center = node.vector(.position)
      if node.has(.origin) {
        frames[index].center = frames[index].center - node.vector(.origin).located(inFrameOf: frames[index].size)
      }
    }
  }

  private mutating func placeOnEdge(_ index: NodeIndex) throws(Diagnostic) {
    do {
      if let journey = try journeyAlongEdge(of: index) { send(index, on: journey) }
    } catch {
      throw error.placed(at: timeline.nodes[index].place(of: .follows))
    }
  }

  private mutating func send(_ index: NodeIndex, on journey: MotionPath.Journey) {
    frames[index].center = journey.position
    frames[index].heading = timeline.nodes[index].flag(.turnsWithPath) ? journey.heading : 0
  }

  /// A hero takes no slot in a stack, and its ends keep theirs, so nothing reflows during a flight.
  private mutating func stack(
    _ children: [NodeIndex], in index: NodeIndex, along axis: StackAxis, ownSize: Vector?
  ) throws(Diagnostic) {
    let members = children.filter { timeline.nodes[$0].kind != .hero }
    var stack = Stack(axis: axis, spacing: timeline.nodes[index].number(.spacing), limits: limits)
    for member in members {
      try stack.append(timeline.nodes[member], size: frames[member].size)
    }

    frames[index].size = ownSize ?? stack.size
    for (member, center) in zip(members, try stack.centers(inFrameOf: frames[index].size)) {
      frames[member].center = center
    }
  }
}
