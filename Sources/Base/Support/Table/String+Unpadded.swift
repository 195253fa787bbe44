extension String {
  /// The text without the white space around it, including the invisible characters that come with pasted text.
  package var unpadded: String {
    guard let first = utf8.first, let last = utf8.last else { return self }
    if first.isVisibleASCII && last.isVisibleASCII { return self }

    var rest = unicodeScalars.drop(while: \.isPadding)
    while rest.last?.isPadding == true { rest = rest.dropLast() }
    return String(rest)
  }
}

extension Unicode.Scalar {
  fileprivate var isPadding: Bool {
    let zeroWidthSpace: Self = "\u{200B}"
    let byteOrderMark: Self = "\u{FEFF}"
    return self <= " " || properties.isWhitespace || self == zeroWidthSpace || self == byteOrderMark
  }
}

extension UInt8 {
  var isSpaceOrControl: Bool { self <= UInt8(ascii: " ") }
  var isVisibleASCII: Bool { !isSpaceOrControl && UTF8.isASCII(self) }
  var isLineBreak: Bool { self == UInt8(ascii: "\n") || self == UInt8(ascii: "\r") }
}
