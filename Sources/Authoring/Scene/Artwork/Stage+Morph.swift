import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

extension Stage {
  /// The most shapes that a drawing may have to be morphed. Pairing them costs the square of it.
  static let morphLimit: Int = 1000

  /// Each picture shows, untouched, while the weights rest on it. At all other times a morph stands in for them.
  func morph(_ pictures: [Layer], weights: [Signal], for actor: Actor) throws(Diagnostic) -> [Layer] {
    var rests: [Piece] = []
    Signal.forEachStretch(of: weights) { pieces, start, _ in
      let index: Int? = pieces.contains { $0.curve != nil } ? nil : pieces.firstIndex { abs($0.base - 1) < 1e-9 }
      rests.append(Piece(at: start, holding: Double(index ?? pictures.count)))
    }
    let shown: Signal = Signal(pieces: rests)
    var layers: [Layer] = pictures
    if shown.peak == Double(pictures.count) {
      layers.append(Layer(children: try transition(among: pictures, weights: weights, for: actor)))
    }
    for index in layers.indices {
      (layers[index].opacity, layers[index].isAlternative) = (shown.map { $0 == Double(index) ? 1 : 0 }, true)
    }
    return layers
  }

  private func transition(among pictures: [Layer], weights: [Signal], for actor: Actor) throws(Diagnostic) -> [Layer] {
    let items: [[MorphItem]] = pictures.indices.map { MorphItem.items(of: pictures[$0], picture: $0) }
    try count(marks: items.reduce(0) { $0 + $1.count * pictures.count }, for: actor)
    guard items.allSatisfy({ $0.count <= Stage.morphLimit }) else {
      warnings.append(
        .warning(
          "a drawing of \(actor.node.name) has more than \(Stage.morphLimit) shapes, so it cross-fades instead of morphing",
          at: actor.node.place, hint: "simplify it, or combine shapes of one colour"))
      return zip(pictures, weights).map { picture, weight in
        var layer: Layer = picture.unnamedCopy
        layer.opacity = weight.clamped(to: 0, 1)
        return layer
      }
    }
    return MorphItem.strands(of: items).map { MorphStrand($0, weights: weights).layer }
  }
}

extension Layer {
  /// Ids stay with the original.
  var unnamedCopy: Layer {
    rewritten { layer in
      layer.id = nil
      layer.aliases = []
      layer.isAlternative = false
    }
  }
}
