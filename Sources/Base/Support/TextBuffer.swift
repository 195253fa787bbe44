#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// UTF-8 text under construction. Every number that Whorl writes goes through it.
///
/// It owns its memory, since an array would check at every byte whether it is shared.
@usableFromInline package struct TextBuffer: ~Copyable {
  @usableFromInline var start: UnsafeMutablePointer<UInt8>?
  @usableFromInline var capacity: Int = 0
  @usableFromInline package internal(set) var count: Int = 0

  package init(capacity: Int = 0) { if capacity > 0 { grow(by: capacity) } }

  deinit { free(start) }

  /// Valid until the text next changes.
  @inlinable package var view: UnsafeBufferPointer<UInt8> { UnsafeBufferPointer(start: start, count: count) }
  package var bytes: [UInt8] { Array(view) }
  package var string: String { String(decoding: view, as: UTF8.self) }

  /// The end of the text, with room for `size` bytes after it.
  @inlinable mutating func end(withRoomFor size: Int) -> UnsafeMutablePointer<UInt8> {
    if capacity &- count <= size { grow(by: size) }
    return start.unsafelyUnwrapped + count
  }

  @usableFromInline mutating func grow(by size: Int) {
    capacity = max(2 * capacity, count + size + 1, 120)
    guard let memory: UnsafeMutableRawPointer = realloc(start, capacity) else { preconditionFailure("out of memory") }
    start = memory.assumingMemoryBound(to: UInt8.self)
  }

  @inlinable package mutating func add(byte: UInt8) {
    end(withRoomFor: 1).pointee = byte
    count &+= 1
  }

  /// The bytes must not be this buffer's own.
  @inlinable package mutating func add(bytes: UnsafeBufferPointer<UInt8>) {
    guard let source: UnsafePointer<UInt8> = bytes.baseAddress else { return }
    end(withRoomFor: bytes.count).initialize(from: source, count: bytes.count)
    count &+= bytes.count
  }

  @inlinable package mutating func add(literal: StaticString) {
    add(bytes: UnsafeBufferPointer(start: literal.utf8Start, count: literal.utf8CodeUnitCount))
  }

  package mutating func add(_ text: String) {
    var text: String = text
    text.withUTF8 { add(bytes: $0) }
  }

  package mutating func remove(_ range: Range<Int>) {
    precondition(range.lowerBound >= 0 && range.upperBound <= count, "only text can be removed")
    guard let start: UnsafeMutablePointer<UInt8> else { return }
    memmove(start + range.lowerBound, start + range.upperBound, count - range.upperBound)
    count -= range.count
  }

  /// Puts what `print` adds at `offset` instead of at the end.
  package mutating func insert(at offset: Int, _ print: (inout TextBuffer) -> Void) {
    let tail: Int = count - offset
    precondition(offset >= 0 && tail >= 0, "text is inserted in text")
    print(&self)
    let added: Int = count - offset - tail
    let spare: UnsafeMutablePointer<UInt8> = end(withRoomFor: added)
    memcpy(spare, spare - added, added)
    memmove(spare - tail, spare - added - tail, tail)
    memcpy(spare - added - tail, spare, added)
  }

  /// Adds a finite number with at most `decimals` decimals: no locale, exponent, trailing zero or `-0`.
  /// Without `leadingZero`, a half is `.5`.
  package mutating func add(_ number: Double, decimals: Int, leadingZero: Bool = true) {
    precondition(number.isFinite, "only finite numbers are written")
    var (places, scaled): (Int, Double) = (decimals, abs(number) * .powerOfTen(decimals))
    while places > 0 && scaled >= 1e18 { (places, scaled) = (places - 1, abs(number) * .powerOfTen(places - 1)) }
    var digits: UInt64 = UInt64(min(scaled.rounded(), 1e19))
    guard digits > 0 else { return add(byte: 0x30) }
    while places > 0 && digits % 10 == 0 { (digits, places) = (digits / 10, places &- 1) }
    // Written last digit first, and then turned round.
    let text: UnsafeMutablePointer<UInt8> = end(withRoomFor: 24 + places)
    var length: Int = 0
    func put(_ byte: UInt8) {
      text[length] = byte
      length &+= 1
    }
    for _ in 0..<places {
      put(0x30 &+ UInt8(truncatingIfNeeded: digits % 10))
      digits /= 10
    }
    if places > 0 { put(0x2E) }
    if digits == 0 && leadingZero { put(0x30) }
    while digits > 0 {
      put(0x30 &+ UInt8(truncatingIfNeeded: digits % 10))
      digits /= 10
    }
    if number < 0 { put(0x2D) }
    for index in 0..<length / 2 { swap(&text[index], &text[length &- 1 &- index]) }
    count &+= length
  }

  /// Adds text so that it stays text in XML or HTML, between tags or inside double quotes.
  package mutating func add(markupEscaping text: String) {
    var text: String = text
    text.withUTF8 { bytes in
      // Without branches, so that it vectorises. 0x22 and 0x26 are `"` and `&`, and 0x3C and 0x3E the brackets.
      var found: UInt8 = 0
      for byte in bytes { found |= (byte | 4 == 0x26 ? 1 : 0) | (byte | 2 == 0x3E ? 1 : 0) }
      guard found != 0 else { return add(bytes: bytes) }
      for byte in bytes {
        switch byte {
        case 0x22: add(literal: "&quot;")
        case 0x26: add(literal: "&amp;")
        case 0x3C: add(literal: "&lt;")
        case 0x3E: add(literal: "&gt;")
        default: add(byte: byte)
        }
      }
    }
  }
}
