extension XMLText {
  /// Lends the text with an address's `%20` escapes decoded and the backslashes of CSS and SMIL taken out.
  package func withDecodedEscapes<Result>(_ body: (XMLText) -> Result?) -> Result? {
    var (bytes, index): ([UInt8], Int) = ([], 0)
    while index < count {
      if self[index] == UInt8(ascii: "%"),
        let byte: UInt8 = UInt8(part(from: index + 1, to: index + 3).string, radix: 16)
      {
        bytes.append(byte)
        index += 2
      } else if self[index] != UInt8(ascii: "\\") {
        bytes.append(self[index])
      }
      index += 1
    }
    return bytes.withUnsafeBufferPointer { buffer in
      buffer.baseAddress.flatMap { body(XMLText(start: $0, count: buffer.count)) }
    }
  }
}
