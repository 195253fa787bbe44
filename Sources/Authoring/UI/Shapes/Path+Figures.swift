import WhorlGeometry

extension Path {
  /// An arc has this many segments whatever its angle, so that the paths of a growing one can be blended.
  private static let segmentsPerArc: Int = 4

  public init(_ rect: CGRect) {
    self.init(.rectangle(size: Point(rect.standardized.size)), centeredIn: rect)
  }

  public init(ellipseIn rect: CGRect) {
    self.init(.ellipse(size: Point(rect.standardized.size)), centeredIn: rect)
  }

  public init(roundedRect rect: CGRect, cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) {
    let size = Point(rect.standardized.size)
    let radius = max(min(cornerRadius, size.x / 2, size.y / 2), 0)
    // On a short side, two corners share what there is.
    func easing(on side: Double) -> Double { min(radius, (side / 2 - radius) / ContinuousCorner.extraLength) }

    let outline: WhorlGeometry.Path =
      switch style {
      case .circular: .roundedRectangle(size: size, radius: radius)
      case .continuous:
        .continuousRectangle(size: size, radius: radius, easing: Point(easing(on: size.x), easing(on: size.y)))
      }
    self.init(outline, centeredIn: rect)
  }

  /// The corners are made round on a rectangle that is squeezed, and then stretched with it.
  public init(roundedRect rect: CGRect, cornerSize: CGSize, style: RoundedCornerStyle = .continuous) {
    let corner = CGSize(width: min(cornerSize.width, rect.width / 2), height: min(cornerSize.height, rect.height / 2))
    guard cornerSize.width != cornerSize.height && corner.width > 0 && corner.height > 0 else {
      self.init(roundedRect: rect, cornerRadius: min(cornerSize.width, cornerSize.height), style: style)
      return
    }
    let stretch = CGAffineTransform(scaleX: 1, y: corner.height / corner.width)
    self = Path(roundedRect: rect.applying(stretch.inverted()), cornerRadius: corner.width, style: style).applying(
      stretch)
  }

  private init(_ outline: WhorlGeometry.Path, centeredIn rect: CGRect) {
    self.init()
    contours = outline.transformed(by: .translation(Point(rect.midX, rect.midY))).contours
  }

  public mutating func addRect(_ rect: CGRect, transform: CGAffineTransform = .identity) {
    addPath(Path(rect), transform: transform)
  }

  public mutating func addRects(_ rects: [CGRect], transform: CGAffineTransform = .identity) {
    for rect in rects { addRect(rect, transform: transform) }
  }

  public mutating func addEllipse(in rect: CGRect, transform: CGAffineTransform = .identity) {
    addPath(Path(ellipseIn: rect), transform: transform)
  }

  public mutating func addRoundedRect(
    in rect: CGRect, cornerSize: CGSize, style: RoundedCornerStyle = .continuous,
    transform: CGAffineTransform = .identity
  ) {
    addPath(Path(roundedRect: rect, cornerSize: cornerSize, style: style), transform: transform)
  }

  /// `clockwise` is meant with y pointing up, so on screen the arc runs the other way. It is at most a whole circle.
  public mutating func addArc(
    center: CGPoint, radius: CGFloat, startAngle: Angle, endAngle: Angle, clockwise: Bool,
    transform: CGAffineTransform = .identity
  ) {
    let direction = clockwise ? -1.0 : 1.0
    var sweep = (endAngle - startAngle).degrees * direction
    if sweep < 0 { sweep = 360 + sweep.truncatingRemainder(dividingBy: 360) }
    addRelativeArc(
      center: center, radius: radius, startAngle: startAngle, delta: .degrees(min(sweep, 360) * direction),
      transform: transform)
  }

  public mutating func addRelativeArc(
    center: CGPoint, radius: CGFloat, startAngle: Angle, delta: Angle, transform: CGAffineTransform = .identity
  ) {
    let circle = Transform(transform) * .translation(Point(center)) * .scale(radius, radius)
    let start = CGPoint(circle.apply(to: Point(cos(startAngle.radians), sin(startAngle.radians))))
    if contours.last?.isClosed == false { addLine(to: start) } else { move(to: start) }
    extendContour {
      $0.addArc(on: circle, from: startAngle.radians, sweep: delta.radians, segments: Self.segmentsPerArc)
    }
  }

  /// Rounds the corner at `corner`, between the lines from the current point and to `next`.
  public mutating func addArc(tangent1End corner: CGPoint, tangent2End next: CGPoint, radius: CGFloat) {
    let back = Point(currentPoint ?? corner) - Point(corner)
    let onward = Point(next) - Point(corner)
    let turn = back.cross(onward)
    guard turn != 0 && radius > 0 else { return addLine(to: corner) }

    let opening = atan2(abs(turn), back.dot(onward))
    let touch = Point(corner) + back * (radius / tan(opening / 2) / back.length)
    let side = turn > 0 ? 1.0 : -1.0
    let inward = Point(-back.y, back.x) * (side / back.length)
    addRelativeArc(
      center: CGPoint(touch + inward * radius), radius: radius, startAngle: .radians(atan2(-inward.y, -inward.x)),
      delta: .radians(-side * (.pi - opening)))
  }
}
