import Testing
import WhorlExpression
import WhorlSupport

private final class Sample: Variables {
  func visit(items count: Int) {}

  func value(named name: String) throws(Diagnostic) -> JSON.Value {
    switch name {
    case "n": .number(6)
    case "mode": .string("scale")
    case "list": .array([])
    default: throw .error("unknown parameter")
    }
  }
}

private func evaluate(_ text: String) throws(Diagnostic) -> JSON {
  JSON(try ExpressionParser.value(of: text, variables: Sample()))
}

private func interpolation(_ text: String) -> Interpolation {
  Interpolation(text, variables: Sample(), sizeLimit: 40)
}

@Suite struct ExpressionTests {
  @Test(
    arguments: [
      ("max(1,2)", 2), ("50%", 0.5), ("1_0", 10), ("2 + 3 * 4", 14), ("8 - 2 - 1", 5), ("8 / 2 / 2", 2),
      ("---1", -1), ("+(1 + 2) * -2", -6), ("-abs(-3)", -3), ("mod(-1, 4)", 3), ("round(0.285 * 100)", 29),
      ("round(-2.5)", -3), ("floor(0.1 * 3 * 10)", 3), ("ceil(0.1 * 3 * 10)", 3), ("sqrt(6.25)", 2.5),
      ("cos(180)", -1), ("min(4, 1_0%, 2)", 0.1),
    ] as [(String, Double)])
  func arithmeticIsTheSameInBothContexts(text: String, expected: Double) throws {
    var scanner = ExpressionScanner(text)
    #expect(try ExpressionParser.takeArgument(from: &scanner) == expected && scanner.isAtEnd)
    #expect(try evaluate(text).number == expected)
  }

  @Test(arguments: [
    ("$n >= 6 && $n <= 6", true), ("$n > 6 || $n < 6", false), ("$mode == 'scale'", true), ("$mode != scale", false),
    ("!0", true), ("TRUE == 1", true), ("0 && 0 || 1", true), ("$n ? false : 1 / 0", false),
  ])
  func conditionsHold(text: String, expected: Bool) throws {
    #expect(try evaluate(text).bool == expected)
  }

  @Test(arguments: [
    ("1 +", 4, "a value"), ("1 2", 3, "an operator"), ("(1", 3, "')'"), ("1 ? 2", 6, "':'"),
    ("'é' == 'a", 9, "closing quote"), ("1 + $m", 5, "unknown parameter"), ("2 * abs(1, 2)", 5, "of 2 numbers"),
    ("1 + + *", 5, "a finite number"), ("2 / 0", 1, "not finite"), ("1 + a", 1, "found the text 'a'"),
    (String(repeating: "(", count: 99), 24, "nesting limit"),
  ])
  func aMistakeIsPlacedAndExplained(text: String, column: Int, words: String) throws {
    let error = try #require(#expect(throws: Diagnostic.self) { try evaluate(text) })
    #expect(error.place?.column == column && error.message.contains(words), "\(error)")
  }

  @Test func textTakesValuesUpToItsLimit() throws {
    #expect(try interpolation("$mode: $$$n, $($n / 8) for $5 $").result() == "scale: $6, 0.75 for $5 $")
    #expect(throws: Diagnostic.self) { try interpolation("a $list").result() }
    #expect(throws: Diagnostic.self) { try interpolation(String(repeating: "$mode", count: 9)).result() }
  }

  /// The result is `a scale $b`.
  @Test(arguments: [(1, 1), (3, 3), (7, 3), (8, 13), (9, 14), (10, 16)])
  func aColumnOfTheResultIsTracedToTheText(column: Int, source: Int) throws {
    #expect(try interpolation("a $(($mode)) $$b").source(ofColumn: column).column == source)
  }
}
