import WhorlGeometry
import WhorlSignal
import WhorlSupport

// A colour that follows the appearance expects what is behind it to do the same. A fixed background does not. Nor need
// the page around a file that holds both appearances, since such a file follows the reader's system.

extension Composition {
  /// Besides the poster, the pictures at these parts of the duration are looked at.
  private static let momentsJudged: [Double] = [0.25, 0.5, 0.75, 1]
  /// What lies behind a shape is looked for among this many of the first opaque shapes, and of the latest.
  private static let mostBackdropsCompared: Int = 100

  /// The composition with each paint that `staysLegible` in the colour that suits a plain background.
  package var legibleOnBackground: Composition {
    guard let light = background?.light.fixedColor, let dark = background?[.dark].fixedColor,
      Layer.Content.group(layers).hasPaint(where: \.staysLegible)
    else { return self }

    return mapPaints { paint in
      guard paint.staysLegible else { return paint }
      let isAlike = light.suitedAppearance == dark.suitedAppearance
      return Paint(paint[light.suitedAppearance], dark: isAlike ? nil : paint[dark.suitedAppearance])
    }
  }

  /// A note on the first shape that vanishes in one appearance, but not in the other.
  /// - Parameter shown: The appearance that is exported, or nil for both in one file.
  /// The note for a recording speaks of views and options, where that for anything else speaks of a scene's nodes.
  package func legibilityNote(for shown: Appearance?, isRecording: Bool = false) -> Diagnostic? {
    let canvas = background.map(Backdrop.init) ?? .page
    guard canvas != .page || shown == nil else { return nil }
    // This spares most compositions the frames.
    guard Layer.Content.group(layers).hasPaint(where: { $0.mayVanish(on: canvas, in: shown) }) else { return nil }

    let onAnyPage = mapPaints(\.onAnyPage)
    let times = [metadata.poster] + Self.momentsJudged.map { $0 * metadata.duration }.filter { $0 != metadata.poster }
    for time in times {
      if let note = onAnyPage.legibilityNote(for: shown, at: time, isRecording: isRecording) { return note }
    }
    return nil
  }

  private func legibilityNote(for shown: Appearance?, at time: Double, isRecording: Bool) -> Diagnostic? {
    let light = frame(at: time, appearance: .light).items.shapes
    let dark = frame(at: time, appearance: .dark).items.shapes
    var opaque: [(bounds: Rect, backdrop: Backdrop)] = []

    /// A shape that others lie on may well have the colour of what is behind it.
    func isCard(_ index: Int) -> Bool {
      let later = light[(index + 1)...].prefix(Self.mostBackdropsCompared).compactMap(\.visiblePart)
      return light[index].isOpaqueFill && later.contains { light[index].bounds.holds($0.bounds) }
    }

    for (index, (inLight, inDark)) in zip(light, dark).enumerated() {
      guard let visible = inLight.visiblePart else { continue }
      let bounds = visible.bounds.intersection(Rect(min: .zero, max: metadata.size))
      guard !bounds.isEmpty else { continue }

      let colors = Backdrop(light: inLight.solidColor, dark: inDark.solidColor)
      if case .plain(let light, let dark) = colors, light != dark {
        let compared = opaque.prefix(Self.mostBackdropsCompared) + opaque.suffix(Self.mostBackdropsCompared)
        let backdrop = compared.last { $0.bounds.holds(bounds) }?.backdrop ?? .page
        if backdrop.hides(light: light, dark: dark, in: shown) && !isCard(index) {
          return backdrop.note(about: inLight.layerID, isRecording: isRecording)
        }
      }
      if visible.isOpaqueFill { opaque.append((bounds, colors)) }
    }
    return nil
  }

  private func mapPaints(_ transform: (Paint) -> Paint) -> Composition {
    let changed = layers.map { root in
      root.rewritten { layer in
        if let shape = layer.shape { layer.content = .shape(shape.mapPaints(transform)) }
      }
    }
    return Composition(metadata: metadata, layers: changed)
  }
}

/// What lies behind a shape.
private enum Backdrop: Equatable {
  case page
  case plain(light: Color, dark: Color)
  /// A gradient, or a colour that changes. Nothing is judged against it.
  case varied

