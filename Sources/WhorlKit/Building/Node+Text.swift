internal import WhorlSupport

extension Text {
  /// SwiftUI's font weights, from the lightest to the heaviest.
  public enum Weight: String, Sendable {
    /// The weights that CSS numbers from 100 to 900.
    case ultraLight, thin, light, regular, medium, semibold, bold, heavy, black
  }

  /// How the lines of a text lie under one another.
  public enum Alignment: String, Sendable {
    /// Flush left, centred, and flush right.
    case leading, center, trailing
  }

  /// The mark that follows the last character of a text that is being revealed.
  public enum Caret: String, Sendable {
    /// A thin upright line, a box as large as a letter, and a line under the next letter.
    case bar, block, underscore
  }
}

/// The modifiers of a ``Text``. A ``Ring`` takes `font` too.
extension Node {
  /// Sets the text in a font file, or in the first installed family of a list such as `"Inter, sans-serif"`.
  public func font(_ name: String) -> AnyNode { setting("font", to: .text(name)) }
  /// Chooses the weight of the built-in face or of a font family.
  public func fontWeight(_ weight: Text.Weight) -> AnyNode { setting("weight", to: .text(weight.rawValue)) }
  /// Slants the built-in face, or chooses a font family's italics.
  public func italic() -> AnyNode { setting("italic", to: true) }
  /// Gives every character of the built-in face the same width.
  public func monospaced() -> AnyNode { setting("fontDesign", to: "monospaced") }
  /// Lets letters such as "fi" join in a font that has such ligatures, or keeps them apart.
  public func ligatures(_ isOn: Bool) -> AnyNode { setting("ligatures", to: .flag(isOn)) }

  /// Aligns the lines of the text with one another. They are centred by default.
  public func multilineTextAlignment(_ alignment: Text.Alignment) -> AnyNode {
    setting("textAlign", to: .text(alignment.rawValue))
  }

  /// Sets the distance between baselines, in font sizes.
  public func lineHeight(_ multiple: Double) -> AnyNode { setting("lineHeight", to: .number(multiple)) }
  /// Breaks the lines of the text at spaces, so that they fit in a width.
  public func maxWidth(_ width: Double) -> AnyNode { setting("maxWidth", to: .number(width)) }

  /// Colours each place in the text where `match` stands. Unlike other modifiers, this adds to its earlier uses.
  public func fill(_ color: Color, matching match: String) -> AnyNode {
    let node = AnyNode(self)
    let span = JSON.object(["match": .text(match), "fill": .color(color)])
    return node.with("spans", .list((node.json["spans"]?.array ?? []) + [span]))
  }

  /// Shows only a fraction of the text's characters, from 0 to 1. Animate `reveal` to type the text.
  public func reveal(_ fraction: Double, caret: Text.Caret? = nil) -> AnyNode {
    let node = setting("reveal", to: .number(fraction))
    return caret.map { node.setting("caret", to: .text($0.rawValue)) } ?? node
  }
}
