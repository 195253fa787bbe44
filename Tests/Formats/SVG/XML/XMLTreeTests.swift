import Foundation
import Testing
import WhorlSVG
import WhorlSupport

private func read<T>(_ text: String, _ body: (XMLTree) throws -> T) throws -> T {
  let tree = try XMLTree(Array(text.utf8))
  return try withExtendedLifetime(tree) { try body(tree) }
}

private func fault(_ text: String) throws -> Diagnostic {
  try #require(throws: Diagnostic.self) { try read(text) { _ in } }
}

@Test func keepsStructureTextAndPlaces() throws {
  try read("<a xmlns:x='urn:x'>\n é <b\n  k=' n=1 ' x:n='1 &lt; 2'>p<![CDATA[<q>]]><c/>r</b><d/></a>") { tree in
    #expect(tree.root.subtree.map(\.name.string) == ["a", "b", "c", "d"])
    #expect(tree.root.children.map(\.name.string) == ["b", "d"])
    let b = Array(tree.root.children)[0]
    #expect(b.parent == tree.root && b.text.string == "p<q>r" && b["n"] == nil)
    #expect(b.attributes.map { "\($0.space.string)|\($0.value.string)" } == ["| n=1 ", "urn:x|1 < 2"])
    #expect(tree.place(of: b) == SourceLocation(line: 2, column: 4))
    #expect(tree.place(of: b, attribute: XMLText("n")) == SourceLocation(line: 3, column: 13))
  }
}

@Test func placesHoldFarIntoAFile() throws {
  try read("<a>" + String(repeating: "<b k='v'/>\n", count: 70_000) + "  <c/></a>") { tree in
    #expect(tree.place(of: Array(tree.root.children)[70_000]) == SourceLocation(line: 70_001, column: 3))
  }
}

@Test func expandsSmallEntities() throws {
  let doctype = "<!DOCTYPE a [<!ENTITY ns 'urn:a'><!ENTITY st 'fill:&c;'><!ENTITY c 'red'><!ENTITY m '<b/>'>]>"
  try read(doctype + "<a xmlns='&ns;' style='&st;'>&m;&m;</a>") { tree in
    #expect(tree.root["style"]?.string == "fill:red")
    #expect(tree.root.subtree.map(\.space.string) == ["urn:a", "urn:a", "urn:a"])
  }
  #expect(try fault("<a>&c;</a>").message.contains("not defined"))
}

@Test func anEntitysElementsKeepTheirPrefixes() throws {
  try read("<!DOCTYPE a [<!ENTITY m '<x:b/>'>]><a xmlns='urn:a' xmlns:x='urn:x'>&m;</a>") { tree in
    #expect(tree.root.subtree.map(\.space.string) == ["urn:a", "urn:x"])
  }
}

/// An attribute that any value satisfies is looked up only once, and no other may pass as one.
@Test func everyFileMeetsTheWholeDTD() throws {
  let dtd: StaticString = """
    <!ELEMENT a (b)*> <!ELEMENT b EMPTY>
    <!ATTLIST a free CDATA #IMPLIED  fixed CDATA #FIXED "1"  word (yes | no) #IMPLIED  xmlns:x CDATA #FIXED "urn:x">
    <!ATTLIST b id ID #REQUIRED>
    """
  let good = "<a xmlns:x='urn:x' free='?' fixed='1' word='no'><b id='i'/> <b id='j'/></a>"
  let faults = [
    ("fixed='1'", "fixed='2'"), ("'no'", "'maybe'"), ("id='j'", "id='i'"), ("id='j'", "id='1'"), (" id='j'", ""),
    ("id='j'", "id='j' free='?'"), ("free=", "x:free="), ("urn:x", "urn:y"), ("/> <", "/>text<"), ("/> <", "/><a/><"),
    ("'j'/>", "'j'>text</b>"), ("<b id='j'", "<x:b id='j'"),
  ]
  for (right, wrong) in faults {
    #expect(try XMLTree(Array(good.utf8), dtd: dtd).violations == [])
    let bad = good.replacingOccurrences(of: right, with: wrong)
    #expect(try !XMLTree(Array(bad.utf8), dtd: dtd).violations.isEmpty, "\(bad)")
  }
}

@Test func loadsNothingFromOutside() throws {
  let file = FileManager.default.temporaryDirectory.appending(path: "whorl-\(UUID()).dtd")
  try Data("<!ENTITY word 'loaded'>".utf8).write(to: file)
  defer { try? FileManager.default.removeItem(at: file) }
  #expect(try fault("<!DOCTYPE a [<!ENTITY e SYSTEM '\(file.path)'>]><a>&e;</a>").message.contains("never loaded"))
  #expect(try fault("<!DOCTYPE a [<!ENTITY % e SYSTEM '\(file.path)'>%e;]><a>&word;</a>").message.contains("never"))
  #expect(try fault("<!DOCTYPE a SYSTEM '\(file.path)'><a>&word;</a>").message.contains("not defined"))
  #expect(try read("<!DOCTYPE a SYSTEM '\(file.path)'><a/>") { $0.hasDoctype })
}

@Test(arguments: ["<a>&e9;</a>", "<a k='&e9;'/>", "<a>&loop;</a>", "<a>\(String(repeating: "&big;", count: 900))</a>"])
func refusesRunawayEntities(body: String) throws {
  let tower = (1...9).map { "<!ENTITY e\($0) '\(String(repeating: "&e\($0 - 1);", count: 10))'>" }.joined()
  let others = "<!ENTITY e0 'ha'><!ENTITY loop '&loop;'><!ENTITY big '\(String(repeating: "x", count: 50_000))'>"
  let declarations = body.contains("e9") ? tower : ""
  let used = body.contains("loop") ? others : others.replacingOccurrences(of: "&loop;", with: "")
  #expect(try fault("<!DOCTYPE a [\(used)\(declarations)]>\(body)").message.contains("expand beyond"))
}

@Test func statesItsLimits() throws {
  #expect(try fault(String(repeating: "<a>", count: 5000)).message.contains("200 deep"))
  #expect(try fault("<a \((0..<5000).map { "k\($0)=''" }.joined(separator: " "))/>").message.contains("1000 attr"))
  #expect(try fault("").message.contains("empty"))
  #expect(try fault("<a>\n<b>\n</a>").place?.line == 3)
  #expect(try fault("<a/>\n é\0<b/>").description.hasPrefix("2:3: error: not well-formed XML: the file holds a zero"))
  #expect(try read("<a/>\n\0\0") { $0.root.name.string } == "a")
  #expect(try fault("<a x:k=''/>").message.contains("prefix"))
}

@Test(arguments: [("UTF-16", String.Encoding.utf16), ("ISO-8859-1", .isoLatin1), ("utf-8", .utf8)])
func readsDeclaredEncodings(name: String, encoding: String.Encoding) throws {
  let data = try #require("<?xml version='1.0' encoding='\(name)'?><a>é</a>".data(using: encoding))
  let tree = try XMLTree(Array(data))
  withExtendedLifetime(tree) { #expect(tree.root.text.string == "é") }
}

@Test(arguments: ["0", "-1.5", "+.25", "1e3", "12.5E-2", "0.1", "123456.789012"])
func numbersMatchTheStandardLibrary(text: String) throws {
  #expect(try read("<a k='\(text)'/>") { $0.root["k"]?.number } == Double(text))
}

@Test(arguments: ["", ".", "1.", "1e", "nan", "inf", "1e999", "1 2", "--1", "0x10"])
func refusesWhatIsNotANumber(text: String) throws {
  #expect(try read("<a k='\(text)'/>") { $0.root["k"]?.number } == nil)
}
