import WhorlComposition
import WhorlGeometry
import WhorlKeying

/// Groups sorted into Lottie's layers. Neighbours share one shape layer, unless one of them blurs, blends, is an image or
/// is drawn as one picture. Players agree on those only for whole layers.
struct LayerStack {
  /// A group that was split into several layers. A null layer carries its placement for them.
  private struct Ancestor {
    /// Tells the group from every other.
    let serialNumber: Int
    let name: String?
    let placement: KeyedPlacement
  }

  /// The layers of the animation or of one precomposition, while they are collected.
  private struct LayerList {
    /// What lies outside this is cut off.
    let size: Point
    var nulls: [LottieLayer] = []
    /// From the bottom up.
    var painted: [LottieLayer] = []
    /// The number of each null layer, by the serial number of its ancestor.
    private var nullNumbers: [Int: Int] = [:]

    init(size: Point) {
      self.size = size
    }

    /// In Lottie's order: the null layers by their numbers, then the rest from the top down.
    var layers: [LottieLayer] { nulls + painted.reversed() }

    /// The number of the null layer that carries the placements of all these ancestors, which are outermost first.
    mutating func parent(for ancestors: [Ancestor]) -> Int? {
      var parent: Int?
      for ancestor in ancestors where !ancestor.placement.isIdentity {
        if nullNumbers[ancestor.serialNumber] == nil {
          nulls.append(LottieLayer(content: .null, name: ancestor.name, placement: ancestor.placement, parent: parent))
          nullNumbers[ancestor.serialNumber] = nulls.count
        }
        parent = nullNumbers[ancestor.serialNumber]
      }
      return parent
    }

    /// A layer without a name of its own takes that of the nearest ancestor that has one.
    mutating func paint(_ layer: LottieLayer, under ancestors: [Ancestor]) {
      var layer = layer
      layer.name = layer.name ?? ancestors.last { $0.name != nil }?.name
      layer.parent = parent(for: ancestors)
      painted.append(layer)
    }

    mutating func paint(_ layer: LottieLayer, matte: LottieLayer, mode: Mask.Mode) {
      painted += [layer, matte]
      painted[painted.count - 2].matteMode = mode
      painted[painted.count - 1].isMatte = true
    }
  }

  private(set) var layers: [LottieLayer] = []
  /// Each comes after those that it uses.
  private(set) var precompositions: [[LottieLayer]] = []
  private let paths: [RoundedPath]
  private let duration: Double
  private var ancestorCount: Int = 0

  init(of groups: [LottieGroup], paths: [RoundedPath], size: Point, duration: Double) {
    self.paths = paths
    self.duration = duration
    var list = LayerList(size: size)
    add(groups, under: [], to: &list)
    layers = list.layers
  }

  /// Moves the picture to the middle of a larger canvas, by whole pixels. It becomes a precomposition, which cuts off
  /// what leaves the picture without the need for a mask.
  mutating func center(_ size: Point, in canvas: Point) {
    let margin = (canvas - size) * 0.5
    let shift = Point(margin.x.rounded(.down), margin.y.rounded(.down))

    precompositions.append(layers)
    let picture = LottieLayer.Content.precomposition(precompositions.count - 1, size: size)
    layers = [LottieLayer(content: picture, placement: KeyedPlacement(shift: shift))]
  }

  private mutating func add(_ groups: [LottieGroup], under ancestors: [Ancestor], to list: inout LayerList) {
    var rest = groups[...]
    while let first = rest.first {
      let plain = rest.prefix { !$0.needsLayer }
      if plain.count > 1 {
        list.paint(LottieLayer(content: .groups(Array(plain))), under: ancestors)
      } else {
        add(first, under: ancestors, to: &list)
      }
      rest = rest.dropFirst(max(plain.count, 1))
    }
  }

  private mutating func add(_ group: LottieGroup, under ancestors: [Ancestor], to list: inout LayerList) {
    switch group.effect {
    case nil where group.opacity == nil:
      addContent(of: group, blend: group.blend, under: ancestors, to: &list)

    case nil, .blend:
      list.painted.append(precomposed(group, under: ancestors, size: list.size))

    case .clip(let clip) where clip.canBeMask(among: paths) && group.opacity == nil && !group.holdsLayers:
      addContent(of: group, blend: group.blend, under: ancestors, to: &list)
      list.painted[list.painted.count - 1].mask = clip.path

    case .clip(let clip):
      let layer = precomposed(group, under: ancestors, size: list.size)
      let shape = KeyedShape(plain: .path(PathTrack(constant: clip.path)), rule: clip.rule)
      let matte = LottieLayer(content: .shape(shape), placement: group.placement, parent: list.parent(for: ancestors))
      list.paint(layer, matte: matte, mode: Mask.Mode(.alpha))

    case .mask(let mask):
      addMasked(group, by: mask, under: ancestors, to: &list)

    case .blur(let deviation, let bounds):
      addFiltered(group, by: .blur(deviation), within: bounds, under: ancestors, to: &list)

    case .shadow(let shadow):
      addFiltered(group, by: .shadow(shadow), within: shadow.bounds, under: ancestors, to: &list)
    }
  }

