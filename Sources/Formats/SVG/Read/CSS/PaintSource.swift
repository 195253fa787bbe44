/// A paint as a style names it, before the shape that it paints is known.
enum PaintSource {
  case none
  case color(ArtworkColor)
  case currentColor
  /// The fill or the stroke of the element that a marker stands on, or of the `use` that copies this one.
  case contextFill, contextStroke
  /// The address of a gradient or a pattern, and what to paint if that cannot be used.
  indirect case reference(XMLText, fallback: PaintSource)

  init?(_ text: XMLText, scheme: ColorScheme) {
    if let (address, rest) = text.cssURL {
      let fallback = rest.hasPrefixIgnoringCase("url(") ? nil : PaintSource(rest, scheme: scheme)
      self = .reference(address, fallback: fallback ?? PaintSource.none)
    } else if text.matchesIgnoringCase("none") {
      self = .none
    } else if text.matchesIgnoringCase("currentColor") {
      self = .currentColor
    } else if text.matchesIgnoringCase("context-fill") {
      self = .contextFill
    } else if text.matchesIgnoringCase("context-stroke") {
      self = .contextStroke
    } else {
      // An ICC colour follows its sRGB equivalent.
      let srgb = text.cut(at: "icc-color")?.before ?? text
      guard let color = ArtworkColor(css: srgb.trimmed, scheme: scheme) else { return nil }
      self = .color(color)
    }
  }
}
