import WhorlComposition
import WhorlGeometry
import WhorlSupport

extension Painter {
  /// Cairo keeps coordinates in 24 bits, with their sign, and adds them up.
  private static let reachLimit: Double = 4_000_000
  /// A shape whose area shrinks by this factor cannot be seen, and Cairo would refuse its transform.
  private static let leastDeterminant: Double = 1e-24
  /// Dashes that repeat within this many pixels, or this often, are drawn as the fainter line that they look like.
  fileprivate static let shortestDashPeriod: Double = 0.25
  fileprivate static let mostDashes: Double = 100_000
  /// Cairo rounds points to 1/256 px, and draws no square caps on a line that is then of no length.
  fileprivate static let shortestLine: Double = 0.02

  static func checkReach(of bounds: Rect) throws(Diagnostic) {
    guard !bounds.corners.allSatisfy({ max(abs($0.x), abs($0.y)) < reachLimit }) else { return }
    throw .error(
      "a shape reaches beyond the limit of \(reachLimit.plain) px for drawing pixels",
      hint: "check its scales and sizes")
  }

  /// Draws a shape that has no blur and no blend mode.
  func draw(_ shape: PaintedShape, on canvas: Canvas, within area: PixelRect) throws(Diagnostic) {
    guard abs(shape.transform.determinant) > Self.leastDeterminant else { return }
    try Self.checkReach(of: shape.extent)

    if let fill = shape.fill, fill.opacity > 0 {
      try paint(with: fill.ink, opacity: fill.opacity, of: shape, on: canvas, within: area) {
        canvas.add(fill.path, rule: fill.rule)
        cairo.fill(canvas.context)
      }
    }
    if var stroke = shape.stroke, stroke.opacity > 0, stroke.width > 0 {
      let scale = abs(shape.transform.determinant).squareRoot()
      stroke.smoothOverDashes(scale: scale)
      stroke.lengthenDots(scale: scale)
      try paint(with: stroke.ink, opacity: stroke.opacity, of: shape, on: canvas, within: area) {
        trace(stroke, on: canvas)
      }
    }
  }

  private func trace(_ stroke: PaintedShape.Stroke, on canvas: Canvas) {
    let context = canvas.context
    cairo.setLineWidth(context, stroke.width)
    cairo.setLineCap(context, stroke.style.cap.cairoCode)
    cairo.setLineJoin(context, stroke.style.join.cairoCode)
    cairo.setMiterLimit(context, stroke.style.miterLimit)
    if let dashes = stroke.dashes { cairo.setDash(context, dashes.lengths, Int32(dashes.lengths.count), dashes.offset) }
    canvas.add(stroke.path)
    cairo.stroke(context)
  }

  /// Calls `mark` in the shape's coordinates, with the ink as the source.
  private func paint(
    with ink: PaintedShape.Ink, opacity: Double, of shape: PaintedShape, on canvas: Canvas, within area: PixelRect,
    mark: () -> Void
  ) throws(Diagnostic) {
    if case .image = ink, opacity < 1 {
      let opaque = Canvas(Pixels(area), cairo: cairo)
      var whole = shape
      whole.fill?.opacity = 1
      try draw(whole, on: opaque, within: area)
      return canvas.paint(opaque, opacity: opacity)
    }

    var source: Canvas?
    try canvas.keepingSettings { () throws(Diagnostic) in
      switch ink {
      case .solid(let color):
        canvas.setTransform(shape.transform)
        canvas.setSource(color, opacity: opacity)

      case .gradient(.angular, let start, let end, let stops):
        let sweep = AngularSweep(center: start, ray: end - start, stops: stops, opacity: opacity)
        source = Canvas(sweep.pixels(in: area, transform: shape.transform), cairo: cairo)
        source.map { canvas.setSource($0) }
        canvas.setTransform(shape.transform)

      case .gradient(let kind, let start, let end, let stops):
        canvas.setTransform(shape.transform)
        setGradient(kind, from: start, to: end, stops: stops, opacity: opacity, on: canvas)

      case .image(let bitmap):
        canvas.setTransform(shape.transform)
        source = Canvas(try images.pixels(of: bitmap), cairo: cairo)
        source.map { canvas.setSource($0) }
        cairo.patternSetExtend(cairo.getSource(canvas.context), Cairo.extendPad)
      }
      mark()
    }
    withExtendedLifetime(source) {}
  }

  private func setGradient(
    _ kind: Gradient.Kind, from start: Point, to end: Point, stops: [PaintedShape.Stop], opacity: Double,
    on canvas: Canvas
  ) {
    var first = start
    if case .highlighted(let highlight) = kind {
      first = highlight.point(from: Vector(start), to: Vector(end)).value(at: 0)
    }
    let pattern =
      kind == .linear
      ? cairo.patternCreateLinear(start.x, start.y, end.x, end.y)
      : cairo.patternCreateRadial(first.x, first.y, 0, start.x, start.y, (end - start).length)
    for stop in stops {
      let color = stop.color
      cairo.patternAddColorStopRgba(pattern, stop.offset, color.red, color.green, color.blue, color.alpha * opacity)
    }
    cairo.setSource(canvas.context, pattern)
    cairo.patternDestroy(pattern)
  }
}

extension PaintedShape.Stroke {
  /// Replaces dashes that are too fine to tell apart. `scale` is how many pixels one unit covers.
  fileprivate mutating func smoothOverDashes(scale: Double) {
    guard let lengths = dashes?.lengths, case let period = lengths.reduce(0, +),
      period * scale < Painter.shortestDashPeriod || path.length > period * Painter.mostDashes
    else { return }

    dashes = nil
    guard period > 0 && style.cap == .butt else { return }
    opacity *= stride(from: 0, to: lengths.count, by: 2).reduce(0) { $0 + lengths[$1] } / period
  }

  /// Gives a length to each contour that is only its square caps, which lie along the x axis as in SVG.
  fileprivate mutating func lengthenDots(scale: Double) {
    guard style.cap == .square else { return }
    let length = Painter.shortestLine / scale
    for (index, contour) in path.contours.enumerated() where contour.length < length {
      guard contour.points.count > 1 || contour.isClosed else { continue }
      let way = contour.end - contour.start
      let direction = way.length > 0 ? way * (1 / way.length) : Point(1, 0)
      path.contours[index] = Contour(points: [contour.start])
      path.contours[index].addLine(to: contour.start + direction * length)
    }
  }
}

extension LineCap {
  fileprivate var cairoCode: Int32 {
    switch self {
    case .butt: 0
    case .round: 1
    case .square: 2
    }
  }
}

extension LineJoin {
  fileprivate var cairoCode: Int32 {
    switch self {
    case .miter: 0
    case .round: 1
    case .bevel: 2
    }
  }
}
