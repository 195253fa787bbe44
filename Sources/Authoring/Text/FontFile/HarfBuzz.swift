import WhorlSupport
import WhorlSystem

/// The few functions of HarfBuzz that Whorl calls. They are found at run time, so that only fonts need the library.
///
/// Each function is named as in C, without `hb_`. Records are passed as arrays of 32-bit words, since there is no
/// header to import them from.
struct HarfBuzz: Sendable {
  /// Any of HarfBuzz's blobs, faces, fonts, buffers and sets of callbacks.
  typealias Object = OpaquePointer
  typealias Create = @convention(c) () -> Object
  typealias Action = @convention(c) (Object) -> Void
  typealias Count = @convention(c) (Object) -> UInt32
  typealias Assign = @convention(c) (Object, UInt32) -> Void
  typealias List = @convention(c) (Object, UnsafeMutablePointer<UInt32>?) -> UnsafePointer<Int32>?
  typealias LookUp = @convention(c) (Object, UInt32, UnsafeMutablePointer<Int32>) -> Int32
  typealias SetCallback = @convention(c) (Object, UnsafeRawPointer, Object?, Object?) -> Void

  /// The values of `hb_direction_t`.
  static let leftToRight: UInt32 = 4
  static let rightToLeft: UInt32 = 5

  /// The value of `hb_memory_mode_t` that makes a blob copy its bytes.
  static let memoryModeDuplicate: UInt32 = 0

  /// The codes of ISO 15924 for common characters, inherited ones such as accents, and unknown ones.
  private static let tagsOfNoScript: [Tag] = ["Zyyy", "Zinh", "Zzzz"]

  /// The library on this machine, which is opened when it is first needed.
  static let installed: Result<HarfBuzz, Diagnostic> = .init { () throws(Diagnostic) in
    try HarfBuzz(files: ["libharfbuzz.so.0", "libharfbuzz.0.dylib"])
  }

  let blobCreate: @convention(c) (UnsafePointer<UInt8>, UInt32, UInt32, Object?, Object?) -> Object
  let blobDestroy: Action

  let faceCreate: @convention(c) (Object, UInt32) -> Object
  let faceDestroy: Action
  let faceGetGlyphCount: Count
  let faceGetUpem: Count

  let fontCreate: @convention(c) (Object) -> Object
  let fontDestroy: Action
  let fontMakeImmutable: Action
  let fontGetHExtents: @convention(c) (Object, UnsafeMutablePointer<Int32>) -> Int32
  let fontGetNominalGlyph: LookUp
  let fontDrawGlyph: @convention(c) (Object, UInt32, Object, UnsafeMutableRawPointer) -> Void
  let otMetricsGetPosition: LookUp

  let bufferCreate: Create
  let bufferDestroy: Action
  let bufferAddUTF32: @convention(c) (Object, UnsafePointer<UInt32>, Int32, UInt32, Int32) -> Void
  let bufferSetDirection: Assign
  let bufferSetScript: Assign
  let bufferGetLength: Count
  let bufferGetGlyphInfos: List
  let bufferGetGlyphPositions: List
  let shape: @convention(c) (Object, Object, UnsafePointer<UInt32>, UInt32) -> Void

  let drawFuncsCreate: Create
  let drawFuncsDestroy: Action
  let drawFuncsSetMoveTo: SetCallback
  let drawFuncsSetLineTo: SetCallback
  let drawFuncsSetCubicTo: SetCallback

  private let unicodeFuncsGetDefault: Create
  private let unicodeScript: @convention(c) (Object, UInt32) -> UInt32

  /// Opens the first of `files` that loads.
  init(files: [String]) throws(Diagnostic) {
    let library = try SharedLibrary(
      "HarfBuzz", version: "4", files: files, neededBy: "a font", debianPackage: "libharfbuzz0b",
      homebrewPackage: "harfbuzz")

    blobCreate = try library.function("hb_blob_create")
    blobDestroy = try library.function("hb_blob_destroy")

    faceCreate = try library.function("hb_face_create")
    faceDestroy = try library.function("hb_face_destroy")
    faceGetGlyphCount = try library.function("hb_face_get_glyph_count")
    faceGetUpem = try library.function("hb_face_get_upem")

    fontCreate = try library.function("hb_font_create")
    fontDestroy = try library.function("hb_font_destroy")
    fontMakeImmutable = try library.function("hb_font_make_immutable")
    fontGetHExtents = try library.function("hb_font_get_h_extents")
    fontGetNominalGlyph = try library.function("hb_font_get_nominal_glyph")
    // Version 7 renamed this function.
    fontDrawGlyph = try library.function("hb_font_draw_glyph", or: "hb_font_get_glyph_shape")
    otMetricsGetPosition = try library.function("hb_ot_metrics_get_position")

    bufferCreate = try library.function("hb_buffer_create")
    bufferDestroy = try library.function("hb_buffer_destroy")
    bufferAddUTF32 = try library.function("hb_buffer_add_utf32")
    bufferSetDirection = try library.function("hb_buffer_set_direction")
    bufferSetScript = try library.function("hb_buffer_set_script")
    bufferGetLength = try library.function("hb_buffer_get_length")
    bufferGetGlyphInfos = try library.function("hb_buffer_get_glyph_infos")
    bufferGetGlyphPositions = try library.function("hb_buffer_get_glyph_positions")
    shape = try library.function("hb_shape")

    drawFuncsCreate = try library.function("hb_draw_funcs_create")
    drawFuncsDestroy = try library.function("hb_draw_funcs_destroy")
    drawFuncsSetMoveTo = try library.function("hb_draw_funcs_set_move_to_func")
    drawFuncsSetLineTo = try library.function("hb_draw_funcs_set_line_to_func")
    drawFuncsSetCubicTo = try library.function("hb_draw_funcs_set_cubic_to_func")

    unicodeFuncsGetDefault = try library.function("hb_unicode_funcs_get_default")
    unicodeScript = try library.function("hb_unicode_script")
  }

  /// Nil for a character that many scripts share, or that takes the script of the character before it.
  func script(of character: Unicode.Scalar) -> Script? {
    let tag = Tag(value: unicodeScript(unicodeFuncsGetDefault(), character.value))
    guard !Self.tagsOfNoScript.contains(tag) else { return nil }
    return Script(tag: tag)
  }
}
