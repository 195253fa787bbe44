import WhorlComposition
import WhorlRecording
import WhorlScene
import WhorlSignal
import WhorlSupport

/// Turns the tree of a recording into layers, leaving out all that never shows and all that does nothing.
struct LayerDrawer {
  /// Layers that follow one another, and that either paint or erase.
  private struct Run {
    var layers: [Layer]
    /// Whether the layers have the blend mode `destinationOut`, and wait for a compositing group around them.
    var erases: Bool = false
  }

  private static let erasingBlendName: String = "destinationOut"

  let context: DrawingContext
  let pictures: [Asset: Picture]
  /// The indices of layers that are left out.
  var omitted: Set<Int> = []

  func layers() throws(Diagnostic) -> [Layer] {
    let runs = try runs(of: 0, within: 1)
    if runs.contains(where: \.erases) {
      context.warn(
        "a view with the blend mode destinationOut is left out, since it lies in no compositing group",
        hint: "add .compositingGroup() around it and the views that it cuts")
    }
    return runs.filter { !$0.erases }.flatMap(\.layers).map(\.withoutIdleSurfaces)
  }

  /// What a layer draws. `outer` is 1 while all the layers around it are in the tree.
  private func runs(of index: Int, within outer: Signal) throws(Diagnostic) -> [Run] {
    let own = context.window.part(of: context.played.presences[index])
    let presence = own * outer
    guard presence.constant != 0 && !omitted.contains(index) else { return [] }
    context.drawnLayerCount += 1

    let runs = try runs(of: context.played.recording.layers[index], within: presence)
    guard presence != outer else { return runs }
    return try map(runs) { $0.shown(while: own) }
  }

  private func runs(of recorded: RecordedLayer, within presence: Signal) throws(Diagnostic) -> [Run] {
    switch recorded.content {
    case .shape(let shape):
      return painting(try context.layer(of: shape))
    case .picture(let asset, let frame, let tint):
      return painting(try context.layer(of: pictures[asset], in: context.box(frame), tint: tint))
    case .opacity(let id) where (context.fraction(id) * presence).constant == 0:
      return []
    case .mask:
      return try masked(recorded.children, within: presence)
    default:
      break
    }

    let inner = try runs(of: recorded.children[...], within: presence)
    switch recorded.content {
    case .group: return inner
    case .compositingGroup: return painting(erased(inner)?.composited)
    case .blend(Self.erasingBlendName): return inner.map { Run(layers: $0.layers, erases: true) }
    default: return try map(inner) { layer throws(Diagnostic) in try applying(recorded.content, to: layer) }
    }
  }

  private func runs(of children: ArraySlice<Int>, within presence: Signal) throws(Diagnostic) -> [Run] {
    var joined: [Run] = []
    for child in children {
      for run in try runs(of: child, within: presence) {
        if joined.last?.erases == run.erases {
          joined[joined.count - 1].layers += run.layers
        } else {
          joined.append(run)
        }
      }
    }
    return joined
  }

  private func masked(_ children: [Int], within presence: Signal) throws(Diagnostic) -> [Run] {
    guard let mask = erased(try runs(of: children.prefix(1), within: presence)) else { return [] }
    let effect = Effect.mask(Mask(mask.withoutIdleSurfaces))
    return try map(runs(of: children.dropFirst(), within: presence)) { $0.with([effect]) }
  }

  private func applying(_ content: RecordedLayer.Content, to layer: Layer) throws(Diagnostic) -> Layer {
    switch content {
    case .group, .shape, .picture, .compositingGroup, .mask:
      return layer
    case .transform(let transform, let frame):
      return try context.transformed(layer, by: transform, in: context.box(frame))
    case .opacity(let id):
      return layer.faded(by: context.fraction(id))
    case .clip(let shape):
      return try context.clipped(layer, to: shape)
    case .filter(let filter, let amount):
      return context.filtered(layer, by: filter, amount: amount)

    case .blur(let id):
      let radius = context.length(id)
      guard radius.constant != 0 else { return layer }
      // The edge of a clip is blurred too.
      if layer.contains(where: \.isClipped) { return layer.with([.blur(radius)]) }
      return try layer.blurred(by: radius, limits: context.limits)

    case .shadow(let color, let geometry):
      let paint = context.solidPaint(color)
      guard paint.light.alpha.constant != 0 else { return layer }
      return layer.casting(
        Shadow(paint: paint, blur: context.length(geometry), offset: context.vector(geometry, from: 1)))

    case .blend(let name):
      if let mode = Blend(rawValue: name) { return layer.blended(mode) }
      context.warn("the blend mode \(name.quoted) is drawn as normal", hint: "use one that CSS has, such as screen")
      return layer
    }
  }

  /// The runs as one layer, in which each that erases is an inverted mask on those before it.
  private func erased(_ runs: [Run]) -> Layer? {
    var layers: [Layer] = []
    for run in runs {
      if !run.erases {
        layers += run.layers
      } else if let behind = Layer(grouping: layers), let eraser = Layer(grouping: run.layers) {
        layers = [behind.with([.mask(Mask(eraser, mode: Mask.Mode(isInverted: true)))])]
      }
    }
    return Layer(grouping: layers)
  }

  private func painting(_ layer: Layer?) -> [Run] {
    layer.map { [Run(layers: [$0])] } ?? []
  }

  /// Changes each run as one layer. A group that the change has no use for is taken apart again.
  private func map(_ runs: [Run], _ change: (Layer) throws(Diagnostic) -> Layer) throws(Diagnostic) -> [Run] {
    try runs.map { run throws(Diagnostic) in
      guard let group = Layer(grouping: run.layers) else { return run }
      let changed = try change(group)
      return Run(layers: changed.isPlainGroup ? changed.children : [changed], erases: run.erases)
    }
  }
}

extension Layer {
  fileprivate var isPlainGroup: Bool {
    guard case .group = content else { return false }
    return placement.isIdle && opacity.constant == 1 && effects.isEmpty && blend == nil
  }
}
