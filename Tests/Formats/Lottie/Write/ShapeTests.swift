import Testing
import WhorlComposition
import WhorlGeometry
import WhorlKeying
import WhorlSignal

@Suite struct ShapeTests {
  @Test func everyLevelSurvivesTruncationAndRounding() throws {
    let marks = try LottiePlayback((0..<256).map { dot(color: Color(hex: UInt32($0))) }).marks(at: 0)
    let channels = marks.map { value($0.item("fl")?.object("c"))[2] }
    #expect(channels.map { Int($0 * 255) } == Array(0..<256))
    #expect(channels.map { Int(Float($0) * 255) } == Array(0..<256))
    #expect(channels.map { Int(($0 * 255).rounded()) } == Array(0..<256))
  }

  @Test(arguments: [(0.0, false), (180, false), (45, true), (90, true)])
  func anUnevenStrokeWarnsOfThorVGOnlyIfTurned(degrees: Double, namesThorVG: Bool) throws {
    let shape = Shape(.ellipse(size: Vector(140, 140)), stroke: Paint(.black))
    let layer = Layer(shape: shape, placement: Placement(rotation: Signal(degrees), scale: Vector(0.25, 1)))
    let messages = try LottiePlayback([layer]).warnings.map(\.message)
    #expect(messages.map { $0.contains("rlottie") } == [true])
    #expect(messages.map { $0.contains("ThorVG") } == [namesThorVG])
  }

  @Test func aTrimmedEllipseStartsAtThreeAndKeepsItsGradient() throws {
    let gradient = Gradient(
      .linear, start: Vector(-40, 5), end: Vector(30, 10), offsets: [0, 1], colors: [[1, 0, 0, 1], [0, 0, 1, 1]])
    var shape = Shape(.ellipse(size: Vector(80, 40)), stroke: Paint(Brush(.gradient(gradient))))
    shape.trimEnd = 0.25
    let layer = Layer(shape: shape, placement: Placement(rotation: 20, scale: Vector(2, -1), anchor: Vector(3, 8)))
    let mark = try #require(LottiePlayback([layer]).marks(at: 0).first)
    let size = point(mark.item("el")?.object("s"))
    let pairs = [
      (Point(0, -size.y / 2), Point(40, 0)), (Point(size.x / 2, 0), Point(0, 20)),
      (point(mark.item("gs")?.object("s")), Point(-40, 5)), (point(mark.item("gs")?.object("e")), Point(30, 10)),
    ]
    for (written, exact) in pairs {
      #expect((mark.transform.apply(to: written) - layer.placement.transform(at: 0).apply(to: exact)).length < 1e-6)
    }
    #expect(value(mark.item("tm")?.object("e")) == [25])
  }

  @Test func opacityStopsAreInEveryKeyIfOneNeedsThem() throws {
    let gradient = Gradient(
      .radial, start: .zero, end: Vector(10, 0), offsets: [0, 1], colors: [[1, 0, 0, 1], [1, 0, 0, eased(1, 0.5)]])
    let file = try LottiePlayback([dot { $0.fill = Paint(Brush(.gradient(gradient))) }])
    let stops = file.marks(at: 0).first?.item("gf")?.object("g")?.object("k")
    #expect(value(stops, at: 0) == [0, 1, 0, 0, 1, 1, 0, 0, 0, 1, 1, 1])
    #expect(value(stops, at: 60) == [0, 1, 0, 0, 1, 1, 0, 0, 0, 1, 1, 0.5])
  }

  @Test func aClosingCurveEndsOnTheFirstVertex() throws {
    let path = try Path(data: "M0 0L10 0C10 5 2 8 0 0Z")
    let mark = try LottiePlayback([dot { ($0.outline, $0.fillRule) = (.path(path), .evenodd) }]).marks(at: 0).first
    #expect(value(mark?.item("sh")?.object("ks")) == [0, 0, 10, 0, 2, 8, 0, 0, 0, 0, 0, 5])
    #expect(mark?.item("fl")?.number("r") == 2)
  }

