import Foundation

extension Color {
  /// Reads a CSS colour: a name, `transparent`, three to eight hex digits, `rgb()`, `rgba()`, `hsl()` or `hsla()`.
  package init?(css text: some StringProtocol) {
    let bytes: [UInt8] = text.utf8.map { $0 &- 0x41 < 26 ? $0 | 0x20 : $0 }
    if bytes.first == UInt8(ascii: "#") {
      self.init(hexDigits: bytes.dropFirst())
    } else if let open: Int = bytes.firstIndex(of: UInt8(ascii: "(")), bytes.last == UInt8(ascii: ")") {
      self.init(
        function: String(decoding: bytes[..<open], as: UTF8.self),
        arguments: String(decoding: bytes[(open + 1)...].dropLast(), as: UTF8.self))
    } else if bytes.elementsEqual("transparent".utf8) {
      self = .clear
    } else {
      guard let hex: UInt32 = Color.cssNames[String(decoding: bytes, as: UTF8.self)] else { return nil }
      self.init(hex: hex)
    }
  }

  private init?(hexDigits: ArraySlice<UInt8>) {
    guard [3, 4, 6, 8].contains(hexDigits.count) else { return nil }
    var value: UInt32 = 0
    for byte in hexDigits {
      guard byte &- 0x30 < 10 || byte &- 0x61 < 6 else { return nil }
      let digit: UInt32 = UInt32(byte < 0x61 ? byte - 0x30 : byte - 0x57)
      value = hexDigits.count <= 4 ? value << 8 | digit * 17 : value << 4 | digit
    }
    if hexDigits.count % 3 == 0 { value = value << 8 | 255 }
    self.init(hex: value >> 8, alpha: Double(value & 255) / 255)
  }

  private init?(function: String, arguments: String) {
    var scanner: NumberScanner = NumberScanner(arguments)
    var values: [(number: Double, isPercent: Bool)] = []
    while scanner.peekPastSeparators() != nil {
      _ = values.count == 3 && scanner.take("/")
      guard let number: Double = scanner.number() else { return nil }
      if values.isEmpty && function.hasPrefix("hsl") && scanner.take("d") {
        guard scanner.take("e") && scanner.take("g") else { return nil }
      }
      values.append((number, scanner.take("%")))
    }
    guard values.count == 3 || values.count == 4 else { return nil }
    func fraction(_ index: Int, of whole: Double) -> Double {
      min(max(values[index].number / (values[index].isPercent ? 100 : whole), 0), 1)
    }
    let alpha: Double = values.count == 4 ? fraction(3, of: 1) : 1
    switch function {
    case "rgb", "rgba":
      self.init(red: fraction(0, of: 255), green: fraction(1, of: 255), blue: fraction(2, of: 255), alpha: alpha)
    case "hsl", "hsla":
      let lightness: Double = fraction(2, of: 100)
      let spread: Double = fraction(1, of: 100) * min(lightness, 1 - lightness)
      func channel(_ shift: Double) -> Double {
        let turned: Double = shift + values[0].number / 30
        let k: Double = turned - 12 * floor(turned / 12)
        return lightness - spread * max(-1, min(k - 3, 9 - k, 1))
      }
      self.init(red: channel(0), green: channel(8), blue: channel(4), alpha: alpha)
    default: return nil
    }
  }
}
