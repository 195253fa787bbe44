/// Turns byte offsets in UTF-8 text into lines and columns. A line ends in LF, CRLF or CR.
///
/// The counter goes on from the offset that it was last asked for, so rising offsets cost one pass over the text in
/// all. A lower offset makes it count from the start again.
package struct LocationCounter {
  private let text: [UInt8]
  private let start: (offset: Int, location: SourceLocation)
  /// The current run of offsets, along which each byte is one column. A run ends at a line end, or at a byte that
  /// continues a character. No run is measured until a location is asked for.
  private var run: ClosedRange<Int>?
  private var locationOfRun: SourceLocation

  /// Counts from `offset`, whose `location` is already known.
  package init(_ text: [UInt8], from offset: Int = 0, at location: SourceLocation = SourceLocation(line: 1)) {
    self.text = text
    start = (offset, location)
    locationOfRun = location
  }

  /// The location of the byte at `offset`, which may also be the end of the text.
  package mutating func location(at offset: Int) -> SourceLocation {
    let run = if let run, run.contains(offset) { run } else { moveToRun(containing: offset) }
    return locationOfRun.advanced(by: offset - run.lowerBound)
  }

  private mutating func moveToRun(containing offset: Int) -> ClosedRange<Int> {
    var current =
      if let run, offset >= run.lowerBound { run } else { startRun(at: start.offset, location: start.location) }
    while offset > current.upperBound {
      let end = current.upperBound
      let next =
        UTF8.isContinuation(text[end])
        ? locationOfRun.advanced(by: end - current.lowerBound) : SourceLocation(line: locationOfRun.line + 1)
      current = startRun(at: end + 1, location: next)
    }
    return current
  }

  private mutating func startRun(at offset: Int, location: SourceLocation) -> ClosedRange<Int> {
    var end = firstUnusualByte(from: offset)
    while end < text.count && !UTF8.isContinuation(text[end]) && !endsLine(at: end) {
      end = firstUnusualByte(from: end + 1)
    }
    run = offset...end
    locationOfRun = location
    return offset...end
  }

  /// The offset of the next byte that is a control character or beyond ASCII, or else of the end.
  private func firstUnusualByte(from offset: Int) -> Int {
    // As signed numbers, the bytes beyond ASCII lie below the space too, so one comparison finds both kinds.
    text[offset...].firstIndex { Int8(bitPattern: $0) < Int8(UInt8(ascii: " ")) } ?? text.count
  }

  private func endsLine(at index: Int) -> Bool {
    switch text[index] {
    case UInt8(ascii: "\n"): true
    case UInt8(ascii: "\r"): index + 1 == text.count || text[index + 1] != UInt8(ascii: "\n")
    default: false
    }
  }
}
