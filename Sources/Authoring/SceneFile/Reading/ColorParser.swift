import WhorlExpression
import WhorlGeometry
import WhorlScene
import WhorlSupport

/// Reads the text of a colour: one of CSS or of Swift, followed by any number of modifiers such as `.opacity(0.5)`.
/// An error's place is a column of that text, on line 1.
struct ColorParser {
  /// How many colours may enclose each other, as in `Color(UIColor(…))`. The limit keeps the recursion short.
  private static let deepestNesting: Int = 8
  /// The labels of the initializers that wrap another colour, as in `Color(uiColor: .label)`.
  private static let wrappingLabels: [String] = ["uiColor", "nsColor", "cgColor"]

  private let text: String
  private var scanner: ExpressionScanner
  private var depth: Int = 0

  static func color(in text: String) throws(Diagnostic) -> SceneColor {
    var parser = ColorParser(text: text, scanner: ExpressionScanner(text))
    let color = try parser.color(among: .swiftUI)

    parser.scanner.skipSpace()
    guard parser.scanner.isAtEnd else { throw SceneColor.unknown(text) }
    return color
  }

  private mutating func color(among palette: SceneColor.Palette) throws(Diagnostic) -> SceneColor {
    depth += 1
    defer { depth -= 1 }
    guard depth <= Self.deepestNesting else { throw expected("at most \(Self.deepestNesting) levels of brackets") }

    var color = try scanner.take(".") ? member(of: palette) : colorStartingWithName()
    while scanner.take(".") { color = try modified(color) }
    return color
  }

  private mutating func colorStartingWithName() throws(Diagnostic) -> SceneColor {
    let start = scanner.offset
    var name = takeName()
    if (name == "SwiftUI" || name == "UIKit" || name == "AppKit") && scanner.take(".") { name = takeName() }

    switch name {
    case "Color": return try color(ofType: .swiftUI)
    case "UIColor", "NSColor", "CGColor", "#colorLiteral": return try color(ofType: .uiKit)
    case "none": return .clear
    default:
      if scanner.peek() == UInt8(ascii: "(") && name.lowercased() == "light-dark" { return try appearances() }
      scanner.offset = start
      return try cssColor()
    }
  }

  // MARK: CSS

  private mutating func cssColor() throws(Diagnostic) -> SceneColor {
    var spelling = takeName()
    if scanner.peek() == UInt8(ascii: "(") {
      spelling += scanner.take { $0 != UInt8(ascii: ")") }
      if scanner.take(")") { spelling += ")" }
    }

    guard let color = Color(css: spelling) else { throw SceneColor.unknown(depth == 1 ? text : spelling) }
    return SceneColor(color)
  }

  /// Reads the brackets of `light-dark()`.
  private mutating func appearances() throws(Diagnostic) -> SceneColor {
    try require("(")
    let first = try color(among: .swiftUI)
    try require(",")
    let second = try color(among: .swiftUI)
    try require(")")
    return SceneColor(light: first.light, dark: second.dark)
  }

  // MARK: Swift

  /// Reads what follows a type's name: a member, or the arguments of an initializer.
  private mutating func color(ofType palette: SceneColor.Palette) throws(Diagnostic) -> SceneColor {
    try scanner.take(".") ? member(of: palette) : initializer(of: palette)
  }

  private mutating func member(of palette: SceneColor.Palette) throws(Diagnostic) -> SceneColor {
    let name = takeName()
    return try name == "init" ? initializer(of: palette) : SceneColor(member: name, of: palette)
  }

  private mutating func initializer(of palette: SceneColor.Palette) throws(Diagnostic) -> SceneColor {
    try require("(")
    scanner.skipSpace()
    guard scanner.peek() != UInt8(ascii: "\"") else {
      throw .error(
        "a colour from an asset catalog cannot be read", at: scanner.location,
        hint: "write its value, such as \"#32ADE6\" or \"light-dark(#111, #eee)\"")
    }

    let space = takeColorSpace()
    let argumentStart = scanner.offset
    if let label = takeLabel(), !Self.wrappingLabels.contains(label) {
      scanner.offset = argumentStart
      return SceneColor(try components().color(in: space ?? .sRGB))
    }

    // `Color(…)` wraps a colour of UIKit, and `UIColor(…)` one of SwiftUI.
    let wrapped = try color(among: palette == .swiftUI ? .uiKit : .swiftUI)
    _ = scanner.take(",")
    try require(")")
    return wrapped
  }

  /// Takes a first argument such as `.displayP3`, with its comma, if there is one.
  private mutating func takeColorSpace() -> ColorSpace? {
    let spaces: [String: ColorSpace] = ["sRGB": .sRGB, "sRGBLinear": .linearSRGB, "displayP3": .displayP3]
    let start = scanner.offset
    var name = takeName()
    while scanner.take(".") { name = takeName() }
    if let space = spaces[name], scanner.take(",") { return space }

    scanner.offset = start
    return nil
  }

  /// Reads labelled numbers up to the closing bracket, which a comma may precede.
  private mutating func components() throws(Diagnostic) -> ColorComponents {
    var components = ColorComponents(at: scanner.location)
    repeat {
      if scanner.take(")") { return components }
      let labelLocation = scanner.location
      guard let label = takeLabel() else { throw expected("a label such as 'red:'") }

      scanner.skipSpace()
      let numberLocation = scanner.location
      guard let number = takeNumber() else { throw expected("a number") }
      try components.add(label, at: labelLocation, number: number, at: numberLocation)
    } while scanner.take(",")

    try require(")")
    return components
  }

  // MARK: Modifiers

  private mutating func modified(_ color: SceneColor) throws(Diagnostic) -> SceneColor {
    let start = scanner.offset
    switch takeName() {
    case "opacity": return color.opacity(try opacityArgument())
    case "withAlphaComponent": return color.replacingAlpha(with: try opacityArgument())
    case "cgColor": return color
    case "gradient" where color.isSolid: return color.gradient
    default:
      scanner.offset = start
      throw expected(color.isSolid ? "'opacity' or 'gradient'" : "'opacity'")
    }
  }

  private mutating func opacityArgument() throws(Diagnostic) -> Double {
    try require("(")
    let location = scanner.location
    guard let opacity = takeNumber(), (0...1).contains(opacity), scanner.take(")") else {
      throw .error("an opacity is a number from 0 to 1", at: location, hint: SceneColor.spellingHint)
    }
    return opacity
  }

  // MARK: Words and numbers

  /// A name may hold `#` and hyphens, for the sake of hex colours and `light-dark`.
  private mutating func takeName() -> String {
    scanner.skipSpace()
    return scanner.take { $0.isLatinLetter || $0.isDecimalDigit || $0 == UInt8(ascii: "#") || $0 == UInt8(ascii: "-") }
  }

  private mutating func takeLabel() -> String? {
    let start = scanner.offset
    let label = takeName()
    if scanner.take(":") { return label }

    scanner.offset = start
    return nil
  }

  /// Takes arithmetic such as `50/255`. The expression parser's own errors would speak of an animation.
  private mutating func takeNumber() -> Double? {
    try? ExpressionParser.takeArgument(from: &scanner)
  }

  private mutating func require(_ symbol: Unicode.Scalar) throws(Diagnostic) {
    guard scanner.take(symbol) else { throw expected("'\(symbol)'") }
  }

  private func expected(_ wanted: String) -> Diagnostic {
    .error("expected \(wanted) in the colour", at: scanner.location, hint: SceneColor.spellingHint)
  }
}
