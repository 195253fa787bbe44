import WhorlComposition
import WhorlSignal
import WhorlSupport

/// Turns the pictures of an `svg` node into one another.
///
/// Each picture shows, untouched, while the weights rest on it. At all other times a transition stands in for them:
/// the pictures are taken apart into `MorphItem`s, similar items are matched up, and each `MorphMatch` is blended.
struct Morph {
  /// The most shapes that a picture may have to be morphed. Matching them up costs the square of their number.
  private static let shapeLimit: Int = 1000
  /// A weight that rests this near to 1 differs from it only by rounding errors.
  private static let weightTolerance: Double = 1e-9

  let pictures: [Layer]
  /// How much of each picture shows.
  let weights: [Signal]

  /// The pictures and, if it ever shows, the transition. Only one of these layers shows at a time.
  func layers(for node: AnimatedNode, in context: FigureContext) throws(Diagnostic) -> [Layer] {
    let shownIndex = shownIndex
    var layers = pictures
    if shownIndex.peak == Double(transitionIndex) {
      layers.append(Layer(children: try transition(for: node, in: context)))
    }

    for index in layers.indices {
      layers[index].opacity = shownIndex.map { $0 == Double(index) ? 1 : 0 }
      layers[index].isAlternative = true
    }
    return layers
  }

  private var transitionIndex: Int { pictures.count }

  /// The index of the layer that shows at each time.
  private var shownIndex: Signal {
    var indices: [Piece] = []
    Signal.forEachStretch(of: weights) { weights, start, _ in
      let isAtRest = weights.allSatisfy { $0.curve == nil }
      let picture = isAtRest ? weights.firstIndex { abs($0.base - 1) < Self.weightTolerance } : nil
      indices.append(Piece(at: start, holding: Double(picture ?? transitionIndex)))
    }
    return Signal(pieces: indices)
  }

  private func transition(for node: AnimatedNode, in context: FigureContext) throws(Diagnostic) -> [Layer] {
    let items = pictures.indices.map { MorphItem.items(of: pictures[$0], pictureIndex: $0) }
    // At worst, each item needs an outline for each picture.
    try context.limits.chargeShapes(items.joined().count * pictures.count)

    guard items.allSatisfy({ $0.count <= Self.shapeLimit }) else {
      context.warnings.warn(
        "a drawing of \(node.name) has more than \(Self.shapeLimit) shapes, so it cross-fades instead of morphing",
        at: node.place, hint: "simplify it, or combine shapes of one colour")
      return crossfade
    }
    return MorphMatching.matches(among: items).map { MorphMatch($0, pictureWeights: weights).layer }
  }

  private var crossfade: [Layer] {
    zip(pictures, weights).map { picture, weight in
      var layer = picture.withoutNames
      layer.opacity = weight.clamped(to: 0, 1)
      return layer
    }
  }
}

extension Layer {
  /// A copy that can stand beside the original, since ids and aliases have to be unique.
  var withoutNames: Layer {
    rewritten { layer in
      layer.id = nil
      layer.aliases = []
    }
  }
}
