import Testing
import WhorlGeometry
import WhorlSVG
import WhorlSupport

/// The expected boxes and colours are those in Chromium's picture of each drawing, at 100 × 100 px.
struct BrowserAgreementTests {
  private static let size = "width='100' height='100'"

  private func rectangle(_ attributes: String = "") -> String {
    "<rect x='10' y='10' width='30' height='20' \(attributes)/>"
  }

  @Test(arguments: [
    ("transform='matrix(-1, 0, 0, 1, 0, 0)'", [20.0, 20, 80, 60]), ("transform='rotate(90)'", [40, 20, 80, 80]),
    ("transform='translate(20)'", [40, 20, 100, 60]),
    ("transform='scale(.5)' transform-origin='20 20'", [20, 20, 50, 40]),
    ("style='transform:scale(.5);transform-box:fill-box'", [35, 35, 65, 55]),
  ])
  func theRootTurnsAboutItsCentreOutsideItsViewBox(root: String, box: [Double]) throws {
    #expect(try shapes(rectangle(), root: "\(Self.size) viewBox='0 0 50 50' \(root)").map(\.box) == [box])
  }

  @Test func theRootsClipsAreInPixelsAndMoveWithIt() throws {
    let root = "\(Self.size) viewBox='0 0 50 50'"
    let overflowing = try shapes("<circle r='99'/>", root: "\(root) transform='scale(.5)'")
    #expect(overflowing[0].clips.map(\.box) == [[25, 25, 75, 75]])

    let clipPath = "<clipPath id='c'><rect width='30' height='30'/></clipPath>"
    let clipped = try shapes(clipPath + rectangle(), root: "\(root) clip-path='url(#c)'")
    #expect(clipped[0].clips.map(\.box) == [[0, 0, 30, 30]])
  }

  @Test(arguments: [
    "style='FILL:blue'", "style='fill:BLUE!IMPORTANT;fill:red'", "style='--A:blue;--a:red;Fill:VAR(--A)'",
    "color='blue' fill='CURRENTCOLOR' stroke='NONE'", "fill='red' style='fill:INHERIT'",
    "fill='red' style='fill:unset'",
    "fill='RGB(0 0 100%)' stroke-linecap='ROUND' fill-rule='EvenOdd'", "style='--b:255;fill:rgb(0 0 var(--b))'",
  ])
  func cssIgnoresLetterCase(attributes: String) throws {
    #expect(try shapes("<g fill='blue'>\(rectangle(attributes))</g>").map(\.fill) == [Color(hex: 0x0000FF)])
  }

  @Test func keywordsAndFunctionsIgnoreLetterCaseAndAttributesDoNot() throws {
    #expect(try shapes(rectangle("display='NONE'") + rectangle("style='Visibility:Hidden'")).isEmpty)
    #expect(try shapes("<style>RECT{fill:blue}</style>" + rectangle("FILL='blue'")).map(\.fill) == [.black])

    let clipped = try shapes("<clipPath id='C'><circle r='20'/></clipPath>" + rectangle("style='CLIP-PATH:URL(#C)'"))
    #expect(clipped[0].clips.map(\.box) == [[-20, -20, 20, 20]])
  }

  @Test(arguments: [
    ("", "<rect width='30PX' height='1IN'/>", [0.0, 0, 30, 96]),
    ("", "<rect width='9' height='9' style='TRANSFORM:TRANSLATEX(2EM) ROTATE(100GRAD)'/>", [23, 0, 32, 9]),
    ("font-size='32'", "<g font-size='5'><rect width='2rem' height='2em'/></g>", [0, 0, 64, 10]),
    ("font-size='2rem'", "<rect width='2rem' height='1em'/>", [0, 0, 64, 32]),
    ("font-size='large'", "<rect width='2rem' height='1em'/>", [0, 0, 36, 18]),
    ("style='font:700 20px/2 serif'", "<rect width='2rem' height='1em'/>", [0, 0, 40, 20]),
  ])
  func readsUnits(root: String, body: String, box: [Double]) throws {
    #expect(try shapes(body, root: "\(Self.size) \(root)").map(\.box) == [box])
  }

  @Test(arguments: [
    "opacity='0.2px'", "fill-opacity='0.2em'", "transform='translate(20px)'", "style='transform:rotate(20)'",
  ])
  func aWrongUnitIsIgnoredWithANote(attributes: String) throws {
    let artwork = try Artwork(svg: svg(rectangle("id='a' \(attributes)")))
    #expect(artwork.warnings.map(\.severity) == [.note])

    let drawn = artwork.root.drawn()
    #expect(drawn.map(\.box) == [[10, 10, 40, 30]] && drawn.map(\.fill) == [.black])
    #expect(artwork.root.leastOpacity == 1)
  }

  @Test(arguments: [
    ("<radialGradient id='a' y2='1'/>", Point(40, 10)),
    ("<linearGradient id='b' x2='0' y2='1'/><radialGradient id='a' href='#b' x2='.5'/>", Point(10, 30)),
  ])
  func aGradientTakesCoordinatesOnlyFromItsOwnKind(others: String, end: Point) throws {
    let gradient = "<linearGradient id='g' href='#a'><stop/><stop offset='1' stop-color='red'/></linearGradient>"
    let drawn = try shapes(others + gradient + rectangle("fill='url(#g)'"))
    #expect((try #require(drawn[0].gradient).end - end).length < 1e-9)
  }

  @Test func aWideColourReplacesItsFallback() throws {
    let fill = try #require(shapes(rectangle("style='fill:red;fill:color(display-p3 0.81 0.21 0.30)'"))[0].fill)
    #expect([fill.red, fill.green, fill.blue].map { ($0 * 255).rounded() } == [225, 28, 72])
  }

  @Test(arguments: [
    ("light dark", 0xFF0000 as UInt32, 0x0000FF as UInt32), ("only dark", 0x0000FF, 0x0000FF),
    ("normal", 0xFF0000, 0xFF0000),
  ])
  func lightDarkFollowsTheColorScheme(scheme: String, light: UInt32, dark: UInt32) throws {
    let sheet = "<style>@supports (color: light-dark(#000, #fff)) { svg { --ink: light-dark(red, blue) } }</style>"
    let body =
      sheet + rectangle("style='fill: light-dark(rgb(255, 0, 0), var(--dark, #00f))'")
      + rectangle("fill='var(--ink, green)'") + rectangle("color='light-dark(red,blue)' fill='currentColor'")

    let fills = try shapes(body, root: "\(Self.size) style='color-scheme: \(scheme)'").map { drawn in
      if case .color(let color) = drawn.shape.fill { color } else { ArtworkColor?.none }
    }
    #expect(fills == Array(repeating: ArtworkColor(Color(hex: light), dark: Color(hex: dark)), count: 3))
  }

  @Test func variablesCannotMultiplyAValue() throws {
    let tower = (1...30).map { "--v\($0):var(--v\($0 - 1)) var(--v\($0 - 1))" }.joined(separator: ";")
    let artwork = try Artwork(svg: svg(rectangle("style='--v0:1;\(tower);stroke-dasharray:var(--v30)'")))
    #expect(artwork.warnings.map(\.severity) == [.warning])
  }
}

extension ArtworkNode {
  fileprivate var leastOpacity: Double {
    guard case .group(let nodes) = content else { return opacity }
    return nodes.reduce(opacity) { min($0, $1.leastOpacity) }
  }
}
