import Foundation
import Testing
import WhorlSupport

@testable import WhorlSVG

private let svgAddress = "http://www.w3.org/2000/svg"
private let xlinkAddress = "http://www.w3.org/1999/xlink"

func parse(_ text: String) throws -> XMLTree {
  try XMLTree(XMLSource(Array(text.utf8)))
}

private func fault(_ text: String) throws -> Diagnostic {
  try #require(throws: Diagnostic.self) { try parse(text) }
}

struct XMLTreeTests {
  @Test func keepsStructureTextAndPlaces() throws {
    let root = try parse(
      "<a xmlns:x='\(xlinkAddress)'>\n é <b\n  k=' n=1 ' x:n='1 &lt; 2'>p<![CDATA[<q>]]><c/>r</b><d/></a>"
    ).root
    #expect(root.subtree.map(\.name.string) == ["a", "b", "c", "d"])
    #expect(root.children.map(\.name.string) == ["b", "d"])

    let b = Array(root.children)[0]
    #expect(b.parent == root && b.text.string == "p<q>r" && b["n"] == nil)
    #expect(b.attributes.map { "\($0.namespace)|\($0.value)" } == ["unqualified| n=1 ", "xlink|1 < 2"])
    #expect(b.location == SourceLocation(line: 2, column: 4))
    #expect(b.location(ofAttribute: XMLText("n")) == SourceLocation(line: 3, column: 13))
  }

  @Test func placesHoldFarIntoAFile() throws {
    let root = try parse("<a>" + String(repeating: "<b k='v'/>\n", count: 70_000) + "  <c/></a>").root
    #expect(Array(root.children)[70_000].location == SourceLocation(line: 70_001, column: 3))
  }

  @Test func aTagCanBeKeptAndSentWithoutItsTree() async throws {
    let tag = try await Task.detached { try Array(parse("<a>\n<b k='v'/></a>").root.children)[0] }.value
    #expect(tag["k"]?.string == "v" && tag.parent?.name.string == "a" && tag.location.line == 2)
    #expect(try tag.parent != parse("<a>\n<b k='v'/></a>").root)
  }

  // MARK: Entities

  @Test func expandsSmallEntities() throws {
    let doctype =
      "<!DOCTYPE a [<!ENTITY ns '\(svgAddress)'><!ENTITY st 'fill:&c;'><!ENTITY c 'red'><!ENTITY m '<b/>'>]>"
    let root = try parse(doctype + "<a xmlns='&ns;' style='&st;'>&m;&m;</a>").root
    #expect(root["style"]?.string == "fill:red")
    #expect(root.subtree.map(\.namespace) == [.svg, .svg, .svg])
    #expect(try fault("<a>&c;</a>").message.contains("not defined"))
  }

  @Test(arguments: ["a", "a SYSTEM 'unread.dtd'"])
  func expandsParameterEntities(doctype: String) throws {
    let declarations = #"<!ENTITY % unused 'x'><!ENTITY % colors "<!ENTITY c 'red'>">%colors;"#
    #expect(try parse("<!DOCTYPE \(doctype) [\(declarations)]><a k='&c;'/>").root["k"]?.string == "red")
  }

  @Test func aMisplacedParameterEntityIsNamed() throws {
    #expect(try fault("<!DOCTYPE a [<!ENTITY % p 'red'><!ENTITY c '%p;'>]><a/>").message.contains("parameter entity"))
  }

  @Test func anEntitysElementsKeepTheirPrefixes() throws {
    let tree = try parse(
      "<!DOCTYPE a [<!ENTITY m '<x:b/>'>]><a xmlns='\(svgAddress)' xmlns:x='\(xlinkAddress)'>&m;</a>")
    #expect(tree.root.subtree.map(\.namespace) == [.svg, .xlink])
  }

  @Test func loadsNothingFromOutside() throws {
    let file = FileManager.default.temporaryDirectory.appending(path: "whorl-\(UUID()).dtd")
    try Data("<!ENTITY word 'loaded'>".utf8).write(to: file)
    defer { try? FileManager.default.removeItem(at: file) }

    #expect(try fault("<!DOCTYPE a [<!ENTITY e SYSTEM '\(file.path)'>]><a>&e;</a>").message.contains("never loaded"))
    #expect(try fault("<!DOCTYPE a [<!ENTITY % e SYSTEM '\(file.path)'>%e;]><a>&word;</a>").message.contains("never"))
    #expect(try fault("<!DOCTYPE a SYSTEM '\(file.path)'><a>&word;</a>").message.contains("not defined"))
    #expect(try parse("<!DOCTYPE a SYSTEM '\(file.path)'><a/>").hasDoctype)
  }

  private static let bigEntity = "<!ENTITY big '\(String(repeating: "x", count: 50_000))'>"
  private static let bigParameterEntity = "<!ENTITY % big '<!--\(String(repeating: "x", count: 50_000))-->'>"
  private static let towerOfEntities =
    "<!ENTITY e0 'ha'>" + (1...9).map { "<!ENTITY e\($0) '\(String(repeating: "&e\($0 - 1);", count: 10))'>" }.joined()

  @Test(arguments: [
    (towerOfEntities, "<a>&e9;</a>"),
    (towerOfEntities, "<a k='&e9;'/>"),
    ("<!ENTITY loop '&loop;'>", "<a>&loop;</a>"),
    ("<!ENTITY % loop '&#37;loop;'>%loop;", "<a/>"),
    (bigParameterEntity + String(repeating: "%big;<!---->", count: 900), "<a/>"),
    (bigEntity, "<a>\(String(repeating: "&big;", count: 900))</a>"),
    (bigEntity, "<a k='\(String(repeating: "&big;", count: 900))'/>"),
  ])
  func refusesRunawayEntities(declarations: String, body: String) throws {
    #expect(try fault("<!DOCTYPE a [\(declarations)]>\(body)").message.contains("expand beyond"))
  }

  /// Left to themselves, newer releases of libxml2 refuse this much.
  @Test func acceptsEntitiesUpToTheLimit() throws {
    let tree = try parse("<!DOCTYPE a [\(Self.bigEntity)]><a>\(String(repeating: "&big;", count: 60))</a>")
    #expect(tree.root.text.count == 3_000_000)
  }

  // MARK: Limits

  @Test func statesItsLimits() throws {
    #expect(try fault(String(repeating: "<a>", count: 5000)).message.contains("200 deep"))
    #expect(try fault("<a \((0..<5000).map { "k\($0)=''" }.joined(separator: " "))/>").message.contains("1000 attr"))
    #expect(try fault("").message.contains("empty"))
    #expect(try fault("<a>\n<b>\n</a>").place?.line == 3)
    #expect(try fault("<a/>\n é\0<b/>").description.hasPrefix("2:3: error: not well-formed XML: the file holds a zero"))
    #expect(try parse("<a/>\n\0\0").root.name.string == "a")
    #expect(try fault("<a x:k=''/>").message.contains("prefix"))
  }
}
