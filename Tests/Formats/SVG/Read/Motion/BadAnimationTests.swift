import Foundation
import TestHelpers
import Testing
import WhorlComposition
import WhorlGeometry
import WhorlKeying
import WhorlSVG
import WhorlSignal
import WhorlSupport

private func square(_ animations: String) -> String { "<rect width='9' height='9'>\(animations)</rect>" }

private func doubled(_ leaf: String, times: Int) -> String {
  let levels = (1...times).map { "<g id='n\($0)'><use href='#n\($0 - 1)'/><use href='#n\($0 - 1)'/></g>" }
  return "<defs><g id='n0'>\(leaf)</g>\(levels.joined())</defs><use href='#n\(times)'/>"
}

private let flicker = "<animate attributeName='color' to='red' dur='1s' repeatCount='900'/>"
private let turn = "<animateTransform attributeName='transform' type='rotate' by='9 1 1' dur='1s'/>"

@Suite struct BadAnimationTests {
  @Test(arguments: [
    ("waits for a user", square(slide("to='9' dur='1s' begin='click'"))),
    ("waits for a user", square(slide("to='9' dur='1s' end='a.mouseover+1s'"))),
    ("waits for a user", "<style>rect:hover { animation: k 1s }</style>" + square("")),
    ("script", "<script>document.title = 'a'</script>"),
    ("transition", "<rect width='9' height='9' style='transition: fill 1s'/>"),
    ("'animation-timeline' is left out", "<rect width='9' height='9' style='animation-timeline: scroll()'/>"),
    ("'font-size' on 'text'", "<text>a<animate attributeName='font-size' values='9;20' dur='1s'/></text>"),
    ("'x' on 'mask'", "<mask id='m'>\(slide("to='9' dur='1s'"))</mask><circle r='1' mask='url(#m)'/>"),
    ("not a supported value", square(slide("values='1;2vw' dur='1s'"))),
    ("not a supported value of begin", square(slide("to='9' dur='1s' begin='5e-1s'"))),
    ("keyTimes does not fit", square(slide("from='0' to='9' dur='1s' keyTimes='0;.5;1'"))),
    ("'none' and a colour", square("<animate attributeName='stroke' to='red' dur='1s'/>")),
    ("outside the drawing", "<use><set attributeName='href' to='elsewhere.svg#a'/></use>"),
    (
      "stops slide",
      "<linearGradient id='g'><stop/><stop stop-color='red'><animate attributeName='offset' to='1' dur='1s'/></stop>"
        + "</linearGradient><circle r='9' fill='url(#g)'/>"
    ),
  ])
  func whatIsNotConvertedGetsAWarningWithItsLine(words: String, body: String) throws {
    let warnings = try Played(body).warnings
    #expect(warnings.count == 1 && warnings.allSatisfy { $0.message.contains(words) && $0.place?.line == 2 })
  }

