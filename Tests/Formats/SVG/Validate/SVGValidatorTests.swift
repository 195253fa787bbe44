import TestHelpers
import Testing
import WhorlSVG
import WhorlSupport

private func file(_ body: String) -> [UInt8] {
  let spaces = "xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink'"
  return Array("<svg \(spaces) viewBox='0 0 9 9'><g id='box'>\n\(body)</g></svg>".utf8)
}

private func fade(_ attributes: String) -> String {
  "<animate attributeName='opacity' values='0;1;0' \(attributes.contains("dur=") ? "" : "dur='1s'") \(attributes)/>"
}

private func turn(_ attributes: String) -> String {
  "<animateTransform attributeName='transform' dur='1s' \(attributes)/>"
}

private func change(_ name: String, _ values: String) -> String {
  "<animate attributeName='\(name)' values='\(values)' dur='1s'/>"
}

/// A file that uses most of what Whorl writes.
let sampleOfOutput = file(
  """
  <title>A &amp; B</title><style type="text/css">.a{fill:url(#p)}</style>
  <defs><path id="a" d="M0 0L1 1Z"/><path id="b" d="m1-1a1 1 0 011 1"/>
  <linearGradient id="p" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="1" y2="1"><stop offset=".5" stop-color="#fff">
  <animate attributeName="stop-color" values="#fff;#102030" dur="1s"/></stop></linearGradient>
  <radialGradient id="q" xlink:href="#p" r="2"/><clipPath id="c"><path d="M0 0H1V1z" clip-rule="evenodd"/></clipPath>
  <filter id="f" x="-50%" width="200%" color-interpolation-filters="sRGB"><feGaussianBlur stdDeviation="2"/></filter></defs>
  <use xlink:href="#a" filter="url(#f)" clip-path="url(#c)" transform="translate(1 2)rotate(-90)" fill="rgba(1,2,3,.5)">
  <animate attributeName="xlink:href" values="#a;#b" calcMode="discrete" dur="2s" begin="box.click;box.click+1.2s"/></use>
  <circle r="3" fill="none" stroke="url(#q)" stroke-dasharray="1 2" stroke-linecap="round">
  <animate attributeName="stroke-dasharray" values="0 9;9 9" dur="0.5s" fill="freeze"/>
  <animateTransform attributeName="transform" type="scale" values="1;2 -1;1" keyTimes="0;.4;1" calcMode="spline"
   keySplines=".4 0 .6 1;0 0 1 1" dur="1s" repeatCount="indefinite" additive="sum"/>
  <set attributeName="display" to="none" begin="1s"/></circle>
  """)

