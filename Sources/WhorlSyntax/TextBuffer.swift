/// UTF-8 text under construction. Every number that Whorl writes goes through it.
package struct TextBuffer: Sendable {
  package private(set) var bytes: [UInt8] = []

  package init(capacity: Int = 0) { bytes.reserveCapacity(capacity) }

  package var string: String { String(decoding: bytes, as: UTF8.self) }
  package var isEmpty: Bool { bytes.isEmpty }

  package mutating func add(byte: UInt8) { bytes.append(byte) }

  package mutating func add(_ text: String) {
    var text: String = text
    text.withUTF8 { bytes.append(contentsOf: $0) }
  }

  /// Adds a finite number with at most `decimals` decimals: no locale, exponent, trailing zero or `-0`.
  /// Without `leadingZero`, a half is `.5`.
  package mutating func add(_ number: Double, decimals: Int, leadingZero: Bool = true) {
    precondition(number.isFinite, "only finite numbers are written")
    var places: Int = decimals
    while places > 0 && abs(number) * .powerOfTen(places) >= 1e18 { places -= 1 }
    var digits: UInt64 = UInt64(min((abs(number) * .powerOfTen(places)).rounded(), 1e19))
    guard digits > 0 else { return bytes.append(0x30) }
    while places > 0 && digits % 10 == 0 { (digits, places) = (digits / 10, places - 1) }
    withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 48) { scratch in
      var start: Int = scratch.count
      func prepend(_ byte: UInt8) {
        start -= 1
        scratch[start] = byte
      }
      for _ in 0..<places {
        prepend(0x30 + UInt8(digits % 10))
        digits /= 10
      }
      if places > 0 { prepend(0x2E) }
      if digits == 0 && leadingZero { prepend(0x30) }
      while digits > 0 {
        prepend(0x30 + UInt8(digits % 10))
        digits /= 10
      }
      if number < 0 { prepend(0x2D) }
      bytes.append(contentsOf: UnsafeBufferPointer(rebasing: scratch[start...]))
    }
  }
}