  /// Oklab's lightness, below which a colour cannot be read on a dark page, and above which it cannot on a white one.
  /// For greys, both are a contrast of about 1.7 to 1.
  private static let readableLightness: ClosedRange<Double> = 0.36...0.83
  /// Below this lightness, a colour is ink for a white page. A brighter accent is pale in both appearances by design.
  private static let inkLightness: Double = 0.56
  /// On a plain backdrop, ink is lost if their lightnesses are closer than the first, and plain beyond the second.
  private static let lightnessGaps: (lost: Double, plain: Double) = (lost: 0.2, plain: 0.5)

  init(light: Color?, dark: Color?) {
    if let light, let dark { self = .plain(light: light, dark: dark) } else { self = .varied }
  }

  init(_ paint: Paint) {
    self.init(light: paint.light.fixedColor, dark: paint[.dark].fixedColor)
  }

  /// Whether ink of these colours is lost in an appearance that is shown, although it could be read as intended.
  func hides(light: Color, dark: Color, in shown: Appearance?) -> Bool {
    let ink = (light: light.oklab.x, dark: dark.oklab.x)
    // An accent barely changes, and is as faint on a backdrop as its designer chose.
    guard abs(ink.light - ink.dark) > Self.lightnessGaps.lost else { return false }

    switch self {
    case .varied:
      return false

    case .page:
      let readable = Self.readableLightness
      let isLostOnDark = ink.light < readable.lowerBound && ink.dark >= readable.lowerBound
      let isLostOnWhite = ink.dark > readable.upperBound && ink.light < Self.inkLightness
      return shown == nil && (isLostOnDark || isLostOnWhite)

    case .plain(let lightBackdrop, let darkBackdrop):
      let gap = (light: abs(ink.light - lightBackdrop.oklab.x), dark: abs(ink.dark - darkBackdrop.oklab.x))
      let isLostInLight = shown != .dark && gap.light < Self.lightnessGaps.lost && gap.dark > Self.lightnessGaps.plain
      let isLostInDark = shown != .light && gap.dark < Self.lightnessGaps.lost && gap.light > Self.lightnessGaps.plain
      return isLostInLight || isLostInDark
    }
  }

  func note(about layerID: String?, isRecording: Bool) -> Diagnostic {
    let name = isRecording ? "a view" : layerID?.quoted ?? "a node without an id"
    guard self == .page else {
      return .note(
        "\(name) changes with dark mode and what lies behind it does not, so it vanishes in one appearance",
        hint: "give it a fixed colour, or put it on "
          + (isRecording ? "Color(.systemBackground)" : #"".systemBackground""#))
    }
    return .note(
      "\(name) follows the reader's dark mode with nothing behind it, so it vanishes on a page that does not",
      hint: isRecording
        ? "add --background .systemBackground, or use --appearance light, dark or both"
        : #"colour it ".legible", give the scene the "background" ".systemBackground", or use --appearance both"#)
  }
}

extension Layer.Content {
  fileprivate func hasPaint(where test: (Paint) -> Bool) -> Bool {
    switch self {
    case .group(let children): children.indices.contains { children[$0].content.hasPaint(where: test) }
    case .image: false
    case .instance(let shared): shared.layer.content.hasPaint(where: test)
    case .shape(let shape): shape.fill.map(test) == true || shape.stroke.map(test) == true
    }
  }
}

extension Paint {
  fileprivate func mayVanish(on backdrop: Backdrop, in shown: Appearance?) -> Bool {
    guard !staysLegible, let dark, case .solid(let inLight) = light.ink, case .solid(let inDark) = dark.ink else {
      return false
    }
    guard let lightColor = inLight.constant, let darkColor = inDark.constant else { return true }
    return backdrop.hides(light: lightColor, dark: darkColor, in: shown)
  }
}

extension PaintedShape {
  /// A fill of at least this opacity hides what is behind it well enough.
  private static let leastBackdropOpacity: Double = 0.8

  fileprivate var isOpaqueFill: Bool { (fill?.opacity ?? 0) >= Self.leastBackdropOpacity }

  /// That of the fill, or else of the stroke. Nil for a gradient or an image.
  fileprivate var solidColor: Color? {
    if case .solid(let color) = fill?.ink ?? stroke?.ink { color } else { nil }
  }
}

extension Color {
  /// Above this lightness in Oklab, black has more contrast with a colour than white has.
  private static let middleLightness: Double = 0.57

  /// The appearance whose ink can be read on this colour.
  fileprivate var suitedAppearance: Appearance { oklab.x > Self.middleLightness ? .light : .dark }
}
