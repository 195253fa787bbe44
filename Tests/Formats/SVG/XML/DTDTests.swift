import Foundation
import TestHelpers
import Testing

@testable import WhorlSVG

struct DTDTests {
  private static let dtd = DTD(elements: [
    .init(
      "a", holding: .some(["b"]),
      [
        .optional("free"), .optional("fixed", .fixed("1")), .optional("word", .oneOf(["yes", "no"])),
        .optional("xmlns:x", .fixed("urn:x")),
      ]),
    .init("b", holding: .nothing, [.required("id", .id)]),
  ])
  private static let good = "<a xmlns:x='urn:x' free='?' fixed='1' word='no'><b id='i'/> <b id='j'/></a>"

  @Test(arguments: [
    ("fixed='1'", "fixed='2'"), ("'no'", "'maybe'"), ("id='j'", "id='i'"), ("id='j'", "id='1'"), (" id='j'", ""),
    ("id='j'", "id='j' free='?'"), ("free=", "x:free="), ("urn:x", "urn:y"), ("/> <", "/>text<"), ("/> <", "/><a/><"),
    ("'j'/>", "'j'>text</b>"), ("<b id='j'", "<x:b id='j'"), ("<b id='i'/> <b id='j'/>", ""),
  ])
  func everyFileMeetsTheWholeDTD(right: String, wrong: String) throws {
    #expect(try Self.dtd.violations(in: parse(Self.good)) == [])
    #expect(try Self.dtd.violations(in: parse(Self.good.replacingOccurrences(of: right, with: wrong))) != [])
  }

  @Test func anUnusualValidFileIsLeftToLibXML2() throws {
    let tree = try parse(Self.good.replacingOccurrences(of: "'j'", with: "'j.1'"))
    #expect(!Self.dtd.plainlyAllows(tree) && Self.dtd.violations(in: tree) == [])
  }

  @Test func whatIsPlainlyAllowedIsValidToLibXML2() throws {
    #expect(try DTD.output.plainlyAllows(XMLTree(XMLSource(sampleOfOutput))))

    let tokens = [" id='a'", " x='1'", " fill='red'", " xmlns='urn:x'", "<g/>", "<stop offset='0'/>", "<set/>", "text"]
    let trees = Mutations.of(sampleOfOutput, count: 2000, tokens: tokens).compactMap { try? XMLTree(XMLSource($0)) }
    let allowed = trees.filter(DTD.output.plainlyAllows)
    #expect(allowed.count > 50 && trees.count - allowed.count > 50)
    #expect(allowed.flatMap(DTD.output.violationsFoundByLibXML2) == [])
  }
}
