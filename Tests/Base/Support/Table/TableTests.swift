import Foundation
import TestHelpers
import Testing
import WhorlSupport

private func table(_ text: String) throws -> Table { try Table(bytes: Array(text.utf8)) }

private func records(_ table: Table) throws -> [[String: String]] {
  try (0..<table.rowCount).map { index in
    try zip(table.columns, table.row(index).cells).reduce(into: [:]) { $0[$1.0.name.lowercased()] = $1.1?.string }
  }
}

@Suite struct TableTests {
  static let expected = [
    ["name": "a", "template": "ring", "title": "Café, \"x\""], ["name": "b", "template": "hero"],
  ]

  static let spellings = [
    "name,template,title\na,ring,\"Café, \"\"x\"\"\"\nb,hero,\n",
    "name;template;title\r\na;ring;Café, \"x\"\r\nb;hero",
    "name\ttemplate\ttitle\ra\tring\tCafé, \"x\"\rb\thero\t\r\u{1A}",
    "```csv\nname|template|title\na|ring|Café, \"x\"\nb|hero\n```\n",
    "sep=:\nname:template:title\na:ring:Café, \"x\"\nb:hero",
    "\u{FEFF}Template\n\"My rings, 2026;;\n\n NAME ;\u{A0}Template; \"Title\" ;;\n;;;;\n a ;ring;Café, \"x\";;\n \nb;hero",
    "[Draft] rings\n;name;template;title\n;a;ring;Café, \"x\"\n;name;template;title\n;b;hero\n",
    #"""
    // Rings
    [{ "name": "a", "template": "ring", "title": "Caf\u00e9, \"x\"" }, {},
     { "Template": "hero", " NAME": /* ] */ "b", "title": null, },]
    """#,
  ]

  @Test(arguments: spellings, [String.Encoding.utf8, .utf16LittleEndian])
  func everySpellingGivesTheSameRows(text: String, encoding: String.Encoding) throws {
    let table = try Table(bytes: Array(try #require(text.data(using: encoding))))
    #expect(try records(table) == Self.expected)
    #expect(table.columns.count == 3 && table.diagnostics.isEmpty)
  }

  @Test func placesCountLinesInsideQuotes() throws {
    let table = try table("Title\r\nname,title,size\r\na,\"x\r\né\", 5\r\n\r\nb")
    #expect(table.columns.map(\.place.column) == [1, 6, 12] && table.columns[0].place.line == 2)
    #expect(try table.row(0).cells[1]?.string == "x\né")
    #expect(try table.row(0).cells[2]?.place == SourceLocation(line: 4, column: 5))
    #expect(try table.row(1).place == SourceLocation(line: 6))
  }

  @Test func jsonCellsKeepTheirTypeAndPlace() throws {
    let row = try table("[\n {\"name\": \"é\"}, {\"name\": \"b\", \"size\": 5}]").row(1)
    #expect(row.cells[1]?.number == 5)
    #expect(row.cells[1]?.place == SourceLocation(line: 2, column: 39))
  }

  @Test(arguments: [
    ("name,size\na,0,5\nb,1", "2:5: error: this row has more cells"),
    ("name,size\n\"a\"x,1\nb,1", "2:1: error: text follows the quote"),
    (#"[3, {"name": "b"}]"#, "1:2: error: a row is an object"),
    (#"[{"name": "a", "Name": "c"}, {"name": "b"}]"#, "1:16: error: the column 'Name' is given twice"),
  ])
  func badRowFailsAlone(text: String, start: String) throws {
    let table = try table(text)
    #expect(#expect(throws: Diagnostic.self) { try table.row(0) }?.description.hasPrefix(start) == true)
    #expect(try table.row(1).cells[0]?.string == "b")
  }

  @Test(arguments: [
    (" \n", "1:1: error: the file is empty"), ("a,ring\nb,hero", "1:1: error: the table has no header"),
    ("name,size,SIZE", "1:11: error: the column 'SIZE' is given twice"),
    ("name,title\na,\"x\nb,y", "2:3: error: this quote is never closed"),
    (#"{"name": "a"}"#, "1:1: error: a JSON table is a list"), ("[{\n\"name\": \"a\"", "2:12: error: expected ','"),
    (#"[{"size": 1}]"#, "1:2: error: no row is an object with a 'name'"),
    ("name" + String(repeating: ",", count: 1000) + "x", "1:1005: error: the table has more columns"),
  ])
  func badTable(text: String, start: String) {
    #expect(#expect(throws: Diagnostic.self) { try table(text) }?.description.hasPrefix(start) == true)
  }

  @Test func cellsUnderNoHeadingAreReportedOnce() throws {
    let table = try table(",name\n0,a\n1,b")
    #expect(try records(table) == [["name": "a"], ["name": "b"]])
    #expect(table.diagnostics.map(\.place) == [SourceLocation(line: 2)])
  }

  @Test(
    arguments: [
      (",", "1", nil, 1.234), ("\t", "1", nil, 1.234), (";", "1", 1.234, 1.234), (";", "0,5", 1.234, nil),
      ("\t", "62,5 %", 1.234, nil), (";", "0.5", nil, 1.234),
    ] as [(String, String, Double?, Double?)])
  func otherCellsSettleTheDecimalMark(separator: String, other: String, comma: Double?, point: Double?) throws {
    let evidence = try table("name\(separator)size\na\(separator)\(other)").decimalComma
    #expect((try? CellValue.number("1,234", decimalComma: evidence)) == comma)
    #expect((try? CellValue.number("1.234", decimalComma: evidence)) == point)
  }

  @Test(arguments: spellings) func damagedTablesAreReadOrRefused(text: String) {
    let tokens = ["\"", ",", ";", "\t", "\n", "\r", "name", "sep=", "{", "]", "\u{A0}", "1,5"]
    var readCount = 0
    for bytes in Mutations.of(Array(text.utf8), count: 250, tokens: tokens) {
      do throws(Diagnostic) {
        let table = try Table(bytes: bytes)
        for index in 0..<table.rowCount {
          let cells = try table.row(index).cells
          #expect(cells.count == table.columns.count)
        }
        readCount += 1
      } catch {
        #expect(error.place != nil)
      }
    }
    #expect((10..<250).contains(readCount))
  }

  /// Café in Mac Roman, Zürich in DOS's code page, кольцо in Windows-1251, 动画 in GBK, and UTF-8 with a stray byte.
  @Test(
    arguments: [
      [0x63, 0x61, 0x66, 0x8E], [0x5A, 0x81, 0x72, 0x69, 0x63, 0x68], [0xEA, 0xEE, 0xEB, 0xFC, 0xF6, 0xEE],
      [0xB6, 0xAF, 0xBB, 0xAD], Array("café ".utf8) + [0xE9],
    ] as [[UInt8]])
  func anotherEncodingIsNotSilentlyTakenForWindows1252(name: [UInt8]) throws {
    let diagnostics = try Table(bytes: Array("name,template\r\n".utf8) + name + ",ring".utf8).diagnostics
    #expect(diagnostics.map(\.place?.line) == [2] && diagnostics[0].message.contains("Windows-1252"))
  }

  @Test(arguments: [
    "Café «\u{A0}été\u{A0}» l’œuvre…", "Größe „Übung“", "ação ¿Qué? IRMÃ”", "Škoda Žižek", "jäääär þæð", "€€€€ 5‰ ±½°",
  ])
  func windows1252IsReadWithOneNote(name: String) throws {
    let data = try #require("name,template\n\(name),ring".data(using: .windowsCP1252))
    let table = try Table(bytes: Array(data))
    #expect(table.diagnostics.map(\.severity) == [.note])
    #expect(try records(table)[0]["name"] == name)
  }

  /// The two words have the same 32-bit FNV-1a hash.
  @Test func keysWithOneHashAreDifferentColumns() throws {
    let table = try table(#"[{"name": "a", "liquid": "1", "costarring": "2"}]"#)
    #expect(try records(table) == [["name": "a", "liquid": "1", "costarring": "2"]])
  }

  @Test(arguments: ["name,file\n\"a\"x,b.svg,c", #"[{"name": "a", "name": ["b.svg", 1], "file": {"k": "c"}}]"#])
  func faultyRowStillGivesItsTexts(text: String) throws {
    let table = try table(text)
    #expect(throws: Diagnostic.self) { try table.row(0) }
    #expect(table.texts(inRow: 0) == ["a", "b.svg", "c"])
  }
}
