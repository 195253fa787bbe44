import TestHelpers
import Testing
import WhorlGeometry

struct NumberScannerTests {
  /// The lengths lie on both sides of 15 digits, where the scanner stops dividing and asks the standard library.
  @Test func decimalsMatchTheStandardLibraryToTheLastBit() {
    var random = SeededGenerator(state: 1)
    for _ in 0..<3000 {
      var digits = (0..<Int.random(in: 1...20, using: &random)).map { _ in "\(Int.random(in: 0...9, using: &random))" }
      digits.insert(".", at: Int.random(in: digits.indices, using: &random))
      let text = "-" + digits.joined() + (Bool.random(using: &random) ? "" : "e-37")
      var scanner = NumberScanner(text)
      #expect(scanner.strictNumber()?.bitPattern == Double(text)?.bitPattern, "\(text)")
    }
  }

  @Test(arguments: [("1.", 2, 1), ("1.e2", 4, 1), (" ,,1", 4, 0), ("1em", 1, 1), ("1.5.5", 3, 3), ("-.", 0, 0)])
  func aNumberEndsWhereItsGrammarSays(text: String, lenientEnd: Int, strictEnd: Int) {
    var lenient = NumberScanner(text)
    var strict = NumberScanner(text)
    #expect((lenient.number() != nil) == (lenientEnd > 0) && lenient.offset == lenientEnd)
    #expect((strict.strictNumber() != nil) == (strictEnd > 0) && strict.offset == strictEnd)
  }
}
