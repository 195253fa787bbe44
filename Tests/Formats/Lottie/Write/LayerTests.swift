import Testing
import WhorlComposition
import WhorlGeometry
import WhorlSignal

@Suite struct LayerTests {
  /// Dots that can be told apart by their places.
  private func row(_ layers: Layer...) -> Layer {
    var placed = layers
    for index in placed.indices { placed[index].placement.position.x = Signal(Double(index) * 10) }
    return Layer(id: "row", children: placed, placement: Placement(position: Vector(100, 50), rotation: eased(0, 90)))
  }

  private func places(_ file: LottiePlayback) -> [Point] {
    file.marks(at: 60).filter { $0.item("el") != nil }.map {
      Point($0.transform.e.rounded(decimals: 6), $0.transform.f.rounded(decimals: 6))
    }
  }

  @Test func blurAndBlendKeepPaintOrderAndAncestors() throws {
    let file = try LottiePlayback([
      row(dot(), dot(), dot { $0.blend = .screen }, dot { $0.blend = .screen }, dot("ghost") { $0.blur = 3 }, dot())
    ])
    #expect(places(file) == (0..<6).map { Point(100, 50 + Double($0) * 10) })
    #expect(file.root.list("layers").map { $0.number("bm") } == [0, 0, 0, 2, 2, 0])
    #expect(file.root.list("layers").flatMap { $0.list("ef") }.map { value($0.list("ef")[0].object("v")) } == [[10]])
    #expect(file.warnings.map { $0.message.prefix(13) } == ["'row' has the", "'ghost' is bl"])
    #expect(file.warnings.allSatisfy { $0.message.contains("rlottie") })
  }

  @Test func eachGroupThatIsSplitIntoLayersHasANullOfItsOwn() throws {
    let groups = [10, 20, 30].map { x in
      Layer(children: [dot(), dot { $0.blend = .screen }], placement: Placement(position: Vector(Point(x, 0))))
    }
    #expect(places(try LottiePlayback(groups)).map(\.x) == [10, 10, 20, 20, 30, 30])
  }

  @Test func compositedOpacityIsOnAPrecomposition() throws {
    var pair = Layer(id: "pair", children: [dot(), dot()])
    pair.opacity = 0.5
    pair.opacityRole = .composited
    let file = try LottiePlayback([row(dot(), pair)])
    #expect(places(file) == [Point(100, 50), Point(100, 60), Point(100, 60)])
    let layer = file.root.list("layers").first { $0["refId"] != nil }
    #expect(value(layer?.object("ks")?.object("o")) == [50])
    #expect(file.warnings.map { $0.message.hasPrefix("'pair' fades") } == [true])
  }

  @Test(arguments: [FillRule.nonzero, .evenodd], [0.0, 2])
  func aClipIsAMaskOrLiesJustAboveWhatItClips(rule: FillRule, blur: Double) throws {
    var clipped = Layer(children: [dot { $0.blur = Signal(blur) }, dot()])
    clipped.effects = [.clip(Clip(path: .rectangle(size: Point(8, 8)), rule: rule))]
    let file = try LottiePlayback([row(dot(), clipped, dot())])
    #expect(places(file) == [50, 60, 60, 70].map { Point(100, $0) })
    let layers = file.root.list("layers")
    let isMask = rule == .nonzero && blur == 0
    #expect(layers.count { !$0.list("masksProperties").isEmpty } == (isMask ? 1 : 0))
    let matted = zip(layers, layers.dropFirst()).filter { $0["td"] != nil && $1["tt"] != nil }
    #expect(matted.map { $1["refId"] != nil } == (isMask ? [] : [true]))
  }

  @Test(arguments: [FillRule.nonzero, .evenodd], [1, 2])
  func aBlendModeMovesOutOfItsClips(rule: FillRule, depth: Int) throws {
    var clipped = row(dot(), dot(), dot { $0.blend = .screen }, dot { $0.blend = .multiply }, dot())
    for level in 0..<depth {
      clipped = Layer(children: [clipped])
      clipped.effects = [.clip(Clip(path: .rectangle(size: Point(210 - Double(level), 300)), rule: rule))]
    }
    let file = try LottiePlayback([clipped])
    #expect(places(file) == (0..<5).map { Point(100, 50 + Double($0) * 10) })
    let painted = file.root.list("layers").filter { $0["td"] == nil }
    let isMask = rule == .nonzero && depth == 1
    #expect(painted.map { $0.number("bm") } == [0, 1, 2, 0])
    #expect(painted.allSatisfy { $0[isMask ? "hasMask" : "tt"] != nil })
    #expect(file.root.list("assets").flatMap { $0.list("layers") }.allSatisfy { $0.number("bm") == 0 })
    #expect(file.warnings.count { $0.message.hasPrefix("'row' blends through a clip") } == (isMask ? 0 : 1))
  }

  @Test func aBlendModeStaysInAGroupThatFadesAsOnePicture() throws {
    var pair = Layer(children: [dot(), dot { $0.blend = .screen }])
    pair.opacity = 0.5
    pair.opacityRole = .composited
    var clipped = Layer(children: [pair])
    clipped.effects = [.clip(Clip(path: .rectangle(size: Point(8, 8)), rule: .nonzero))]
    let root = try LottiePlayback([clipped]).root
    #expect(root.list("layers").allSatisfy { $0.number("bm") == 0 })
    #expect(root.list("assets").first?.list("layers").map { $0.number("bm") } == [2, 0])
  }

  @Test(arguments: [
    (Vector(eased(1, -1), 1), 1), (Vector(both: eased(1, -1)), 0), (Vector(eased(0, -1), eased(0, 1)), 0),
    (Vector(Signal(pieces: [Piece(at: 0, holding: 1), Piece(at: 0.5, holding: -1)]), 1), 0),
  ])
  func aFlipIsUnevenOnItsWay(scale: Vector, count: Int) throws {
    var layer = dot("coin") { $0.stroke = Paint(.black) }
    layer.placement.scale = scale
    #expect(
      try LottiePlayback([layer]).warnings.count { $0.message.hasPrefix("'coin' has a stroke that is scaled") } == count
    )
  }

  @Test(arguments: [(-1.0, 0), (2, 1)])
  func anUnevenStrokeIsReportedButAMirrorIsNot(height: Double, count: Int) throws {
    var group = row(dot { $0.stroke = Paint(.black) }, dot { $0.stroke = Paint(.black) })
    group.placement.scale = Vector(1, Signal(height))
    #expect(try LottiePlayback([group]).warnings.count == count)
  }
}
