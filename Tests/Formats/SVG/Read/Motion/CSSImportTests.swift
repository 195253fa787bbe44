import Testing
import WhorlComposition
import WhorlGeometry
import WhorlSignal

/// The expected values are worked out from CSS Animations, CSS Easing Functions and CSS Transforms.
@Suite struct CSSImportTests {
  /// The square's own x is 5, and the keyframes take it to 25.
  @Test(arguments: [
    ("k 1s linear", [10, 20, 5, 5, 5]),
    ("linear 1s k 1000ms both", [5, 5, 10, 20, 25]),
    ("k 1s linear -.5s 2", [20, 10, 20, 5, 5]),
    ("k 1s linear infinite alternate", [10, 20, 20, 10, 10]),
    ("k 1s linear 2 alternate-reverse forwards", [20, 10, 10, 20, 25]),
    ("k 1s linear 1s reverse backwards", [25, 25, 20, 10, 5]),
    ("k 1s linear 1.5 forwards", [10, 20, 10, 15, 15]),
    ("k 1s linear -.5s paused", [15, 15, 15, 15, 15]),
    ("k 0s 1s forwards", [5, 5, 25, 25, 25]),
    ("k 2s steps(2) forwards", [5, 5, 15, 15, 25]),
    ("k 2s steps(2, start)", [15, 15, 25, 25, 5]),
    ("k 1.5s steps(3, jump-none)", [5, 15, 25, 5, 5]),
    ("k 1.5s steps(3, jump-both)", [10, 15, 20, 5, 5]),
    ("k 1s 1s step-start both", [5, 5, 25, 25, 25]),
    ("k 2s linear(0, 1 25%, .5, 0)", [15, 21.667, 15, 8.333, 5]),
    ("k calc(2 * (1s - 500ms)) linear", [10, 20, 5, 5, 5]),
    ("k var(--t, 1s) linear", [10, 20, 5, 5, 5]),
    ("k 1s linear; animation-delay: 1s; -webkit-animation-fill-mode: forwards", [5, 5, 10, 20, 25]),
    (
      "none; animation-name: k, 'k'; animation-duration: 1s; animation-delay: 0s, 2s; x: 5px !important",
      [5, 5, 5, 5, 5]
    ),
    ("k 1s linear, k 1s steps(1) .5s", [10, 20, 5, 5, 5]),
  ])
  func timing(animation: String, lefts: [Double]) throws {
    let played = try Played(css: animation)
    #expect(played.lefts(at: [0.25, 0.75, 1.25, 1.75, 2.25]) == lefts)
    #expect(played.warnings == [])
  }

  @Test func eachKeyframeEasesToTheNextThatHasTheProperty() throws {
    let keyframes = "25% { x: 45px; animation-timing-function: step-end } 50% { opacity: .5 } 75%, 80% { x: 0 }"
    #expect(try Played(css: "k 4s linear", keyframes: keyframes).lefts(at: [0.5, 2.5, 3.1, 3.6]) == [25, 45, 0, 2.5])
  }

  @Test func aReversedEasingIsOneSegmentToo() throws {
    let played = try Played(css: "k 1s cubic-bezier(.1, .2, .3, .7) 2 alternate")
    let easings = played.composition.layers.flatMap(\.signals).flatMap(\.pieces).compactMap(\.curve?.easing)
    #expect(easings == [Easing(0.1, 0.2, 0.3, 0.7), Easing(0.7, 0.3, 0.9, 0.8)])
  }

  @Test(arguments: [
    ("to { transform: rotate(180deg) }", "", [-10, 5, 0, 15]),
    ("to { transform: rotate(180deg) }", "transform-origin: center", [90, 5, 100, 15]),
    ("to { transform: scale(3) }", "transform-origin: 100% 0; transform-box: fill-box", [-5, 0, 15, 20]),
    ("to { transform: translateY(40%) }", "", [5, 20, 15, 30]),
    ("to { transform: translate3d(200%, 0, 0) }", "transform-box: fill-box", [15, 0, 25, 10]),
    ("to { transform: rotateY(120deg) }", "", [2.5, 0, 7.5, 10]),
    ("to { scale: 3; translate: 20px }", "", [20, 0, 40, 20]),
    // Lists that differ blend as matrices, and so turn the short way.
    ("from { transform: scale(1) } to { transform: rotate(540deg) rotate(180deg) }", "", [5, 0, 15, 10]),
    ("from { transform: translate(20px) } to { transform: scale(3) }", "", [20, 0, 40, 20]),
    ("to { offset-distance: 100% }", "offset-path: path('M0 0V40')", [-10, 25, 0, 35]),
  ])
  func transforms(keyframes: String, style: String, halfWay: [Double]) throws {
    let played = try Played(css: "k 2s linear", keyframes: keyframes, style: style)
    #expect(played.box(at: 1) == halfWay)
    #expect(played.warnings == [])
  }

  @Test func coloursBlendByTheirAlphas() throws {
    let played = try Played(css: "k 2s linear", keyframes: "from { fill: rgb(255 0 0 / .25) } to { fill: #00fc }")
    guard case .solid(let color) = played.shapes.first?.fill?.light.ink else {
      Issue.record("the fill is not solid")
      return
    }
    // 0.25 / (0.25 + 0.8)
    #expect(color.red.values(at: 1) == [0.238])
    #expect(played.shapes.first?.fill?.light.alpha.values(at: 1) == [0.525])
  }

  @Test func whatIsVisibleAtOneEndIsVisibleAllTheWay() throws {
    let played = try Played(css: "k 4s", keyframes: "25%, 50% { visibility: hidden }")
    #expect([0.95, 1.5, 2.05].map { played.outlines(at: $0).count } == [1, 0, 1])
  }

  @Test func cssOverridesSMIL() throws {
    let sheet = "<style>rect { animation: k 1s 1s } @keyframes k { from, to { x: 70px } }</style>"
    let played = try Played(sheet + "<rect width='9' height='9'><set attributeName='x' to='3' begin='1.5s'/></rect>")
    #expect(played.lefts(at: [0.5, 1.75, 2.5]) == [0, 70, 3])
  }

  @Test(arguments: [
    (":nth-child(2n+1)", [true, false, true]), (":first-child", [true, false, false]),
    (":nth-last-child(-n+2)", [false, true, true]), (":last-of-type", [false, true, true]),
    (":not(ellipse)", [true, true, false]), ("circle + circle", [false, true, false]),
    (":first-child~*", [false, true, true]),
  ])
  func selectsAmongSiblings(selector: String, selected: [Bool]) throws {
    let shapes = "<g><circle r='1'/><circle r='1'/><ellipse rx='1'/></g>"
    let played = try Played("<style>g > \(selector) { stroke: red }</style>" + shapes)
    #expect(played.shapes.map { $0.stroke != nil } == selected)
  }

  @Test func mediaRulesAreReadForTheUsualViewerAndForDarkColours() throws {
    let played = try Played(
      """
      <style>@keyframes k { to { x: 25px } }
      @media (prefers-reduced-motion: no-preference) { rect { animation: k 2s linear } }
      @media (prefers-reduced-motion) { rect { animation: none } }
      @media (prefers-color-scheme: dark) { rect { fill: white } }</style><rect x='5' width='9' height='9'/>
      """)
    #expect(played.lefts(at: [1]) == [15] && played.diagnostics == [])
    #expect(played.shapes.first?.fill == Paint(Brush(.black), dark: Brush(.white)))
  }
}
