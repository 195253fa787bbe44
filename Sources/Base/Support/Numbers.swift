extension Double {
  /// The most decimals that are ever written.
  package static let maximumDecimals: Int = 12

  /// Ten to the power of `exponent`, exactly, for exponents from 0 to 22.
  package static func powerOfTen(_ exponent: Int) -> Double {
    var power: Double = 1
    for _ in 0..<exponent { power *= 10 }
    return power
  }

  /// The exponent of the least of 1, 10, 100 and so on that is not below it.
  package var decadesAboveOne: Int {
    var (power, exponent): (Double, Int) = (1, 0)
    while power < self { (power, exponent) = (power * 10, exponent + 1) }
    return exponent
  }

  package func rounded(decimals: Int) -> Double {
    let scale: Double = .powerOfTen(decimals)
    return (self * scale).rounded() / scale
  }

  /// The number for a message or a label: at most six decimals, and an exponent only if it is huge or tiny.
  package var plain: String {
    guard self == 0 || (1e-5..<1e15).contains(abs(self)) else { return description }
    var text: TextBuffer = TextBuffer()
    text.add(self, decimals: 6)
    return text.string
  }

  /// Reads `-12.5` and the like exactly and quickly. Nil for any other form, and beyond 15 digits.
  package init?(shortDecimal bytes: some Sequence<UInt8>) {
    var (mantissa, digits, point, sign): (Int, Int, Int?, Double) = (0, 0, nil, 1)
    for byte in bytes {
      if byte &- 0x30 < 10 && digits < 15 {
        (mantissa, digits) = (mantissa &* 10 &+ Int(byte &- 0x30), digits &+ 1)
      } else if byte == 0x2E && point == nil {
        point = digits
      } else if byte == 0x2D && digits == 0 && point == nil && sign > 0 {
        sign = -1
      } else {
        return nil
      }
    }
    guard digits > 0 else { return nil }
    self = point.map { sign * Double(mantissa) / .powerOfTen(digits - $0) } ?? sign * Double(mantissa)
  }
}
