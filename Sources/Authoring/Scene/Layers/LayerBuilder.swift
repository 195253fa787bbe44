import WhorlComposition
import WhorlSignal
import WhorlSupport

/// The last phase of compiling: each node that has been laid out becomes a layer.
struct LayerBuilder {
  let layout: Layout
  let flights: HeroFlights
  let limits: SceneLimits
  /// How many masks lie around the nodes that this builder makes layers of.
  var maskDepth: Int = 0

  /// The layers of the scene's nodes, in paint order.
  func layers() throws(Diagnostic) -> [Layer] {
    try layers(inGroup: NodeTree.canvas)
  }

  private func layers(inGroup group: NodeIndex) throws(Diagnostic) -> [Layer] {
    var layers: [Layer] = []
    for child in layout.drawnChildren(of: group) where !flights.isEnd(child) {
      layers.append(try layer(for: child, in: layout.frames[child]))
    }
    return layers
  }

  private func layer(for index: NodeIndex, in frame: NodeFrame) throws(Diagnostic) -> Layer {
    let node = layout.timeline.nodes[index]
    var content = try content(of: index)
    guard let maskIndex = layout.masks.mask(of: index) else {
      return try content.modified(by: node, in: frame, limits: limits)
    }

    // A mask among the node's own children moves with it. One that stands beside the node stays where it is.
    let mask = try mask(maskIndex, of: index)
    if layout.timeline.tree.nodes[maskIndex].parent == index {
      content.effects.append(.mask(mask))
      return try content.modified(by: node, in: frame, limits: limits)
    }
    return try content.modified(by: node, in: frame, limits: limits).masked(by: mask, as: node)
  }

  private func mask(_ index: NodeIndex, of masked: NodeIndex) throws(Diagnostic) -> Mask {
    let node = layout.timeline.nodes[masked]
    let place = node.place(of: .mask)
    guard maskDepth < NodeMasks.nestingLimit else { throw .masksTooDeep(at: place) }
    guard !flights.isEnd(index) && (!flights.isEnd(masked) || layout.timeline.tree.nodes[index].parent == masked) else {
      throw .error(
        "a hero's end can neither be a mask nor have one beside it", at: place,
        hint: "put the node and its mask in a group, and let that fly")
    }

    var inner = self
    inner.maskDepth += 1
    let content = try inner.layer(for: index, in: layout.frames[index])
    do {
      try limits.charge(copyOf: content)
    } catch {
      throw error.placed(at: place)
    }
    return Mask(
      content.withoutNames, mode: Mask.Mode(node.word(.maskChannel) ?? .alpha, isInverted: node.flag(.maskInverted)))
  }

  /// What a figure, a hero or a group draws, before it is placed.
  private func content(of index: NodeIndex) throws(Diagnostic) -> Layer {
    if let figure = layout.figureLayers[index] { return figure }
    guard let ends = flights.ends(of: index) else {
      return Layer(children: try background(ofGroup: index) + layers(inGroup: index))
    }

    let heroCenter = layout.centerOnCanvas(of: index)
    let flight = Flight(
      hero: layout.timeline.nodes[index],
      from: try flightEnd(ends.from, heroCenter: heroCenter),
      to: try flightEnd(ends.to, heroCenter: heroCenter))
    return Layer(children: [try flight.layer()])
  }

  /// One layer that fills the group's frame if it has a `background`, and none otherwise.
  private func background(ofGroup index: NodeIndex) throws(Diagnostic) -> [Layer] {
    let group = layout.timeline.nodes[index]
    guard group.has(.background) else { return [] }
    guard group.has(.size) || group.has(.stack) else {
      throw .error(
        "\(group.name) has no frame for its background to fill", at: group.place(of: .background),
        hint: #"give it a "size", or "stack": "overlay" to hug its nodes"#)
    }

    let size = layout.frames[index].size
    let paint = try group.paint(.background, inFrameOf: size)
    return [Layer(shape: Shape(group.rect(size: size, cornerRadius: group.length(.cornerRadius)), fill: paint))]
  }

  private func flightEnd(_ index: NodeIndex, heroCenter: Vector) throws(Diagnostic) -> Flight.End {
    var frameAtOrigin = layout.frames[index]
    frameAtOrigin.center = .zero
    return Flight.End(
      node: layout.timeline.nodes[index],
      layer: try layer(for: index, in: frameAtOrigin),
      size: frameAtOrigin.size,
      center: layout.centerOnCanvas(of: index) - heroCenter)
  }
}