@Test func acceptsWhorlsVocabulary() { #expect(SVGValidator.checkOwn(sampleOfOutput) == []) }

@Test(arguments: [
  fade("keyTimes='0;1e-3;1.0'"), fade("keyTimes='0;0;1'"), fade("calcMode='discrete' keyTimes='0;.2;.5'"),
  fade("calcMode='spline' keySplines='0,0,1,1; .5 0 .5 1'"), fade("dur='01:02:03.5' repeatDur='00:30' min='0'"),
  fade("dur='2' begin='-0.5s; 20ms;indefinite' end='1min' repeatCount='2.5'"),
  fade("id='a_1' begin='0;a_1.end - 1s;a_1.repeat(2);click+1s;box.mouseover-2s'"),
  turn("type='rotate' from='0 5,5' to='360 5 5'"), turn("by='-3'"), "<set attributeName='class' to=''/>",
  "<animate attributeName='r' by='-2' dur='1s'/>", "<animate attributeName='d' values='M0 0 1 1z;m0 0L2 2Z' dur='1s'/>",
  "<animateMotion path='M0 0h9' keyPoints='1;0;1' keyTimes='0;.5;1' calcMode='linear' dur='1s'/>",
  "<animateMotion dur='1s'><mpath href='#a%20b'/></animateMotion><path id='a b' d=''/>",
  "<rect width='calc(100% - 2px)' height='2em' rx='auto' fill='url(\"#box\")'/>", "<a href='page.html#top'/>",
  "<x:animate xmlns:x='urn:x' dur='never'/>",
  change("fill", "RED;currentColor;#0f08;color-mix(in srgb, red, rgb(0 0 0));inherit"),
  change("width", "1em;5%;calc(1px + 2%);auto"), change("stdDeviation", "1 2;3,4"),
  "<animate id='t' dur='0.2s'/>" + fade("begin='t.end'"), "<set id='t' attributeName='y' dur='1s'/>",
  "<animateTransform dur='1s'/>",
  "<text>\(change("x", "0 5;1, 6"))</text>",
])
func acceptsLegalSVG(body: String) { #expect(SVGValidator.check(file(body)) == []) }

@Test(arguments: [
  (fade("keyTimes='0;1'"), "2 entries for 3"), (fade("keyTimes='0;.5;.9999'"), "not 1"),
  (fade("keyTimes='.1;.5;1'"), "not 0"), (fade("calcMode='discrete' keyTimes='0;.6;.5'"), "falls"),
  (fade("keyTimes='0;x;1'"), "not a number"), (fade("calcMode='spline'"), "0 entries"),
  (fade("calcMode='spline' keySplines='0 0 1 1'"), "need 2"), (fade("calcMode='ease'"), "cannot be"),
  (fade("calcMode='spline' keySplines='0 0 1 1;0 0 1 1.0001'"), "range"),
  (fade("calcMode='spline' keySplines='0 0 1 1;0 0 1'"), "four"), (fade("dur='5e-1s'"), "clock"),
  (fade("dur='0,5s'"), "clock"), (fade("dur='-1s'"), "clock"), (fade("dur='1:30'"), "clock"),
  (fade("dur='0s'"), "zero"), (fade("repeatDur='0'"), "Firefox"),
  (fade("id='my-a' begin='my-a.end'"), "hyphen"), (fade("begin='gone.click'"), "no element"),
  (fade("begin='box.end'"), "not an animation"), (fade("end='box.click+soon'"), "clock"),
  (fade("repeatCount='infinite'"), "repeat count"), (fade("fill='forwards'"), "cannot be"),
  (fade("xlink:href='#gone'"), "no element"), ("<animate values='0;1' dur='1s'/>", "attributeName"),
  ("<animate attributeName='x' from='1' dur='1s'/>", "no values"), ("<set attributeName='x'/>", "'to'"),
  ("<animate attributeName='x' values='1;;2' dur='1s'/>", "empty"),
  ("<animate attributeName='r' values='1;-2' dur='1s'/>", "negative"), ("<rect width='-1px'/>", "negative"),
  ("<animate attributeName='href' values='#box;#gone' dur='1s'/>", "no element"),
  ("<animate attributeName='d' values='M0 0L1 1;M0 0L1' dur='1s' calcMode='discrete'/>", "breaks off"),
  (turn("type='matrix' values='1 0 0 1 0 0'"), "cannot be"), (turn("type='rotate' values='0;90 5'"), "for rotate"),
  (turn("type='rotate' to='90deg'"), "for rotate"), ("<use href='#gone'/>", "no element"),
  ("<path fill='url(#gone)'/>", "no element"), ("<animateMotion path='M0 0h1' keyPoints='0;1' dur='1s'/>", "needs"),
  ("<animatetransform attributeName='transform' to='1' dur='1s'/>", "letter case"),
  (fade("keytimes='0;.5;1'"), "letter case"), (fade("repeatcount='2'"), "letter case"),
  ("<svg viewbox='0 0 1 1'/>", "letter case"),
  (change("x", "0, 5, 0"), "one number"), (change("opacity", "0;NaN"), "a number"),
  (change("fill", "red;notacolor"), "colour"), (change("fill", "rgb(1,2,3), rgb(4,5,6)"), "colour"),
])
func reportsWhatBrowsersDrop(body: String, words: String) throws {
  let findings = SVGValidator.check(file(body))
  let finding = try #require(findings.first)
  #expect(findings.count == 1 && finding.severity == .error && finding.message.contains(words))
  #expect(finding.place?.line == 2 && finding.hint != nil)
}

@Test(arguments: [
  fade("dur='.75s'"), fade("keyTimes='0; .5; 1'"), fade("keyTimes='0;.5;1;'"), fade("keySplines='0 0 1 1'"),
  fade("begin='0s;nope.end'"), fade("begin='0s;box.end'"), fade("begin='box.click;end'"), fade("end='nope.end'"),
  fade("max='0'"), fade("min='soon'"), fade("repeatCount='0'"), fade("restart='no'"),
  fade("begin='box.clik'"), "<g id='box'/>", "<use href='other.svg#a'/>", "<path fill='url(#gone) red'/>",
  "<animate attributeName='opactiy' to='1' dur='1s'/>", "<animate attributeName='x' to='1'/>",
  "<animate attributeName='d' values='M0 0L1 1;M0 0H1' dur='1s'/>",
  "<animate attributeName='stdDeviation' values='0;1' dur='1s'/>",
])
func onlyWarnsOfWhatIsRisky(body: String) { #expect(SVGValidator.check(file(body)).map(\.severity) == [.warning]) }

@Test(arguments: [
  "<script/>", "<g onclick='x'/>", "<circle/>", "<g id='box'/>", "<g id='1a'/>", "<circle r='nan'/>",
  "<circle r='1e999'/>",
  "<g transform='scale(inf)'/>", "<path d='M0 0Lnan 1'/>", "<g fill='#12345'/>", "<g fill='rgb(nan,0,0)'/>",
  "<use xlink:href='other.svg#a'/>", "<g style='fill:url(other.svg#a)'/>", "<g stroke-linecap='flat'/>",
  "<style type='text/css'>@import 'other.css';</style>", "<animate attributeName='x' values='0;auto' dur='1s'/>",
])
func holdsOwnOutputToMore(body: String) {
  #expect(!SVGValidator.check(file(body)).contains { $0.severity == .error })
  #expect(SVGValidator.checkOwn(file(body)).contains { $0.severity == .error && $0.place?.line == 2 })
}

@Test func anAnimationThatNothingCanBeginIsAnError() {
  let errors = SVGValidator.check(file(fade("begin='gone.end;box.end'"))).filter { $0.severity == .error }
  #expect(errors.map { $0.message.contains("never plays") } == [true])
}

@Test(arguments: [
  (fade("keyTimes='0;1'"), Players.browsers), (fade("keyTimes='0; .5; 1'"), .webKit), (fade("repeatDur='0'"), .firefox),
  ("<g>", .browsers),
])
func findingsCarryTheirBrowsers(body: String, players: Players) {
  #expect(SVGValidator.check(file(body)).map(\.players) == [players])
}

@Test func ownOutputMayHaveNoDoctype() {
  let bytes = "<!DOCTYPE svg>".utf8 + file("")
  #expect(SVGValidator.check(bytes) == [])
  #expect(SVGValidator.checkOwn(bytes).map { $0.message.contains("DOCTYPE") } == [true])
}

@Test func needsTheNamespaceAndBlamesTheAttribute() {
  #expect(SVGValidator.check(Array("<svg/>".utf8)).map(\.severity) == [.error])
  #expect(SVGValidator.check(file("<circle cx='1'\n  r='-1'/>")).map(\.place) == [SourceLocation(line: 3, column: 3)])
}

@Test func warningsCannotCrowdOutAnError() {
  let findings = SVGValidator.check(file(String(repeating: "<g id='box'/>", count: 500) + "<circle r='-1'/>"))
  #expect(findings.count == 102 && findings.contains { $0.severity == .error })
}

@Test func verdictsDoNotDependOnThreadsOrEarlierFiles() async {
  await withTaskGroup { group in
    for worker in 0..<4 {
      group.addTask {
        for round in 0..<150 {
          let id = "n\(worker)_\(round)" + String(repeating: "x", count: 900)
          #expect(SVGValidator.checkOwn(file("<g id='\(id)'/>")).isEmpty)
          #expect(!SVGValidator.checkOwn(file(round % 9 == 0 ? "<g>" : "<\(id)/>")).isEmpty)
        }
      }
    }
  }
}

@Test func mutantsGetPlacedFindingsAndNoCrash() {
  var generator = SeededGenerator(state: 1)
  func random(_ bound: Int) -> Int { Int.random(in: 0..<bound, using: &generator) }
  let alphabet = Array("019.;:-+e #()\\%,&<\"zM".utf8) + [0, 0xFF]
  var refused = 0
  for _ in 0..<1000 {
    var mutant = sampleOfOutput
    for _ in 0...random(2) {
      let start = random(mutant.count - 3)
      mutant.replaceSubrange(start..<start + random(3), with: [alphabet[random(alphabet.count)]])
    }
    let (general, own) = (SVGValidator.check(mutant), SVGValidator.checkOwn(mutant))
    #expect((general + own).allSatisfy { (1...16).contains($0.place?.line ?? 0) })
    if general.contains(where: { $0.severity == .error }) { #expect(own.contains { $0.severity == .error }) }
    refused += own.isEmpty ? 0 : 1
  }
  #expect(refused > 800)
  #expect(SVGValidator.checkOwn(sampleOfOutput).isEmpty)
}