  @Test func aMorphKeepsAVertexThatOnlyOneEndRepeats() throws {
    let paths = try ["M0 0L10 0L10 10L0 0Z", "M0 0L10 0L10 10L0 10Z"].map { try Path(data: $0) }
    let file = try LottiePlayback([dot { $0.outline = .morph(paths, weights: [eased(1, 0), eased(0, 1)]) }])
    let vertices = value(file.marks(at: 0).first?.item("sh")?.object("ks"), at: 30).prefix(8)
    #expect(vertices.map { $0.rounded(decimals: 6) } == [0, 0, 10, 0, 10, 10, 0, 5])
  }

  @Test func dashesEndWithAnOffset() throws {
    let file = try LottiePlayback([
      dot("dots") { ($0.stroke, $0.dashes) = (Paint(.black), Dashes(lengths: [0, 4, 3, 4], offset: 0)) }
    ])
    let entries = file.marks(at: 0).first?.item("st")?.list("d")
    #expect(entries?.map { $0["n"] as? String } == ["d", "g", "d", "g", "o"])
    #expect(entries?.flatMap { value($0.object("v")) } == [0, 4, 3, 4, 0])
    #expect(file.warnings.map { $0.message.prefix(16) } == ["'dots' is dashed", "'dots' has a das"])
  }

  @Test func aRectanglesFillGetsATinyRadiusAndItsStrokeNone() throws {
    let outline = Outline.rect(size: Vector(10, 10), cornerRadius: 0)
    let file = try LottiePlayback([
      dot { $0.outline = outline }, dot { ($0.outline, $0.stroke) = (outline, Paint(.black)) },
    ])
    #expect(file.marks(at: 0).flatMap { value($0.item("rc")?.object("r")) } == [0.01, 0.01, 0])
    #expect(file.marks(at: 0).map { $0.item("st") != nil } == [false, false, true])
  }

  /// Mitred corners show exactly while the radius is 0.
  @Test(arguments: [
    (eased(20, 0), [false, false, false, true]), (eased(0, 20), [true, false, false, false]),
    (Signal(0.25), [false, false, false, false]), (eased(8, 0, over: 0.5), [false, false, true, true]),
  ])
  func aTinyCornerRadiusHasARoundJoin(radius: Signal, mitred: [Bool]) throws {
    let file = try LottiePlayback([
      dot { ($0.outline, $0.stroke) = (.rect(size: Vector(50, 50), cornerRadius: radius), Paint(.black)) }
    ])
    for (frame, isMitred) in zip([0.0, 1, 59, 60], mitred) {
      let shown = file.marks(at: frame).filter { $0.opacity == 1 }
      #expect(shown.compactMap { $0.item("st")?.number("lj") } == [isMitred ? 1 : 2])
      #expect(shown.count { $0.item("fl") != nil } == 1 && shown[0].item("fl") != nil)
    }
  }

  @Test(arguments: [
    (Signal(10), 1), (Signal(30), 0), (eased(60, 10), 1), (eased(0, 60), 0), (eased(60, 0), 0),
    (Signal(pieces: [Piece(at: 0, holding: 10), Piece(at: 0.5, holding: 60)]), 1),
  ])
  func aStrokeThatRestsWiderThanItsShapeIsAWarning(size: Signal, count: Int) throws {
    let file = try LottiePlayback([
      dot("o") { ($0.outline, $0.stroke, $0.lineWidth) = (.ellipse(size: Vector(both: size)), Paint(.black), 30) }
    ])
    #expect(file.warnings.count { $0.message.hasPrefix("'o' has a stroke wider") } == count)
  }

  @Test(arguments: [(Color.black, 0), (Color(hex: 0xFF0000), 1)])
  func aBlurBetweenTwoColoursIsAWarning(stroke: Color, count: Int) throws {
    let file = try LottiePlayback([dot("o") { ($0.stroke, $0.blur) = (Paint(stroke), 3) }])
    #expect(file.warnings.count { $0.message.contains("lottie-web's SVG renderer") } == count)
  }

