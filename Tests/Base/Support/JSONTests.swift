import Foundation
import TestHelpers
import Testing
import WhorlSupport

private let sample = #"""
  { "a": [0, -1.5, 2e3, 1E-2, 0.1234567890123456789, 123456789012345678, true, false, null, [], {}],
    "té\u0078t": "q\"b\\s\/\b\f\n\r\t \u00e9 \ud83c\udf38 🌸 <", "o": { "k": { "": 1 } } }
  """#

/// A value in a form that Foundation, the tree and the tape can each produce.
private indirect enum Plain: Equatable, Decodable {
  case null
  case bool(Bool)
  case number(Double)
  case string(String)
  case array([Plain])
  case object([String: Plain])

  init(from decoder: any Decoder) throws {
    let value = try decoder.singleValueContainer()
    let scalar =
      (try? Plain.bool(value.decode(Bool.self))) ?? (try? .number(value.decode(Double.self)))
      ?? (try? .string(value.decode(String.self)))
    self =
      try value.decodeNil()
      ? .null : scalar ?? (try? .array(value.decode([Plain].self))) ?? .object(value.decode([String: Plain].self))
  }

  init(_ json: JSON) {
    self =
      switch json.value {
      case .null: .null
      case .bool(let value): .bool(value)
      case .number(let value): .number(value)
      case .string(let value): .string(value)
      case .array(let items): .array(items.map(Plain.init))
      case .object(let members): .object(Dictionary(members.map { ($0.key, Plain($0.value)) }) { first, _ in first })
      }
  }

  init(_ node: JSONTape.Node) {
    self =
      switch node.kind {
      case .array: .array(node.map(Plain.init))
      case .object: .object(Dictionary(node.map { ($0.key, Plain($0)) }) { first, _ in first })
      default: node.bool.map(Plain.bool) ?? node.number.map(Plain.number) ?? node.string.map(Plain.string) ?? .null
      }
  }
}

private func read(_ text: String, _ dialect: JSON.Dialect = .strict) throws -> JSON {
  try JSON(utf8: Array(text.utf8), dialect: dialect)
}

@Suite struct JSONTests {
  @Test func readersAgreeWithFoundation() throws {
    let expected = try JSONDecoder().decode(Plain.self, from: Data(sample.utf8))
    #expect(try Plain(read(sample)) == expected)
    #expect(try JSONTape.read(Array(sample.utf8)) { Plain($0.root) } == expected)
  }

  @Test(arguments: [false, true]) func foundationReadsWhatTheWriterWrites(pretty: Bool) throws {
    let json = try read(sample.replacing("0.1234567890123456789", with: "0.125"))
    var writer = JSONWriter(pretty: pretty)
    writer.value(json)
    #expect(try JSONDecoder().decode(Plain.self, from: Data(writer.bytes)) == Plain(json))
    #expect(!writer.bytes.contains(UInt8(ascii: "<")))
  }

  @Test(arguments: [
    ("", "1:1: error: the file is empty"), ("[1,]", "1:4: error: expected a value"),
    ("{\r\n\"é\": 01}", "2:7: error: expected ',' or '}'"), ("[\r.5]", "2:1: error: expected a value"),
    ("[1", "1:3: error: expected ',' or ']', but the file ends"), ("\"a\nb\"", "1:1: error: this text never ends"),
    (#""\ud83c""#, "1:2: error: this escape is not valid"), (#""\u-000""#, "1:2: error: this escape is not valid"),
    ("1e999", "1:1: error: the number '1e999' is not finite"), ("1 2", "1:3: error: expected the end"),
    ("// a\n1", "1:1: error: expected a value"), (String(repeating: "[", count: 9999), "1:201: error: nesting"),
  ])
  func faultsHaveAPlace(text: String, start: String) {
    let error = #expect(throws: Diagnostic.self) { try read(text) }
    #expect(error?.description.hasPrefix(start) == true)
    #expect(#expect(throws: Diagnostic.self) { try JSONTape.read(Array(text.utf8)) { _ in } } == error)
  }

  @Test func relaxedDialectTakesCommentsButNoRepeatedKey() throws {
    #expect(try Plain(read("/* a */ { \"k\" /**/ : [1, // b\n 2,], }", .relaxed)) == Plain(read(#"{"k":[1,2]}"#)))
    let error = #expect(throws: Diagnostic.self) { try read(#"{"k":1,"k":2}"#, .relaxed) }
    #expect(error?.place == SourceLocation(line: 1, column: 8))
    let many = (0..<40).map { "\"\($0)\": 0," }.joined()
    #expect(try read("{\(many)}", .relaxed).members?.count == 40)
    for key in [3, 15, 16, 39] { #expect(throws: Diagnostic.self) { try read("{\(many)\"\(key)\": 0}", .relaxed) } }
  }

  @Test func tapeFindsKeysPathsAndPlaces() throws {
    try JSONTape.read(Array("{\"é\": 0,\r\n \"é\": 1, \"\\u0061\": [0, {\"b\": 7}]}".utf8)) { tape in
      let node = tape.root["a"].flatMap { Array($0)[1]["b"] }
      #expect(node?.number == 7)
      #expect(node.map(tape.path) == "$.a[1].b")
      #expect(node.map(tape.place) == SourceLocation(line: 2, column: 30))
      #expect(tape.root["b"] == nil)
    }
  }

  @Test(arguments: [JSON.Dialect.strict, .relaxed]) func treeAndTapeAgreeOnDamagedText(dialect: JSON.Dialect) {
    let tokens = [
      "[", "]", "{", "}", ",", ":", "\"", "\\", "\\u", "/*", "*/", "/**/", "//", "\n", "e999", "-", ".", "0",
    ]
    var accepted = 0
    for bytes in Mutations.of(Array(sample.utf8), count: 2000, tokens: tokens) {
      let tree = Result { Plain(try JSON(utf8: bytes, dialect: dialect)) }
      if case .failure(let error) = tree, "\(error)".contains("given twice") { continue }
      let tape = try? JSONTape.read(bytes, dialect: dialect) { Plain($0.root) }
      #expect(tape == (try? tree.get()), "\(String(decoding: bytes, as: UTF8.self))")
      if tape != nil { accepted += 1 }
    }
    #expect((100..<1900).contains(accepted))
  }
}
