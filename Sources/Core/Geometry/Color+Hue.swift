/// Colours that are named by a hue, which is in degrees. All other numbers run from 0 to 1.
extension Color {
  /// The conversion of CSS Color 4, which measures the hue in twelfths of a turn.
  init(hue: Double, saturation: Double, lightness: Double, alpha: Double) {
    let amplitude = saturation * min(lightness, 1 - lightness)
    func channel(shiftedBy twelfths: Double) -> Double {
      let turned = twelfths + hue / 30
      let k = turned - 12 * (turned / 12).rounded(.down)
      return lightness - amplitude * max(-1, min(k - 3, 9 - k, 1))
    }
    self.init(red: channel(shiftedBy: 0), green: channel(shiftedBy: 8), blue: channel(shiftedBy: 4), alpha: alpha)
  }

  /// The pure hue, mixed with white and black. If those two leave no room for the hue, they share a grey.
  init(hue: Double, whiteness: Double, blackness: Double, alpha: Double) {
    let pure = Color(hue: hue, saturation: 1, lightness: 0.5, alpha: 1)
    let hueShare = max(1 - whiteness - blackness, 0)
    let whiteShare = whiteness / max(whiteness + blackness, 1)
    self.init(SIMD3(pure.red, pure.green, pure.blue) * hueShare + whiteShare, in: .sRGB, alpha: alpha)
  }

  package init(hue: Double, saturation: Double, brightness: Double, alpha: Double) {
    self.init(hue: hue, whiteness: (1 - saturation) * brightness, blackness: 1 - brightness, alpha: alpha)
  }
}
