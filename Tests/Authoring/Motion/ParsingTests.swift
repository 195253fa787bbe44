import TestHelpers
import Testing
import WhorlMotion
import WhorlSignal
import WhorlSupport

@Suite struct ParsingTests {
  /// The spelling, its response, damping ratio and blend duration.
  static let springs: [(String, Double, Double, Double)] = [
    (".default", 0.5, 1, 0), ("spring", 0.5, 1, 0), (".spring()", 0.5, 1, 0), ("Animation.smooth", 0.5, 1, 0),
    (".snappy", 0.5, 0.85, 0), (".bouncy", 0.5, 0.7, 0), (".bouncy(duration: 1, extraBounce: 0.1)", 1, 0.6, 0),
    (".spring(duration: 0.6, bounce: -0.5, blendDuration: 0.1)", 0.6, 2, 0.1),
    (".spring(response: 0.4)", 0.4, 0.825, 0), (".spring(dampingFraction: 0.7)", 0.5, 0.7, 0),
    (".interactiveSpring", 0.15, 0.85, 0.25), (".interactiveSpring(response: 0.2)", 0.2, 0.86, 0.25),
    (".interactiveSpring(duration: 0.3, extraBounce: 0.05)", 0.3, 0.8, 0.25),
    (".spring(.snappy, blendDuration: 1)", 0.5, 0.85, 1),
    (".spring(Spring(duration: 1 / 4, bounce: .5))", 0.25, 0.5, 0),
    (".spring(.init(response: 0.3, dampingRatio: 0.6))", 0.3, 0.6, 0),
    (".spring(Spring(mass: 4, stiffness: 16, damping: 32))", .pi, 1, 0),
    (".spring(Spring(mass: 4, stiffness: 16, damping: 32, allowOverDamping: true))", .pi, 2, 0),
  ]

  @Test(arguments: springs) func steppedSpring(text: String, response: Double, ratio: Double, blend: Double) throws {
    guard case .spring(let spring, blend) = try Animation(parsing: text).base else { throw Diagnostic.error(text) }
    #expect(near(spring.duration, response) && near(spring.dampingRatio, ratio))
  }

  static let interpolating: [(String, Double, Double, Double)] = [
    (".interpolatingSpring", 0.5, 1, 0), (".interpolatingSpring(duration: 1, bounce: -0.5)", 1, 1, 0),
    (".interpolatingSpring(stiffness: 100, damping: 10, initialVelocity: -2)", .pi / 5, 0.5, -2),
    (".interpolatingSpring(.bouncy, initialVelocity: 3)", 0.5, 0.7, 3),
  ]

  @Test(arguments: interpolating) func closedForm(text: String, response: Double, ratio: Double, pace: Double) throws {
    guard case .interpolatingSpring(let spring, pace) = try Animation(parsing: text).base else {
      throw Diagnostic.error(text)
    }
    #expect(near(spring.duration, response) && near(spring.dampingRatio, ratio))
  }

  static let curves: [(String, UnitCurve, Double)] = [
    ("linear", .linear, 0.35), (".easeIn", .easeIn, 0.35), (" .easeOut( duration : 2 ) ", .easeOut, 2),
    ("easeInOut(duration: 0.6 * 7)", .easeInOut, 0.6 * 7), ("nil", .linear, 0),
    (".timingCurve(0.2, 0, 0, 1, duration: 1)", .bezier(Easing(0.2, 0, 0, 1)), 1),
    ("cubic-bezier(.3,-0.5,.7,1.5)", .bezier(Easing(0.3, -0.5, 0.7, 1.5)), 0.35),
    (".timingCurve(.circularEaseInOut, duration: 2)", .circularEaseInOut, 2),
    (
      ".timingCurve(.bezier(startControlPoint: UnitPoint(x: 0.1, y: 0.2), endControlPoint: .init(x: 0.3, y: 1)))",
      .bezier(Easing(0.1, 0.2, 0.3, 1)), 0.35
    ),
  ]

  @Test(arguments: curves) func timingCurve(text: String, curve: UnitCurve, duration: Double) throws {
    #expect(try Animation(parsing: text).base == .curve(curve, duration: duration))
  }

