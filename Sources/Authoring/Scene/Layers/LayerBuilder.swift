import WhorlComposition
import WhorlSignal
import WhorlSupport

/// The last phase of compiling: each node that has been laid out becomes a layer.
struct LayerBuilder {
  let layout: Layout
  let flights: HeroFlights
  let limits: SceneLimits

  /// The layers of the scene's nodes, in paint order.
  func layers() throws(Diagnostic) -> [Layer] {
    try layers(inGroup: NodeTree.canvas)
  }

  private func layers(inGroup group: NodeIndex) throws(Diagnostic) -> [Layer] {
    var layers: [Layer] = []
    for child in layout.timeline.tree.nodes[group].children where !flights.isEnd(child) {
      layers.append(try layer(for: child, in: layout.frames[child]))
    }
    return layers
  }

  private func layer(for index: NodeIndex, in frame: NodeFrame) throws(Diagnostic) -> Layer {
    try content(of: index).modified(by: layout.timeline.nodes[index], in: frame, limits: limits)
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
    let radius = Signal.smaller(group.length(.cornerRadius), Signal.smaller(size.x, size.y).scaled(by: 0.5))
    let paint = try group.paint(.background, inFrameOf: size)
    return [Layer(shape: Shape(.rect(size: size, cornerRadius: radius), fill: paint))]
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
