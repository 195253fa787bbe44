import Testing
import WhorlComposition
import WhorlGeometry
import WhorlSignal

@Suite struct ShapeTests {
  @Test func everyLevelSurvivesTruncationAndRounding() throws {
    let marks = try Playback((0..<256).map { dot(color: Color(hex: UInt32($0))) }).marks(at: 0)
    let channels = marks.map { value($0.item("fl")?.object("c"))[2] }
    #expect(channels.map { Int($0 * 255) } == Array(0..<256))
    #expect(channels.map { Int(Float($0) * 255) } == Array(0..<256))
    #expect(channels.map { Int(($0 * 255).rounded()) } == Array(0..<256))
  }

  @Test func aTrimmedEllipseStartsAtThreeAndKeepsItsGradient() throws {
    let gradient = Gradient(
      isRadial: false, start: Vector(-40, 5), end: Vector(30, 10), offsets: [0, 1], channels: [1, 0, 0, 1, 0, 0, 1, 1])
    var shape = Shape(.ellipse(size: Vector(80, 40)), stroke: Paint(Brush(.gradient(gradient))))
    shape.trimEnd = 0.25
    let layer = Layer(shape: shape)
    (layer.rotation, layer.scale, layer.anchor) = (20, Vector(2, -1), Vector(3, 8))
    let mark = try #require(Playback([layer]).marks(at: 0).first)
    let size = point(mark.item("el")?.object("s"))
    let pairs = [
      (Point(0, -size.y / 2), Point(40, 0)), (Point(size.x / 2, 0), Point(0, 20)),
      (point(mark.item("gs")?.object("s")), Point(-40, 5)), (point(mark.item("gs")?.object("e")), Point(30, 10)),
    ]
    for (written, exact) in pairs {
      #expect((mark.transform.apply(to: written) - layer.transform(at: 0).apply(to: exact)).length < 1e-6)
    }
    #expect(value(mark.item("tm")?.object("e")) == [25])
  }

  @Test func opacityStopsAreInEveryKeyIfOneNeedsThem() throws {
    let gradient = Gradient(
      isRadial: true, start: .zero, end: Vector(10, 0), offsets: [0, 1], channels: [1, 0, 0, 1, 0, 0, 1, eased(1, 0.5)])
    let file = try Playback([dot { $0.fill = Paint(Brush(.gradient(gradient))) }])
    let stops = file.marks(at: 0).first?.item("gf")?.object("g")?.object("k")
    #expect(value(stops, at: 0) == [0, 1, 0, 0, 1, 0, 0, 1, 0, 1, 1, 1])
    #expect(value(stops, at: 60) == [0, 1, 0, 0, 1, 0, 0, 1, 0, 1, 1, 0.5])
  }

  @Test func aClosingCurveEndsOnTheFirstVertex() throws {
    let path = try Path(data: "M0 0L10 0C10 5 2 8 0 0Z")
    let mark = try Playback([dot { ($0.outline, $0.fillRule) = (.path(path), .evenodd) }]).marks(at: 0).first
    #expect(value(mark?.item("sh")?.object("ks")) == [0, 0, 10, 0, 2, 8, 0, 0, 0, 0, 0, 5])
    #expect(mark?.item("fl")?.number("r") == 2)
  }

  @Test func aMorphKeepsAVertexThatOnlyOneEndRepeats() throws {
    let paths = try ["M0 0L10 0L10 10L0 0Z", "M0 0L10 0L10 10L0 10Z"].map { try Path(data: $0) }
    let file = try Playback([dot { $0.outline = .morph(paths, weights: [eased(1, 0), eased(0, 1)]) }])
    let vertices = value(file.marks(at: 0).first?.item("sh")?.object("ks"), at: 30).prefix(8)
    #expect(vertices.map { $0.rounded(decimals: 6) } == [0, 0, 10, 0, 10, 10, 0, 5])
  }

  @Test func dashesEndWithAnOffset() throws {
    let file = try Playback([dot("dots") { ($0.stroke, $0.style.dashes) = (Paint(.black), [0, 4, 3, 4]) }])
    let entries = file.marks(at: 0).first?.item("st")?.list("d")
    #expect(entries?.map { $0["n"] as? String } == ["d", "g", "d", "g", "o"])
    #expect(entries?.flatMap { value($0.object("v")) } == [0, 4, 3, 4, 0])
    #expect(file.warnings.map { $0.message.prefix(16) } == ["'dots' is dashed", "'dots' has a das"])
  }

  @Test func aRectanglesFillGetsATinyRadiusAndItsStrokeNone() throws {
    let outline = Outline.rect(size: Vector(10, 10), cornerRadius: 0)
    let file = try Playback([dot { $0.outline = outline }, dot { ($0.outline, $0.stroke) = (outline, Paint(.black)) }])
    #expect(file.marks(at: 0).flatMap { value($0.item("rc")?.object("r")) } == [0.01, 0.01, 0])
    #expect(file.marks(at: 0).map { $0.item("st") != nil } == [false, false, true])
  }
}