  /// The expected values are the same text, as the compiler reads it.
  @Test(
    arguments: [
      ("1 * 2 - 0.5", 1 * 2 - 0.5), ("1+2*3", 1 + 2 * 3), ("(1 + 2) * 3", (1 + 2) * 3), ("8 - 2 - 1", 8 - 2 - 1),
      ("8 / 2 / 4", 8 / 2 / 4), ("-(1 - 3)", -(1 - 3)), ("--0.2", -(-0.2)), ("1 - -0.5", 1 - -0.5), ("1_000", 1_000),
      ("1_0.2_5e-1-1", 1_0.2_5e-1 - 1), ("0.000_5", 0.000_5), ("max(1,2)", max(1, 2)),
      ("1 + min(3, 2 * 2) / 4", 1 + min(3, 2 * 2) / 4), ("-abs(-2) + 3", -abs(-2) + 3), ("+-+(1 - 2)", +(-(+(1 - 2)))),
    ] as [(String, Double)])
  func argumentsAreSwiftsArithmetic(text: String, value: Double) throws {
    #expect(try Animation(parsing: "linear.delay(\(text))").modifiers == [.delay(value)])
  }

  @Test func anArgumentMayBeAPercentage() throws {
    #expect(try Animation(parsing: "linear.delay(50%).speed(2 * 25 %)").modifiers == [.delay(0.5), .speed(0.5)])
  }

  @Test(arguments: [
    ("linear.delay(1 ^ 2)", 16, "expected ',' or ')'"), ("linear.delay(1 + hold)", 18, "a finite number"),
    ("linear.delay(mxa(1, 2))", 14, "must be a number"), ("linear.delay(1/0 + 2)", 17, "keeps the result finite"),
    ("linear.delay(1e308 + 1e308)", 21, "keeps the result finite"), ("linear.delay(1 +)", 17, "a finite number"),
    ("linear.delay((1, 2))", 16, "expected ')'"),
    ("linear.delay(1_0.0.0)", 14, "a finite number"),
    ("linear.delay(" + String(repeating: "(", count: 99), 39, "24 levels"),
    (".sprnig", 2, "did you mean 'spring'?"), ("spring(duraton: 1)", 8, "did you mean 'duration'?"),
    ("linear.dealy(1)", 8, "did you mean 'delay'?"), ("spring(.bouncey)", 9, "did you mean 'bouncy'?"),
    ("timingCurve(.easeInn)", 14, "did you mean 'easeIn'?"), ("linear(duration: 1", 19, "expected ',' or ')'"),
    ("linear(duration: -1)", 18, "below 0"), ("linear(1)", 8, "linear(duration: …)"), ("", 1, "expected a name"),
    ("linear(duration: 1, duration: 2)", 21, "twice"), ("linear(duration: 1/0)", 21, "finite"),
    ("spring(bounce: 1)", 1, "never rests"), ("spring(duration: 0.1, bounce: -0.8)", 1, "diverges"),
    ("timingCurve(2, 0, 0, 1)", 1, "outside 0 to 1"), ("timingCurve(0, 0, 1)", 1, "needs its y2"),
    ("linear.speed(0)", 14, "below 0.001"), ("linear.repeatCount(1.5)", 8, "whole number"),
    ("linear.repeatForever(autoreverses: 1)", 36, "true or false"), ("linear extra", 8, "the end"),
    ("spring(Spring(settlingTime: 1, dampingRatio: 1))", 15, "no argument 'settlingTime'"),
  ])
  func mistakeIsPlacedAndExplained(text: String, column: Int, words: String) throws {
    let error = try #require(#expect(throws: Diagnostic.self) { try Animation(parsing: text) })
    #expect(error.place?.column == column)
    #expect(error.description.contains(words))
  }

  @Test func mutatedSpellingsRunOrAreRefused() throws {
    var generator = SeededGenerator(state: 1)
    let sources = Self.springs.map(\.0) + Self.interpolating.map(\.0) + Self.curves.map(\.0)
    let endings = ["", ".delay(0.5).speed(2)", ".repeatCount(3, autoreverses: false)", ".repeatForever()"]
    let letters = Array("0123456789.-e,:()*/%_ é".utf8)

    var accepted = 0
    for _ in 0..<2500 {
      var bytes = Array((sources.randomElement(using: &generator)! + endings.randomElement(using: &generator)!).utf8)
      for _ in 1...Int.random(in: 1...2, using: &generator) {
        let start = bytes.indices.randomElement(using: &generator)!
        let removedCount = Int.random(in: 0...1, using: &generator)
        let insertedCount = Int.random(in: 0...2, using: &generator)
        let inserted = (0..<insertedCount).map { _ in letters.randomElement(using: &generator)! }
        bytes.replaceSubrange(start..<start + removedCount, with: inserted)
      }

      let text = String(decoding: bytes, as: UTF8.self)
      do {
        let run = try Run(horizon: 2, [(0, 1, "bouncy"), (0.1, 2, text)])
        #expect(run.end.isFinite && run[0.3].isFinite, "\(text)")
        accepted += 1
      } catch let error as Diagnostic {
        #expect(error.hint != nil, "\(text)")
      }
    }
    #expect(accepted > 100 && accepted < 2000)
  }
}