  @Test(arguments: [
    ("circle", square(slide("id='a' to='9' dur='1s' begin='b.end'") + slide("id='b' to='9' dur='1s' begin='a.end'"))),
    ("circle", "<g id='a'><use><set attributeName='href' to='#a'/></use></g>"),
    ("steps", square("<set id='a' attributeName='x' to='9' begin='9s;a.begin-1ms'/>")),
    ("500000 keys", square(slide("to='9' dur='1ms' repeatCount='1e9'"))),
    ("500000 keys", "<g>\(flicker)\(doubled(square(""), times: 10))</g>"),
    ("keys a second", square(slide("to='9' dur='0.01ms' repeatCount='indefinite'"))),
    ("duration limit", square(slide("to='9' dur='25h'"))),
    ("beyond 1,000,000,000", square(slide("to='1e300' dur='1s'"))),
    ("build on one another", square(String(repeating: turn, count: 33))),
    ("looks", square("<animate attributeName='mask' dur='9s' values='\((0...256).map { "url(#\($0));" }.joined())'/>")),
    ("", "<rect><animate attributeName='x' values='0;"),
  ])
  func refusesWithTheLine(words: String, body: String) throws {
    let error = try #require(throws: Diagnostic.self) { try Played(body) }
    #expect((words.isEmpty || error.message.contains(words)) && error.place?.line == 2)
  }

  @Test func noScriptLinkOrHandlerReachesAnOutput() throws {
    let played = try Played(
      """
      <script>marker()</script><a href='javascript:marker()'><set attributeName='href' to='javascript:marker()'/>
      <rect width='9' height='9' onclick='marker()'><set attributeName='onmouseover' to='marker()'/>
      <animate attributeName='x' to='9' dur='1s' onend='marker()'/></rect></a><image href='marker.png'/>
      """, root: "viewBox='0 0 9 9' onload='marker()'")
    let bytes = try SVGWriter.write(played.composition, reducedMotion: .keep, settings: ExportSettings()).bytes
    let text = String(decoding: bytes, as: UTF8.self)
    #expect(text.contains("<animate") && !text.contains("marker"))
  }

  @Test(arguments: [turn, "<set attributeName='stroke-linecap' to='round'/>\(turn)"])
  func theDeepestAnimationsFitASmallStack(animations: String) async {
    let depth = animations == turn ? 46 : 30
    let opening = String(repeating: "<g>" + animations, count: depth)
    let body = opening + "<circle r='9'/>" + String(repeating: "</g>", count: depth)
    let played = await withCheckedContinuation { continuation in
      let thread = Thread { continuation.resume(returning: try? Played(body)) }
      thread.stackSize = 512 * 1024
      thread.start()
    }
    #expect(played?.shapes.count == 1)
  }

  private static let sample: [UInt8] = svg(
    """
    <style>.a:nth-child(2n+1) { animation: k 2s steps(3) -1s 2 alternate both, o calc(1s * 2) linear(0, 2 30%, 1) }
    @keyframes k { 20% { transform: skewX(9deg) scale(2); fill: #1234 } to { transform: matrix(1,2,3,4,5,6) } }
    @keyframes o { 50% { offset-distance: 90%; filter: blur(2px); stroke-dasharray: 1 2 3 } }</style>
    <linearGradient id='g' gradientUnits='userSpaceOnUse'><stop/><stop offset='1' stop-color='red'/>
    <animate attributeName='x2' to='3' dur='1'/></linearGradient>
    <rect class='a' width='9' height='8' rx='2' style='offset-path: path("M0 0C1 2 3 4 5 1"); transform-box: fill-box'>
    <animate id='a' attributeName='width' values='1;9;0' keyTimes='0;0.4;1' dur='1' begin='0;b.end+1' accumulate='sum'/>
    <set id='b' attributeName='display' to='none' begin='a.begin+0.5' dur='1' end='9'/></rect>
    <path d='M1 1A4 3 20 1 0 5 5' stroke='url(#g)' stroke-dasharray='30' pathLength='30'>
    <animate attributeName='d' to='M2 1A5 3 20 1 0 6 5' dur='2' calcMode='spline' keySplines='0 1 0.5 1'/>
    <animate attributeName='stroke-dashoffset' by='30' dur='3' repeatCount='2' fill='freeze'/>
    <animateTransform attributeName='transform' type='rotate' to='90 1 2' dur='2' repeatDur='5'/>
    <animateMotion values='0 0;3 4;9 1' rotate='auto' dur='2' repeatCount='indefinite'/></path>
    """)

  /// Half of the mutants have bytes changed, and the others only a number, which leaves them well-formed.
  private static var mutants: [[UInt8]] {
    var generator = SeededGenerator(state: 14)
    let endings = ["e308", "e-320", "e-9", "e8", "0", "%", ";", "-1", ".", " 0"]
    let digits = sample.indices.filter { $0 > 120 && "0123456789".utf8.contains(sample[$0]) }
    let renumbered = (0..<100).map { _ in
      let place = digits[Int.random(in: digits.indices, using: &generator)]
      let ending = endings[Int.random(in: endings.indices, using: &generator)]
      return Array(sample[...place] + Array(ending.utf8) + sample[(place + 1)...])
    }
    return renumbered + Mutations.of(sample, count: 100, tokens: [";", "(", ")", "}", ",", "-", "indefinite", ".end"])
  }

  @Test func mutantsFailWithAPlaceOrKeepTheModelsPromises() {
    var readCount = 0
    for mutant in Self.mutants {
      _ = SVGValidator.check(mutant)
      do {
        let composition = try AnimatedSVG.read(mutant, typesetter: BoxTypesetter()).composition
        readCount += 1
        #expect((0...86_400).contains(composition.metadata.duration))
        #expect(composition.layers.flatMap(\.signals).allSatisfy { $0.peak.isFinite })
      } catch {
        #expect(error.place != nil)
      }
    }
    #expect(readCount > 100)
  }
}
