extension Color {
  /// Reads a CSS colour: a name, `transparent`, three to eight hex digits, `rgb()`, `rgba()`, `hsl()` or `hsla()`.
  package init?(css text: some StringProtocol) {
    let bytes = text.utf8.map(\.asciiLowercased)

    if bytes.first == UInt8(ascii: "#") {
      self.init(hexDigits: bytes.dropFirst())
    } else if let open = bytes.firstIndex(of: UInt8(ascii: "(")), bytes.last == UInt8(ascii: ")") {
      self.init(function: String(decoding: bytes[..<open], as: UTF8.self), arguments: bytes[(open + 1)...].dropLast())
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

  private init?(function: String, arguments text: ArraySlice<UInt8>) {
    let isHSL = function == "hsl" || function == "hsla"
    guard isHSL || function == "rgb" || function == "rgba" else { return nil }
    guard let values = ColorArgument.list(in: text, startsWithHue: isHSL) else { return nil }
    guard values.count == 3 || values.count == 4 else { return nil }

    let alpha = values.count == 4 ? values[3].fraction(of: 1) : 1
    if isHSL {
      self.init(
        hue: values[0].number, saturation: values[1].fraction(of: 100), lightness: values[2].fraction(of: 100),
        alpha: alpha)
    } else {
      self.init(
        red: values[0].fraction(of: 255), green: values[1].fraction(of: 255), blue: values[2].fraction(of: 255),
        alpha: alpha)
    }
  }

  /// The conversion of CSS Color 4, which measures the hue in twelfths of a turn. `hue` is in degrees.
  private init(hue: Double, saturation: Double, lightness: Double, alpha: Double) {
    let amplitude = saturation * min(lightness, 1 - lightness)
    func channel(shiftedBy twelfths: Double) -> Double {
      let turned = twelfths + hue / 30
      let k = turned - 12 * (turned / 12).rounded(.down)
      return lightness - amplitude * max(-1, min(k - 3, 9 - k, 1))
    }
    self.init(red: channel(shiftedBy: 0), green: channel(shiftedBy: 8), blue: channel(shiftedBy: 4), alpha: alpha)
  }
}

/// One number between the brackets of `rgb()` or `hsl()`.
private struct ColorArgument {
  let number: Double
  let isPercentage: Bool

  /// The number as a part of `whole`, held to the range 0 to 1.
  func fraction(of whole: Double) -> Double {
    min(max(number / (isPercentage ? 100 : whole), 0), 1)
  }

  /// Reads numbers parted by commas or spaces. A slash may come before the fourth, and `deg` after a hue.
  static func list(in text: ArraySlice<UInt8>, startsWithHue: Bool) -> [ColorArgument]? {
    var scanner = NumberScanner(text)
    var arguments: [ColorArgument] = []
    while scanner.peekPastSeparators() != nil {
      if arguments.count == 3 { _ = scanner.take("/") }
      guard let number = scanner.number() else { return nil }
      if startsWithHue && arguments.isEmpty && text[scanner.offset...].starts(with: "deg".utf8) {
        scanner.offset += "deg".utf8.count
      }
      arguments.append(ColorArgument(number: number, isPercentage: scanner.take("%")))
    }
    return arguments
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
