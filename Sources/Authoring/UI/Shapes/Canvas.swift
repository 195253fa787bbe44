import WhorlGeometry

/// Each thing that the closure draws becomes a view. Views are matched from frame to frame by their order.
public struct Canvas: View {
  private let draw: (inout GraphicsContext, CGSize) -> Void

  public init(
    opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear, rendersAsynchronously: Bool = false,
    renderer: @escaping (inout GraphicsContext, CGSize) -> Void
  ) {
    draw = renderer
  }

  public var body: some View {
    GeometryReader { proxy in
      GraphicsContext(size: proxy.size).picture { draw(&$0, proxy.size) }
    }
    .clipped()
    .transaction { $0.animation = nil }
  }
}

public struct GraphicsContext {
  public struct Shading {
    /// Is given a function that turns a point of the context into a unit point, and the scale of its lengths.
    fileprivate let style: ((CGPoint) -> UnitPoint, CGFloat) -> any ShapeStyle
    /// Whether it is the same whatever frame it fills.
    fileprivate var isEven: Bool = false

    public static var foreground: Shading { style(.foreground) }
    public static func color(_ color: Color) -> Shading { Shading(style: { _, _ in color }, isEven: true) }

    public static func color(red: Double, green: Double, blue: Double, opacity: Double = 1) -> Shading {
      color(Color(red: red, green: green, blue: blue, opacity: opacity))
    }

    public static func style(_ style: some ShapeStyle) -> Shading { Shading { _, _ in style } }

    public static func linearGradient(_ gradient: Gradient, startPoint: CGPoint, endPoint: CGPoint) -> Shading {
      Shading { unit, _ in LinearGradient(gradient: gradient, startPoint: unit(startPoint), endPoint: unit(endPoint)) }
    }

    public static func radialGradient(
      _ gradient: Gradient, center: CGPoint, startRadius: CGFloat, endRadius: CGFloat
    ) -> Shading {
      Shading { unit, scale in
        RadialGradient(
          gradient: gradient, center: unit(center), startRadius: startRadius * scale, endRadius: endRadius * scale)
      }
    }
  }

  public var opacity: Double = 1
  public var blendMode: BlendMode = .normal
  public var transform: CGAffineTransform = .identity

  private let size: CGSize
  private var clips: [Path] = []
  /// Copies of a context draw into the same list.
  private var views: Remembered<[any View]> = .init([])

  fileprivate init(size: CGSize) {
    self.size = size
  }

  /// What `draw` draws in a copy of this context that has a list of its own.
  fileprivate func picture(_ draw: (inout GraphicsContext) throws -> Void) rethrows -> some View {
    var context = GraphicsContext(size: size)
    context.transform = transform
    let views = context.views
    try draw(&context)
    return ZStack { TupleView<Self>(views: views.value) }
  }

  public mutating func translateBy(x: CGFloat, y: CGFloat) { transform = transform.translatedBy(x: x, y: y) }
  public mutating func scaleBy(x: CGFloat, y: CGFloat) { transform = transform.scaledBy(x: x, y: y) }
  public mutating func rotate(by angle: Angle) { transform = transform.rotated(by: angle.radians) }
  public mutating func concatenate(_ inner: CGAffineTransform) { transform = inner.concatenating(transform) }
  public mutating func clip(to path: Path) { clips.append(path.applying(transform)) }

  public func fill(_ path: Path, with shading: Shading, style: FillStyle = .init()) {
    let placed = path.applying(transform)
    guard shading.isEven, let outline = placed.basicOutline else {
      return add(placed.fill(self.style(of: shading), style: style))
    }
    // A frame that moves is a few numbers, where a path that moves is dozens.
    let frame = placed.boundingRect
    add(
      outline.fill(self.style(of: shading)).frame(width: frame.width, height: frame.height).position(
        x: frame.midX, y: frame.midY))
  }

  public func stroke(_ path: Path, with shading: Shading, style: StrokeStyle) {
    var scaled = style
    scaled.lineWidth *= scale
    scaled.dashPhase *= scale
    scaled.dash = style.dash.map { $0 * scale }
    add(path.applying(transform).stroke(self.style(of: shading), style: scaled))
  }

  public func stroke(_ path: Path, with shading: Shading, lineWidth: CGFloat = 1) {
    stroke(path, with: shading, style: StrokeStyle(lineWidth: lineWidth))
  }

  public func resolve(_ text: Text) -> Text { text }

  public func draw(_ text: Text, at point: CGPoint, anchor: UnitPoint = .center) {
    let placed = text.fixedSize()
      .alignmentGuide(.leading) { $0.width * anchor.x - point.x }
      .alignmentGuide(.top) { $0.height * anchor.y - point.y }
      .frame(width: size.width, height: size.height, alignment: .topLeading)
    add(placed.transformEffect(transform))
  }

  public func drawLayer(content: (inout GraphicsContext) throws -> Void) rethrows {
    add(try picture(content).compositingGroup())
  }

  private var scale: CGFloat { abs(transform.a * transform.d - transform.b * transform.c).squareRoot() }

  private func style(of shading: Shading) -> AnyShapeStyle {
    func unitPoint(of point: CGPoint) -> UnitPoint {
      let placed = point.applying(transform)
      return UnitPoint(x: placed.x / size.width, y: placed.y / size.height)
    }
    return AnyShapeStyle(shading.style(unitPoint, scale))
  }

  private func add(_ view: some View) {
    let clipped = clips.reduce(view as any View) { $0.clipShape($1) }
    let faded: any View = clipped.opacity(opacity)
    views.value.append(blendMode == .normal ? faded : faded.blendMode(blendMode))
  }
}

extension Path {
  /// The shape that the path is in its bounds, if that is an upright ellipse or rectangle.
  fileprivate var basicOutline: AnyShape? {
    let roundingError = 1e-6
    guard contours.count == 1 && strokeStyle == nil else { return nil }

    let frame = boundingRect
    return [AnyShape(Ellipse()), AnyShape(Rectangle())].first { shape in
      shape.path(in: frame).contours[0].points.elementsEqual(contours[0].points) { ($0 - $1).length < roundingError }
    }
  }
}
