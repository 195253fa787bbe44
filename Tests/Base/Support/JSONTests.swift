import Foundation
import TestHelpers
import Testing
import WhorlSupport

private let sample = #"""
  { "a": [0, -1.5, 2e3, 1E-2, 0.1234567890123456789, 123456789012345678, true, false, null, [], {}],
    "té\u0078t": "q\"b\\s\/\b\f\n\r\t \u00e9 \ud83c\udf38 🌸 <", "o": { "k": { "": 1 } } }
  """#

/// A value in a form that Foundation and Whorl can both produce.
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

  init(_ view: JSONView) {
    self =
      switch view.kind {
      case .null: .null
      case .bool: .bool(view.bool!)
      case .number: .number(view.number!)
      case .string: .string(view.string!)
      case .array: .array(view.items.map(Plain.init))
      case .object: .object(Dictionary(view.members.map { ($0.key.string!, Plain($0.value)) }) { first, _ in first })
      }
  }
}

private func read(_ text: String, _ dialect: JSON.Dialect = .strict) throws -> JSON {
  try JSON(utf8: Array(text.utf8), dialect: dialect)
}

private func view(_ text: String) throws -> JSONView { try JSONView(utf8: Array(text.utf8)) }

@Suite struct JSONTests {
  @Test func readerAgreesWithFoundation() throws {
    let expected = try JSONDecoder().decode(Plain.self, from: Data(sample.utf8))
    #expect(try Plain(read(sample)) == expected)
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
    let errorInItems = #expect(throws: Diagnostic.self) {
      try JSON.forEachItem(in: Array(text.utf8), dialect: .strict) { _, _ in }
    }
    #expect(errorInItems == error)
  }

  @Test func relaxedDialectTakesCommentsButNoRepeatedKey() throws {
    #expect(try Plain(read("/* a */ { \"k\" /**/ : [1, // b\n 2,], }", .relaxed)) == Plain(read(#"{"k":[1,2]}"#)))
    let error = #expect(throws: Diagnostic.self) { try read(#"{"k":1,"k":2}"#, .relaxed) }
    #expect(error?.place == SourceLocation(line: 1, column: 8))
    let many = (0..<40).map { "\"\($0)\": 0," }.joined()
    #expect(try read("{\(many)}", .relaxed).members?.count == 40)
    for key in [3, 15, 16, 39] { #expect(throws: Diagnostic.self) { try read("{\(many)\"\(key)\": 0}", .relaxed) } }
  }

  @Test func lenientDialectTakesCommentsAndKeepsTheFirstOfARepeatedKey() throws {
    #expect(try read(#"{"k": 1, /* a */ "k": 2,}"#, .lenient)["k"]?.number == 1)
  }

  @Test func keysAndPlacesAreFound() throws {
    let root = try read("{\"é\": 0,\r\n \"é\": 1, \"\\u0061\": [0, {\"b\": 7}]}")
    let value = root["a"]?.array?[1]["b"]
    #expect(value?.number == 7)
    #expect(value?.place == SourceLocation(line: 2, column: 30))
    #expect(root["b"] == nil)
  }

  @Test func numbersRememberAPointOrAnExponent() throws {
    #expect(try view("[4, -4, 4.0, 4e0]").items.map(\.isWrittenAsFloat) == [false, false, true, true])
  }

  @Test func viewAgreesWithFoundation() throws {
    #expect(try Plain(view(sample)) == JSONDecoder().decode(Plain.self, from: Data(sample.utf8)))
  }

  @Test func viewComparesKeysByTheirBytes() throws {
    let root = try view(#"{"liquid": [1, [2], 3], "\u0061": 4, "e\u0301": 5, "a": 6}"#)
    #expect(root["costarring"] == nil && root["é"] == nil)
    #expect(root["a"]?.number == 4)
    #expect(root["liquid"]?.items.last?.offset == 20)
  }

  @Test func outlineKeepsOnlyTheTopLevel() throws {
    let outline = try JSON(outlineOf: Array(#"{"a": [1], "b": {"c": 2}, "d": "e"}"#.utf8))
    #expect(Plain(outline) == .object(["a": .array([]), "b": .object([:]), "d": .string("e")]))
  }

  @Test func itemsAreHandedOverWithTheirBytes() throws {
    let bytes = Array(#"/* [ */ [ {"é": 1} , [2], ]"#.utf8)
    var texts: [String] = []
    let root = try JSON.forEachItem(in: bytes, dialect: .relaxed) { _, range in
      texts.append(String(decoding: bytes[range], as: UTF8.self))
    }
    #expect(texts == [#"{"é": 1}"#, "[2]"])
    #expect(Plain(root) == .array([]))
    #expect(try JSON.rootOffset(in: bytes) == 8)
  }

  /// Foundation reads some damaged text too, such as a trailing comma, so only what Whorl accepts is compared.
  @Test(arguments: [JSON.Dialect.strict, .relaxed]) func damagedTextIsRefusedOrReadAsFoundationReadsIt(
    dialect: JSON.Dialect
  ) throws {
    let tokens = [
      "[", "]", "{", "}", ",", ":", "\"", "\\", "\\u", "/*", "*/", "/**/", "//", "\n", "e999", "-", ".", "0",
    ]
    let decoder = JSONDecoder()
    decoder.allowsJSON5 = dialect == .relaxed

    var accepted = 0
    for damaged in Mutations.of(Array(sample.utf8), count: 2000, tokens: tokens) {
      guard let json = try? JSON(utf8: damaged, dialect: dialect) else { continue }
      accepted += 1
      // Whorl repairs invalid UTF-8 inside a string, and Foundation refuses it.
      let text = String(decoding: damaged, as: UTF8.self)
      // Whorl reads a number too small for a `Double` as 0, and Foundation refuses it.
      if text.contains(/[eE]-\d{3}/) { continue }
      #expect(Plain(json) == (try? decoder.decode(Plain.self, from: Data(text.utf8))), "\(text)")
    }
    #expect((100..<1900).contains(accepted))
  }
}
