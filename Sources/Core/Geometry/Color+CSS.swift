extension Color {
  /// Reads a CSS colour: a name, `transparent`, three to eight hex digits, `rgb()`, `hsl()`, `hwb()`, `lab()`, `lch()`,
  /// `oklab()`, `oklch()` or `color()`.
  package init?(css text: some StringProtocol) {
    let bytes = text.utf8.map(\.asciiLowercased)

    if bytes.first == UInt8(ascii: "#") {
      self.init(hexDigits: bytes.dropFirst())
    } else if let open = bytes.firstIndex(of: UInt8(ascii: "(")), bytes.last == UInt8(ascii: ")") {
      self.init(
        cssFunction: String(decoding: bytes[..<open], as: UTF8.self), arguments: bytes[(open + 1)...].dropLast())
    } else {
      self.init(cssName: String(decoding: bytes, as: UTF8.self))
    }
  }

  private init?(cssName name: String) {
    if name == "transparent" {
      self = .clear
    } else {
      guard let hex = Color.cssNames[name] else { return nil }
      self.init(hex: hex)
    }
  }

  /// Reads `rgb`, `rgba`, `rrggbb` or `rrggbbaa`, in lower case.
  private init?(hexDigits digits: ArraySlice<UInt8>) {
    let isShort = digits.count == 3 || digits.count == 4
    let hasAlpha = digits.count == 4 || digits.count == 8
    guard isShort || hasAlpha || digits.count == 6 else { return nil }

    var rgba: UInt32 = 0
    for digit in digits {
      guard let value = digit.hexValue else { return nil }
      rgba = rgba << 4 | value
      if isShort { rgba = rgba << 4 | value }
    }
    if !hasAlpha { rgba = rgba << 8 | 255 }
    self.init(hex: rgba >> 8, alpha: Double(rgba & 255) / 255)
  }
}

extension UInt8 {
  /// The value of a hex digit in lower case.
  fileprivate var hexValue: UInt32? {
    switch Unicode.Scalar(self) {
    case "0"..."9": UInt32(self - UInt8(ascii: "0"))
    case "a"..."f": UInt32(self - UInt8(ascii: "a")) + 10
    default: nil
    }
  }
}
