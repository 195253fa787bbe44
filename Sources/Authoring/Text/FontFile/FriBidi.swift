import WhorlSupport
import WhorlSystem

/// GNU FriBidi, which runs Unicode's bidirectional algorithm. Its functions are found at run time, so that only text
/// that may run from right to left needs the library. Each is named as in C, without `fribidi_`.
struct FriBidi: Sendable {
  /// An array of characters, or of the 32-bit values that FriBidi derives from them.
  private typealias Input = UnsafePointer<UInt32>
  private typealias Output = UnsafeMutablePointer<UInt32>

  /// `FRIBIDI_PAR_ON`, with which a paragraph takes the direction of its first letter.
  private static let automaticDirection: UInt32 = 0x40

  /// The library on this machine, which is opened when it is first needed.
  static let installed: Result<FriBidi, Diagnostic> = .init { () throws(Diagnostic) in
    try FriBidi(files: ["libfribidi.so.0", "libfribidi.0.dylib"])
  }

  private let getBidiTypes: @convention(c) (Input, Int32, Output) -> Void
  private let getBracketTypes: @convention(c) (Input, Int32, Input, Output) -> Void
  private let getParEmbeddingLevelsEx: @convention(c) (Input, Input, Int32, Output, UnsafeMutablePointer<Int8>) -> Int8

  init(files: [String]) throws(Diagnostic) {
    let library = try SharedLibrary(
      "FriBidi", version: "1.0", files: files, neededBy: "right-to-left text", debianPackage: "libfribidi0",
      homebrewPackage: "fribidi")
    getBidiTypes = try library.function("fribidi_get_bidi_types")
    getBracketTypes = try library.function("fribidi_get_bracket_types")
    getParEmbeddingLevelsEx = try library.function("fribidi_get_par_embedding_levels_ex")
  }

  /// The embedding level of each character of a line. An odd level runs from right to left. `library` is asked for
  /// only if some level may be above 0.
  static func levels(
    of line: [Unicode.Scalar], library: @autoclosure () -> Result<FriBidi, Diagnostic> = installed
  ) throws(Diagnostic) -> [Int] {
    guard line.contains(where: \.mayChangeDirection) else { return Array(repeating: 0, count: line.count) }
    return try library().get().levels(ofCodePoints: line.map(\.value))
  }

  func levels(ofCodePoints line: [UInt32]) -> [Int] {
    let count = Int32(line.count)
    var types = [UInt32](repeating: 0, count: line.count)
    getBidiTypes(line, count, &types)
    var brackets = [UInt32](repeating: 0, count: line.count)
    getBracketTypes(line, count, types, &brackets)

    var direction = Self.automaticDirection
    var levels = [Int8](repeating: 0, count: line.count)
    let levelCount = getParEmbeddingLevelsEx(types, brackets, count, &direction, &levels)
    precondition(levelCount > 0, "FriBidi has run out of memory")
    return levels.map(Int.init)
  }
}

extension Unicode.Scalar {
  /// Whether the character lies in a block that Unicode keeps for right-to-left scripts, or is the right-to-left mark,
  /// an embedding, an override or an isolate.
  var mayChangeDirection: Bool {
    switch value {
    case 0x0590...0x08FF, 0xFB1D...0xFDFF, 0xFE70...0xFEFE, 0x10800...0x10FFF, 0x1E800...0x1EFFF: true
    case 0x200F, 0x202A...0x202E, 0x2066...0x2069: true
    default: false
    }
  }
}
