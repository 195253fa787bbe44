import WhorlComposition
import WhorlSignal
import WhorlSupport

/// Turns the pictures of an `svg` node into one another.
///
/// Each picture shows, untouched, while the weights rest on it. At all other times a transition stands in for them:
/// the pictures are taken apart into `MorphItem`s, similar items are matched up, and each `MorphMatch` is blended.
struct PictureMorph {
  /// The most shapes that a picture may have to be morphed. Matching them up costs the square of their number.
  private static let shapeLimit: Int = 1000
  /// A weight that rests this near to 1 differs from it only by rounding errors.
  private static let weightTolerance: Double = 1e-9

  let pictures: [Layer]
  /// How much of each picture shows.
  let weights: [Signal]

  /// The pictures, and a transition for each stage of their changes that ever shows. Only one layer shows at a time.
  func layers(for node: AnimatedNode, in context: FigureContext) throws(Diagnostic) -> [Layer] {
    let stages = MorphStages(weights: weights)
    let switches = shownIndex(in: stages).switches(count: pictures.count + stages.members.count)

    var layers: [Layer] = []
    for (index, isShown) in switches.enumerated() {
      let isPicture = index < pictures.count
      guard isPicture || isShown.constant != 0 else { continue }

      var layer =
        isPicture
        ? pictures[index]
        : Layer(children: try transition(among: stages.members[index - pictures.count], for: node, in: context))
      layer.opacity = isShown
      layer.isAlternative = true
      layers.append(layer)
    }
    return layers
  }

  /// What shows at each time: a picture by its index, or a stage by its index after those.
  private func shownIndex(in stages: MorphStages) -> Signal {
    var indices: [Piece] = []
    Signal.forEachStretch(of: weights) { weights, start, _ in
      let isAtRest = weights.allSatisfy { $0.curve == nil }
      let picture = isAtRest ? weights.firstIndex { abs($0.base - 1) < Self.weightTolerance } : nil
      let index = picture.map(Double.init) ?? Double(pictures.count) + stages.index.value(at: start)
      indices.append(Piece(at: start, holding: index))
    }
    return Signal(pieces: indices)
  }

  private func transition(
    among members: [Int], for node: AnimatedNode, in context: FigureContext
  ) throws(Diagnostic) -> [Layer] {
    let items = members.enumerated().map { MorphItem.items(of: pictures[$1], pictureIndex: $0) }
    // At worst, each item needs an outline for each picture.
    try context.limits.chargeShapes(items.joined().count * members.count)

    guard items.allSatisfy({ $0.count <= Self.shapeLimit }) else {
      context.warnings.warn(
        "a drawing of \(node.name) has more than \(Self.shapeLimit) shapes, so it cross-fades instead of morphing",
        at: node.place, hint: "simplify it, or combine shapes of one colour")
      return crossfade(among: members)
    }
    let ownWeights = members.map { weights[$0] }
    return MorphMatching.matches(among: items).map { MorphMatch($0, pictureWeights: ownWeights).layer }
  }

  private func crossfade(among members: [Int]) -> [Layer] {
    members.map { index in
      var layer = pictures[index].withoutNames
      layer.opacity = weights[index].clamped(to: 0, 1)
      return layer
    }
  }
}