  /// A precomposition is cut to its own rectangle, so it lies on the canvas and repeats its ancestors inside.
  private mutating func precomposed(_ group: LottieGroup, under ancestors: [Ancestor], size: Point) -> LottieLayer {
    var inner = LayerList(size: size)
    addContent(of: group, blend: .normal, under: ancestors, to: &inner)
    return LottieLayer(content: precomposition(of: inner), name: group.name, opacity: group.opacity, blend: group.blend)
  }

  /// Debian's rlottie needs a precomposition under a matte, and fades its shapes one by one unless it has two layers.
  private mutating func precomposition(of list: LayerList) -> LottieLayer.Content {
    var list = list
    if list.layers.count == 1 { list.nulls.append(LottieLayer(content: .null)) }
    precompositions.append(list.layers)
    return .precomposition(precompositions.count - 1, size: list.size)
  }

  private mutating func addMasked(
    _ group: LottieGroup, by mask: KeyedMask, under ancestors: [Ancestor], to list: inout LayerList
  ) {
    let layer = precomposed(group, under: ancestors, size: list.size)
    var picture = LayerList(size: list.size)
    add(LottieGroup.groups(for: [mask.content]), under: ancestors + [ancestor(for: group)], to: &picture)
    if mask.content.holdsMaskOrClip { keepStirring(&picture) }
    let matte = LottieLayer(content: precomposition(of: picture))
    guard mask.mode == Mask.Mode(.luminance, isInverted: true) else {
      return list.paint(layer, matte: matte, mode: mask.mode)
    }

    // lottie-web has no inverted luminance. So the luminance first becomes the alpha of a sheet, which it can invert.
    var sheet = LayerList(size: list.size)
    sheet.paint(LottieLayer(filling: list.size, isClear: false), matte: matte, mode: Mask.Mode(.luminance))
    keepStirring(&sheet)
    list.paint(layer, matte: LottieLayer(content: precomposition(of: sheet)), mode: Mask.Mode(.alpha, isInverted: true))
  }

  /// Chromium does not draw lottie-web's mask again when only a mask within it changes. So a clear shape keeps turning.
  private func keepStirring(_ list: inout LayerList) {
    guard duration > 0 else { return }
    var layer = LottieLayer(filling: Point(2, 2), isClear: true)
    layer.placement.rotation = Track(driftingFrom: 0, until: duration).mapNumbers { numbers, index in
      90 * numbers[index]
    }
    list.painted.insert(layer, at: 0)
  }

  /// A filter's lengths must scale and turn with the group. So this precomposition is in the group's own coordinates,
  /// but for a shift that puts its corner at the origin.
  private mutating func addFiltered(
    _ group: LottieGroup, by filter: LottieLayer.Filter, within bounds: Rect, under ancestors: [Ancestor],
    to list: inout LayerList
  ) {
    var inner = LayerList(size: bounds.size)
    // lottie-web cuts a filter off near the bounds of what the layer holds.
    inner.painted.append(LottieLayer(filling: bounds.size, isClear: true))
    let shift = ancestor(placement: KeyedPlacement(shift: -bounds.min))
    if case .groups(let children) = group.content { add(children, under: [shift], to: &inner) }

    let layer = LottieLayer(
      content: precomposition(of: inner), placement: KeyedPlacement(shift: bounds.min), opacity: group.opacity,
      filter: filter)
    list.paint(layer, under: ancestors + [ancestor(for: group)])
  }

  private mutating func ancestor(for group: LottieGroup) -> Ancestor {
    ancestor(name: group.name, placement: group.placement)
  }

  private mutating func ancestor(name: String? = nil, placement: KeyedPlacement) -> Ancestor {
    ancestorCount += 1
    return Ancestor(serialNumber: ancestorCount, name: name, placement: placement)
  }

  /// Adds the group without its own opacity and effect.
  private mutating func addContent(
    of group: LottieGroup, blend: Blend, under ancestors: [Ancestor], to list: inout LayerList
  ) {
    var layer = LottieLayer(content: .null, name: group.name, placement: group.placement, blend: blend)
    switch group.content {
    case .groups(let children) where group.holdsLayers:
      return add(children, under: ancestors + [ancestor(for: group)], to: &list)
    case .groups(let children):
      layer.content = .groups(children)
    case .shape(let shape):
      layer.content = .shape(shape)
      layer.filter = shape.blur.map { .blur($0) }
    case .image(let image):
      layer.content = .image(image.index)
      layer.opacity = image.opacity
    }
    list.paint(layer, under: ancestors)
  }
}

extension KeyedNode {
  fileprivate var holdsMaskOrClip: Bool {
    switch effect {
    case .mask, .clip: true
    case nil, .blur, .shadow, .blend: children.contains(where: \.holdsMaskOrClip)
    }
  }
}

extension KeyedClip {
  /// Players draw a mask faster than a matte, but a mask has one contour and no fill rule.
  func canBeMask(among paths: [RoundedPath]) -> Bool {
    rule == .nonzero && paths[path].path.contours.count == 1
  }
}
