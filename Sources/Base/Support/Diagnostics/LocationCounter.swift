/// Turns byte offsets in UTF-8 text into lines and columns. A line ends in LF, CRLF or CR.
///
/// The counter goes on from the offset that it was last asked for, so rising offsets cost one pass over the text in
/// all. A lower offset makes it count from the start again.
package struct LocationCounter {
  private let text: [UInt8]
  private let start: (offset: Int, location: SourceLocation)
  /// The current run of offsets, along which each byte is one column. A run ends at a line end, or at a byte that
  /// continues a character.
  private var run = 0...0
  private var locationOfRun: SourceLocation

  /// Counts from `offset`, whose `location` is already known.
  package init(_ text: [UInt8], from offset: Int = 0, at location: SourceLocation = SourceLocation(line: 1)) {
    self.text = text
    start = (offset, location)
    locationOfRun = location
    startRun(at: offset, location: location)
  }

  /// The location of the byte at `offset`, which may also be the end of the text.
  package mutating func location(at offset: Int) -> SourceLocation {
    if !run.contains(offset) { moveToRun(containing: offset) }
    return locationOfRun.advanced(by: offset - run.lowerBound)
  }

  private mutating func moveToRun(containing offset: Int) {
    if offset < run.lowerBound { startRun(at: start.offset, location: start.location) }
    while offset > run.upperBound {
      let end = run.upperBound
      if UTF8.isContinuation(text[end]) {
        startRun(at: end + 1, location: locationOfRun.advanced(by: end - run.lowerBound))
      } else {
        startRun(at: end + 1, location: SourceLocation(line: locationOfRun.line + 1))
      }
    }
  }

  private mutating func startRun(at offset: Int, location: SourceLocation) {
    let end = (offset..<text.count).first { index in
      let isPrintableASCII = (UInt8(ascii: " ")...UInt8(ascii: "~")).contains(text[index])
      return !isPrintableASCII && (UTF8.isContinuation(text[index]) || endsLine(at: index))
    }
    run = offset...(end ?? text.count)
    locationOfRun = location
  }

  private func endsLine(at index: Int) -> Bool {
    switch text[index] {
    case UInt8(ascii: "\n"): true
    case UInt8(ascii: "\r"): index + 1 == text.count || text[index + 1] != UInt8(ascii: "\n")
    default: false
    }
  }
}
