import Testing
import WhorlGeometry

struct ColorTests {
  func bytes(_ color: Color) -> [Double] { [color.red, color.green, color.blue, color.alpha].map { $0 * 255 } }

  @Test(arguments: [
    ("#f80", [255.0, 136, 0, 255]), ("#F804", [255, 136, 0, 68]), ("#0a141E", [10, 20, 30, 255]),
    ("#0a141e80", [10, 20, 30, 128]), ("RebeccaPurple", [102, 51, 153, 255]), ("transparent", [0, 0, 0, 0]),
    ("rgb(1, 2, 3)", [1, 2, 3, 255]), ("rgba(100%,20%,0%,.4)", [255, 51, 0, 102]),
    ("rgb(300 -4 5 / 20%)", [255, 0, 5, 51]), ("hsl(120deg 100% 25%)", [0, 127.5, 0, 255]),
    ("hsla(-90, 50%, 40%, 1)", [102, 51, 153, 255]),
  ])
  func readsCSS(text: String, expected: [Double]) throws {
    #expect(zip(bytes(try #require(Color(css: text))), expected).allSatisfy { abs($0 - $1) < 1e-9 })
  }

  /// The pixels that Chromium 156 paints on an sRGB screen.
  @Test(arguments: [
    ("oklch(0.7 0.3 150)", [0.0, 203, 0]), ("OKLCH(62% 50% 0.5TURN)", [0, 169, 139]),
    ("oklch(1 .2 30)", [255, 198, 172]), ("oklab(.5 .1 -.1)", [129, 69, 154]), ("lab(50 40 -60)", [140, 94, 223]),
    ("lab(5% 10% 10%)", [37, 8, 0]), ("lab(120 0 0)", [255, 255, 255]), ("lch(60 50 2rad)", [127, 154, 58]),
    ("hwb(200 20% 30%)", [51, 136, 179]), ("hwb(100grad 70 60)", [137, 137, 137]),
    ("hsl(none 50% 50%)", [191, 64, 64]), ("color(display-p3 0.81 0.21 0.30)", [225, 28, 72]),
    ("color(display-p3 -.2 .5 .5)", [0, 130, 129]), ("color(display-p3-linear .4 .5 .6)", [165, 188, 205]),
    ("color(srgb-linear .2 50% .7)", [124, 188, 218]), ("color(a98-rgb .4 .5 .6)", [89, 128, 155]),
    ("color(prophoto-rgb .4 .5 .6)", [69, 151, 173]), ("color(rec2020 .4 .5 .6)", [92, 142, 166]),
    ("color(xyz .2 .3 .4)", [0, 167, 164]), ("color(xyz-d50 .2 .3 .4 / 50%)", [0, 168, 189, 127.5]),
  ])
  func readsOtherSpacesAsChromiumDoes(text: String, expected: [Double]) throws {
    let found = bytes(try #require(Color(css: text)))
    #expect(zip(found, expected).allSatisfy { abs($0 - $1) < 1 }, "\(found)")
  }

  @Test(arguments: [
    "lab(50 1e308 -1e308)", "oklch(.5 1e308 1e308)", "color(rec2020 1e308 -1e308 0)", "hwb(1e308 0 0)",
  ])
  func hugeNumbersGiveAColourInRange(text: String) throws {
    #expect(bytes(try #require(Color(css: text))).allSatisfy { $0 >= 0 && $0 <= 255 })
  }

  @Test(arguments: [
    "", "#", "#12345", "#ggg", "reddish", "rgb(1,2)", "rgb(1,2,3,4,5)", "rgb(1,2,3", "rgb(1deg 2 3)",
    "hsl(1de 2% 3%)", "lab(1, 2, 3)", "oklch(.5 .1 20 .5)", "oklab(.5 .1 20deg)", "hwb(1 2 3 / 1deg)", "color(1 2 3)",
    "color(cmyk 1 0 0)", "color(srgb 1 0)", "lub(1 2 3)",
  ])
  func rejects(text: String) { #expect(Color(css: text) == nil) }

  @Test func oklabOfThePrimariesIsAsPublished() {
    let cases: [(UInt32, SIMD3<Double>)] = [
      (0xFFFFFF, [1, 0, 0]), (0xFF0000, [0.62796, 0.22486, 0.12585]), (0x00FF00, [0.86644, -0.23389, 0.17950]),
      (0x0000FF, [0.45201, -0.03246, -0.31153]),
    ]
    for (hex, expected) in cases {
      let difference = Color(hex: hex).oklab - expected
      #expect(max(difference.max(), -difference.min()) < 1e-5)
    }
  }

  /// Pixels measured on macOS 27: two animated fills (github.com/Orthic-Labs/swiftright) and the middle of a gradient
  /// (github.com/mburger89/MetalUI).
  @Test(arguments: [
    (0xFF3333 as UInt32, 0x3366FF as UInt32, 0.25, [212.0, 90, 119]), (0xFF3333, 0x3366FF, 0.75, [118, 109, 212]),
    (0xFF0000, 0x0000FF, 0.5, [140, 83, 162]),
  ])
  func blendsAsSwiftUIDoes(from: UInt32, to: UInt32, progress: Double, expected: [Double]) {
    let blend = Color(oklab: Color(hex: from).oklab * (1 - progress) + Color(hex: to).oklab * progress, alpha: 1)
    #expect(zip(bytes(blend), expected).allSatisfy { abs($0 - $1) <= 0.5 })
  }

  @Test func mutatedTextGivesAColourInRangeOrNone() {
    var dice = Dice(seed: 4)
    let texts = ["#12ab9f", "rgba(1, 2e2, 30%, .5)", "hsl(1e30deg 50% 50% / 1)", "teal"]
    let colors = (0..<4000).compactMap { Color(css: dice.mutate(texts[$0 % 4], alphabet: "#()%/,.-e09fé ")) }
    #expect(colors.count > 400)
    #expect(colors.flatMap(bytes).allSatisfy { $0 >= 0 && $0 <= 255 })
  }
}
