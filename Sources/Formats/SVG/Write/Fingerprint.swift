/// A 64-bit hash that, unlike `Hasher`, is the same on every run and every machine.
///
/// Each word is mixed in by a wide multiplication whose halves are folded together. The constants are arbitrary odd
/// numbers with well-mixed bits. Changing them would change the ids in every SVG.
struct Fingerprint {
  private static let seed: UInt64 = 0x9E37_79B9_7F4A_7C15
  private static let multiplier: UInt64 = 0xD6E8_FEB8_6659_FD93
  private static let increment: UInt64 = 0x2545_F491_4F6C_DD1D
  private static let wordSize: Int = 8

  private(set) var value: UInt64 = seed

  mutating func add(_ word: UInt64) {
    let product = (value ^ word).multipliedFullWidth(by: Fingerprint.multiplier)
    value = (product.high ^ product.low) &+ Fingerprint.increment
  }

  mutating func add(_ bytes: [UInt8]) {
    bytes.withUnsafeBytes { add($0) }
  }

  mutating func add(_ text: String) {
    var text = text
    text.withUTF8 { add(UnsafeRawBufferPointer($0)) }
  }

  private mutating func add(_ bytes: UnsafeRawBufferPointer) {
    let wholeWords = bytes.count - bytes.count % Fingerprint.wordSize
    for offset in stride(from: 0, to: wholeWords, by: Fingerprint.wordSize) {
      add(bytes.loadUnaligned(fromByteOffset: offset, as: UInt64.self).littleEndian)
    }
    // The last word holds the length too, so that trailing zeros count.
    let length = UInt64(UInt8(truncatingIfNeeded: bytes.count))
    add(bytes[wholeWords...].reduce(length) { word, byte in word << 8 | UInt64(byte) })
  }
}
