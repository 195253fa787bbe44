import WhorlSupport

/// Turns byte offsets into lines and columns. It does no work until it is asked.
struct SourceMap {
  private static let stride: Int = 1024
  private let bytes: [UInt8]
  /// The place of every `stride`th byte, as far as has been needed.
  private var milestones: [SourceLocation] = []

  init(_ bytes: [UInt8]) { self.bytes = bytes }

  mutating func place(at offset: Int) -> SourceLocation {
    let offset: Int = min(max(offset, 0), bytes.count)
    if milestones.isEmpty { milestones = [SourceLocation(line: 1)] }
    while milestones.count <= offset / Self.stride {
      milestones.append(place(at: milestones.count * Self.stride, from: milestones.count - 1))
    }
    return place(at: offset, from: offset / Self.stride)
  }

  private func place(at offset: Int, from milestone: Int) -> SourceLocation {
    bytes[(milestone * Self.stride)..<offset].reduce(milestones[milestone]) { place, byte in
      byte == 0x0A ? SourceLocation(line: place.line + 1) : place.advanced(by: byte & 0xC0 == 0x80 ? 0 : 1)
    }
  }

  /// `name` has no prefix, and matches with any.
  func offset(ofAttribute name: XMLText, inTagAt opening: Int) -> Int? {
    var index: Int = opening
    while index < bytes.count && bytes[index] != UInt8(ascii: ">") {
      if bytes[index] == UInt8(ascii: "\"") || bytes[index] == UInt8(ascii: "'") {
        index = bytes[(index + 1)...].firstIndex(of: bytes[index]) ?? bytes.count
      } else if bytes[index] > 0x20 && index > opening && bytes[index - 1] <= 0x20 {
        let word: ArraySlice<UInt8> = bytes[index...].prefix { $0 > 0x20 && $0 != UInt8(ascii: "=") }
        if word.split(separator: UInt8(ascii: ":")).last?.elementsEqual(name) == true { return index }
      }
      index += 1
    }
    return nil
  }
}
