import Foundation
import Testing
import WhorlSupport

@Suite struct TextTests {
  @Test func numbersAreWrittenAsPrintfRoundsThem() throws {
    for step in -500...500 {
      let (number, decimals) = (Double(step) * 0.73190417, abs(step) % 7)
      var buffer = TextBuffer()
      buffer.add(number, decimals: decimals)
      let (text, bytes) = (buffer.string, buffer.bytes)
      #expect(Double(text) == Double(String(format: "%.\(decimals)f", number)))
      #expect(try JSON(utf8: bytes, dialect: .strict).number == Double(text))
    }
  }

  @Test(arguments: [
    (-0.0001, "0"), (0.5, ".5"), (-0.25, "-.25"), (100, "100"), (0.9999, "1"), (1e17, "100000000000000000"),
  ])
  func numbersAreShort(number: Double, text: String) {
    var buffer = TextBuffer()
    buffer.add(number, decimals: 3, leadingZero: false)
    let written = buffer.string
    #expect(written == text)
  }

  @Test func bufferKeepsItsTextAsItGrows() {
    let words = (0..<400).map { String(repeating: "\($0)", count: $0 % 60) }
    var buffer = TextBuffer()
    for word in words { buffer.add(word) }
    let text = buffer.string
    #expect(text == words.joined())
  }

  @Test(arguments: [("sprnig", "spring"), ("LINEWIDTH", "lineWidth"), ("colour", "color"), ("zebra", nil), ("", nil)])
  func suggestions(name: String, expected: String?) {
    #expect(Suggestion.nearest(to: name, among: ["spring", "lineWidth", "color", "size"]) == expected)
  }

  @Test func linesEndInAnyOfThreeWaysAndColumnsCountScalars() {
    var counter = LocationCounter(Array("a\nb\r\nc\ré🌸d".utf8))
    let locations = [2, 5, 13, 14, 3].map { counter.location(at: $0) }
    #expect(locations.map { "\($0.line):\($0.column)" } == ["2:1", "3:1", "4:3", "4:4", "2:2"])
  }

  @Test func diagnosticsCannotSteerATerminal() {
    let error = Diagnostic.error("a\u{1B}[2J", at: SourceLocation(line: 2, column: 3), hint: "b").inFile("f").inFile(
      "g")
    #expect(error.description == "f:2:3: error: a\\u{1B}[2J\nhint: b")
  }
}
