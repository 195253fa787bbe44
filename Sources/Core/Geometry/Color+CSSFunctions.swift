import Foundation

extension Color {
  /// What 100% of a, b or chroma is, in each function that has them.
  private static let fullLabAxis: Double = 125.0
  private static let fullLabChroma: Double = 150.0
  private static let fullOklabAxis: Double = 0.4

  /// Reads one of CSS's colour functions. The name and the text between the brackets are in lower case.
  init?(cssFunction name: String, arguments text: ArraySlice<UInt8>) {
    var scanner = NumberScanner(text)
    let space = name == "color" ? ColorSpace(takenFrom: &scanner) : nil
    let takesCommas = name == "rgb" || name == "rgba" || name == "hsl" || name == "hsla"
    guard takesCommas || !text.contains(UInt8(ascii: ",")),
      let first = ColorArgument(takenFrom: &scanner),
      let second = ColorArgument(takenFrom: &scanner),
      let third = ColorArgument(takenFrom: &scanner),
      let alpha = Self.takeAlpha(from: &scanner, needsSlash: !takesCommas)
    else { return nil }

    // Only a hue is an angle. It comes last in `lch()` and `oklch()`, and first in `hsl()` and `hwb()`.
    let startsWithHue = name == "hsl" || name == "hsla" || name == "hwb"
    let endsWithHue = name == "lch" || name == "oklch"
    guard (startsWithHue || !first.isAngle) && !second.isAngle && (endsWithHue || !third.isAngle) else { return nil }

    switch name {
    case "rgb", "rgba":
      self.init(
        red: first.fraction(of: 255), green: second.fraction(of: 255), blue: third.fraction(of: 255), alpha: alpha)
    case "hsl", "hsla":
      self.init(
        hue: first.number, saturation: second.fraction(of: 100), lightness: third.fraction(of: 100), alpha: alpha)
    case "hwb":
      self.init(
        hue: first.number, whiteness: second.fraction(of: 100), blackness: third.fraction(of: 100), alpha: alpha)
    case "lab":
      let a = second.amount(of: Self.fullLabAxis)
      let b = third.amount(of: Self.fullLabAxis)
      self.init(lab: SIMD3(100 * first.fraction(of: 100), a, b), alpha: alpha)
    case "lch":
      let (a, b) = Self.axes(chroma: second.amount(of: Self.fullLabChroma), hue: third.number)
      self.init(lab: SIMD3(100 * first.fraction(of: 100), a, b), alpha: alpha)
    case "oklab":
      let a = second.amount(of: Self.fullOklabAxis)
      let b = third.amount(of: Self.fullOklabAxis)
      self.init(oklab: SIMD3(first.fraction(of: 1), a, b), alpha: alpha)
    case "oklch":
      let (a, b) = Self.axes(chroma: second.amount(of: Self.fullOklabAxis), hue: third.number)
      self.init(oklab: SIMD3(first.fraction(of: 1), a, b), alpha: alpha)
    default:
      guard let space else { return nil }
      self.init(SIMD3(first.amount(of: 1), second.amount(of: 1), third.amount(of: 1)), in: space, alpha: alpha)
    }
  }

  /// Takes all that follows the third argument. The alpha is 1 if that is nothing, and nil if it is no alpha.
  private static func takeAlpha(from scanner: inout NumberScanner, needsSlash: Bool) -> Double? {
    guard scanner.peekPastSeparators() != nil else { return 1 }
    guard scanner.take("/") || !needsSlash, let alpha = ColorArgument(takenFrom: &scanner) else { return nil }
    return scanner.peekPastSeparators() == nil && !alpha.isAngle ? alpha.fraction(of: 1) : nil
  }

  /// A chroma and a hue in degrees as Lab's a and b. A negative chroma counts as none.
  private static func axes(chroma: Double, hue: Double) -> (a: Double, b: Double) {
    let radius = max(chroma, 0)
    let angle = hue / 180 * .pi
    return (radius * cos(angle), radius * sin(angle))
  }
}

/// One number between the brackets of a colour function.
private struct ColorArgument {
  /// Larger amounts are held to this, so that their cubes stay finite. No colour comes near it.
  private static let largestAmount: Double = 1e6

  /// An angle is in degrees.
  private(set) var number: Double = 0.0
  private(set) var isAngle: Bool = false
  private var isPercentage: Bool = false

  /// Takes a number, a percentage, an angle, or `none`, which counts as 0.
  init?(takenFrom scanner: inout NumberScanner) {
    guard let written = scanner.number() else {
      guard scanner.take(word: "none") else { return nil }
      return
    }

    isPercentage = scanner.take("%")
    let unit = isPercentage ? nil : scanner.takeAngleUnit()
    isAngle = unit != nil
    number = written * (unit ?? 1)
    guard number.isFinite else { return nil }
  }

  /// The number as a part of `whole`, held to the range 0 to 1.
  func fraction(of whole: Double) -> Double {
    min(max(number / (isPercentage ? 100 : whole), 0), 1)
  }

  /// The number itself, or that percentage of `whole`.
  func amount(of whole: Double) -> Double {
    let amount = isPercentage ? number / 100 * whole : number
    return min(max(amount, -Self.largestAmount), Self.largestAmount)
  }
}

extension ColorSpace {
  /// Takes the name that `color()` starts with.
  fileprivate init?(takenFrom scanner: inout NumberScanner) {
    scanner.skipSpace()
    let word = scanner.bytes[scanner.offset...].prefix { $0 > UInt8(ascii: " ") }
    scanner.offset = word.endIndex

    let name = String(decoding: word, as: UTF8.self)
    self.init(rawValue: name == "xyz" ? "xyz-d65" : name)
  }
}

extension NumberScanner {
  /// Takes one of CSS's units of angle, in lower case, if one comes next. Returns the degrees in that unit.
  package mutating func takeAngleUnit() -> Double? {
    guard let next, next >= UInt8(ascii: "a") else { return nil }
    if take(word: "deg") { return 1 }
    if take(word: "grad") { return 0.9 }
    if take(word: "rad") { return 180 / .pi }
    return take(word: "turn") ? 360 : nil
  }

  fileprivate mutating func take(word: String) -> Bool {
    guard bytes[offset...].starts(with: word.utf8) else { return false }
    offset += word.utf8.count
    return true
  }
}
