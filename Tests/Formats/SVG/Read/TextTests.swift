import Testing
import WhorlGeometry
import WhorlSVG
import WhorlSupport

/// At this font size, each letter of `BoxTypesetter` is 5 wide and 10 high.
private let root: String = "viewBox='0 0 100 100' font-size='10'"

private func label(_ html: String, size: String = "width='40' height='40'") -> String {
  "<foreignObject \(size)><div xmlns='http://www.w3.org/1999/xhtml'>\(html)</div></foreignObject>"
}

@Test(arguments: [
  ("<text x='50' y='20' text-anchor='middle'>abcd</text>", [[40.0, 10, 60, 20]]),
  ("<text x='50' y='20' direction='rtl'>ab</text>", [[40, 10, 50, 20]]),
  ("<text y='20'> a\n <tspan dy='5'> b</tspan> </text>", [[0, 10, 5, 20], [10, 15, 15, 25]]),
  ("<text y='20' xml:space='preserve'>  a</text>", [[10, 10, 15, 20]]),
  ("<text y='20' dominant-baseline='central'>a</text>", [[0, 15, 5, 25]]),
  ("<text y='20'><tspan baseline-shift='3'>a</tspan></text>", [[0, 7, 5, 17]]),
  ("<text y='20' textLength='30'>abc</text>", [[0, 10, 30, 20]]),
  ("<text y='20' style='font: italic 600 20px/3 a, b' letter-spacing='.5em'>ab</text>", [[0, 0, 30, 20]]),
  ("<text y='20' text-decoration='line-through'>ab</text>", [[0, 14.7, 10, 15.3], [0, 10, 10, 20]]),
  (label("abc def ghi"), [[0, 0, 35, 10], [0, 10, 15, 20]]),
  (label("<center>ab<br/><br/>c</center>"), [[15, 0, 25, 10], [17.5, 20, 22.5, 30]]),
  (label("<p>a</p> <p>b</p>"), [[0, 10, 5, 20], [0, 30, 5, 40]]),
  (label("<div style='padding: 1px 2px; background: red'>a</div>"), [[0, 0, 40, 12], [2, 1, 7, 11]]),
  ("<switch>\(label("<img/>"))<text y='20'>a</text></switch>", [[0, 10, 5, 20]]),
])
func placesText(body: String, boxes: [[Double]]) throws {
  #expect(try shapes(body, root: root).map(\.box) == boxes)
}

@Test(arguments: [("ab", [35.0, 0, 45, 10]), ("abcdefghijkl", [10, 0, 70, 10])])
func aCentredLabelStaysCentredInAnotherFont(text: String, box: [Double]) throws {
  let cell = "<div style='display: table-cell; text-align: center'>\(text)</div>"
  let drawn = try shapes("<foreignObject x='20' width='40' height='10'>\(cell)</foreignObject>", root: root)
  #expect(drawn.map(\.box) == [box] && drawn[0].clips.isEmpty)
}

@Test func onlyTheMissingCharactersAreLeftOut() throws {
  let artwork = try Artwork(svg: svg("<text y='20'>a☃b</text>", root: root))
  #expect(artwork.root.drawn().map(\.box) == [[0, 10, 10, 20]] && artwork.warnings.count == 1)
}

@Test func markupInALabelStaysText() throws {
  let drawn = try shapes("<text y='20'>&lt;b&gt;$i</text>" + label("<![CDATA[<br/>]]>"), root: root)
  #expect(drawn.map(\.shape.path.contours.count) == [5, 5])
}

@Test func aMarkerDoesNotStandOnItsOwnShapes() throws {
  let marker = "<marker id='m'><path d='M0 0H3V3z'/></marker>"
  let drawn = try shapes("<g marker-end='url(#m)'>\(marker)<path d='M9 9H20' stroke='red'/></g>")
  #expect(drawn.map(\.box) == [[9, 9, 20, 9], [20, 9, 23, 12]])
}

@Test(arguments: [
  ("characters", "<text>\(String(repeating: "a", count: 100_001))</text>"),
  ("characters", "<text xml:space='preserve'>\(String(repeating: " ", count: 100_001))</text>"),
  ("beyond", "<text font-size='1e30'>a</text>"), ("beyond", "<text x='1e30'>a</text>"),
  ("beyond", label("<p style='margin: 1e300px'>a</p>")),
  (
    "copies",
    "<marker id='m'><g/></marker><path marker-mid='url(#m)' d='M0 0\(String(repeating: "h1", count: 30_000))'/>"
  ),
])
func refusesRunawayTextAndMarkers(words: String, body: String) throws {
  let error = try #require(throws: Diagnostic.self) { try Artwork(svg: svg(body)) }
  #expect(error.message.contains(words) && error.place != nil)
}

@Test func selectsByAttributeAndRoot() throws {
  let sheet = "<style>:root{fill:blue} [k]{fill:red} rect[k^='b']{fill:lime} rect:hover{fill:#000}</style>"
  let drawn = try shapes(sheet + ["", "k='a'", "k='be'"].map { "<rect width='1' height='1' \($0)/>" }.joined())
  #expect(drawn.map(\.fill) == ["blue", "red", "lime"].map { Color(css: $0) })
}
