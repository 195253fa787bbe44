import Foundation
import TestHelpers
import Testing
import WhorlGeometry
import WhorlSVG
import WhorlSupport

private func doubling(_ leaf: String, levels: Int) -> String {
  "<defs><g id='n0'>\(leaf)</g>"
    + (1...levels).map { "<g id='n\($0)'><use href='#n\($0 - 1)'/><use href='#n\($0 - 1)'/></g>" }.joined()
    + "</defs><use href='#n\(levels)'/>"
}

private func nested(_ depth: Int, _ opening: String, _ closing: String) -> String {
  String(repeating: opening, count: depth) + "<circle r='9' stroke='red'/>" + String(repeating: closing, count: depth)
}

@Test(arguments: [
  ("circle", "<g id='a'><use href='#a'/></g>"), ("circle", "<use id='a' href='#a'/>"),
  ("circle", "<clipPath id='a'><circle r='1' clip-path='url(#a)'/></clipPath><circle r='1' clip-path='url(#a)'/>"),
  ("circle", "<linearGradient id='a' href='#b'/><linearGradient id='b' href='#a'/><circle r='1' fill='url(#a)'/>"),
  ("circle", "<mask id='a'><circle r='1' mask='url(#a)'/></mask><circle r='1' mask='url(#a)'/>"),
  ("circle", "<mask id='a' mask='url(#a)'><circle r='1'/></mask><circle r='1' mask='url(#a)'/>"),
  ("damaged", "<image href='data:image/png;base64,iVBORw0KGgoAAAAN'/>"),
  ("beyond", "<circle r='1' style='filter: blur(1e30px)'/>"),
  ("64 deep", nested(40, "<svg x='1'>", "</svg>")), ("48 deep", nested(60, "<g>", "</g>")),
  ("50000 copies", doubling("", levels: 20)),
  ("10 MB", doubling("<g class='\(String(repeating: "x", count: 100_000))'/>", levels: 10)),
  ("beyond", "<circle r='1e300'/>"), ("beyond", "<g transform='scale(1e200) scale(1e200)'/>"),
])
func refusesWithAPlaceAndAHint(words: String, body: String) throws {
  let error = try #require(throws: Diagnostic.self) { try Artwork(svg: svg(body)) }
  #expect(error.message.contains(words) && error.place?.line == 2 && error.hint != nil)
}

@Test(arguments: [
  "width='0' height='9'", "viewBox='0 0 0 0'", "width='-1' viewBox='0 0 1 1'", "width='1e300' height='1'",
])
func refusesAnImpossibleSize(root: String) {
  #expect(throws: Diagnostic.self) { try Artwork(svg: svg("", root: root)) }
}

/// Each of the first 22 clip paths holds a shape that the next one clips.
private let clipChain = (0..<23).map {
  "<clipPath id='c\($0)'><circle r='8' \($0 < 22 ? "clip-path='url(#c\($0 + 1))'" : "")/><circle r='1'/></clipPath>"
}

/// Each mask but the last holds a shape that the next one masks.
private let maskChain = (0..<20).map {
  "<mask id='m\($0)'><circle r='8' fill='red' \($0 < 19 ? "mask='url(#m\($0 + 1))'" : "")/></mask>"
}

@Test(arguments: [
  maskChain.joined() + "<circle r='9' mask='url(#m0)'/>",
  "<text>" + String(repeating: "<tspan>", count: 46) + "a" + String(repeating: "</tspan>", count: 46) + "</text>",
  "<foreignObject width='9' height='9'>" + String(repeating: "<div>", count: 46) + "a"
    + String(repeating: "</div>", count: 46) + "</foreignObject>",
  nested(46, "<g opacity='.9'>", "</g>"), nested(46, "<svg width='5'>", "</svg>"),
  nested(31, "<svg viewBox='0 0 5 5' opacity='.9'>", "</svg>"),
  clipChain.joined() + "<circle r='9' clip-path='url(#c0)'/>",
  "<defs><circle id='u0' r='1'/>\((1...45).map { "<use id='u\($0)' href='#u\($0 - 1)'/>" }.joined())</defs><use href='#u45'/>",
])
func theDeepestDrawingsFitASmallStack(body: String) async {
  let bytes = svg(body)
  let artwork = await withCheckedContinuation { continuation in
    let thread = Thread { continuation.resume(returning: try? Artwork(svg: bytes)) }
    thread.stackSize = 512 * 1024
    thread.start()
  }
  #expect(artwork?.root.drawn().count == 1)
}

