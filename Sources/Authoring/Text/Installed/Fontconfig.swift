import WhorlSupport
import WhorlSystem

/// The few functions of fontconfig that Whorl calls. They are found at run time, so that only fonts that go by their
/// family need the library. Each is named as in C, without `Fc`.
struct Fontconfig: Sendable {
  /// Any of fontconfig's configurations, patterns, sets of properties and sets of characters.
  private typealias Object = OpaquePointer
  private typealias Text = UnsafePointer<CChar>
  /// An `FcFontSet`, which holds two 32-bit counts and then the address of its patterns.
  private typealias FontSet = UnsafeRawPointer
  private typealias Get = @convention(c) (Object, Text, Int32, UnsafeMutableRawPointer) -> Int32
  private typealias Add = @convention(c) (Object, Text, Int32) -> Int32

  /// One installed font. Fontconfig never changes what it has listed, and Whorl never frees it.
  struct Entry: @unchecked Sendable {
    let path: String
    /// Which of the file's fonts this is, as HarfBuzz counts too.
    let index: UInt32
    /// The family's names, the main one first.
    let families: [String]
    fileprivate let characters: OpaquePointer
  }

  private static let patternsOffset: Int = 8
  /// The values of `FcResultMatch`, `FcMatchPattern` and `FC_SLANT_ITALIC`.
  private static let found: Int32 = 0
  private static let patternRules: Int32 = 0
  private static let italicSlant: Int32 = 100
  private static let readableFormats: [String] = ["TrueType", "CFF"]
  /// With the undetermined language among these, fontconfig adds none from the locale. Output must not depend on that.
  private static let languages: [String] = ["en", "und"]

  /// The library on this machine, which is opened when it is first needed.
  static let installed: Result<Fontconfig, Diagnostic> = .init { () throws(Diagnostic) in
    try Fontconfig(files: ["libfontconfig.so.1", "libfontconfig.1.dylib"])
  }

  private let patternCreate: @convention(c) () -> Object
  private let patternDestroy: @convention(c) (Object) -> Void
  private let patternAddString: @convention(c) (Object, Text, Text) -> Int32
  private let patternAddInteger: Add
  private let patternGetString: Get
  private let patternGetInteger: Get
  private let patternGetBool: Get
  private let patternGetCharSet: Get
  private let weightFromOpenType: @convention(c) (Int32) -> Int32
  private let configSubstitute: @convention(c) (Object?, Object, Int32) -> Int32
  private let defaultSubstitute: @convention(c) (Object) -> Void
  private let fontSort: @convention(c) (Object?, Object, Int32, Object?, UnsafeMutablePointer<Int32>) -> FontSet?
  private let charSetHasChar: @convention(c) (Object, UInt32) -> Int32

  /// Opens the first of `files` that loads.
  init(files: [String]) throws(Diagnostic) {
    let library = try SharedLibrary(
      "fontconfig", version: "2.12", files: files, neededBy: "a font family", debianPackage: "libfontconfig1",
      homebrewPackage: "fontconfig")

    patternCreate = try library.function("FcPatternCreate")
    patternDestroy = try library.function("FcPatternDestroy")
    patternAddString = try library.function("FcPatternAddString")
    patternAddInteger = try library.function("FcPatternAddInteger")
    patternGetString = try library.function("FcPatternGetString")
    patternGetInteger = try library.function("FcPatternGetInteger")
    patternGetBool = try library.function("FcPatternGetBool")
    patternGetCharSet = try library.function("FcPatternGetCharSet")
    weightFromOpenType = try library.function("FcWeightFromOpenType")
    configSubstitute = try library.function("FcConfigSubstitute")
    defaultSubstitute = try library.function("FcDefaultSubstitute")
    fontSort = try library.function("FcFontSort")
    charSetHasChar = try library.function("FcCharSetHasChar")
  }

  /// Every installed font that has plain outlines, from the best match to the worst.
  func fonts(rankedFor request: FontRequest) -> [Entry] {
    let pattern = patternCreate()
    defer { patternDestroy(pattern) }
    for family in request.families { _ = patternAddString(pattern, "family", family) }
    for language in Self.languages { _ = patternAddString(pattern, "lang", language) }
    _ = patternAddInteger(pattern, "weight", weightFromOpenType(Int32(request.weight.css)))
    _ = patternAddInteger(pattern, "slant", request.isItalic ? Self.italicSlant : 0)
    _ = configSubstitute(nil, pattern, Self.patternRules)
    defaultSubstitute(pattern)

    var result: Int32 = 0
    guard let set = fontSort(nil, pattern, 0, nil, &result) else { return [] }
    let fonts = UnsafeBufferPointer(
      start: set.load(fromByteOffset: Self.patternsOffset, as: UnsafePointer<Object>?.self),
      count: Int(set.load(as: Int32.self)))
    return fonts.compactMap(entry)
  }

  func font(_ entry: Entry, covers scalars: [Unicode.Scalar]) -> Bool {
    scalars.allSatisfy { charSetHasChar(entry.characters, $0.value) != 0 }
  }

  /// A variable font is listed once as a whole and once for each of its named weights. Only those are kept.
  private func entry(for font: Object) -> Entry? {
    var characters: Object?
    _ = patternGetCharSet(font, "charset", 0, &characters)
    guard let characters,
      let path = texts("file", of: font).first,
      texts("fontformat", of: font).contains(where: Self.readableFormats.contains),
      number("outline", of: font, by: patternGetBool) != 0,
      number("color", of: font, by: patternGetBool) == 0,
      number("variable", of: font, by: patternGetBool) == 0
    else { return nil }

    let index = UInt32(bitPattern: number("index", of: font, by: patternGetInteger))
    return Entry(path: path, index: index, families: texts("family", of: font), characters: characters)
  }

  private func texts(_ property: String, of font: Object) -> [String] {
    var texts: [String] = []
    var text: Text?
    while patternGetString(font, property, Int32(texts.count), &text) == Self.found, let text {
      texts.append(String(cString: text))
    }
    return texts
  }

  /// A property that the font lacks is 0.
  private func number(_ property: String, of font: Object, by get: Get) -> Int32 {
    var number: Int32 = 0
    _ = get(font, property, 0, &number)
    return number
  }
}
