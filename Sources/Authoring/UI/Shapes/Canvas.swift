/// Each thing that the closure draws becomes a view. Views are matched from frame to frame by their order.
public struct Canvas: View {
  private let draw: (inout GraphicsContext, CGSize) -> Void

  public init(
    opaque: Bool = false, rendersAsynchronously: Bool = false,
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

    public static var foreground: Shading { style(.foreground) }
    public static func color(_ color: Color) -> Shading { style(color) }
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
    add(path.applying(transform).fill(self.style(of: shading), style: style))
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
