import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// Reads one list of layers: when each shows, and what its parents and its matte do to it.
struct LayerReader {
  /// A layer that is seen at some time.
  private struct Shown {
    let json: JSONView
    let isShown: Signal
    /// Limited to the time in which the layer shows.
    let clock: Clock
    /// The parents that are still to be applied, of which the last is the outermost.
    var parents: ArraySlice<JSONView> = []
    var id: String?
  }

  /// Deeper drawings would pass the nesting that XML and JSON parsers allow.
  static let depthLimit: Int = 60
  /// Null, audio, camera, light and data layers.
  private static let typesWithoutPicture: Set<Int> = [3, 6, 13, 14, 15]

  private let list: LayerList
  private let stage: Stage
  private let clock: Clock
  private let file: LottieFile
  /// The layer before each, which is its matte unless it names another.
  private let previous: [JSONView: JSONView]

  init(of list: LayerList, on stage: Stage, clock: Clock, in file: LottieFile) {
    self.list = list
    self.stage = stage
    self.clock = clock
    self.file = file
    previous = Dictionary(uniqueKeysWithValues: zip(list.layers.dropFirst(), list.layers).filter { $0.0.isSet("tt") })
  }

  /// In paint order. If they `areNamed`, each layer's name is its id.
  func layers(areNamed: Bool = false) -> [Layer] {
    var names = UniqueNames()
    let shown = list.layers.compactMap { json -> Shown? in
      guard !json.isSet("td"), var layer = self.shown(json, on: clock) else { return nil }
      if areNamed { layer.id = json["nm"]?.caption.map { names.claim($0) } }
      return layer
    }
    return layers(shown.reversed()[...], on: stage)
  }

  private func shown(_ json: JSONView, on clock: Clock) -> Shown? {
    guard file.log.grants(1, .items, for: json), !json.isSet("hd"),
      !Self.typesWithoutPicture.contains(json.code("ty") ?? -1)
    else { return nil }

    let start = json["ip"]?.looseNumber ?? JSONView.numberRange.lowerBound
    let end = json["op"]?.looseNumber ?? JSONView.numberRange.upperBound
    let isShown = reader(of: json, on: clock).isWithin(start, end, for: json)
    return clock.limited(to: isShown).map {
      Shown(json: json, isShown: isShown, clock: $0, parents: parents(of: json)[...])
    }
  }

  /// The nearest first.
  private func parents(of layer: JSONView) -> [JSONView] {
    var parents: [JSONView] = []
    while let parent = list.parent(of: parents.last ?? layer) {
      if parent == layer || parents.contains(parent) {
        file.log.refuse(parent, "the layer is its own ancestor", hint: "check the 'parent' of each layer")
      }
      parents.append(parent)
      guard isWithinLimit(depth: parents.count, at: layer) else { return [] }
    }
    return parents
  }

  private func isWithinLimit(depth: Int, at layer: JSONView) -> Bool {
    if depth > Self.depthLimit {
      file.log.refuse(
        layer, "parents, mattes and precompositions lie more than the limit of \(Self.depthLimit) deep",
        hint: "flatten some of them")
    }
    return !file.log.isRefused
  }

  /// Neighbours with a common parent share one group for its transform. A parent hands down nothing else.
  private func layers(_ shown: ArraySlice<Shown>, on stage: Stage) -> [Layer] {
    var layers: [Layer] = []
    var rest = shown
    while let first = rest.first, isWithinLimit(depth: stage.depth, at: first.json) {
      // A matte is in the composition's coordinates, so it goes round the parents of the layer that it cuts.
      guard let parent = first.parents.last, !first.json.isSet("tt") else {
        layers += [matted(first, on: stage)].compactMap(\.self)
        rest.removeFirst()
        continue
      }

      let family = rest.prefix { $0.parents.last == parent && !$0.json.isSet("tt") }
      layers += [group(family, under: parent, on: stage) { self.layers($0, on: $1) }].compactMap(\.self)
      rest.removeFirst(family.count)
    }
    return layers
  }

  /// `content` is given the family without that parent, and the coordinates inside it.
  private func group(
    _ family: ArraySlice<Shown>, under parent: JSONView, on stage: Stage, content: (ArraySlice<Shown>, Stage) -> [Layer]
  ) -> Layer? {
    guard file.log.grants(1, .items, for: parent) else { return nil }
    let clock = family.reduce(family[family.startIndex].clock) { $0.extended(over: $1.clock) }
    let placements = reader(of: parent, on: clock).placements

    var children = family
    for index in children.indices { children[index].parents.removeLast() }
    var inner = stage.inside(placements)
    inner.depth += 1
    return Layer(grouping: content(children, inner))?.placed(by: placements)
  }

  /// One layer under all its remaining parents, and cut by its matte.
  private func matted(_ shown: Shown, on stage: Stage) -> Layer? {
    guard isWithinLimit(depth: stage.depth, at: shown.json), var layer = parented(shown, on: stage) else { return nil }

    let mattes = [trackMatte(of: shown.json), reader(of: shown.json, on: shown.clock).matteFromEffects]
    for case (let source, let mode)? in mattes {
      if stage.sources.contains(source) {
        file.log.refuse(source, "the layer is its own matte", hint: "check the 'tt' and 'tp' of each layer")
      }
      var inner = self.stage
      inner.sources = stage.sources + [source]
      inner.depth = stage.depth + 1
      guard let picture = self.shown(source, on: shown.clock).flatMap({ matted($0, on: inner) }) else {
        if mode.isInverted { continue }
        return nil
      }
      layer = layer.with([.mask(Mask(picture, mode: mode))])
    }

    layer = layer.faded(to: shown.isShown).blended(by: shown.json.blend)
    layer.id = shown.id
    return layer
  }

  private func parented(_ shown: Shown, on stage: Stage) -> Layer? {
    guard let parent = shown.parents.last else {
      return LayerContent(reader: reader(of: shown.json, on: shown.clock), outer: stage).layer
    }
    return group([shown], under: parent, on: stage) { family, inner in family.compactMap { parented($0, on: inner) } }
  }

  private func trackMatte(of layer: JSONView) -> (source: JSONView, mode: Mask.Mode)? {
    guard layer.isSet("tt") else { return nil }
    let modes = Mask.Channel.allCases.flatMap { [Mask.Mode($0), Mask.Mode($0, isInverted: true)] }
    guard let source = layer.has("tp") ? list.layer(withIndex: layer.code("tp")) : previous[layer],
      let mode = modes.first(where: { $0.lottieCode == layer["tt"]?.looseNumber })
    else {
      file.log.warn(layer, "the layer's matte is missing, so it is drawn whole", hint: "check its 'tt' and 'tp'")
      return nil
    }
    return (source, mode)
  }

  private func reader(of layer: JSONView, on clock: Clock) -> PropertyReader {
    PropertyReader(file: file, layer: layer, siblings: list, clock: clock)
  }
}

extension PropertyReader {
  /// The layer's own transform, outermost first.
  var placements: [Placement] { placements(of: layer["ks"], turnsAlongPath: layer.isSet("ao")) }
}

/// Gives a name a number if it is taken.
private struct UniqueNames {
  private var taken: Set<String> = []
  private var lastNumbers: [String: Int] = [:]

  mutating func claim(_ name: String) -> String {
    var unique = name
    while !taken.insert(unique).inserted {
      lastNumbers[name, default: 1] += 1
      unique = "\(name) \(lastNumbers[name, default: 1])"
    }
    return unique
  }
}
