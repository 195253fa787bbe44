#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// A view of UTF-8 that an `XMLTree` owns. It allocates nothing, and is valid only while the tree lives.
@usableFromInline package struct XMLText: RandomAccessCollection, Hashable {
  @usableFromInline let start: UnsafePointer<UInt8>
  @usableFromInline package let count: Int

  @inlinable package init(start: UnsafePointer<UInt8>, count: Int) {
    self.start = start
    self.count = count
  }

  @inlinable package init(_ literal: StaticString) {
    self.init(start: literal.utf8Start, count: literal.utf8CodeUnitCount)
  }

  @inlinable package var startIndex: Int { 0 }
  @inlinable package var endIndex: Int { count }

  /// Zero outside the text, which holds no zero itself, so that a scanner needs no check of its own.
  @inlinable package subscript(index: Int) -> UInt8 { index >= 0 && index < count ? start[index] : 0 }

  @inlinable package func part(from low: Int, to high: Int = .max) -> XMLText {
    let low: Int = Swift.max(0, Swift.min(low, count))
    return XMLText(start: start + low, count: Swift.max(low, Swift.min(high, count)) - low)
  }

  /// Without the white space at either end.
  @inlinable package var trimmed: XMLText {
    var (low, high): (Int, Int) = (0, count)
    while low < high && start[low] <= 0x20 { low += 1 }
    while low < high && start[high - 1] <= 0x20 { high -= 1 }
    return XMLText(start: start + low, count: high - low)
  }

  package var string: String { String(decoding: UnsafeBufferPointer(start: start, count: count), as: UTF8.self) }

  @inlinable package func hasPrefix(_ literal: StaticString) -> Bool {
    part(from: 0, to: literal.utf8CodeUnitCount) == literal
  }

  /// Where `literal` next begins.
  @inlinable package func find(_ literal: StaticString, from low: Int = 0) -> Int? {
    var index: Int = Swift.max(low, 0)
    while index < count,
      let found: UnsafeMutableRawPointer = memchr(start + index, Int32(literal.utf8Start[0]), count - index)
    {
      index = UnsafeRawPointer(found) - UnsafeRawPointer(start)
      if part(from: index).hasPrefix(literal) { return index }
      index += 1
    }
    return nil
  }

  @inlinable package static func == (a: XMLText, b: XMLText) -> Bool {
    a.count == b.count && memcmp(a.start, b.start, a.count) == 0
  }

  @inlinable @inline(__always) package static func == (text: XMLText, literal: StaticString) -> Bool {
    text == XMLText(literal)
  }

  @inlinable @inline(__always) package static func ~= (literal: StaticString, text: XMLText) -> Bool {
    text == literal
  }

  @inlinable package func hash(into hasher: inout Hasher) {
    hasher.combine(bytes: UnsafeRawBufferPointer(start: start, count: count))
  }
}
