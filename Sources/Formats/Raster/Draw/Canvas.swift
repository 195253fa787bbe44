import WhorlComposition
import WhorlGeometry
import WhorlSupport

/// Pixels, and Cairo's context for drawing on them in the coordinates of the whole picture.
final class Canvas {
  /// Curves are drawn as lines that stray by at most this many pixels.
  private static let flatness: Double = 0.04

  let cairo: Cairo
  let pixels: Pixels
  let context: Cairo.Handle
  private let surface: Cairo.Handle

  /// The pixels must not be empty.
  init(_ pixels: Pixels, cairo: Cairo) {
    self.cairo = cairo
    self.pixels = pixels

    let area = pixels.area
    surface = cairo.imageSurfaceCreateForData(
      UnsafeMutableRawPointer(pixels.all.baseAddress!), Cairo.formatARGB32, Int32(area.width), Int32(area.height),
      Int32(area.width * MemoryLayout<Pixel>.size))
    cairo.surfaceSetDeviceOffset(surface, -area.bounds.min.x, -area.bounds.min.y)
    context = cairo.create(surface)
    cairo.setTolerance(context, Self.flatness)
  }

  deinit {
    cairo.destroy(context)
    cairo.surfaceDestroy(surface)
  }

  /// Throws if any drawing so far has failed. Cairo draws nothing more after that.
  func checkStatus() throws(Diagnostic) {
    let status = cairo.status(context)
    guard status != Cairo.success else { return }
    throw .error("Cairo cannot draw the picture: \(String(cString: cairo.statusToString(status)))")
  }

  /// Runs `body`, and then puts back the transform, the clip, the source and all other settings.
  func keepingSettings<Failure>(_ body: () throws(Failure) -> Void) throws(Failure) {
    cairo.save(context)
    defer { cairo.restore(context) }
    try body()
  }

  /// Lets `edit` change the pixels behind Cairo's back.
  func editPixels(_ edit: (Pixels) -> Void) {
    edit(pixels)
    cairo.surfaceMarkDirty(surface)
  }

  // MARK: Paths

  /// The transform must have an inverse.
  func setTransform(_ transform: Transform) {
    cairo.setMatrix(context, [transform.a, transform.b, transform.c, transform.d, transform.e, transform.f])
  }

  func add(_ path: Path, rule: FillRule = .nonzero) {
    cairo.setFillRule(context, rule == .evenodd ? 1 : 0)
    for contour in path.contours {
      let points = contour.points
      cairo.moveTo(context, points[0].x, points[0].y)
      for index in stride(from: 1, to: points.count, by: Path.pointsPerSegment) {
        let first = points[index]
        let second = points[index + 1]
        let end = points[index + 2]
        if first == points[index - 1] && second == end {
          cairo.lineTo(context, end.x, end.y)
        } else {
          cairo.curveTo(context, first.x, first.y, second.x, second.y, end.x, end.y)
        }
      }
      if contour.isClosed { cairo.closePath(context) }
    }
  }

  func clip(to area: PixelRect) {
    cairo.rectangle(context, area.bounds.min.x, area.bounds.min.y, Double(area.width), Double(area.height))
    cairo.clip(context)
  }

  // MARK: Painting all that the clip leaves

  func setSource(_ color: Color, opacity: Double = 1) {
    cairo.setSourceRgba(context, color.red, color.green, color.blue, color.alpha * opacity)
  }

  /// The other canvas must live until the source is no longer used.
  func setSource(_ other: Canvas, shiftedBy shift: Point = .zero) {
    cairo.setSourceSurface(context, other.surface, shift.x, shift.y)
  }

  func paint(_ color: Color, by operation: Cairo.Operator) {
    keepingSettings {
      cairo.setOperator(context, operation.rawValue)
      setSource(color)
      cairo.paintWithAlpha(context, 1)
    }
  }

  /// `operation` is the code of a `Cairo.Operator` or of a blend mode.
  func paint(
    _ other: Canvas, by operation: Int32 = Cairo.Operator.over.rawValue, opacity: Double = 1,
    shiftedBy shift: Point = .zero
  ) {
    keepingSettings {
      cairo.setOperator(context, operation)
      setSource(other, shiftedBy: shift)
      cairo.paintWithAlpha(context, opacity)
    }
  }
}

extension Blend {
  /// The value of `cairo_operator_t`.
  var cairoOperator: Int32 {
    switch self {
    case .normal: Cairo.Operator.over.rawValue
    case .multiply: 14
    case .screen: 15
    case .overlay: 16
    case .darken: 17
    case .lighten: 18
    case .colorDodge: 19
    case .colorBurn: 20
    case .hardLight: 21
    case .softLight: 22
    case .difference: 23
    case .exclusion: 24
    case .hue: 25
    case .saturation: 26
    case .color: 27
    case .luminosity: 28
    }
  }
}
