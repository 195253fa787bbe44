import Testing
import WhorlComposition
import WhorlGeometry
import WhorlSignal

/// Every signal that reflection finds in a value, which needs no list of the model's properties.
private func reflectedSignals(in value: Any) -> [Signal] {
  if let signal = value as? Signal { return [signal] }
  return Mirror(reflecting: value).children.flatMap { reflectedSignals(in: $0.value) }
}

@Suite struct WalkTests {
  /// A layer with every kind of content, outline, ink and effect. A new case of any of those belongs here too.
  private static let everything: Layer = {
    let path = Path.rectangle(size: Point(4, 4))
    let outlines: [Outline] = [
      .ellipse(size: .one), .rect(size: .one, cornerRadius: 0), .path(path), .choice([path], index: 0),
      .morph(Morph(blends: [PathBlend(base: path, deltas: [path])], weights: [1])),
    ]
    let paint = Paint(Brush(.black), dark: Brush(.gradient(gradient(from: .zero, to: .one))))
    let shapes = outlines.map { outline in
      var shape = Shape(outline, fill: paint, stroke: paint)
      shape.dashes = Dashes(lengths: [1, 2], offset: 3)
      return Layer(shape: shape)
    }

    var layer = Layer(children: shapes + [Layer(content: .instance(SharedLayer(shapes[0])))])
    layer.effects = [
      .clip(Clip(path: path, rule: .nonzero)), .mask(Mask(shapes[1])), .blur(1),
      .shadow(Shadow(paint: Paint(.black), blur: 1, offset: .one)),
    ]
    return layer
  }()

  @Test func theWalkReachesEverySignal() {
    let marked = reflectedSignals(in: Self.everything.mapSignals { _ in 12345 })
    #expect(marked.count > 200)
    #expect(marked.allSatisfy { $0.constant == 12345 })
    #expect(Self.everything.signals.count == marked.count)
  }

  @Test func aSharedLayerIsRewrittenOnceAndStaysShared() throws {
    let shared = SharedLayer(Layer(shape: square(10)))
    var shapesSeen = 0
    let group = Layer(children: (0..<3).map { _ in Layer(content: .instance(shared)) }).rewritten { layer in
      if layer.shape != nil { shapesSeen += 1 }
    }

    let instances = group.children.compactMap { if case .instance(let shared) = $0.content { shared } else { nil } }
    #expect(shapesSeen == 1)
    #expect(instances.count == 3 && instances.allSatisfy { $0 === instances[0] })
  }

  @Test func aRewriteHandsValuesDownInPaintOrder() {
    let tree = Layer(
      id: "a", children: [Layer(id: "b", children: [Layer(id: "c", children: [])]), Layer(id: "d", children: [])])
    let renamed = tree.rewritten(inheriting: "") { layer, outer in
      layer.id = outer + layer.id!
      return layer.id!
    }
    #expect(composition(renamed).ids == ["a", "ab", "abc", "ad"])
  }
}
