import Foundation
import WhorlGeometry
import WhorlSupport

/// The few functions of HarfBuzz that we call, found at run time so that nothing else needs the library.
/// Each is named as in C, without `hb_`. The library stays loaded for good.
struct HarfBuzz: Sendable {
  typealias Object = OpaquePointer
  typealias Create = @convention(c) () -> Object
  typealias Act = @convention(c) (Object) -> Void
  typealias Count = @convention(c) (Object) -> UInt32
  typealias Assign = @convention(c) (Object, UInt32) -> Void
  typealias List = @convention(c) (Object, UnsafeMutablePointer<UInt32>?) -> UnsafePointer<Int32>?
  typealias LookUp = @convention(c) (Object, UInt32, UnsafeMutablePointer<Int32>) -> Int32
  typealias SetCallback = @convention(c) (Object, UnsafeRawPointer, Object?, Object?) -> Void

  static let installed: Result<HarfBuzz, Diagnostic> = Result { () throws(Diagnostic) -> HarfBuzz in
    try HarfBuzz(libraries: [
      "libharfbuzz.so.0", "libharfbuzz.0.dylib", "/opt/homebrew/lib/libharfbuzz.0.dylib",
      "/usr/local/lib/libharfbuzz.0.dylib", "/opt/local/lib/libharfbuzz.0.dylib",
    ])
  }

  let blobCreate: @convention(c) (UnsafePointer<UInt8>, UInt32, UInt32, Object?, Object?) -> Object
  let blobDestroy: Act
  let faceCreate: @convention(c) (Object, UInt32) -> Object
  let faceDestroy: Act
  let faceGetGlyphCount: Count
  let faceGetUpem: Count
  let fontCreate: @convention(c) (Object) -> Object
  let fontDestroy: Act
  let fontMakeImmutable: Act
  let fontGetHExtents: @convention(c) (Object, UnsafeMutablePointer<Int32>) -> Int32
  let fontGetNominalGlyph: LookUp
  let fontDrawGlyph: @convention(c) (Object, UInt32, Object, UnsafeMutableRawPointer) -> Void
  let otMetricsGetPosition: LookUp
  let bufferCreate: Create
  let bufferDestroy: Act
  let bufferAddUTF32: @convention(c) (Object, UnsafePointer<UInt32>, Int32, UInt32, Int32) -> Void
  let bufferSetDirection: Assign
  let bufferSetScript: Assign
  let bufferGetLength: Count
  let bufferGetGlyphInfos: List
  let bufferGetGlyphPositions: List
  let shape: @convention(c) (Object, Object, UnsafePointer<UInt32>, UInt32) -> Void
  let drawFuncsCreate: Create
  let drawFuncsDestroy: Act
  let drawFuncsSetMoveTo: SetCallback
  let drawFuncsSetLineTo: SetCallback
  let drawFuncsSetCubicTo: SetCallback
  private let unicodeFuncsGetDefault: Create
  private let unicodeScript: @convention(c) (Object, UInt32) -> UInt32
  private let scriptGetHorizontalDirection: @convention(c) (UInt32) -> UInt32

  /// Opens the first of `libraries` that loads.
  init(libraries: [String]) throws(Diagnostic) {
    let hint: String = "install it with 'apt install libharfbuzz0b' or 'brew install harfbuzz'"
    guard let library: UnsafeMutableRawPointer = libraries.lazy.compactMap({ dlopen($0, RTLD_LAZY) }).first else {
      throw .error("a font file needs the HarfBuzz library, which is not installed", hint: hint)
    }
    func find<Function>(_ names: String...) throws(Diagnostic) -> Function {
      guard let address: UnsafeMutableRawPointer = names.compactMap({ dlsym(library, "hb_" + $0) }).first else {
        throw .error("a font file needs HarfBuzz 4 or later, and the one installed lacks hb_\(names[0])", hint: hint)
      }
      return unsafeBitCast(address, to: Function.self)
    }
    blobCreate = try find("blob_create")
    blobDestroy = try find("blob_destroy")
    faceCreate = try find("face_create")
    faceDestroy = try find("face_destroy")
    faceGetGlyphCount = try find("face_get_glyph_count")
    faceGetUpem = try find("face_get_upem")
    fontCreate = try find("font_create")
    fontDestroy = try find("font_destroy")
    fontMakeImmutable = try find("font_make_immutable")
    fontGetHExtents = try find("font_get_h_extents")
    fontGetNominalGlyph = try find("font_get_nominal_glyph")
    // Version 7 renamed it.
    fontDrawGlyph = try find("font_draw_glyph", "font_get_glyph_shape")
    otMetricsGetPosition = try find("ot_metrics_get_position")
    bufferCreate = try find("buffer_create")
    bufferDestroy = try find("buffer_destroy")
    bufferAddUTF32 = try find("buffer_add_utf32")
    bufferSetDirection = try find("buffer_set_direction")
    bufferSetScript = try find("buffer_set_script")
    bufferGetLength = try find("buffer_get_length")
    bufferGetGlyphInfos = try find("buffer_get_glyph_infos")
    bufferGetGlyphPositions = try find("buffer_get_glyph_positions")
    shape = try find("shape")
    drawFuncsCreate = try find("draw_funcs_create")
    drawFuncsDestroy = try find("draw_funcs_destroy")
    drawFuncsSetMoveTo = try find("draw_funcs_set_move_to_func")
    drawFuncsSetLineTo = try find("draw_funcs_set_line_to_func")
    drawFuncsSetCubicTo = try find("draw_funcs_set_cubic_to_func")
    unicodeFuncsGetDefault = try find("unicode_funcs_get_default")
    unicodeScript = try find("unicode_script")
    scriptGetHorizontalDirection = try find("script_get_horizontal_direction")
  }

  /// The value of `hb_direction_t`.
  static func direction(isRightToLeft: Bool) -> UInt32 { isRightToLeft ? 5 : 4 }

  /// Nil for a character that many scripts share, or that takes the script of the one before it.
  func script(of character: Unicode.Scalar) -> Script? {
    let tag: Tag = Tag(value: unicodeScript(unicodeFuncsGetDefault(), character.value))
    guard tag != "Zyyy" && tag != "Zinh" && tag != "Zzzz" else { return nil }
    return Script(
      tag: tag, isRightToLeft: scriptGetHorizontalDirection(tag.value) == HarfBuzz.direction(isRightToLeft: true))
  }
}
