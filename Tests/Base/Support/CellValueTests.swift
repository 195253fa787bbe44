import TestHelpers
import Testing
import WhorlSupport

@Suite struct CellValueTests {
  @Test(arguments: [
    ("0.62", 0.62), ("0,62", 0.62), ("62%", 0.62), ("62 %", 0.62), ("57,7\u{A0}%", 0.577), (",5", 0.5), ("+5.", 5),
    ("6.2E-01", 0.62), ("1,234e3", 1234), ("−3", -3), ("1\u{202F}234,5", 1234.5), ("1,234.5", 1234.5),
    ("1.234,5", 1234.5), ("1,234,567", 1_234_567), ("1.234.567", 1_234_567), ("1'234", 1234), ("0,125", 0.125),
    ("1.234", 1.234), ("1234,567", 1234.567), ("12,34,567", 1_234_567), (" 7 ", 7),
  ])
  func numbers(text: String, value: Double) throws { #expect(try CellValue.number(text) == value) }

  @Test(arguments: [
    "", "nan", "inf", "0x10", "1e999", "1e", "%", "-", ".", "1 2", "1,2,3", "1.2.3", "5px", "--1", "1-2",
  ])
  func refusedNumbers(text: String) { #expect(throws: Diagnostic.self) { try CellValue.number(text) } }

  @Test func ambiguousNumberNamesBothReadings() {
    let error = #expect(throws: Diagnostic.self) { try CellValue.number("1,234") }
    #expect(error?.message.contains("thousands separator") == true)
    #expect(error?.hint == "write 1234, or for 1.234 add a zero after the last digit")
  }

  @Test func booleans() {
    let words = ["TRUE", " False ", "WAHR", "faux", "1", "no", "2", ""]
    #expect(words.map(CellValue.bool) == [true, false, true, false, true, false, nil, nil])
  }

  @Test func damagedNumbersAreFiniteOrRefused() {
    let damaged = Mutations.of(Array("-1 234,56e2 %".utf8), count: 2000, tokens: [",", ".", "e", "999", "-", " "])
    let accepted = damaged.compactMap { try? CellValue.number(String(decoding: $0, as: UTF8.self)) }
    #expect((100..<1900).contains(accepted.count))
    #expect(accepted.allSatisfy { $0.isFinite })
  }
}