  @Test(arguments: [[0, 1], [0.2, 0.8], [0.5, 0.5], [1, 1]] as [[Double]])
  func translucentStopsAlsoBlendRightWhenPremultiplied(offsets: [Double]) throws {
    let gradient = Gradient(
      .linear, start: .zero, end: Vector(10, 0), offsets: offsets, colors: [[1, 0, 0, 1], [0, 0, 1, 0]])
    let stops = try LottiePlayback([dot { $0.fill = Paint(Brush(.gradient(gradient))) }]).marks(at: 0)[0].item("gf")?
      .object(
        "g")
    let (count, numbers) = (Int(try #require(stops?.number("p"))), value(stops?.object("k")))
    #expect(count == (offsets[0] == offsets[1] ? 2 : 7) && numbers.count == 6 * count && numbers.allSatisfy { $0 <= 1 })
    for stop in 1..<count {
      let (low, high) = (numbers[4 * stop - 4], numbers[4 * stop])
      #expect(low < high)
      guard count > 2 else { continue }
      let red = [stop - 1, stop].map { numbers[4 * $0 + 1] * numbers[4 * count + 2 * $0 + 1] }
      let left = (offsets[1] - (low + high) / 2) / (offsets[1] - offsets[0])
      #expect(abs((red[0] + red[1]) / 2 - left * left) < 2.5 / 255)
    }
  }

  @Test(arguments: ["M12 8h0", "M12 8h.01", "M12 8z", "M12 8h0v0z"], [0.3, 1, 40])
  func aDotHasALengthWithinTheTolerance(data: String, scale: Double) throws {
    let path = try Path(data: data)
    var layer = dot {
      ($0.outline, $0.fill, $0.stroke, $0.lineWidth, $0.style.cap) = (.path(path), nil, Paint(.black), 4, .round)
    }
    layer.placement.scale = Vector(both: Signal(scale))
    layer.placement.position.x = eased(0, 100, Easing(0.3, 0, 0.2, 1)) * eased(0, 1)
    let file = try LottiePlayback([layer])
    #expect(file.warnings == [])
    for frame in stride(from: 0.0, through: 60, by: 0.5) {
      let mark = file.marks(at: frame)[0]
      let outline = try #require(mark.item("sh")?.object("ks")?.object("k"))
      let ends = try #require(outline["v"] as? [[Double]]).map { mark.transform.apply(to: Point($0[0], $0[1])) }
      let exact = [path.contours[0].start, path.contours[0].end].map {
        layer.placement.transform(at: frame / 60).apply(to: $0)
      }
      #expect(outline["c"] as? Bool == false && (ends[0] - ends[ends.count - 1]).length > 0.045)
      #expect((ends[0] - exact[0]).length <= 0.1 && (ends[ends.count - 1] - exact[1]).length <= 0.1)
    }
  }

  @Test func aDotThatTheToleranceKeepsTooShortIsAWarning() throws {
    let path = try Path(data: "M12 8h0")
    let layer = dot("i") { ($0.outline, $0.stroke, $0.style.cap) = (.path(path), Paint(.black), .round) }
    var settings = ExportSettings()
    settings.keying.tolerance = 0.01
    let file = try LottiePlayback(
      Composition(metadata: Metadata(size: Point(20, 20), duration: 0), layers: [layer]), settings: settings)
    #expect(file.warnings.count == 1 && file.warnings[0].message.hasPrefix("'i' has a stroke that is only a dot"))
  }

  @Test func aMagnifiedStrokeIsWrittenInASmallerUnit() throws {
    var layer = dot {
      ($0.outline, $0.stroke, $0.lineWidth) = (.ellipse(size: Vector(0.08, 0.06)), Paint(.black), 0.004)
    }
    layer.placement.scale = Vector(both: eased(500, 1000))
    layer.placement.anchor = Vector(0.01, 0.02)
    let mark = try LottiePlayback([layer]).marks(at: 60)[0]
    let corner = mark.transform.apply(to: point(mark.item("el")?.object("s")) * 0.5)
    #expect(mark.transform.a <= 6.4 && (corner - Point(30, 10)).length < 0.1)
    #expect(abs(value(mark.item("st")?.object("w"))[0] * mark.transform.a - 4) < 0.1)
  }

  @Test(arguments: [(0.0, 0), (0.001, 1), (0.002, 0), (0.5, 0)])
  func aTrimThatRestsOnADotIsAWarning(end: Double, count: Int) throws {
    var layer = dot("arc") { ($0.stroke, $0.style.cap, $0.trimEnd) = (Paint(.black), .round, eased(1, end)) }
    layer.placement.scale = Vector(5, 5)
    #expect(try LottiePlayback([layer]).warnings.filter { $0.message.hasPrefix("'arc' is trimmed") }.count == count)
  }
}
