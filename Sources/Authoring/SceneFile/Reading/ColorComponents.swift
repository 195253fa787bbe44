import WhorlGeometry
import WhorlSupport

/// The labelled numbers of an initializer such as `Color(red:green:blue:)` or `UIColor(white:alpha:)`.
struct ColorComponents {
  private enum Component: String {
    case red, green, blue, white, hue, saturation, brightness, opacity

    /// Swift's channels may pass 0 and 1 a little, for colours outside sRGB. More than this is a forgotten `/255`.
    var range: ClosedRange<Double> {
      switch self {
      case .red, .green, .blue, .white: -1...2
      case .hue, .saturation, .brightness, .opacity: 0...1
      }
    }
  }

  private static let formsHint: String = "give red, green and blue; or white; or hue, saturation and brightness"

  /// The labels that `UIColor`, `NSColor` and `CGColor` have besides SwiftUI's.
  private static let otherLabels: [String: Component] = [
    "alpha": .opacity,
    "srgbRed": .red, "displayP3Red": .red, "deviceRed": .red, "calibratedRed": .red,
    "gray": .white, "deviceWhite": .white, "calibratedWhite": .white,
    "deviceHue": .hue, "calibratedHue": .hue,
  ]

  /// Where the first label is.
  private let location: SourceLocation
  private var numbers: [Component: Double] = [:]
  /// The colour space that a label names.
  private var labelledSpace: ColorSpace?

  init(at location: SourceLocation) {
    self.location = location
  }

  mutating func add(
    _ label: String, at labelLocation: SourceLocation, number: Double, at numberLocation: SourceLocation
  ) throws(Diagnostic) {
    guard let component = Component(rawValue: label) ?? Self.otherLabels[label] else {
      let hint = label == "hex" ? "write the digits alone, as in \"#32ADE6\"" : Self.formsHint
      throw .error("a colour has no argument \(label.quoted)", at: labelLocation, hint: hint)
    }
    guard numbers[component] == nil else {
      throw .error("'\(component)' is given twice", at: labelLocation, hint: "remove one of them")
    }
    guard component.range.contains(number) else {
      throw .error(
        "\(label) is a number from 0 to 1, not \(number.plain)", at: numberLocation,
        hint: "divide it by its scale, as in 50/255 or 210/360")
    }

    numbers[component] = number
    if label == "displayP3Red" { labelledSpace = .displayP3 }
  }

  func color(in space: ColorSpace) throws(Diagnostic) -> Color {
    let alpha = numbers[.opacity] ?? 1
    if let channels = numbers(ofExactly: [.red, .green, .blue]) {
      return Color(SIMD3(channels), in: labelledSpace ?? space, alpha: alpha)
    }
    if let white = numbers(ofExactly: [.white]) {
      return Color(SIMD3(repeating: white[0]), in: space, alpha: alpha)
    }
    if let parts = numbers(ofExactly: [.hue, .saturation, .brightness]) {
      return Color(hue: 360 * parts[0], saturation: parts[1], brightness: parts[2], alpha: alpha)
    }
    throw .error("these arguments do not make a colour", at: location, hint: Self.formsHint)
  }

  /// The numbers of these components, if all of them are given and no other but the opacity.
  private func numbers(ofExactly components: [Component]) -> [Double]? {
    let given = Set(numbers.keys).subtracting([.opacity])
    return given == Set(components) ? components.compactMap { numbers[$0] } : nil
  }
}
