/// Turns byte offsets in UTF-8 text into lines and columns. A line ends in LF, CRLF or CR.
///
/// The counter goes on from the offset that it was last asked for, so rising offsets cost one pass over the text in
/// all. A lower offset makes it count from the start again.
package struct LocationCounter {
  private let text: [UInt8]
  private let start: (offset: Int, location: SourceLocation)
  private var last: (offset: Int, location: SourceLocation)

  /// Counts from `offset`, whose `location` is already known.
  package init(_ text: [UInt8], from offset: Int = 0, at location: SourceLocation = SourceLocation(line: 1)) {
    self.text = text
    start = (offset, location)
    last = start
  }

  /// The location of the byte at `offset`, which may also be the end of the text.
  package mutating func location(at offset: Int) -> SourceLocation {
    if offset < last.offset { last = start }

    var line = last.location.line
    var column = last.location.column
    for index in last.offset..<offset {
      if endsLine(at: index) {
        line += 1
        column = 1
      } else if !UTF8.isContinuation(text[index]) {
        column += 1
      }
    }

    last = (offset, SourceLocation(line: line, column: column))
    return last.location
  }

  private func endsLine(at index: Int) -> Bool {
    switch text[index] {
    case UInt8(ascii: "\n"): true
    case UInt8(ascii: "\r"): index + 1 == text.count || text[index + 1] != UInt8(ascii: "\n")
    default: false
    }
  }
}
