/// One value or key of a JSON text. The reader lists the tokens in the order in which they are written, so a list's
/// items follow it, and so do an object's keys, each before its value.
struct JSONToken {
  enum Content {
    case null
    case bool(Bool)
    case integer(Double)
    /// A number that is written with a point or an exponent.
    case float(Double)
    /// Where the characters lie in the reader's `characters`.
    case string(Range<Int32>)
    /// `end` is the index of the first token that follows the list and all that it holds.
    case array(end: Int32)
    /// Most keys that the object lacks have none of the `initials` of those that it has.
    case object(end: Int32, initials: InitialSet)
  }

  var content: Content
  /// A key's first byte, or zero if it is empty.
  var initial: UInt8 = 0
  /// Where the token starts in the text. No file that Whorl reads comes near 2 GB.
  let offset: Int32
}

/// Some first bytes of keys. It tells only the letters apart, so it may seem to hold more than it does.
struct InitialSet {
  private var bits: UInt32 = 0

  mutating func insert(_ initial: UInt8) { bits |= 1 &<< UInt32(initial) }

  func mayContain(_ initial: UInt8) -> Bool { bits & 1 &<< UInt32(initial) != 0 }
}

extension [JSONToken] {
  /// The index of the first token after the value at `index`.
  func end(ofValueAt index: Int) -> Int {
    switch self[index].content {
    case .array(let end), .object(let end, _): Int(end)
    default: index + 1
    }
  }
}

extension [UInt8] {
  subscript(range: Range<Int32>) -> ArraySlice<UInt8> { self[Int(range.lowerBound)..<Int(range.upperBound)] }
}
