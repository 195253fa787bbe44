import WhorlComposition
import WhorlGeometry
import WhorlKeying

/// One entry of a Lottie's `layers`.
struct LottieLayer {
  enum Content {
    /// Only carries a placement for the layers that name it as their parent.
    case null
    case groups([LottieGroup])
    indirect case shape(KeyedShape)
    /// An index into the precompositions.
    case precomposition(Int)
    /// Clips the layer below it.
    case matte(KeyedClip)
  }

  var content: Content
  var name: String?
  var placement: KeyedPlacement = .identity
  var opacity: Track?
  /// The number of a null layer in the same composition, counting from 1.
  var parent: Int?
  /// The index of a path of one contour that clips the layer.
  var mask: Int?
  var isMatted: Bool = false
  var blend: Blend = .normal
}

/// Groups sorted into Lottie's layers. Neighbours share one shape layer, unless one of them blurs, blends, clips or is
/// composited. Players agree on those only for whole layers.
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
    var nulls: [LottieLayer] = []
    /// From the bottom up.
    var painted: [LottieLayer] = []
    /// The number of each null layer, by the serial number of its ancestor.
    private var nullNumbers: [Int: Int] = [:]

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
  }

  private(set) var layers: [LottieLayer] = []
  /// Each comes after those that it uses.
  private(set) var precompositions: [[LottieLayer]] = []
  private let paths: [RoundedPath]
  private var ancestorCount: Int = 0

  init(of groups: [LottieGroup], paths: [RoundedPath]) {
    self.paths = paths
    var list = LayerList()
    add(groups, under: [], to: &list)
    layers = list.layers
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
    if !group.isIsolated {
      addContent(of: group, blend: group.blend, under: ancestors, to: &list)
    } else if let clip = group.clip, clip.canBeMask(among: paths), group.opacity == nil, !group.holdsLayers {
      addContent(of: group, blend: group.blend, under: ancestors, to: &list)
      list.painted[list.painted.count - 1].mask = clip.path
    } else {
      addPrecomposition(of: group, under: ancestors, to: &list)
    }
  }

  /// A precomposition is cut to its own rectangle, so it lies on the canvas and repeats its ancestors inside.
  /// Debian's rlottie needs one under a matte, and fades its shapes one by one unless it has two layers.
  private mutating func addPrecomposition(of group: LottieGroup, under ancestors: [Ancestor], to list: inout LayerList)
  {
    var inner = LayerList()
    addContent(of: group, blend: .normal, under: ancestors, to: &inner)
    if inner.layers.count == 1 { inner.nulls.append(LottieLayer(content: .null)) }

    list.painted.append(
      LottieLayer(
        content: .precomposition(precompositions.count), name: group.name, opacity: group.opacity,
        isMatted: group.clip != nil, blend: group.blend))
    precompositions.append(inner.layers)

    if let clip = group.clip {
      let parent = list.parent(for: ancestors)
      list.painted.append(LottieLayer(content: .matte(clip), placement: group.placement, parent: parent))
    }
  }

  /// Adds the group without its own opacity and clip.
  private mutating func addContent(
    of group: LottieGroup, blend: Blend, under ancestors: [Ancestor], to list: inout LayerList
  ) {
    let content: LottieLayer.Content
    switch group.content {
    case .groups(let children) where group.holdsLayers:
      ancestorCount += 1
      let ancestor = Ancestor(serialNumber: ancestorCount, name: group.name, placement: group.placement)
      return add(children, under: ancestors + [ancestor], to: &list)
    case .groups(let children):
      content = .groups(children)
    case .shape(let shape):
      content = .shape(shape)
    }
    list.paint(
      LottieLayer(content: content, name: group.name, placement: group.placement, blend: blend), under: ancestors)
  }
}

extension KeyedClip {
  /// Players draw a mask faster than a matte, but a mask has one contour and no fill rule.
  func canBeMask(among paths: [RoundedPath]) -> Bool {
    rule == .nonzero && paths[path].path.contours.count == 1
  }
}