@Test func mutantsFailClearlyOrStayFinite() {
  let original = svg(
    """
    <style>/* c */ g > .a, #b { stroke: url(#l) red; stroke-dasharray: 1 2% 3em !important }</style>
    <linearGradient id='l' x2='.3' spreadMethod='reflect' gradientTransform='skewX(20)'><stop offset='.1'/>
    <stop offset='90%' style='stop-color:rgb(1,2,3)'/></linearGradient><radialGradient id='r' href='#l' r='.4'/>
    <clipPath id='c' clipPathUnits='objectBoundingBox'><circle r='.9'/><rect width='.5' height='2'/></clipPath>
    <symbol id='s' viewBox='0 0 9 8'><path id='b' pathLength='3' d='M1 1a4 3 20 1 0 5 5z' fill='url(#r)'/></symbol>
    <g transform='rotate(30 1 2) scale(2)' clip-path='url(#c)'><rect class='a' width='9' height='1cm' rx='2'/>
    <use href='#s' x='3' width='20'/><polygon points='1 2 3 4 5 1' style='transform-origin:left 2px'/></g>
    <marker id='k' viewBox='0 0 4 4' refX='2' markerWidth='5' orient='9'><path d='M0 0L4 2L0 4z'/></marker>
    <filter id='f' x='-1' width='3'><feDropShadow dx='2' stdDeviation='1 1'/></filter>
    <mask id='m' y='.1' maskContentUnits='objectBoundingBox'><circle r='.9' fill='red'/></mask>
    <path d='M1 1h9v9' stroke='red' stroke-width='2' marker-mid='url(#k)' filter='url(#f)' mask='url(#m)'/>
    <text x='1 9' dy='2' rotate='5' font-size='9' letter-spacing='1' textLength='40'>ab<tspan dx='1em'>c</tspan></text>
    <foreignObject width='30' height='9'><p style='margin:1px 2%;line-height:1.5;width:20px'>a b</p></foreignObject>
    """)
  var generator = SeededGenerator(state: 7)
  func random(_ bound: Int) -> Int { Int.random(in: 0..<bound, using: &generator) }
  let pieces = [
    "", "0", "-", "e308", "e-320", "e8", "%", ";", ":", "(", ")", "{", "}", "/*", "\"", " ", ",", "#", "é", "@",
  ]
  let digits = original.indices.filter { $0 > 80 && "0123456789".utf8.contains(original[$0]) }
  var imported = 0
  for round in 0..<800 {
    var mutant = original
    let places = (0...random(3)).map { _ in
      round % 2 == 0 ? digits[random(digits.count)] + 1 : random(original.count - 9)
    }
    for start in places.sorted(by: >) {
      mutant.replaceSubrange(start..<start + round % 2, with: pieces[random(round % 2 == 0 ? 7 : pieces.count)].utf8)
    }
    do {
      let artwork = try Artwork(svg: mutant)
      imported += 1
      for drawn in artwork.root.drawn() {
        let points = ([drawn.shape.path.transformed(by: drawn.map)] + drawn.clips).flatMap(\.contours).flatMap(\.points)
        let ends = drawn.gradient.map { [$0.start, $0.end] } ?? []
        #expect((points + ends).allSatisfy { $0.length < 2e9 })
        #expect(((drawn.shape.dashes?.lengths ?? []) + [drawn.shape.lineWidth]).allSatisfy { $0 >= 0 && $0.isFinite })
        let offsets = drawn.gradient?.stops.map(\.offset) ?? []
        #expect(offsets == offsets.sorted() && offsets.allSatisfy { (0...1).contains($0) })
      }
    } catch {
      #expect(error.place != nil && error.hint != nil)
    }
  }
  #expect(imported > 300)
}
