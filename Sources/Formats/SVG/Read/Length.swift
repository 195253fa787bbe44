import WhorlGeometry

/// A length in user units, or a share of something that is known only where it is used.
struct Length {
  /// What 100% is: the viewport's width, its height, or the root of their mean square.
  enum Axis { case x, y, diagonal }

  var value: Double
  var isShare: Bool = false

  func resolved(_ axis: Axis, in viewport: Point) -> Double {
    guard isShare else { return value }
    switch axis {
    case .x: return value * viewport.x
    case .y: return value * viewport.y
    case .diagonal: return value * viewport.length / 2.0.squareRoot()
    }
  }
}

extension ValueScanner {
  mutating func length(fontSize: Double) -> Length? {
    guard let number: Double = number() else { return nil }
    if take("%") { return Length(value: number / 100, isShare: true) }
    let unit: Double
    switch letters() {
    case "", "px": unit = 1
    case "in": unit = 96
    case "cm": unit = 96 / 2.54
    case "mm": unit = 96 / 25.4
    case "pt": unit = 96 / 72
    case "pc": unit = 16
    case "em": unit = fontSize
    case "ex": unit = fontSize / 2
    case "rem": unit = Style.defaultFontSize
    default: return nil
    }
    return (number * unit).isFinite ? Length(value: number * unit) : nil
  }
}

extension XMLText {
  func lengths(fontSize: Double) -> [Length]? {
    var (scanner, result): (ValueScanner, [Length]) = (ValueScanner(trimmed), [])
    while !scanner.isAtEnd {
      guard let length: Length = scanner.length(fontSize: fontSize) else { return nil }
      result.append(length)
      scanner.skipSeparator()
    }
    return result
  }

  func length(fontSize: Double = Style.defaultFontSize) -> Length? {
    var scanner: ValueScanner = ValueScanner(trimmed)
    let length: Length? = scanner.length(fontSize: fontSize)
    return scanner.isAtEnd ? length : nil
  }

  /// A number or a percentage, held to the range 0 to 1.
  var fraction: Double? { length().map { Swift.min(Swift.max($0.value, 0), 1) } }
}
