import WhorlGeometry
import WhorlScene
import WhorlSupport

extension ValueReader {
  private static let stopCounts: ClosedRange<Int> = 2...32
  /// The most gradients in a scene, after `repeat`.
  private static let gradientLimit: Int = 2000
  /// Appearances may hold gradients, whose stops may hold appearances. Deeper than this, only text is a colour.
  private static let deepestColor: Int = 4

  /// A colour as text, a pair of colours for the two appearances, or a gradient.
  func color(_ written: Field, depth: Int = 0) throws(Diagnostic) -> SceneColor {
    let field = try expanded(written)
    if field.json.string != nil {
      let color = try parsed(field, by: resources.color)
      if !color.isSolid { try countGradient(written) }
      return color
    }
    guard field.json.members != nil && depth < Self.deepestColor else {
      throw field.mismatch("a colour", hint: SceneColor.spellingHint)
    }

    let fields = try Fields<ColorKey>(field, called: "a colour")
    if fields[.light] != nil || fields[.dark] != nil { return try appearances(fields, depth: depth) }
    let shape = ColorKey.gradientShapes.last { fields[$0] != nil } ?? .linear
    return try gradient(shape, fields, written: written, depth: depth)
  }

  private func appearances(_ fields: Fields<ColorKey>, depth: Int) throws(Diagnostic) -> SceneColor {
    try fields.allowOnly(ColorKey.appearances, asIn: "a colour for each appearance")
    return SceneColor(
      light: try color(fields.required(.light), depth: depth + 1).light,
      dark: try color(fields.required(.dark), depth: depth + 1).dark)
  }

  private func gradient(
    _ shape: ColorKey, _ fields: Fields<ColorKey>, written: Field, depth: Int
  ) throws(Diagnostic) -> SceneColor {
    try fields.allowOnly(ColorKey.gradient(shape), asIn: "\(shape == .angular ? "an" : "a") \(shape.rawValue) gradient")
    let list = try expanded(fields.required(shape))
    try countGradient(written)
    let stops = try stops(in: list, depth: depth)

    // A linear gradient runs from top to bottom, and the others from the centre to the trailing edge.
    var start = shape == .linear ? Point(0.5, 0) : Point(0.5, 0.5)
    var end = shape == .linear ? Point(0.5, 1) : Point(1, 0.5)
    if let point = fields[.start] { start = try unitPoint(point, "start") }
    if let point = fields[.end] { end = try unitPoint(point, "end") }
    guard start != end else {
      throw fields.whole.error("this gradient starts where it ends", hint: "move \"start\" or \"end\"")
    }

    let kind: SceneColor.Style.Kind =
      switch shape {
      case .radial: .radial
      case .angular: .angular
      default: .linear
      }
    func style(_ colors: [Color]) -> SceneColor.Style {
      SceneColor.Style(kind, stops: colors, start: start, end: end)
    }
    return SceneColor(light: style(stops.map { $0.light.stops[0] }), dark: style(stops.map { $0.dark.stops[0] }))
  }

  private func stops(in list: Field, depth: Int) throws(Diagnostic) -> [SceneColor] {
    let stops = try list.list().map { stop throws(Diagnostic) in try color(stop, depth: depth + 1) }
    guard stops.allSatisfy(\.isSolid) && Self.stopCounts.contains(stops.count) else {
      throw list.error(
        "a gradient takes \(Self.stopCounts.lowerBound) to \(Self.stopCounts.upperBound) plain colours",
        hint: "write [\".cyan\", \".blue\"]")
    }
    return stops
  }

  private func countGradient(_ written: Field) throws(Diagnostic) {
    gradientCount += 1
    guard gradientCount <= Self.gradientLimit else {
      throw written.error(
        "after repeat, there are more than the limit of \(Self.gradientLimit) gradients", hint: "repeat less")
    }
  }
}
