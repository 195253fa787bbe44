import Testing
import WhorlComposition
import WhorlGeometry
import WhorlKeying
import WhorlSignal

/// Eases from `start` to `end` in one second, which takes two keys. Half way through, it is half way there.
private func ramp(_ start: Double, _ end: Double, from time: Double = 0) -> Signal {
  let moving = Piece(at: time, base: start, gain: end - start, curve: Curve(Easing(0.42, 0, 0.58, 1)), rate: 1)
  return Signal(pieces: [Piece(at: 0, holding: start), moving, Piece(at: time + 1, holding: end)])
}

private func stroked(_ outline: Outline, trimEnd: Signal = 1) -> Shape {
  var shape = Shape(outline, stroke: Paint(.black))
  shape.trimEnd = trimEnd
  return shape
}

private let disc = Shape(.ellipse(size: Vector(20, 20)), fill: Paint(.black))

/// Keys one layer with only the given passes.
private func keyed(
  _ layer: Layer, opacity: OpacityPlacement = .onLayers, shapes: [ShapePass] = [], placements: [PlacementPass] = []
) throws -> KeyedComposition {
  let encoding = TrackEncoding(timeUnit: .seconds(1), colors: .bytes, hasPeriods: false)
  let plan = KeyingPlan(opacity: opacity, shapePasses: shapes, placementPasses: placements, encoding: encoding)
  var options = KeyingOptions()
  options.appearance = nil
  return try Composition(metadata: Metadata(size: Point(100, 100), duration: 2), layers: [layer])
    .keyed(for: plan, options: options)
}

extension KeyedComposition {
  /// Every node, each before its children.
  fileprivate var allNodes: [KeyedNode] {
    func flatten(_ node: KeyedNode) -> [KeyedNode] { [node] + node.children.flatMap(flatten) }
    return nodes.flatMap(flatten)
  }

  fileprivate var shapes: [KeyedShape] { allNodes.compactMap(\.shape) }
}

@Suite struct ShapePassTests {
  @Test func withoutPassesAShapeStaysWhole() throws {
    var shape = stroked(.path(try Path(data: "M0 0H30M0 5H10")), trimEnd: 0.5)
    shape.fill = Paint(.black)
    #expect(try keyed(Layer(shape: shape)).shapes.map { $0.stroke?.trimEnd?.still } == [[0.5]])
  }

  @Test func aTrimIsDividedAmongContoursByLength() throws {
    let shape = stroked(.path(try Path(data: "M0 0H30M0 5H10M0 9H10")), trimEnd: 0.7)
    let parts = try keyed(Layer(shape: shape), shapes: [.splitTrimmedContours]).shapes
    // 35 of 50: all of the first contour, half of the second and none of the third.
    #expect(parts.map { $0.stroke?.trimEnd?.still } == [nil, [0.5]])
  }

  @Test func aTrimBecomesADashOfItsRealLength() throws {
    let shape = stroked(.path(try Path(data: "M0 0H200")), trimEnd: 0.25)
    let stroke = try #require(keyed(Layer(shape: shape), shapes: [.trimsToDashes]).shapes.first?.stroke)
    let dashes = try #require(stroke.dashes).still
    #expect(!stroke.isTrimmed && dashes[0] == 50 && dashes[1] > 200)
  }

  @Test func dashesUnderATrimCountFromTheCutAndAreMaskedByTheTrim() throws {
    var shape = stroked(.path(try Path(data: "M0 0H200")), trimEnd: 0.25)
    shape.trimStart = 0.1
    shape.dashes = Dashes(lengths: [4, 4], offset: 1)
    let file = try keyed(Layer(shape: shape), shapes: [.maskDashesUnderTrims, .liftDashOffsets])

    // 1 − 20, lifted by three rounds of 8.
    let stroke = try #require(file.shapes[0].stroke)
    #expect(!stroke.isTrimmed && stroke.dashes?.still == [4, 4] && stroke.dashOffset?.still == [5])
    let window = try #require(file.nodes[0].children[0].mask?.children[0].shape?.stroke)
    #expect(window.dashes == nil && window.trimStart?.still == [0.1] && window.trimEnd?.still == [0.25])
  }

  @Test func aTrimmedRectKeepsItsFillAndStrokesAPath() throws {
    var shape = stroked(.rect(size: Vector(20, 10), cornerRadius: 0), trimEnd: 0.5)
    shape.fill = Paint(.black)
    let file = try keyed(Layer(shape: shape), shapes: [.splitTrimmedRectPaints, .trimmedRectsToPaths])
    #expect(file.shapes.map { $0.fill != nil } == [true, false])
    #expect(file.paths.map(\.path.bounds.size) == [Point(20, 10)])
  }

  @Test func eachPathOfAChoiceSwitchesOnInItsTurn() throws {
    let paths = try ["M0 0H10", "M0 0V10"].map { try Path(data: $0) }
    let index = Signal(pieces: [Piece(at: 0, holding: 0), Piece(at: 1, holding: 1)])
    let parts = try keyed(Layer(shape: stroked(.choice(paths, index: index))), shapes: [.choicesToSwitchedPaints])
      .shapes
    #expect(parts.map { $0.stroke?.paint.opacity?.numbers } == [[1, 0], [0, 1]])
  }

