import Testing
import WhorlComposition
import WhorlGeometry
import WhorlSignal

/// The expected values are worked out from SMIL Animation and SVG 1.1.
@Suite struct SMILImportTests {
  private static let times: [Double] = [0.25, 0.75, 1.25, 1.75, 2.25, 2.75]

  /// The animation goes from 10 to 30 in one second, and the square's own x is 5.
  @Test(arguments: [
    ("", [15, 25, 5, 5, 5, 5]),
    ("begin='1s' fill='freeze'", [5, 5, 15, 25, 30, 30]),
    ("begin='-0.5s' repeatCount='2'", [25, 15, 25, 5, 5, 5]),
    ("begin='-2s' fill='freeze'", [5, 5, 5, 5, 5, 5]),
    ("begin='00:01.5;500ms'", [5, 15, 25, 15, 25, 5]),
    ("begin='0;0.5;2'", [15, 15, 25, 5, 15, 25]),
    ("begin='0;0.5;2' restart='whenNotActive'", [15, 25, 5, 5, 15, 25]),
    ("begin='0;0.5;2' restart='never'", [15, 25, 5, 5, 5, 5]),
    ("repeatCount='1.5' fill='freeze'", [15, 25, 15, 20, 20, 20]),
    ("repeatCount='2' fill='freeze'", [15, 25, 15, 25, 30, 30]),
    ("repeatCount='3' repeatDur='2s'", [15, 25, 15, 25, 5, 5]),
    ("repeatCount='indefinite' end='1.1s' fill='freeze'", [15, 25, 12, 12, 12, 12]),
    ("repeatCount='indefinite' max='2s'", [15, 25, 15, 25, 5, 5]),
    ("begin='0;2' end='0.5'", [15, 5, 5, 5, 5, 5]),
    ("id='a' begin='0;a.end+0.5s'", [15, 25, 5, 15, 25, 5]),
    ("additive='sum'", [20, 30, 5, 5, 5, 5]),
    ("repeatCount='2' accumulate='sum' fill='freeze'", [15, 25, 45, 55, 60, 60]),
  ])
  func timing(attributes: String, lefts: [Double]) throws {
    let played = try Played(square: slide("from='10' to='30' dur='1s' \(attributes)"))
    #expect(played.lefts(at: Self.times) == lefts)
    #expect(played.warnings == [])
  }

  @Test(arguments: [
    ("values='0;60;0'", [10, 30, 50, 50, 30, 10]),
    ("values='0;60;90' keyTimes='0;.5;1' calcMode='discrete'", [0, 0, 0, 60, 60, 60]),
    ("values='0;60;90' calcMode='discrete'", [0, 0, 60, 60, 90, 90]),
    ("values='0;10;60' calcMode='paced'", [5, 15, 25, 35, 45, 55]),
    ("values='0;20;65' keyTimes='0;.25;1'", [6.667, 20, 30, 40, 50, 60]),
    ("to='65'", [10, 20, 30, 40, 50, 60]),
    ("by='12'", [6, 8, 10, 12, 14, 16]),
    ("from='20' by='-12'", [19, 17, 15, 13, 11, 9]),
    ("values='0%;60%'", [5, 15, 25, 35, 45, 55]),
    ("values='7'", [7, 7, 7, 7, 7, 7]),
    ("values='0;60' keyTimes='0;.5'", [5, 5, 5, 5, 5, 5]),
    ("values='0;60' calcMode='spline' keySplines='0 2 1 1'", [5, 5, 5, 5, 5, 5]),
  ])
  func values(attributes: String, lefts: [Double]) throws {
    let played = try Played(square: slide("dur='3s' \(attributes)"))
    #expect(played.lefts(at: Self.times) == lefts)
    #expect(played.warnings == [])
  }

  @Test func theLaterBeginOverridesAndThenTheLaterElement() throws {
    let sets = ["to='1' begin='1s' dur='1s'", "to='2' begin='0.5s'", "to='3' begin='0.5s' dur='2s'"]
    let played = try Played(square: sets.map { "<set attributeName='x' \($0)/>" }.joined())
    #expect(played.lefts(at: Self.times) == [5, 3, 1, 1, 3, 2])
  }

  @Test func aToAnimationStartsFromTheMotionBeneathIt() throws {
    let played = try Played(square: slide("values='0;40' dur='4s'") + slide("to='0' dur='4s'"))
    // 10t × (1 − t / 4)
    #expect(played.lefts(at: [1, 2, 3]) == [7.5, 10, 7.5])
  }

