import WhorlGeometry
import WhorlSupport

/// One colour of an input, and the colour that it is drawn in instead.
package struct Recoloring: Sendable {
  /// It is compared with colours as they are in the light appearance, whatever their opacity.
  let original: Color
  let replacement: SceneColor

  package init(from original: SceneColor, to replacement: SceneColor) throws(Diagnostic) {
    guard original.light.kind == .solid else {
      throw .error("a gradient cannot be replaced as a whole", hint: "replace each of its colours")
    }
    self.original = original.light.stops[0]
    self.replacement = replacement
  }

  /// A transparent colour has no hue, so it matches nothing.
  fileprivate func matches(_ color: Color) -> Bool {
    let differences = [color.red - original.red, color.green - original.green, color.blue - original.blue]
    return color.alpha > 0 && differences.allSatisfy { abs($0) * 255 < 0.5 }
  }
}

/// Applies recolourings to the colours of one input, and remembers which were used.
final class Recolorer {
  private let recolorings: [Recoloring]
  private var used: Set<Int> = []

  /// Nil if there is nothing to replace.
  init?(_ recolorings: [Recoloring]) {
    guard !recolorings.isEmpty else { return nil }
    self.recolorings = recolorings
  }

  /// A note for each recolouring that has matched no colour so far.
  var notes: [Diagnostic] {
    recolorings.indices.filter { !used.contains($0) }.map { index in
      let color = recolorings[index].original
      let levels = [color.red, color.green, color.blue].map { ($0 * 255).rounded().plain }
      return .note(
        "nothing has the colour rgb(\(levels.joined(separator: " "))), so nothing is recoloured",
        hint: "name a colour exactly as the input has it in the light appearance")
    }
  }

  /// The replacement keeps the colour's opacity. In a gradient, each stop is replaced by a plain colour.
  func recolored(_ color: SceneColor) -> SceneColor {
    guard color.light.kind != .solid else {
      let first = color.light.stops[0]
      return replacement(for: first)?.opacity(first.alpha) ?? color
    }

    var result = color
    for (index, stop) in color.light.stops.enumerated() {
      guard let replacement = replacement(for: stop) else { continue }
      result.light.stops[index] = replacement.light.stops[0].opacity(stop.alpha)
      if color.dark.stops.count == color.light.stops.count {
        result.dark.stops[index] = replacement.dark.stops[0].opacity(stop.alpha)
      }
    }
    return result
  }

  func recolored(_ value: Value) -> Value { value.color.map { .color(recolored($0)) } ?? value }

  func replacement(for color: Color) -> SceneColor? {
    let matching = recolorings.indices.filter { recolorings[$0].matches(color) }
    used.formUnion(matching)
    return matching.last.map { recolorings[$0].replacement }
  }
}
