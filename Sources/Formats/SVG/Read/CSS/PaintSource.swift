import WhorlGeometry

/// A paint as a style names it, before the shape that it paints is known.
enum PaintSource {
  case none
  case color(Color)
  case currentColor
  /// The address of a gradient or a pattern, and what to paint if that cannot be used.
  indirect case reference(XMLText, fallback: PaintSource)

  init?(_ text: XMLText) {
    if let (address, rest) = text.url {
      let fallback = rest.hasPrefix("url(") ? nil : PaintSource(rest)
      self = .reference(address, fallback: fallback ?? PaintSource.none)
    } else if text == "none" {
      self = .none
    } else if text == "currentColor" || text == "currentcolor" {
      self = .currentColor
    } else {
      // An ICC colour follows its sRGB equivalent.
      let srgb = text.cut(at: "icc-color")?.before ?? text
      guard let color = Color(css: srgb.trimmed.string) else { return nil }
      self = .color(color)
    }
  }
}
