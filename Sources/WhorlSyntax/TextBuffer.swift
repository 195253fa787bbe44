/// UTF-8 text under construction. Every number that Whorl writes goes through it.
package struct TextBuffer: Sendable {
  /// Longer than the text, so that adding a few bytes is a plain copy.
  private var storage: [UInt8]
  package private(set) var count: Int = 0

  package init(capacity: Int = 0) { storage = Array(repeating: 0, count: capacity) }

  package var bytes: [UInt8] { Array(storage[..<count]) }
  package var string: String {
    storage.withUnsafeBufferPointer { String(decoding: UnsafeBufferPointer(rebasing: $0[..<count]), as: UTF8.self) }
  }
  package var isEmpty: Bool { count == 0 }

  /// `fill` writes at most `limit` bytes, and returns how many it wrote.
  @inline(__always) private mutating func add(atMost limit: Int, _ fill: (UnsafeMutablePointer<UInt8>) -> Int) {
    if storage.count - count <= limit { grow(by: limit) }
    let start: Int = count
    count += storage.withUnsafeMutableBufferPointer { fill($0.baseAddress.unsafelyUnwrapped + start) }
  }

  @inline(never) private mutating func grow(by limit: Int) {
    storage.append(contentsOf: repeatElement(0, count: max(storage.count, limit + 32)))
  }

  package mutating func add(byte: UInt8) {
    add(atMost: 1) { end in
      end.pointee = byte
      return 1
    }
  }

  package mutating func add(_ text: String) {
    var text: String = text
    text.withUTF8 { source in
      guard let start: UnsafePointer<UInt8> = source.baseAddress else { return }
      add(atMost: source.count) { end in
        end.update(from: start, count: source.count)
        return source.count
      }
    }
  }

  /// Adds a finite number with at most `decimals` decimals: no locale, exponent, trailing zero or `-0`.
  /// Without `leadingZero`, a half is `.5`.
  package mutating func add(_ number: Double, decimals: Int, leadingZero: Bool = true) {
    precondition(number.isFinite, "only finite numbers are written")
    var (places, scaled): (Int, Double) = (decimals, abs(number) * .powerOfTen(decimals))
    while places > 0 && scaled >= 1e18 { (places, scaled) = (places - 1, abs(number) * .powerOfTen(places - 1)) }
    var digits: UInt64 = UInt64(min(scaled.rounded(), 1e19))
    guard digits > 0 else { return add(byte: 0x30) }
    while places > 0 && digits % 10 == 0 { (digits, places) = (digits / 10, places - 1) }
    add(atMost: 24 + places) { end in
      // Written last digit first, and then turned round.
      var length: Int = 0
      func put(_ byte: UInt8) {
        end[length] = byte
        length += 1
      }
      for _ in 0..<places {
        put(0x30 + UInt8(digits % 10))
        digits /= 10
      }
      if places > 0 { put(0x2E) }
      if digits == 0 && leadingZero { put(0x30) }
      while digits > 0 {
        put(0x30 + UInt8(digits % 10))
        digits /= 10
      }
      if number < 0 { put(0x2D) }
      for index in 0..<length / 2 { (end[index], end[length - 1 - index]) = (end[length - 1 - index], end[index]) }
      return length
    }
  }
}
