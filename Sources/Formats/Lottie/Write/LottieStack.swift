import WhorlComposition
import WhorlGeometry
import WhorlKeying

struct LottieLayer {
  enum Content {
    /// Only carries a transform for the layers that name it as their parent.
    case null
    case groups([LottieGroup])
    case shape(KeyedShape)
    /// An index into the precompositions.
    case precomposition(Int)
    /// Clips the layer below it.
    case matte(path: Int, rule: FillRule)
  }

  var content: Content
  var name: String?
  var pose: LottiePose = LottiePose()
  var opacity: Track?
  /// The number of a null layer in the same composition, counting from 1.
  var parent: Int?
  /// A path of one contour that clips it.
  var mask: Int?
  var isMatted: Bool = false
  var blend: Blend = .normal
}

/// Groups sorted into layers. Neighbours share one shape layer, unless one of them blurs, blends, clips or is
/// composited.
struct LottieStack {
  /// The layers of one composition in Lottie's order: null layers by their numbers, then the rest from the top down.
  typealias Layers = [LottieLayer]

  private struct Sheet {
    var nulls: [LottieLayer] = []
    var numbers: [ObjectIdentifier: Int] = [:]
    /// From the bottom up.
    var painted: [LottieLayer] = []

    var layers: Layers { nulls + painted.reversed() }

    /// The null layer that carries all these transforms, outermost first.
    mutating func parent(for lineage: [LottieGroup]) -> Int? {
      var parent: Int?
      for group in lineage where !group.pose.isIdentity {
        if numbers[ObjectIdentifier(group)] == nil {
          nulls.append(LottieLayer(content: .null, name: group.name, pose: group.pose, parent: parent))
          numbers[ObjectIdentifier(group)] = nulls.count
        }
        parent = numbers[ObjectIdentifier(group)]
      }
      return parent
    }
  }

  private(set) var layers: Layers = []
  /// Each comes after those that it uses.
  private(set) var precompositions: [Layers] = []
  private let paths: [RoundedPath]

  init(of groups: [LottieGroup], paths: [RoundedPath]) {
    self.paths = paths
    var sheet: Sheet = Sheet()
    add(groups, under: [], to: &sheet)
    layers = sheet.layers
  }

  /// Players draw a mask faster than a matte, but it has one contour and no fill rule.
  static func isMask(_ clip: (path: Int, rule: FillRule), among paths: [RoundedPath]) -> Bool {
    clip.rule == .nonzero && paths[clip.path].path.contours.count == 1
  }

  private mutating func add(_ groups: [LottieGroup], under lineage: [LottieGroup], to sheet: inout Sheet) {
    var rest: ArraySlice<LottieGroup> = groups[...]
    while let first: LottieGroup = rest.first {
      let plain: ArraySlice<LottieGroup> = rest.prefix { !$0.needsLayer }
      if plain.count > 1 {
        // A layer without a name of its own takes that of the group which was split into layers.
        let name: String? = lineage.last { $0.name != nil }?.name
        let layer: LottieLayer = LottieLayer(
          content: .groups(Array(plain)), name: name, parent: sheet.parent(for: lineage))
        sheet.painted.append(layer)
      } else {
        add(first, under: lineage, to: &sheet)
      }
      rest = rest.dropFirst(max(plain.count, 1))
    }
  }

  private mutating func add(_ group: LottieGroup, under lineage: [LottieGroup], to sheet: inout Sheet) {
    guard group.isIsolated else { return addContent(of: group, blend: group.blend, under: lineage, to: &sheet) }
    if let clip: (path: Int, rule: FillRule) = group.clip, group.opacity == nil, !group.holdsLayers,
      LottieStack.isMask(clip, among: paths)
    {
      addContent(of: group, blend: group.blend, under: lineage, to: &sheet)
      sheet.painted[sheet.painted.count - 1].mask = clip.path
      return
    }
    // A precomposition is cut to its own rectangle, so it lies on the canvas and repeats its ancestors inside.
    // Debian's rlottie needs one under a matte, and fades its shapes one by one unless it has two layers.
    var inner: Sheet = Sheet()
    addContent(of: group, blend: .normal, under: lineage, to: &inner)
    if inner.layers.count == 1 { inner.nulls.append(LottieLayer(content: .null)) }
    sheet.painted.append(
      LottieLayer(
        content: .precomposition(precompositions.count), name: group.name, opacity: group.opacity,
        isMatted: group.clip != nil, blend: group.blend))
    precompositions.append(inner.layers)
    guard let clip: (path: Int, rule: FillRule) = group.clip else { return }
    let matte: LottieLayer = LottieLayer(
      content: .matte(path: clip.path, rule: clip.rule), pose: group.pose, parent: sheet.parent(for: lineage))
    sheet.painted.append(matte)
  }

  /// Leaves out the group's own opacity and clip.
  private mutating func addContent(
    of group: LottieGroup, blend: Blend, under lineage: [LottieGroup], to sheet: inout Sheet
  ) {
    guard group.shape != nil || !group.holdsLayers else {
      return add(group.children, under: lineage + [group], to: &sheet)
    }
    let layer: LottieLayer = LottieLayer(
      content: group.shape.map { .shape($0) } ?? .groups(group.children),
      name: group.name ?? lineage.last { $0.name != nil }?.name, pose: group.pose, parent: sheet.parent(for: lineage),
      blend: blend)
    sheet.painted.append(layer)
  }
}
