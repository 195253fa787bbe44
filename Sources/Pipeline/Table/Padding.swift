extension String {
  /// Without the white space around it, including the invisible characters that come with pasted text.
  package var unpadded: String {
    func isPadding(_ scalar: Unicode.Scalar) -> Bool {
      guard !scalar.isASCII else { return scalar.value <= 0x20 }
      return scalar.properties.isWhitespace || scalar == "\u{200B}" || scalar == "\u{FEFF}"
    }
    func isPlain(_ byte: UInt8?) -> Bool { (0x21..<0x80).contains(byte ?? 0x21) }
    if isPlain(utf8.first) && isPlain(utf8.last) { return self }
    var rest: Substring.UnicodeScalarView = unicodeScalars.drop(while: isPadding)
    while let last: Unicode.Scalar = rest.last, isPadding(last) { rest = rest.dropLast() }
    return String(rest)
  }
}
