import WhorlGeometry

public struct Path: Equatable, Sendable {
  public enum Element: Equatable, Sendable {
    case move(to: CGPoint)
    case line(to: CGPoint)
    case quadCurve(to: CGPoint, control: CGPoint)
    case curve(to: CGPoint, control1: CGPoint, control2: CGPoint)
    case closeSubpath
  }

  var contours: [Contour] = []
  /// `strokedPath` does not work out the edges of a line. It notes the style, and the line is stroked when it is drawn.
  var strokeStyle: StrokeStyle?

  public init() {}

  public init(_ build: (inout Path) -> Void) { build(&self) }

  /// A contour that is only a point draws nothing.
  var outline: WhorlGeometry.Path { WhorlGeometry.Path(contours: contours.filter { $0.points.count > 1 }) }

  public var isEmpty: Bool { contours.isEmpty }
  public var currentPoint: CGPoint? { contours.last.map { CGPoint($0.isClosed ? $0.start : $0.end) } }

  public var boundingRect: CGRect {
    let bounds = WhorlGeometry.Path(contours: contours).bounds
    return bounds.isEmpty ? .null : CGRect(origin: CGPoint(bounds.min), size: CGSize(bounds.size))
  }

  public func forEach(_ visit: (Element) -> Void) {
    for contour in contours {
      visit(.move(to: CGPoint(contour.start)))
      for segment in Contour(points: contour.points).segments {
        let (end, first, second) = (CGPoint(segment.end), CGPoint(segment.control1), CGPoint(segment.control2))
        visit(segment.isLine ? .line(to: end) : .curve(to: end, control1: first, control2: second))
      }
      if contour.isClosed { visit(.closeSubpath) }
    }
  }

  // MARK: Drawing

  public mutating func move(to point: CGPoint) {
    contours.append(Contour(points: [Point(point)]))
  }

  /// The first line of an empty path only moves there.
  public mutating func addLine(to point: CGPoint) {
    guard !isEmpty else { return move(to: point) }
    extendContour { $0.addLine(to: Point(point)) }
  }

  public mutating func addLines(_ points: [CGPoint]) {
    guard let first = points.first else { return }
    move(to: first)
    for point in points.dropFirst() { addLine(to: point) }
  }

  public mutating func addQuadCurve(to point: CGPoint, control: CGPoint) {
    extendContour { $0.addQuadratic(Point(control), Point(point)) }
  }

  public mutating func addCurve(to point: CGPoint, control1: CGPoint, control2: CGPoint) {
    extendContour { $0.addCurve(Point(control1), Point(control2), Point(point)) }
  }

  public mutating func closeSubpath() {
    if !isEmpty { contours[contours.count - 1].isClosed = true }
  }

  public mutating func addPath(_ path: Path, transform: CGAffineTransform = .identity) {
    if isEmpty {
      strokeStyle = path.strokeStyle
    } else if path.strokeStyle != strokeStyle {
      Gap.notDrawn("a path that is only partly a strokedPath").report(at: nil)
    }
    contours += path.applying(transform).contours
  }

  /// After a closed contour, a new one starts from the same point.
  mutating func extendContour(_ extend: (inout Contour) -> Void) {
    if contours.last?.isClosed != false { move(to: currentPoint ?? .zero) }
    extend(&contours[contours.count - 1])
  }

  // MARK: Changing

  public func applying(_ transform: CGAffineTransform) -> Path {
    var path = self
    path.contours = WhorlGeometry.Path(contours: contours).transformed(by: Transform(transform)).contours
    return path
  }

  public func offsetBy(dx: CGFloat, dy: CGFloat) -> Path { applying(CGAffineTransform(translationX: dx, y: dy)) }

  public func trimmedPath(from start: CGFloat, to end: CGFloat) -> Path {
    var path = self
    path.contours = outline.trimmed(from: max(start, 0), to: min(end, 1)).contours
    return path
  }

  public func strokedPath(_ style: StrokeStyle) -> Path {
    var path = self
    path.strokeStyle = style
    return path
  }
}

extension Path: Shape {
  public nonisolated func path(in rect: CGRect) -> Path { self }
}
