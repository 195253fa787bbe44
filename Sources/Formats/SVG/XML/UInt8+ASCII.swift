import WhorlGeometry

/// The classes of ASCII characters that XML, CSS and SMIL are written in.
extension UInt8 {
  /// XML allows no other control characters than tabs and line breaks, so all that is up to a space is white space.
  var isSpace: Bool { self <= UInt8(ascii: " ") }
  var isDigit: Bool { isBetween("0", "9") }
  var isLetter: Bool { asciiLowercased.isBetween("a", "z") }
  var isHexDigit: Bool { isDigit || asciiLowercased.isBetween("a", "f") }
  var isSign: Bool { self == UInt8(ascii: "+") || self == UInt8(ascii: "-") }
  var isQuote: Bool { self == UInt8(ascii: "\"") || self == UInt8(ascii: "'") }
  /// Whether a name in CSS may have this byte.
  var isInIdentifier: Bool {
    isLetter || isDigit || self == UInt8(ascii: "-") || self == UInt8(ascii: "_") || !UTF8.isASCII(self)
  }

  private func isBetween(_ first: Unicode.Scalar, _ last: Unicode.Scalar) -> Bool {
    self >= UInt8(ascii: first) && self <= UInt8(ascii: last)
  }
}
