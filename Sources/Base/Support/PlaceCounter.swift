/// Turns offsets into UTF-8 text into places, for readers that do not count lines as they go.
package struct PlaceCounter {
  private var offset: Int
  private var place: SourceLocation

  package init(offset: Int = 0, place: SourceLocation = SourceLocation(line: 1)) {
    (self.offset, self.place) = (offset, place)
  }

  /// Offsets must not fall from one call to the next.
  package mutating func place(at target: Int, in text: UnsafeBufferPointer<UInt8>) -> SourceLocation {
    var (line, column): (Int, Int) = (place.line, place.column)
    for index in offset..<target {
      let byte: UInt8 = text[index]
      if byte == 0x0A || (byte == 0x0D && (index + 1 == text.count || text[index + 1] != 0x0A)) {
        (line, column) = (line + 1, 1)
      } else if byte & 0xC0 != 0x80 {
        column += 1
      }
    }
    (offset, place) = (target, SourceLocation(line: line, column: column))
    return place
  }
}
