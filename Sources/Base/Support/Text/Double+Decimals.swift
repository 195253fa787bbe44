extension Double {
  /// The most decimals that are ever written.
  package static let maximumDecimals: Int = 12

  /// Ten to the power of `exponent`, exactly, for exponents from 0 to 22.
  package static func powerOfTen(_ exponent: Int) -> Double {
    var power = 1.0
    for _ in 0..<exponent { power *= 10 }
    return power
  }

  /// The exponent of the first of 1, 10, 100 and so on that is not below the number: 0 for 0.5, and 3 for 250.
  package var decadesAboveOne: Int {
    var power = 1.0
    var exponent = 0
    while power < self {
      power *= 10
      exponent += 1
    }
    return exponent
  }

  package func rounded(decimals: Int) -> Double {
    let scale = Double.powerOfTen(decimals)
    return (self * scale).rounded() / scale
  }

  /// The number for a message or a label: at most six decimals, and an exponent only if it is huge or tiny.
  package var plain: String {
    let ordinarySizes = 1e-5..<1e15
    guard self == 0 || ordinarySizes.contains(abs(self)) else { return description }

    var text = TextBuffer()
    text.add(self, decimals: 6)
    return text.string
  }
}
