import WhorlSupport

/// Looks through text that was taken for Windows-1252 for what no Western language would write.
struct EncodingDoubt {
  let bytes: [UInt8]

  var warning: Diagnostic? {
    guard let offset: Int = bytes.indices.first(where: { bytes[$0] >= 0x80 && isOdd(at: $0) }) else { return nil }
    var counter: PlaceCounter = PlaceCounter()
    // Each byte is one character.
    let plain: [UInt8] = bytes[...offset].map { min($0, 0x7F) }
    return .warning(
      "the table is not UTF-8, and read as Windows-1252 its text looks garbled here",
      at: plain.withUnsafeBufferPointer { counter.place(at: offset, in: $0) },
      hint: "save it as UTF-8, which a spreadsheet calls 'CSV UTF-8'")
  }

  private func isOdd(at offset: Int) -> Bool {
    func byte(_ step: Int) -> UInt8 { bytes.indices.contains(offset + step) ? bytes[offset + step] : 0 }
    func isSmall(_ step: Int) -> Bool { (0x61...0x7A).contains(byte(step)) }
    switch byte(0) {
    // Windows-1252 has no such characters.
    case 0x81, 0x8D, 0x8F, 0x90, 0x9D: return true
    // Mac Roman and DOS keep small accented letters where it has capitals and rare signs.
    case 0x8A, 0x8C, 0x8E, 0x9F: return isSmall(-1)
    case 0x82, 0x83, 0x84, 0x87, 0x88, 0x89, 0x98: return isSmall(1) && (0x61...0x7A).contains(byte(-1) | 0x20)
    // An accented letter of UTF-8, in a file that is damaged elsewhere.
    case 0xC3 where (0xA0...0xBF).contains(byte(1)) && (isSmall(-1) || isSmall(2)): return true
    default:
      // A word of another script is all accented letters and signs.
      let run: [UInt8] = (0..<4).map(byte)
      // Quotes and Spanish marks may stand around a short word.
      let (isOpened, isClosed): (Bool, Bool) = ([0xAB, 0xBB, 0xBF].contains(run[0]), [0xAB, 0xBB].contains(run[3]))
      return run.allSatisfy { $0 > 0xA1 } && !isOpened && !isClosed && Set(run).count > 2
    }
  }
}
