import WhorlGeometry
import WhorlSignal
import WhorlSupport

// A file that holds both appearances follows the reader's system, and the page around it may not. So what is white in
// the dark appearance can end up on a white page, and what is black in the light one on a dark page.

extension Composition {
  /// A note on the first shape of the poster that would vanish on such a page, with nothing of the picture behind it.
  package var legibilityNote: Diagnostic? {
    guard !hasBackground && Layer.Content.group(layers).mayVanishOnPage else { return nil }

    let shown = Composition(metadata: metadata, layers: layers.map(\.onAnyPage))
    let light = shown.frame(at: metadata.poster, appearance: .light).items.shapes
    let dark = shown.frame(at: metadata.poster, appearance: .dark).items.shapes
    var backdrops: [Rect] = []
    for (inLight, inDark) in zip(light, dark) {
      guard let visible = inLight.visiblePart else { continue }
      let bounds = visible.bounds.intersection(Rect(min: .zero, max: metadata.size))
      guard !bounds.isEmpty else { continue }

      if inLight.vanishesOnPage(beside: inDark) && !backdrops.contains(where: { $0.holds(bounds) }) {
        return .note(
          "\(inLight.layerID?.quoted ?? "a node without an id") follows the reader's dark mode with nothing behind it, "
            + "so it vanishes on a page that does not",
          hint: #"colour it ".legible", give the scene a "background", or export with --appearance both"#)
      }
      if visible.isOpaqueFill { backdrops.append(bounds) }
    }
    return nil
  }
}

extension Layer {
  fileprivate var onAnyPage: Layer {
    rewritten { layer in
      if let shape = layer.shape { layer.content = .shape(shape.mapPaints(\.onAnyPage)) }
    }
  }

}

extension Layer.Content {
  /// A quick test, which spares most compositions the frames.
  fileprivate var mayVanishOnPage: Bool {
    switch self {
    case .group(let children): children.indices.contains { children[$0].content.mayVanishOnPage }
    case .instance(let shared): shared.layer.content.mayVanishOnPage
    case .shape(let shape): shape.fill?.mayVanishOnPage == true || shape.stroke?.mayVanishOnPage == true
    }
  }
}

extension Paint {
  fileprivate var mayVanishOnPage: Bool {
    guard !staysLegible, let dark, case .solid(let inLight) = light.ink, case .solid(let inDark) = dark.ink else {
      return false
    }
    guard let lightColor = inLight.constant, let darkColor = inDark.constant else { return true }
    return lightColor.vanishesOnPage(inDark: darkColor)
  }
}

extension PaintedShape {
  /// A fill of at least this opacity hides the page well enough.
  private static let leastBackdropOpacity: Double = 0.8

  fileprivate var isOpaqueFill: Bool { (fill?.opacity ?? 0) >= Self.leastBackdropOpacity }

  /// Judges a shape by its fill, or else by its stroke.
  fileprivate func vanishesOnPage(beside inDark: PaintedShape) -> Bool {
    guard case .solid(let light) = fill?.ink ?? stroke?.ink,
      case .solid(let dark) = inDark.fill?.ink ?? inDark.stroke?.ink
    else { return false }
    return light.vanishesOnPage(inDark: dark)
  }
}

extension Color {
  /// Oklab's lightness, below which a colour cannot be read on a dark page, and above which it cannot on a white one.
  /// For greys, both are a contrast of about 1.7 to 1.
  private static let readableLightness: ClosedRange<Double> = 0.36...0.83
  /// Below this lightness, a colour is ink for a white page. A brighter accent is pale in both appearances by design.
  private static let inkLightness: Double = 0.56

  /// Whether a paint of this colour, and of `dark` in the dark appearance, can be read only on the page that it expects.
  fileprivate func vanishesOnPage(inDark dark: Color) -> Bool {
    let readable = Self.readableLightness
    let lightness = (light: oklab.x, dark: dark.oklab.x)
    let isLostOnDark = lightness.light < readable.lowerBound && lightness.dark >= readable.lowerBound
    let isLostOnWhite = lightness.dark > readable.upperBound && lightness.light < Self.inkLightness
    return isLostOnDark || isLostOnWhite
  }
}
