import Testing
import WhorlSVG
import WhorlSupport

@Suite struct CSSAnimationFindingTests {
  private static let spin: String = "@keyframes spin { to { transform: rotate(1turn) } }"

  /// The sheet's first line is the file's third.
  private func findings(_ sheet: String) -> [Diagnostic] {
    SVGValidator.check(svg("<style>\n\(sheet)\n\(Self.spin)</style><circle class='a' r='9'/><circle class='a' r='1'/>"))
  }

  @Test(arguments: [
    (".a { animation: spni 2s }", "no @keyframes rule is named 'spni'"),
    (".a { animation: spin 2 linear }", "has no duration"),
    (".a { animation-name: spin }", "has no duration"),
    (".a { animation: spin 2s lineer infinite }", "not a value of animation"),
    (".a { animation: k 1s } @keyframes k { to { transform: rotate(360) } }", "CSS needs units"),
  ])
  func warnsOnceWithTheLine(sheet: String, words: String) {
    let found = findings(sheet)
    #expect(found.count == 1 && found.allSatisfy { $0.severity == .warning && $0.message.contains(words) })
    #expect(found.first?.place?.line == 3)
  }

  @Test func suggestsTheNameThatWasMeant() {
    #expect(findings(".a { animation: spni 2s }").map(\.hint) == ["did you mean 'spin'?"])
  }

  @Test func warnsOfAKeyframeWithoutAPercentSign() {
    let found = findings(".a { animation: k 1s } @keyframes k { 50 { opacity: 0 } }")
    #expect(found.map(\.message) == ["browsers ignore the keyframe '50' of 'k'"])
  }

  @Test(arguments: [
    ".a { animation: spin 2s linear infinite }",
    ".unused { animation: gone 2s }",
    ".a { animation: gone 2s } circle.a { animation-name: spin }",
    ".a { animation: k 2s } @media (min-width: 1px) { @keyframes k { to { opacity: 0 } } }",
    ".a { -webkit-animation: k 2s } @-webkit-keyframes k { to { opacity: 0 } }",
    ".a { animation-name: spin } .a:hover { animation-duration: 2s }",
    ".a { animation-name: spin } .a:is(.a, .b) { animation-duration: 2s }",
    ".a { animation: spin var(--from-the-page) }",
    ".a { animation-name: spin; animation-duration: var(--from-the-page) }",
    ".a { animation: spin 0s 1s forwards }",
    ".a { animation: k 1s } @keyframes k { from { transform: rotate(0) translate(0 0) } to { opacity: 0 } }",
  ])
  func whatPlaysRightPassesStrictly(sheet: String) {
    #expect(findings(sheet).filter { $0.severity != .note } == [])
  }
}
