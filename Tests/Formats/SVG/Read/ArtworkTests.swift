import Testing
import WhorlGeometry
import WhorlSVG

private let square = "<rect width='10' height='10'/>"

@Test(arguments: [
  ("<rect x='10%' y='.25in' width='3pc' height='2em' font-size='5' rx='99'/>", [10.0, 24, 58, 34]),
  ("<circle cx='50' cy='40' r='10%'/>", [40, 30, 60, 50]), ("<ellipse cx='9' cy='9' rx='4'/>", [5, 5, 13, 13]),
  ("<line x1='1' y1='2' x2='3' y2='4' stroke='red'/>", [1, 2, 3, 4]),
  ("<polygon points='1,2 9,2 5-1'/>", [1, -1, 9, 2]),
  ("<g transform='translate(50) rotate(90, 0 5)scale(2 1)'>\(square)</g>", [45, 5, 55, 25]),
  ("<a transform='skewX(45)'>\(square)</a>", [0, 0, 20, 10]),
  ("<g style='transform:scale(2);transform-origin:center;transform-box:fill-box'>\(square)</g>", [-5, -5, 15, 15]),
  ("<defs><g id='a'>\(square)</g></defs><use href='#a' x='5' transform='scale(2)'/>", [10, 0, 30, 20]),
  (
    "<symbol id='a' viewBox='0 0 10 10'>\(square)</symbol><use xlink:href='#a' width='40' height='20'/>",
    [10, 0, 30, 20]
  ),
  (
    "<svg x='5' width='40' height='20' viewBox='0 0 10 10' preserveAspectRatio='xMinYMax slice'>\(square)</svg>",
    [5, -20, 45, 20]
  ),
  (
    "<switch><foreignObject requiredExtensions='x'/><g systemLanguage='fr'/>\(square)<circle r='1'/></switch>",
    [0, 0, 10, 10]
  ),
  (
    "<g display='none'><text>a</text></g><g visibility='hidden'><circle r='1'/><g visibility='visible'>\(square)</g></g>",
    [0, 0, 10, 10]
  ),
])
func placesShapes(body: String, box: [Double]) throws { #expect(try shapes(body).map(\.box) == [box]) }

@Test(arguments: [
  ("width='1in' viewBox='0 0 10 5'", Point(96, 48)), ("width='100%' height='100%' viewBox='3 3 24 12'", Point(24, 12)),
  ("width='30' height='20'", Point(30, 20)), ("", Point(10, 10)),
])
func findsItsSize(root: String, size: Point) throws { #expect(try Artwork(svg: svg(square, root: root)).size == size) }

@Test(arguments: [
  ("", "fill='lime'"), ("rect{fill:lime}", "fill='red'"), (".a{fill:lime} rect{fill:red}", "class='b a'"),
  ("#i{fill:lime} .a.b{fill:red}", "id='i' class='a b'"), ("#i{fill:red}", "id='i' style='/* x; */fill : lime'"),
  ("*{fill:lime !important}", "style='fill:red'"), (".b{fill:red}/* } */ .z,.a{fill:lime}", "class='a b'"),
  ("svg rect{fill:lime} svg>rect{fill:red} .a.z{fill:red}", "class='a'"), ("g{fill:lime}", "fill='inherit'"),
  ("g{color:red;fill:currentColor}", "color='lime'"),
])
func followsTheCascade(sheet: String, attributes: String) throws {
  let drawn = try shapes("<g><rect width='1' height='1' \(attributes)/></g><style><![CDATA[\(sheet)]]></style>")
  #expect(drawn.map(\.fill) == [Color(hex: 0x00FF00)])
}

@Test func leavesCurrentColorOpenUnlessGiven() throws {
  let bytes = svg("<g fill='currentColor' fill-opacity='50%'>\(square)</g>")
  #expect(try Artwork(svg: bytes, currentColor: Color(hex: 255)).root.drawn()[0].fill == Color(hex: 255, alpha: 0.5))
  let paint = try Artwork(svg: bytes).root.drawn()[0].shape.fill
  if case .currentColor(opacity: 0.5) = paint {} else { Issue.record("the fill is \(String(describing: paint))") }
}

@Test func readsStrokesAndPaintOrder() throws {
  let drawn = try shapes(
    """
    <path d='M10 10h40' pathLength='20' stroke='red' stroke-width='3' stroke-dasharray='1,2 3' stroke-dashoffset='-1'
     stroke-linecap='round' paint-order='stroke'/>
    """)
  #expect(drawn.map { [$0.shape.stroke != nil, $0.shape.fill != nil] } == [[true, false], [false, true]])
  let style = drawn[0].shape.style
  #expect(drawn[0].shape.lineWidth == 3 && style.cap == .round && style.miterLimit == 4)
  let dashes = try #require(drawn[0].shape.dashes)
  #expect(zip(dashes.lengths + [dashes.offset], [2, 4, 6, 2, 4, 6, -2]).count { abs($0 - $1) < 1e-6 } == 7)
}

@Test func idsAreUnique() throws {
  let artwork = try Artwork(
    svg: svg("<g id='a'><circle id='b' r='1'/></g><use id='c' href='#a'/><circle id='b' r='2'/>"))
  #expect(artwork.root.ids == ["a", "b", "c"] && artwork.root.drawn().count == 3)
}

@Test(arguments: ["linear", "radial"])
func gradientsAreExactUnderAnyMap(kind: String) throws {
  let drawn = try shapes(
    """
    <linearGradient id='base' gradientTransform='matrix(1 .2 -.7 -2 .1 0)'><stop/><stop offset='1' stop-color='red'/></linearGradient>
    <\(kind)Gradient id='g' href='#base' y2='50%'/><rect x='10' y='20' width='60' height='30' fill='url(#g)' stroke='red'/>
    """)
  #expect(drawn.count == (kind == "radial" ? 2 : 1) && drawn.allSatisfy { $0.box == [10, 20, 70, 50] })
  let back = try #require((Transform(60, 0, 0, 30, 10, 20) * Transform(1, 0.2, -0.7, -2, 0.1, 0)).inverse)
  for point in [Point(10, 20), Point(70, 25), Point(33, 50)] {
    let unit = back.apply(to: point)
    let expected = kind == "radial" ? (unit - Point(0.5, 0.5)).length / 0.5 : unit.dot(Point(1, 0.5)) / 1.25
    #expect(abs(try drawn[0].progress(at: point) - expected) < 1e-9)
  }
}

@Test(arguments: [("reflect", [1.0, 0, 1, 0, 1]), ("repeat", [0, 1, 0, 1, 0, 1, 0, 1])])
func spreadsBecomeStops(method: String, reds: [Double]) throws {
  let drawn = try shapes(
    """
    <linearGradient id='g' x1='.25' x2='.5' spreadMethod='\(method)'><stop/><stop offset='1' stop-color='red'/>
    </linearGradient><rect width='80' height='8' fill='url(#g)'/>
    """)
  let gradient = try #require(drawn[0].gradient)
  #expect(gradient.start.x == 0 && gradient.end.x == 80 && gradient.stops.map(\.color.light.red) == reds)
  #expect(Set(gradient.stops.map(\.offset)) == [0, 0.25, 0.5, 0.75, 1])
}

@Test func keepsOnlyClipsThatCut() throws {
  let frame = "<clipPath id='c'><rect width='20' height='20'/></clipPath>"
  #expect(try shapes(frame + "<circle cx='10' cy='10' r='10' clip-path='url(#c)'/>")[0].clips.isEmpty)
  let stroked = try shapes(frame + "<circle cx='10' cy='10' r='10' stroke='red' clip-path='url(#c)'/>")
  #expect(stroked[0].clips.map(\.box) == [[0, 0, 20, 20]])
  #expect(try shapes("<circle r='9'/>")[0].clips.map(\.box) == [[0, 0, 100, 100]])
}

@Test func clipsIntersectAndFollowTheirElement() throws {
  let drawn = try shapes(
    """
    <clipPath id='a'><circle cx='5' cy='5' r='4'/></clipPath>
    <clipPath id='b' clipPathUnits='objectBoundingBox' clip-path='url(#a)'><rect width='.5' height='1'/></clipPath>
    <g clip-path='url(#b)' transform='translate(20)'>\(square)</g>
    """)
  #expect(drawn[0].clips.map(\.box) == [[21, 1, 29, 9], [20, 0, 25, 10]])
}

@Test func overlappingClipShapesWindAlike() throws {
  let drawn = try shapes(
    "<clipPath id='c'><path d='M0 0H6V6z'/><path d='M1 1V7H7z'/></clipPath><g clip-path='url(#c)'>\(square)</g>")
  let areas = drawn[0].clips[0].contours.map { $0.segments.reduce(0) { $0 + $1.start.cross($1.end) } / 2 }
  #expect(areas == [18, 18])
}

@Test(arguments: [
  ("<text>☃</text>", "☃"), ("<image href='data:,'/>", "image"), ("<script/>", "script"),
  ("<g onclick='x'/>", "script"),
  ("<g id='m' mask='url(#m)'>\(square)</g>", "mask"), ("<g style='filter:sepia(1)'>\(square)</g>", "filter"),
  ("<filter id='f'><feTurbulence/></filter><g filter='url(#f)'>\(square)</g>", "filter"),
  ("<filter id='f'><feGaussianBlur stdDeviation='1 5'/></filter><g filter='url(#f)'>\(square)</g>", "x and y"),
  ("<image href='photo.png' width='9' height='9'/>", "outside"), ("<g style='mix-blend-mode:plus-lighter'/>", "blend"),
  ("<pattern id='p'/><g fill='url(#p)'>\(square)</g>", "pattern"),
  ("<path id='m' d='M0 0h1' marker-end='url(#m)'/>", "marker"),
  ("<text><textPath>a</textPath></text>", "path"), ("<text writing-mode='tb'>a</text>", "vertical"),
  ("<foreignObject width='9' height='9'><table/></foreignObject>", "table"),
  ("<g><set attributeName='x' to='1'/></g>", "animation"), ("<use href='other.svg#a'/>", "outside"),
  ("<style>@import url(a.css);</style>", "@import"), ("<style>a+b{fill:red}</style>", "a+b"),
  ("<path d='M0 0h5v5L'/>", "fault"), ("<g fill='reed'>\(square)</g>", "reed"), ("<use href='#gone'/>", "gone"),
  ("<radialGradient id='g' fx='.1'><stop/><stop/></radialGradient><circle r='1' fill='url(#g)'/>", "focal"),
])
func warnsOnceWithTheLine(body: String, word: String) throws {
  let warnings = try Artwork(svg: svg(body)).warnings
  #expect(warnings.map { $0.message.contains(word) && $0.place?.line == 2 && $0.hint != nil } == [true])
}

@Test func ignoresWhatCannotShow() throws {
  let notes =
    "<metadata><text>a</text></metadata><e:view xmlns:e='urn:e' e:zoom='2'/><defs><filter/><mask/></defs><text/>"
  #expect(try shapes(notes + square).count == 1)
}

@Test func cssPlacesAndSizesShapes() throws {
  let drawn = try shapes(
    """
    <style>circle{r:40px;cx:50%;cy:50px} g{width:1px} path{d:path("M1 2H5V9Z")}</style><circle r='1'/>
    <g><rect width='5' height='5' style='x:10px;width:20px'/></g><path d='M0 0H1V1Z'/>
    """)
  #expect(drawn.map(\.box) == [[10, 10, 90, 90], [10, 0, 30, 5], [1, 2, 5, 9]])
  #expect(try Artwork(svg: svg("<circle style='r:calc(1px + 2px)'/>")).warnings.count == 1)
}

@Test func aVariableGivesItsValueOrItsFallback() throws {
  func square(_ fill: String) -> String { "<rect width='9' height='9' fill='\(fill)'/>" }
  let drawn = try shapes(
    square("var(--a, #f00)") + square("var(--a, var(--b, rgb(0, 0, 255)))")
      + "<g style='--a:var(--b);--b:lime'><g style='--b:red'>\(square("var(--a, #f00)"))</g></g>")
  #expect(drawn.map(\.fill) == [Color(css: "red"), Color(css: "blue"), Color(css: "lime")])
  for fill in ["var(--none)", "var(--loop)", "var(--a, red) var(--b)"] {
    #expect(try Artwork(svg: svg("<g style='--loop:var(--loop)'>\(square(fill))</g>")).warnings.count == 1)
  }
}

@Test func aBitmapIsCalledWhatItIs() {
  let error = #expect(throws: (any Error).self) { try Artwork(svg: [0x89] + "PNG\r\n\u{1A}\n".utf8) }
  #expect(error.map { "\($0)" }?.contains("a PNG image, not SVG") == true)
}
