import WhorlGeometry

/// A length as a file gives it.
enum SVGLength {
  /// A length in user units, which are pixels.
  case absolute(Double)
  /// A percentage, as a fraction of something that is known only where the length is used.
  case fraction(Double)

  /// What 100% is: the viewport's width, its height, or the root of their mean square.
  enum Axis { case x, y, diagonal }

  /// Reads text that is one length and nothing else.
  init?(_ text: XMLText, fonts: FontSizes = .init()) {
    var scanner = NumberScanner(text.trimmed)
    guard let length = SVGLength(from: &scanner, fonts: fonts), scanner.isAtEnd else { return nil }
    self = length
  }

  /// Reads text that is a list of lengths and nothing else.
  static func list(in text: XMLText, fonts: FontSizes) -> [SVGLength]? {
    var scanner = NumberScanner(text.trimmed)
    var lengths: [SVGLength] = []
    while !scanner.isAtEnd {
      guard let length = SVGLength(from: &scanner, fonts: fonts) else { return nil }
      lengths.append(length)
      scanner.skipSeparator()
    }
    return lengths
  }

  private init?(from scanner: inout NumberScanner, fonts: FontSizes) {
    guard let number = scanner.strictNumber() else { return nil }
    if scanner.take("%") {
      self = .fraction(number / 100)
    } else {
      guard let unit = Self.pixels(per: scanner.letters().lowercased, fonts: fonts), (number * unit).isFinite else {
        return nil
      }
      self = .absolute(number * unit)
    }
  }

  /// CSS has 96 pixels to the inch.
  private static func pixels(per unit: XMLText, fonts: FontSizes) -> Double? {
    switch unit {
    case "", "px": 1
    case "in": 96
    case "cm": 96 / 2.54
    case "mm": 96 / 25.4
    case "q": 96 / 25.4 / 4
    case "pt": 96.0 / 72
    case "pc": 16
    case "em": fonts.em
    case "ex": fonts.em / 2
    case "rem": fonts.rem
    default: nil
    }
  }

  /// The pixels or the fraction, for where only the sign matters or both mean the same.
  var number: Double {
    switch self {
    case .absolute(let number), .fraction(let number): number
    }
  }

  /// The length in user units, where 100% is `whole`.
  func resolved(against whole: Double) -> Double {
    if case .fraction(let fraction) = self { fraction * whole } else { number }
  }

  /// The length in user units.
  func resolved(along axis: Axis, in viewport: Point) -> Double {
    guard case .fraction(let fraction) = self else { return number }
    switch axis {
    case .x: return fraction * viewport.x
    case .y: return fraction * viewport.y
    case .diagonal: return fraction * viewport.length / 2.0.squareRoot()
    }
  }
}

extension XMLText {
  /// The text as a number without a unit, or as a percentage, of which 100% is 1.
  var numberOrPercentage: Double? {
    if case .fraction(let fraction) = SVGLength(self) { fraction } else { number }
  }

  /// The text as a number or a percentage, held to the range 0 to 1.
  var fraction: Double? { numberOrPercentage.map { Swift.min(Swift.max($0, 0), 1) } }
}