  @Test func aFlatEllipseLosesItsStrokeOnlyWhereThePlanSaysSo() throws {
    let flat = Layer(shape: stroked(.ellipse(size: Vector(20, 0))))
    #expect(try keyed(flat).shapes.count == 1)
    #expect(try keyed(flat, shapes: [.hideFlatEllipses]).shapes.isEmpty)
  }

  @Test(arguments: [(1.0, [Appearance]()), (0.5, [.light, .dark])])
  func appearancesAreSplitOnlyIfMoreThanAColourDiffers(darkAlpha: Double, expected: [Appearance]) throws {
    var shape = disc
    shape.fill?.dark = Brush(Color(red: 1, green: 1, blue: 1, alpha: darkAlpha))
    #expect(try keyed(Layer(shape: shape), shapes: [.splitAppearances]).allNodes.compactMap(\.appearance) == expected)
  }
}

@Suite struct PlacementPassTests {
  @Test func independentMotionsGetAGroupEach() throws {
    let layer = Layer(shape: disc, placement: Placement(position: Vector(ramp(0, 30), ramp(0, 40, from: 0.5))))
    let nodes = try keyed(layer, placements: [.splitIndependentMotions]).allNodes
    #expect(nodes.map { $0.placement.position?.numbers } == [[0, 0, 30, 0], [0, 0, 0, 40]])
  }

  @Test func anIdleAnchorJoinsThePosition() throws {
    let layer = Layer(shape: disc, placement: Placement(position: Vector(10, 10), anchor: Vector(3, 4)))
    let placement = try keyed(layer, placements: [.foldIdleAnchors]).nodes[0].placement
    #expect(placement.position?.still == [7, 6] && placement.anchor == nil)
  }

  @Test func aSkewBecomesRotationsAndAScaleThatMovePointsAlike() throws {
    let skew = Transform(1, 0.3, 0.8, 1.2, 5, -7)
    let nodes = try keyed(Layer(shape: disc, placement: Placement(matrix: skew)), placements: [.decomposeMatrices])
      .allNodes
    let written = nodes.map(\.placement).reduce(Transform.identity) { outer, placement in
      let position = placement.position?.still ?? [0, 0]
      let scale = placement.scale?.still ?? [1, 1]
      let turn = Transform.rotation(degrees: placement.rotation?.still[0] ?? 0)
      return outer * .translation(Point(position[0], position[1])) * turn * .scale(scale[0], scale[1])
    }
    #expect(nodes.allSatisfy { $0.placement.matrix == nil })
    for point in [Point(10, 0), Point(0, -10)] {
      #expect((written.apply(to: point) - skew.apply(to: point)).length <= 0.1)
    }
  }
}

@Suite struct LoweringTests {
  private let fadingPair = Layer(children: [Layer(shape: disc), Layer(shape: disc)], opacity: ramp(0, 1))

  @Test(arguments: [(OpacityPlacement.onLayers, true), (.inheritedByPaints, true), (.onPaints, false)])
  func aFadeIsOnTheGroupOrOnEachPaint(placement: OpacityPlacement, isOnGroup: Bool) throws {
    let file = try keyed(fadingPair, opacity: placement)
    #expect((file.nodes[0].opacity != nil) == isOnGroup)
    #expect(file.shapes.map { $0.fill?.paint.opacity != nil } == [!isOnGroup, !isOnGroup])
  }

  @Test func eachEffectGetsAGroupOfItsOwnInOrder() throws {
    var layer = Layer(shape: disc)
    layer.effects = [8, 4].map { .clip(Clip(path: .rectangle(size: Point($0, $0)), rule: .nonzero)) }
    let file = try keyed(layer)
    let widths = file.allNodes.map { node -> Double? in
      guard case .clip(let clip) = node.effect else { return nil }
      return file.paths[clip.path].path.bounds.size.x
    }
    #expect(widths == [4, 8, nil])
  }

  @Test func aRectangularClipThatCutsNothingIsDropped() throws {
    var layer = Layer(shape: disc)
    layer.effects = [4, 8].map { .clip(Clip(path: .rectangle(size: Point($0, $0)), rule: .nonzero)) }
    #expect(try keyed(layer).allNodes.count { $0.effect != nil } == 1)
  }

  @Test func instancesOfASharedLayerHaveOneNode() throws {
    let shared = SharedLayer(Layer(shape: disc, placement: Placement(position: Vector(ramp(0, 30), 0))))
    let petals = [0, 120, 240].map { Layer(content: .instance(shared), placement: Placement(rotation: Signal($0))) }
    let nodes = try keyed(Layer(children: petals)).allNodes.filter(\.isShared)
    #expect(nodes.count == 3 && nodes.allSatisfy { $0 === nodes[0] })
  }

  @Test func motionPastTheEndIsCutOff() throws {
    let layer = Layer(shape: disc, placement: Placement(position: Vector(ramp(0, 40, from: 1.5), 0)))
    #expect(try keyed(layer).nodes[0].placement.position?.numbers.suffix(2) == [20, 0])
  }
}
