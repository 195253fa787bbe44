/// UTF-8 text under construction. Every number that Whorl writes goes through a buffer.
///
/// The buffer owns its memory, since an array would check at every byte whether it is shared.
@usableFromInline package struct TextBuffer: ~Copyable {
  /// Room for a typical attribute, so that a short text is allocated once.
  private static let leastCapacity: Int = 120

  /// Nil until something is added.
  @usableFromInline var storage: UnsafeMutablePointer<UInt8>?
  @usableFromInline var capacity: Int = 0
  /// The length of the text in bytes.
  @usableFromInline package internal(set) var count: Int = 0

  package init(capacity: Int = 0) {
    if capacity > 0 { grow(by: capacity) }
  }

  deinit { storage?.deallocate() }

  package var bytes: [UInt8] { Array(UnsafeBufferPointer(start: storage, count: count)) }
  package var string: String { String(decoding: UnsafeBufferPointer(start: storage, count: count), as: UTF8.self) }

  @inlinable package mutating func add(byte: UInt8) {
    extend(by: 1).pointee = byte
  }

  @inlinable @inline(__always) package mutating func add(bytes: UnsafeBufferPointer<UInt8>) {
    guard let source = bytes.baseAddress else { return }
    extend(by: bytes.count).initialize(from: source, count: bytes.count)
  }

  @inlinable @inline(__always) package mutating func add(literal: StaticString) {
    add(bytes: UnsafeBufferPointer(start: literal.utf8Start, count: literal.utf8CodeUnitCount))
  }

  package mutating func add(_ text: String) {
    var text = text
    text.withUTF8 { add(bytes: $0) }
  }

  /// Adds text so that it stays text in XML or HTML, between tags or inside double quotes.
  package mutating func add(markupEscaping text: String) {
    var text = text
    text.withUTF8 { bytes in
      guard bytes.contains(where: Self.isMarkup) else { return add(bytes: bytes) }
      for byte in bytes {
        switch byte {
        case UInt8(ascii: "\""): add(literal: "&quot;")
        case UInt8(ascii: "&"): add(literal: "&amp;")
        case UInt8(ascii: "<"): add(literal: "&lt;")
        case UInt8(ascii: ">"): add(literal: "&gt;")
        default: add(byte: byte)
        }
      }
    }
  }

  /// Whether the byte is one of `"&<>`, which are the set bits of the mask.
  private static func isMarkup(_ byte: UInt8) -> Bool {
    let mask: UInt64 = 1 << 0x22 | 1 << 0x26 | 1 << 0x3C | 1 << 0x3E
    return byte < 64 && mask &>> UInt64(byte) & 1 == 1
  }

  // MARK: Numbers

  /// Adds a finite number with at most `decimals` decimals: no locale, exponent, trailing zero or `-0`.
  /// Without `leadingZero`, a half is `.5`.
  package mutating func add(_ number: Double, decimals: Int, leadingZero: Bool = true) {
    precondition(number.isFinite, "only finite numbers are written")
    var (digits, places) = Self.fixedPoint(abs(number), decimals: decimals)
    guard digits > 0 else { return add(byte: UInt8(ascii: "0")) }

    // The length is known beforehand, so the number is written from its last digit to its first.
    let wholeCount = max(Self.digitCount(of: digits) - places, leadingZero ? 1 : 0)
    let length = (number < 0 ? 1 : 0) + wholeCount + (places > 0 ? places + 1 : 0)
    var end = extend(by: length) + length
    func prepend(_ byte: UInt8) {
      end -= 1
      end.pointee = byte
    }
    func prependDigits(count: Int) {
      for _ in 0..<count {
        prepend(UInt8(ascii: "0") &+ UInt8(truncatingIfNeeded: digits % 10))
        digits /= 10
      }
    }

    prependDigits(count: places)
    if places > 0 { prepend(UInt8(ascii: ".")) }
    prependDigits(count: wholeCount)
    if number < 0 { prepend(UInt8(ascii: "-")) }
  }

  /// A magnitude as a whole number whose last `places` digits are decimals. The last decimal is not zero.
  private static func fixedPoint(_ magnitude: Double, decimals: Int) -> (digits: UInt64, places: Int) {
    // The digits must fit 64 bits. A large number gives up decimals for that, and a vast one is capped.
    let mostWithDecimals = 1e18
    let most = 1e19
    let mostWhole = 1000.0

    // Most numbers are whole, and would only have zeros added and taken off again.
    if magnitude < mostWhole, let whole = UInt64(exactly: magnitude) { return (whole, 0) }

    var places = decimals
    var scaled = magnitude * .powerOfTen(places)
    while places > 0 && scaled >= mostWithDecimals {
      places -= 1
      scaled = magnitude * .powerOfTen(places)
    }

    var digits = UInt64(min(scaled.rounded(), most))
    while places > 0 && digits.isMultiple(of: 10) {
      digits /= 10
      places -= 1
    }
    return (digits, places)
  }

  private static func digitCount(of number: UInt64) -> Int {
    var count = 1
    var rest = number
    while rest >= 10 {
      rest /= 10
      count += 1
    }
    return count
  }

  // MARK: Memory

  /// Makes the text `size` bytes longer, and returns those bytes for the caller to fill.
  @inlinable mutating func extend(by size: Int) -> UnsafeMutablePointer<UInt8> {
    let start = if let storage, size <= capacity - count { storage } else { grow(by: size) }
    defer { count += size }
    return start + count
  }

  @discardableResult
  @usableFromInline mutating func grow(by size: Int) -> UnsafeMutablePointer<UInt8> {
    capacity = max(2 * capacity, count + size, Self.leastCapacity)
    let larger = UnsafeMutablePointer<UInt8>.allocate(capacity: capacity)
    if let storage {
      larger.initialize(from: storage, count: count)
      storage.deallocate()
    }
    storage = larger
    return larger
  }
}
