import WhorlSupport
import WhorlSystem

/// The functions of Cairo that Whorl draws with. They are found at run time, so that only formats of pictures need the
/// library. Each is named as in C, without `cairo_`.
final class Cairo: Sendable {
  typealias Handle = OpaquePointer
  /// A `cairo_matrix_t`, whose six numbers are in SVG's order.
  typealias Matrix = UnsafePointer<Double>
  typealias Reader = @convention(c) (UnsafeMutableRawPointer, UnsafeMutablePointer<UInt8>, UInt32) -> Int32

  /// The values of `cairo_operator_t` that are no blend mode.
  enum Operator: Int32 {
    case clear = 0
    case over = 2
    case sourceIn = 3
    case under = 7
    case keepInside = 8
    case keepOutside = 9
  }

  static let success: Int32 = 0
  static let readError: Int32 = 10
  static let formatARGB32: Int32 = 0
  static let extendPad: Int32 = 3

  /// The library on this machine, which is opened when it is first needed.
  static let installed: Result<Cairo, Diagnostic> = .init { () throws(Diagnostic) in
    try Cairo(files: ["libcairo.so.2", "libcairo.2.dylib"])
  }

  let imageSurfaceCreateForData: @convention(c) (UnsafeMutableRawPointer, Int32, Int32, Int32, Int32) -> Handle
  let imageSurfaceCreateFromPngStream: @convention(c) (Reader, UnsafeMutableRawPointer) -> Handle
  let surfaceSetDeviceOffset: @convention(c) (Handle, Double, Double) -> Void
  let surfaceMarkDirty: @convention(c) (Handle) -> Void
  let surfaceStatus: @convention(c) (Handle) -> Int32
  let surfaceDestroy: @convention(c) (Handle) -> Void

  let create: @convention(c) (Handle) -> Handle
  let destroy: @convention(c) (Handle) -> Void
  let status: @convention(c) (Handle) -> Int32
  let statusToString: @convention(c) (Int32) -> UnsafePointer<CChar>
  let save: @convention(c) (Handle) -> Void
  let restore: @convention(c) (Handle) -> Void
  let setMatrix: @convention(c) (Handle, Matrix) -> Void
  let setOperator: @convention(c) (Handle, Int32) -> Void
  let setTolerance: @convention(c) (Handle, Double) -> Void

  let moveTo: @convention(c) (Handle, Double, Double) -> Void
  let lineTo: @convention(c) (Handle, Double, Double) -> Void
  let curveTo: @convention(c) (Handle, Double, Double, Double, Double, Double, Double) -> Void
  let closePath: @convention(c) (Handle) -> Void
  let rectangle: @convention(c) (Handle, Double, Double, Double, Double) -> Void

  let setFillRule: @convention(c) (Handle, Int32) -> Void
  let setLineWidth: @convention(c) (Handle, Double) -> Void
  let setLineCap: @convention(c) (Handle, Int32) -> Void
  let setLineJoin: @convention(c) (Handle, Int32) -> Void
  let setMiterLimit: @convention(c) (Handle, Double) -> Void
  let setDash: @convention(c) (Handle, UnsafePointer<Double>, Int32, Double) -> Void
  let fill: @convention(c) (Handle) -> Void
  let stroke: @convention(c) (Handle) -> Void
  let clip: @convention(c) (Handle) -> Void
  let paintWithAlpha: @convention(c) (Handle, Double) -> Void

  let setSourceRgba: @convention(c) (Handle, Double, Double, Double, Double) -> Void
  let setSourceSurface: @convention(c) (Handle, Handle, Double, Double) -> Void
  let setSource: @convention(c) (Handle, Handle) -> Void
  let getSource: @convention(c) (Handle) -> Handle
  let patternCreateLinear: @convention(c) (Double, Double, Double, Double) -> Handle
  let patternCreateRadial: @convention(c) (Double, Double, Double, Double, Double, Double) -> Handle
  let patternAddColorStopRgba: @convention(c) (Handle, Double, Double, Double, Double, Double) -> Void
  let patternSetExtend: @convention(c) (Handle, Int32) -> Void
  let patternDestroy: @convention(c) (Handle) -> Void

  init(files: [String]) throws(Diagnostic) {
    let library = try SharedLibrary(
      "Cairo", version: "1.10", files: files, neededBy: "drawing pixels", debianPackage: "libcairo2",
      homebrewPackage: "cairo")
    imageSurfaceCreateForData = try library.function("cairo_image_surface_create_for_data")
    imageSurfaceCreateFromPngStream = try library.function("cairo_image_surface_create_from_png_stream")
    surfaceSetDeviceOffset = try library.function("cairo_surface_set_device_offset")
    surfaceMarkDirty = try library.function("cairo_surface_mark_dirty")
    surfaceStatus = try library.function("cairo_surface_status")
    surfaceDestroy = try library.function("cairo_surface_destroy")
    create = try library.function("cairo_create")
    destroy = try library.function("cairo_destroy")
    status = try library.function("cairo_status")
    statusToString = try library.function("cairo_status_to_string")
    save = try library.function("cairo_save")
    restore = try library.function("cairo_restore")
    setMatrix = try library.function("cairo_set_matrix")
    setOperator = try library.function("cairo_set_operator")
    setTolerance = try library.function("cairo_set_tolerance")
    moveTo = try library.function("cairo_move_to")
    lineTo = try library.function("cairo_line_to")
    curveTo = try library.function("cairo_curve_to")
    closePath = try library.function("cairo_close_path")
    rectangle = try library.function("cairo_rectangle")
    setFillRule = try library.function("cairo_set_fill_rule")
    setLineWidth = try library.function("cairo_set_line_width")
    setLineCap = try library.function("cairo_set_line_cap")
    setLineJoin = try library.function("cairo_set_line_join")
    setMiterLimit = try library.function("cairo_set_miter_limit")
    setDash = try library.function("cairo_set_dash")
    fill = try library.function("cairo_fill")
    stroke = try library.function("cairo_stroke")
    clip = try library.function("cairo_clip")
    paintWithAlpha = try library.function("cairo_paint_with_alpha")
    setSourceRgba = try library.function("cairo_set_source_rgba")
    setSourceSurface = try library.function("cairo_set_source_surface")
    setSource = try library.function("cairo_set_source")
    getSource = try library.function("cairo_get_source")
    patternCreateLinear = try library.function("cairo_pattern_create_linear")
    patternCreateRadial = try library.function("cairo_pattern_create_radial")
    patternAddColorStopRgba = try library.function("cairo_pattern_add_color_stop_rgba")
    patternSetExtend = try library.function("cairo_pattern_set_extend")
    patternDestroy = try library.function("cairo_pattern_destroy")
  }
}
