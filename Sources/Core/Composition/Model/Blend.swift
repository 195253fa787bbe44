/// How colours mix with what is behind them. The raw values are CSS's names, and the formulas are CSS's too.
package enum Blend: String, CaseIterable, Sendable {
  case normal, screen, multiply, overlay, darken, lighten
  case colorDodge = "color-dodge"
  case colorBurn = "color-burn"
  case hardLight = "hard-light"
  case softLight = "soft-light"
  case difference, exclusion, hue, saturation, color, luminosity
}
