import WhorlComposition
import WhorlGeometry
import WhorlSVG
import WhorlSignal

/// One thing that a picture paints, taken out of its groups: a shape, an image, or a whole part that has a motion or
/// an effect of its own.
struct MorphItem {
  /// What the groups around a layer do to it.
  struct Surroundings {
    /// From the coordinates of the layer's parent to the picture's.
    var transform: Transform = .identity
    var opacity: Double = 1.0
    /// In the picture's coordinates.
    var clips: [Clip] = []
  }

  /// A shape that can turn into another, in the picture's coordinates.
  struct Geometry {
    let path: Path
    let bounds: Rect
    /// The bounds with the stroke, as far as the clips leave them.
    let visibleBounds: Rect
  }

  let pictureIndex: Int
  let layer: Layer
  /// A shape's surroundings have only the clips that cut it.
  private(set) var surroundings: Surroundings
  /// Nil for an item that can only fade: one that has a motion of its own, that is clipped by anything but upright
  /// rectangles, or of which nothing shows.
  private(set) var geometry: Geometry?

  /// From the coordinates of the layer's content to the picture's.
  var transform: Transform { surroundings.transform * layer.placement.transform(at: 0) }

  /// The items of a picture, in paint order.
  static func items(of picture: Layer, pictureIndex: Int) -> [MorphItem] {
    var items: [MorphItem] = []

    func collect(from layer: Layer, in surroundings: Surroundings) {
      guard layer.canBeTakenApart else {
        return items.append(MorphItem(layer, in: surroundings, pictureIndex: pictureIndex))
      }
      let inner = surroundings.entering(layer)
      for child in layer.children {
        collect(from: child, in: inner)
      }
    }
    collect(from: picture, in: Surroundings())
    return items
  }

  private init(_ layer: Layer, in surroundings: Surroundings, pictureIndex: Int) {
    self.pictureIndex = pictureIndex
    self.layer = layer
    self.surroundings = surroundings

    let transform = transform
    guard !layer.hasOwnMotion, layer.isOnlyClipped, transform.inverse != nil, let shape = layer.shape,
      case .path(let outline) = shape.outline
    else { return }

    let path = outline.transformed(by: transform)
    let bounds = path.bounds
    let strokeReach = shape.stroke == nil ? 0 : shape.lineWidth.peak * transform.meanScale / 2
    let inkBounds = bounds.outset(by: Point(strokeReach, strokeReach))

    let cuttingClips = surroundings.clips.filter { !$0.leavesWhole(inkBounds) }
    self.surroundings.clips = cuttingClips

    let visibleBounds = cuttingClips.reduce(inkBounds) { $0.intersection($1.path.bounds) }
    if cuttingClips.allSatisfy({ $0.path.uprightRectangle != nil }) && !visibleBounds.isEmpty {
      geometry = Geometry(path: path, bounds: bounds, visibleBounds: visibleBounds)
    }
  }
}

extension MorphItem.Surroundings {
  /// The surroundings of the children of a group that does not move.
  fileprivate func entering(_ group: Layer) -> Self {
    var inner = self
    inner.transform = transform * group.placement.transform(at: 0)
    inner.opacity = opacity * group.opacity.value(at: 0)
    for case .clip(let clip) in group.effects {
      inner.clips.append(clip.transformed(by: inner.transform))
    }
    return inner
  }
}

extension Layer {
  fileprivate var hasOwnMotion: Bool { placement.isAnimated || opacity.isAnimated }

  /// Whether nothing but clips makes one picture of the layer's content.
  fileprivate var isOnlyClipped: Bool {
    blend == nil && effects.allSatisfy { if case .clip = $0 { true } else { false } }
  }

  fileprivate var canBeTakenApart: Bool {
    switch content {
    case .shape, .image: false
    case .group, .instance: !hasOwnMotion && isOnlyClipped
    }
  }
}

extension Clip {
  /// Editors round the rectangle that clips an artboard, so it may miss what it holds by this fraction of its size.
  private static let roundingTolerance: ClipTolerance = .ofEachSide(1e-3)

  /// Whether the clip is an upright rectangle around `box`.
  func leavesWhole(_ box: Rect) -> Bool {
    path.uncutArea(tolerance: Self.roundingTolerance)?.holds(box) == true
  }
}
