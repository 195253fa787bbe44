/// An sRGB colour with channels from 0 to 1, not premultiplied.
package struct Color: Hashable, Codable, Sendable {
  package var red: Double
  package var green: Double
  package var blue: Double
  package var alpha: Double

  package init(red: Double, green: Double, blue: Double, alpha: Double = 1) {
    self.red = red
    self.green = green
    self.blue = blue
    self.alpha = alpha
  }

  /// From `0xRRGGBB`.
  package init(hex: UInt32, alpha: Double = 1) {
    func channel(shift: UInt32) -> Double { Double((hex >> shift) & 0xFF) / 255 }
    self.init(red: channel(shift: 16), green: channel(shift: 8), blue: channel(shift: 0), alpha: alpha)
  }

  package static var black: Color { Color(hex: 0) }
  package static var white: Color { Color(hex: 0xFFFFFF) }
  package static var clear: Color { Color(hex: 0, alpha: 0) }

  /// The colour with its alpha multiplied by `factor`.
  package func opacity(_ factor: Double) -> Color { Color(red: red, green: green, blue: blue, alpha: alpha * factor) }
}
