import WhorlComposition
import WhorlGeometry
import WhorlSignal

/// Items of several pictures that turn into one another. An item without a partner is a match by itself.
struct MorphMatch {
  /// At most one from each picture. If there are several, each is a shape and has a geometry.
  private let items: [MorphItem]
  private let shapes: [Shape]
  private let geometries: [MorphItem.Geometry]
  /// Has a weight for each item. A picture that has no item here lends its weight to the nearest picture that has.
  private let mixer: Mixer
  /// The weight of the pictures that have an item here.
  private let presence: Signal

  init(_ items: [MorphItem], pictureWeights: [Signal]) {
    self.items = items
    shapes = items.compactMap(\.layer.shape)
    geometries = items.compactMap(\.geometry)
    mixer = Mixer(weights: Self.weights(of: items, pictureWeights: pictureWeights))

    let isInEveryPicture = items.count == pictureWeights.count
    presence = isInEveryPicture ? 1 : items.reduce(0) { $0 + pictureWeights[$1.pictureIndex] }
  }

  private static func weights(of items: [MorphItem], pictureWeights: [Signal]) -> [Signal] {
    guard items.count > 1 else { return [1] }

    var weights = [Signal](repeating: 0, count: items.count)
    for (picture, weight) in pictureWeights.enumerated() {
      let distances = items.map { abs($0.pictureIndex - picture) }
      let nearest = distances.indices.min { distances[$0] < distances[$1] } ?? 0
      weights[nearest] = weights[nearest] + weight
    }
    return weights
  }

  /// Towards a picture that has no item here, a shape shrinks to its middle, and anything else fades out.
  var layer: Layer {
    var layer = Layer(children: items.count == 1 ? [unchangedItem] : morphingShapes)
    if geometries.isEmpty {
      layer.opacity = presence.clamped(to: 0, 1)
    } else if presence.constant != 1 {
      let middle = mixer.mix(geometries.map { Vector($0.bounds.center) })
      layer.placement = Placement(position: middle, scale: Vector(both: presence.clamped(to: 0)), anchor: middle)
    }
    return layer
  }

  private var unchangedItem: Layer {
    let surroundings = items[0].surroundings
    let placed = Layer(
      children: [items[0].layer.withoutNames], placement: Placement(matrix: surroundings.transform),
      opacity: Signal(surroundings.opacity))
    return placed.clipped(by: surroundings.clips)
  }

  // MARK: Several items

  private var strokeStyles: Set<StrokeStyle> { Set(shapes.filter { $0.stroke != nil }.map(\.style)) }
  private var fillRules: Set<FillRule> { Set(shapes.filter { $0.fill != nil }.map(\.fillRule)) }
  /// Each item's opacity with that of its groups.
  private var opacities: [Signal] { items.map { $0.layer.opacity.scaled(by: $0.surroundings.opacity) } }

  private var distinctClips: [Clip] {
    var clips: [Clip] = []
    for clip in items.flatMap(\.surroundings.clips) where !clips.contains(clip) {
      clips.append(clip)
    }
    return clips
  }

  private var morphingShapes: [Layer] {
    let cap: LineCap = strokeStyles.allSatisfy { $0.cap == .butt } ? .butt : .round
    var paths = geometries.map(\.path)
    if fillRules.count > 1 {
      // The one outline must keep its holes under both rules.
      let rewound = zip(paths, shapes).map { $1.fillRule == .evenodd ? $0.withHolesReversed : $0 }
      paths = Path.rematched(rewound, cap: cap, fillRule: .nonzero)
    } else {
      paths = Path.matched(paths, cap: cap, fillRule: fillRules.first)
    }
    return canBeOneShape ? [blendedShape(along: paths)] : overlaidShapes(along: paths)
  }

  /// Whether the items' looks differ only in what can be blended, and no item loses anything to another's clips.
  private var canBeOneShape: Bool {
    guard strokeStyles.count <= 1 && fillRules.count <= 1 else { return false }
    guard zip(shapes, items).allSatisfy({ $0.isPlain(under: $1.transform) }) else { return false }

    let clips = distinctClips
    return geometries.allSatisfy { geometry in clips.allSatisfy { $0.leavesWhole(geometry.visibleBounds) } }
  }

  /// One shape whose outline, colours, line width and trim are all blended.
  private func blendedShape(along paths: [Path]) -> Layer {
    let opacities = opacities
    let lineWidths = zip(shapes, items).map { shape, item in
      shape.stroke == nil ? 0 : shape.lineWidth.scaled(by: item.transform.meanScale)
    }

    var shape = Shape(.morph(paths, weights: mixer.weights))
    shape.style = strokeStyles.first ?? shape.style
    shape.fillRule = fillRules.first ?? shape.fillRule
    shape.fill = mixer.mix(zip(shapes, opacities).map { $0.fill?.faded(by: $1) })
    shape.stroke = mixer.mix(zip(shapes, opacities).map { $0.stroke?.faded(by: $1) })
    shape.lineWidth = mixer.mix(lineWidths).clamped(to: 0)
    shape.trimStart = mixer.mix(shapes.map(\.trimStart)).clamped(to: 0, 1)
    shape.trimEnd = mixer.mix(shapes.map(\.trimEnd)).clamped(to: 0, 1)
    return Layer(shape: shape).clipped(by: distinctClips)
  }

  /// Each item in its own look and its own coordinates, all on the one moving outline, fading into one another.
  private func overlaidShapes(along paths: [Path]) -> [Layer] {
    let opacities = opacities
    // Opaque shapes fade at twice the speed and so overlap in time, or the background would show through half way.
    let isOpaque = shapes.allSatisfy(\.isOpaque) && opacities.allSatisfy { $0.constant == 1 }
    let fadeSpeed = isOpaque ? 2.0 : 1.0

    return items.indices.map { index in
      let transform = items[index].transform
      let toOwnCoordinates = transform.inverse ?? .identity
      var shape = shapes[index]
      shape.outline = .morph(paths.map { $0.transformed(by: toOwnCoordinates) }, weights: mixer.weights)

      let fade = mixer.weights[index].scaled(by: fadeSpeed).clamped(to: 0, 1)
      let layer = Layer(shape: shape, placement: Placement(matrix: transform), opacity: fade * opacities[index])
      return layer.clipped(by: items[index].surroundings.clips)
    }
  }
}

extension Layer {
  /// The layer inside a group for each clip, with the first clip innermost.
  fileprivate func clipped(by clips: [Clip]) -> Layer {
    clips.reduce(self) { inner, clip in
      var group = Layer(children: [inner])
      group.effects = [.clip(clip)]
      return group
    }
  }
}

extension Shape {
  /// A transform scales evenly if its smaller scale is at least this fraction of its larger. Editors round matrices.
  private static let evenScaleRatio: Double = 0.999

  private var brushes: [Brush] { [fill?.light, fill?.dark, stroke?.light, stroke?.dark].compactMap { $0 } }

  /// Whether solid colours and a line width say all about the shape's look, once the transform is applied to its outline.
  fileprivate func isPlain(under transform: Transform) -> Bool {
    guard brushes.allSatisfy({ $0.solidColor != nil }) && blur.constant == 0 else { return false }
    guard stroke != nil else { return true }

    let scale = transform.singularValues.scale
    return dashes == nil && abs(scale.y) > Self.evenScaleRatio * scale.x
  }

  fileprivate var isOpaque: Bool {
    brushes.allSatisfy { brush in
      guard brush.alpha.constant == 1 else { return false }
      guard case .gradient(let gradient) = brush.ink else { return true }
      return gradient.stops.allSatisfy { $0.alpha.constant == 1 }
    }
  }
}
