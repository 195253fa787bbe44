import WhorlGeometry

/// The callbacks through which HarfBuzz draws a glyph into a `Path`.
final class HarfBuzzPen {
  /// Each callback gets the pen, the canvas, HarfBuzz's own state, its coordinates, and data that we do not use.
  private typealias PointCallback =
    @convention(c) (HarfBuzz.Object?, UnsafeMutableRawPointer, HarfBuzz.Object?, Float, Float, HarfBuzz.Object?) -> Void
  private typealias CurveCallback =
    @convention(c) (
      HarfBuzz.Object?, UnsafeMutableRawPointer, HarfBuzz.Object?, Float, Float, Float, Float, Float, Float,
      HarfBuzz.Object?
    ) -> Void

  private let library: HarfBuzz
  private let callbacks: HarfBuzz.Object

  /// HarfBuzz begins every contour with a move, and turns quadratics into cubics when there is no callback for them.
  init(library: HarfBuzz) {
    let move: PointCallback = { _, canvas, _, x, y, _ in
      Canvas.at(canvas).contours.append(Contour(points: [finitePoint(x, y)], isClosed: true))
    }
    let line: PointCallback = { _, canvas, _, x, y, _ in
      Canvas.at(canvas).extendContour { $0.addLine(to: finitePoint(x, y)) }
    }
    let curve: CurveCallback = { _, canvas, _, x1, y1, x2, y2, x, y, _ in
      Canvas.at(canvas).extendContour { $0.addCurve(finitePoint(x1, y1), finitePoint(x2, y2), finitePoint(x, y)) }
    }

    self.library = library
    callbacks = library.drawFuncsCreate()
    library.drawFuncsSetMoveTo(callbacks, unsafeBitCast(move, to: UnsafeRawPointer.self), nil, nil)
    library.drawFuncsSetLineTo(callbacks, unsafeBitCast(line, to: UnsafeRawPointer.self), nil, nil)
    library.drawFuncsSetCubicTo(callbacks, unsafeBitCast(curve, to: UnsafeRawPointer.self), nil, nil)
  }

  deinit {
    library.drawFuncsDestroy(callbacks)
  }

  /// The glyph in the font's own units, with y pointing up. Contours of a single point draw nothing and are left out.
  func outline(of glyph: HarfBuzzFont.GlyphID, in font: HarfBuzz.Object) -> Path {
    let canvas = Canvas()
    library.fontDrawGlyph(font, glyph, callbacks, Unmanaged.passUnretained(canvas).toOpaque())
    return Path(contours: canvas.contours.filter { $0.points.count > 1 })
  }
}

/// Collects the contours of one glyph. C callbacks cannot capture anything, so they are handed its address.
private final class Canvas {
  var contours: [Contour] = []

  static func at(_ address: UnsafeMutableRawPointer) -> Canvas {
    Unmanaged.fromOpaque(address).takeUnretainedValue()
  }

  func extendContour(_ extend: (inout Contour) -> Void) {
    guard let last = contours.indices.last else { return }
    extend(&contours[last])
  }
}

/// A damaged font can scale a point beyond every number. Such a point is put at the origin.
private func finitePoint(_ x: Float, _ y: Float) -> Point {
  x.isFinite && y.isFinite ? Point(Double(x), Double(y)) : .zero
}