  @Test func syncbasesFollowBeginsEndsAndRepeats() throws {
    let timer = "<animate id='t' begin='0.5s' dur='1s' repeatCount='2'/>"
    let sets = [("1", "t.begin - 0.4s"), ("2", "t.repeat(1)"), ("3", "t.end")]
    let played = try Played(square: timer + sets.map { "<set attributeName='x' to='\($0)' begin='\($1)'/>" }.joined())
    #expect(played.lefts(at: [0.05] + Self.times) == [5, 1, 1, 1, 2, 2, 3])
  }

  @Test func aSplinePassesThroughAsOneSharedCurve() throws {
    let eased = "values='0;20' dur='1s' calcMode='spline' keySplines='.2 .6 .3 1' fill='freeze'"
    let played = try Played(square: slide(eased) + "<animate attributeName='y' begin='1s' \(eased)/>")
    let curves = played.composition.layers.flatMap(\.signals).flatMap(\.pieces).compactMap(\.curve)
    #expect(curves.count == 2 && curves[0] === curves[1] && curves[0].easing == Easing(0.2, 0.6, 0.3, 1))
  }

  // MARK: Transforms and motion

  @Test(arguments: [
    ("type='translate' values='0;20 40'", "", [15, 20, 25, 30]),
    ("type='scale' values='1;3'", "transform='translate(50)'", [10, 0, 30, 20]),
    ("type='scale' values='1;3' additive='sum'", "transform='translate(50)'", [60, 0, 80, 20]),
    ("type='rotate' from='0 10 20' to='180 10 20'", "", [20, 15, 30, 25]),
    ("type='skewX' values='0;90'", "", [5, 0, 25, 10]),
    ("type='skewY' values='-90;0'", "", [5, -15, 15, 5]),
    ("type='translate' to='30'", "transform='translate(10)'", [25, 0, 35, 10]),
    ("type='translate' by='30'", "transform='scale(2)'", [40, 0, 60, 20]),
  ])
  func transforms(animation: String, attributes: String, halfWay: [Double]) throws {
    let element = "<animateTransform attributeName='transform' dur='2s' \(animation)/>"
    #expect(try Played(square: element, attributes: attributes).box(at: 1) == halfWay)
  }

  @Test(arguments: [
    ("path='M0 0H20V60'", [25, 20, 35, 30]),
    ("path='M0 0H20V60' rotate='auto'", [10, 25, 20, 35]),
    ("path='M0 0H20V60' rotate='auto-reverse'", [20, 5, 30, 15]),
    ("path='M0 0H20V60' keyPoints='0;.125;1' keyTimes='0;.5;1' calcMode='linear'", [15, 0, 25, 10]),
    ("values='0,0;20,0;20,60'", [25, 20, 35, 30]),
    ("values='0,0;20,0;20,60' calcMode='linear'", [25, 0, 35, 10]),
    ("path='M30 20'", [35, 20, 45, 30]),
    ("from='10 10' by='20 0'", [25, 10, 35, 20]),
  ])
  func motion(attributes: String, halfWay: [Double]) throws {
    #expect(try Played(square: "<animateMotion dur='2s' \(attributes)/>").box(at: 1) == halfWay)
  }

  @Test func motionAccumulatesAndLiesOutsideTheTransform() throws {
    let motion = "<animateMotion to='10 0' from='0 0' dur='1s' repeatCount='3' accumulate='sum'/>"
    #expect(try Played(square: motion, attributes: "transform='scale(2)'").lefts(at: [0.5, 2.5]) == [15, 35])
  }

  // MARK: Geometry

  @Test func aShapeOfNoSizeCanGrow() throws {
    let played = try Played("<circle cx='50' cy='50'><animate attributeName='r' to='20' dur='2s'/></circle>")
    #expect(played.box(at: 1) == [40, 40, 60, 60])
  }

  @Test func pathsBlendByTheirNumbersOrJumpHalfWay() throws {
    func path(to data: String) throws -> Played {
      try Played("<path d='M0 0L10 10'><animate attributeName='d' to='\(data)' dur='2s' fill='freeze'/></path>")
    }
    #expect(try path(to: "m20 0l10 30").box(at: 1) == [10, 0, 20, 20])
    #expect(try path(to: "M20 0H40V9").lefts(at: [0.9, 1.1]) == [0, 20])
  }

