/// The level of a text that lies at its `y`.
enum Baseline {
  case alphabetic, middle, central, hanging, mathematical, top, bottom

  /// Browsers take a font's hanging baseline to lie at this part of its ascent.
  private static let hangingShare: Double = 0.8

  /// Reads `dominant-baseline` or `alignment-baseline`. The values that defer to the parent give nil.
  init?(_ keyword: XMLText) {
    switch keyword {
    case "alphabetic": self = .alphabetic
    case "middle": self = .middle
    case "central": self = .central
    case "hanging": self = .hanging
    case "mathematical": self = .mathematical
    case "text-before-edge", "before-edge", "text-top": self = .top
    case "text-after-edge", "after-edge", "text-bottom", "ideographic": self = .bottom
    default: return nil
    }
  }

  /// How far this level lies above the one that letters stand on.
  func height(in metrics: FontMetrics) -> Double {
    switch self {
    case .alphabetic: 0
    case .middle: metrics.xHeight / 2
    case .central: (metrics.ascent - metrics.descent) / 2
    case .hanging: metrics.ascent * Self.hangingShare
    case .mathematical: metrics.ascent / 2
    case .top: metrics.ascent
    case .bottom: -metrics.descent
    }
  }
}
