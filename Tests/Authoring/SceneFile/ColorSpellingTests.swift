import Testing
import WhorlGeometry
import WhorlScene
import WhorlSupport

@testable import WhorlSceneFile

/// The colour as `0xRRGGBBAA`.
private func hex(_ color: Color) -> UInt32 {
  [color.red, color.green, color.blue, color.alpha].reduce(0) { $0 << 8 | UInt32(($1 * 255).rounded()) }
}

struct ColorSpellingTests {
  @Test(arguments: [
    ("Color(red: 50/255, green: 173.0 / 255.0, blue: (200 + 30)/255)", 0x32AD_E6FF as UInt32),
    ("SwiftUI.Color(.sRGB, red: 1, green: 0.4, blue: 0, opacity: 0.2,)", 0xFF66_0033),
    ("Color(Color.RGBColorSpace.displayP3, red: 0.81, green: 0.21, blue: 0.30)", 0xE11C_48FF),
    ("Color(.sRGBLinear, white: 0.5)", 0xBCBC_BCFF),
    (".init(white: 0.2).opacity(2/5)", 0x3333_3366),
    ("Color(hue: 210/360, saturation: 0.5, brightness: 0.8)", 0x6699_CCFF),
    ("UIColor(red: 1.05, green: -0.02, blue: 0.2, alpha: 1).withAlphaComponent(0.4)", 0xFF00_3366),
    ("Color(UIColor(displayP3Red: 0.81, green: 0.21, blue: 0.30, alpha: 1))", 0xE11C_48FF),
    ("Color(nsColor: NSColor(srgbRed: 0, green: 0.2, blue: 1, alpha: 1))", 0x0033_FFFF),
    ("#colorLiteral(red: 0.2, green: 0.4, blue: 0.6, alpha: 0.8)", 0x3366_99CC),
    ("Color(#colorLiteral(red: 0.2, green: 0.4, blue: 0.6, alpha: 1))", 0x3366_99FF),
    ("Color(.red)", 0xFF00_00FF), ("UIColor.orange", 0xFF80_00FF), ("hwb(200 20% 40%).opacity(0.2)", 0x3377_9933),
    ("#32ADE6.opacity(0.5).opacity(0.4)", 0x32AD_E633), ("none", 0), ("Color.none", 0),
  ])
  func aColourIsTheSameInBothAppearances(text: String, expected: UInt32) throws {
    let color = try SceneColor(parsing: text)
    #expect((color.light.stops + color.dark.stops).map(hex) == [expected, expected])
  }

  @Test(arguments: [
    ("Color(.systemPink)", 0xFF2D_55FF as UInt32, 0xFF37_5FFF as UInt32),
    ("Color(uiColor: .systemGray5)", 0xE5E5_EAFF, 0x2C2C_2EFF),
    ("Color(UIColor.secondaryLabel)", 0x3C3C_4399, 0xEBEB_F599),
    ("Color(NSColor.labelColor)", 0x0000_00FF, 0xFFFF_FFFF),
    ("SwiftUI.Color.red", 0xFF3B_30FF, 0xFF45_3AFF),
    ("UIColor(.red)", 0xFF3B_30FF, 0xFF45_3AFF),
    (".systemFill", 0x7878_8033, 0x7878_805C),
    ("Light-Dark(rgb(1, 2, 3), .blue).opacity(0.2)", 0x0102_0333, 0x0A84_FF33),
  ])
  func aColourFollowsTheAppearance(text: String, light: UInt32, dark: UInt32) throws {
    let color = try SceneColor(parsing: text)
    #expect((color.light.stops + color.dark.stops).map(hex) == [light, dark])
  }

  @Test func aGradientRunsDownFromATintToItsColour() throws {
    let color = try SceneColor(parsing: ".blue.gradient")
    #expect([color.light.stops[1], color.dark.stops[1]].map(hex) == [0x007A_FFFF, 0x0A84_FFFF])
    #expect(color.light.kind == .linear && color.light.start == Point(0.5, 0) && color.light.end == Point(0.5, 1))
    #expect(color.light.stops[0].oklab[0] > color.light.stops[1].oklab[0])
  }

  @Test(arguments: [
    ("Color(red: 50, green: 0, blue: 0)", "from 0 to 1, not 50", 12), ("Color(red: 1, green: 0)", "do not make", 7),
    ("Color(white: 1, white: 0)", "twice", 17), ("Color(hex: 1)", "no argument 'hex'", 7),
    ("Color(white: 1/0)", "expected a number", 14), ("Color(white: 1", "expected ')'", 15),
    (#"Color("Brand")"#, "asset catalog", 7), (".red.opacity(2)", "an opacity is", 14),
    (".red.gradient.gradient", "expected 'opacity'", 15), ("light-dark(red)", "expected ','", 15),
    (String(repeating: "Color(", count: 5000), "levels of brackets", 49),
  ])
  func aMistakeIsNamedAndPlaced(text: String, words: String, column: Int) throws {
    let error = try #require(throws: Diagnostic.self) { try SceneColor(parsing: text) }
    #expect(error.message.contains(words) && error.place?.column == column, "\(error)")
  }

  @Test func anUnknownNameGetsASuggestion() {
    let error = #expect(throws: Diagnostic.self) { try SceneColor(parsing: "Color(.systemPnik)") }
    #expect(error?.hint == "did you mean '.systemPink'?")
  }
}