  @Test func anArcBlendsByItsRadius() throws {
    let arc = "<animate attributeName='d' to='M0 0A40 40 0 0 0 40 0' dur='2s'/>"
    let played = try Played("<path d='M0 0A20 20 0 0 0 40 0'>\(arc)</path>")
    // A radius of 25 over a chord of 40 rises by 25 − 15.
    #expect(abs(played.box(at: 0.5)[3] - 10) < 0.01)
  }

  // MARK: Styles and copies

  @Test func anAnimatedPropertyIsInheritedUnlessItIsSet() throws {
    let fade = "<animate attributeName='fill-opacity' to='0' dur='2s'/>"
    let played = try Played("<g fill-opacity='.8'>\(fade)<circle r='1'/><circle r='1' fill-opacity='.5'/></g>")
    #expect(played.shapes.map { $0.fill?.light.alpha.values(at: 0, 1) } == [[0.8, 0.4], [0.5, 0.5]])
  }

  @Test func eachCopyPlaysTheAnimationFromWhatItInherits() throws {
    let dot = "<circle id='c' r='1'><animate attributeName='fill' to='white' dur='2s'/></circle>"
    let played = try Played("<defs>\(dot)</defs><use href='#c' fill='red'/><use href='#c' fill='blue'/>")
    let colors = played.shapes.map { shape -> Color? in
      guard case .solid(let color) = shape.fill?.light.ink else { return nil }
      return color.value(at: 1)
    }
    #expect(colors == [Color(red: 1, green: 0.5, blue: 0.5), Color(red: 0.5, green: 0.5, blue: 1)])
  }

  @Test func wordsJumpAtEvenTimes() throws {
    let played = try Played(square: "<animate attributeName='visibility' values='hidden;visible;hidden' dur='3s'/>")
    #expect([0.9, 1.1, 1.9, 2.1, 3.1].map { played.outlines(at: $0).count } == [0, 1, 1, 0, 1])
  }

  @Test func anAnimatedClipBecomesAMask() throws {
    let clip = "<clipPath id='c'><circle><animate attributeName='r' to='8' dur='2s'/></circle></clipPath>"
    let played = try Played(clip + "<rect width='9' height='9' clip-path='url(#c)'/>")
    guard case .mask(let mask)? = played.layers.flatMap(\.effects).first else {
      Issue.record("there is no mask")
      return
    }
    #expect(mask.mode.channel == .alpha)
    #expect(mask.content.signals.filter(\.isAnimated).map { $0.value(at: 1) } == [8, 8])
  }

  // MARK: Dashes

  private func stroke(_ attributes: String, offsets: String, path: String = "M0 0H40") throws -> [Shape] {
    let animation = "<animate attributeName='stroke-dashoffset' values='\(offsets)' dur='4s' fill='freeze'/>"
    return try Played("<path d='\(path)' fill='none' stroke='red' \(attributes)>\(animation)</path>").shapes
  }

  @Test(arguments: [
    ("stroke-dasharray='40'", "40;0", [0, 0, 0], [0.25, 0.5, 0.75]),
    ("stroke-dasharray='80'", "80;0", [0, 0, 0], [0.5, 1, 1]),
    ("stroke-dasharray='1' pathLength='1'", "0;-1", [0.25, 0.5, 0.75], [1, 1, 1]),
    ("stroke-dasharray='10 40'", "0;-80", [0.5, 1, 0.25], [0.75, 1, 0.5]),
  ])
  func oneDashIsATrim(attributes: String, offsets: String, starts: [Double], ends: [Double]) throws {
    let shape = try #require(try stroke(attributes, offsets: offsets).first)
    #expect(shape.dashes == nil)
    #expect(shape.trimStart.values(at: 1, 2 - 1e-6, 3) == starts && shape.trimEnd.values(at: 1, 2 - 1e-6, 3) == ends)
  }

  @Test func eachContourIsTrimmedByItself() throws {
    let shapes = try stroke("stroke-dasharray='40'", offsets: "40;0", path: "M0 0H40M0 9H20")
    #expect(shapes.map { $0.trimEnd.values(at: 1) } == [[0.25], [0.5]])
  }

  @Test func severalDashesStayDashes() throws {
    let shape = try #require(try stroke("stroke-dasharray='1 2' pathLength='10'", offsets: "0;6").first)
    #expect(!shape.isTrimmed && shape.dashes?.lengths.flatMap { $0.values(at: 0) } == [4, 8])
    #expect(shape.dashes?.offset.values(at: 2) == [12])
  }
}
