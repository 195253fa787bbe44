// Old spellings, and what replaces them.
//
// JSONTape is going too: use `JSON(outlineOf:)` to tell what a file is, `JSON.rootOffset(in:)` for where the root
// starts, and `JSON(utf8:dialect: .lenient)` for a relaxed read that lets a key repeat.

/// Use `DecodedText(bytes).utf8`, and report its `note` for a scene or a table.
package enum TextDecoding {
  package static func utf8(from bytes: [UInt8]) throws(Diagnostic) -> [UInt8] { try DecodedText(bytes).utf8 }
}

/// Use `LocationCounter`, for XML too.
package struct PlaceCounter {
  private var offset: Int
  private var place: SourceLocation

  package init(offset: Int = 0, place: SourceLocation = SourceLocation(line: 1)) {
    self.offset = offset
    self.place = place
  }

  package mutating func place(at target: Int, in text: UnsafeBufferPointer<UInt8>) -> SourceLocation {
    var counter = LocationCounter(Array(text[offset..<min(target + 1, text.count)]), at: place)
    place = counter.location(at: target - offset)
    offset = target
    return place
  }
}

extension DecimalCommaEvidence {
  package mutating func note(_ cell: UnsafeBufferPointer<UInt8>) { learn(from: String(decoding: cell, as: UTF8.self)) }
}

extension Double {
  /// Use `Double(String)`.
  package init?(shortDecimal bytes: some Sequence<UInt8>) {
    guard bytes.allSatisfy({ $0.isASCIIDigit || ".-".utf8.contains($0) }) else { return nil }
    self.init(String(decoding: Array(bytes), as: UTF8.self))
  }
}

/// A buffer is only added to. Build a tree, and print it once.
extension TextBuffer {
  package var view: UnsafeBufferPointer<UInt8> { UnsafeBufferPointer(start: storage, count: count) }

  package mutating func remove(_ range: Range<Int>) {
    guard let storage else { return }
    (storage + range.lowerBound).update(from: storage + range.upperBound, count: count - range.upperBound)
    count -= range.count
  }

  package mutating func insert(at offset: Int, _ print: (inout TextBuffer) -> Void) {
    let end = count
    print(&self)
    var all = UnsafeMutableBufferPointer(start: storage, count: count)
    all[offset..<end].reverse()
    all[end...].reverse()
    all[offset...].reverse()
  }
}
