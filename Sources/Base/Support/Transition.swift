/// Use `DecodedText(bytes).utf8`, and report its `note` for a scene or a table.
package enum TextDecoding {
  package static func utf8(from bytes: [UInt8]) throws(Diagnostic) -> [UInt8] { try DecodedText(bytes).utf8 }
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
