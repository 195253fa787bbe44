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

  @Test(arguments: [
    "", "#", "#12345", "#ggg", "reddish", "rgb(1,2)", "rgb(1,2,3,4,5)", "rgb(1,2,3", "lab(1 2 3)", "rgb(1deg 2 3)",
    "hsl(1de 2% 3%)",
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
