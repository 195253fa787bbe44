import Testing

@testable import WhorlSVG

private func text(_ element: Element) -> String { String(decoding: element.serialized(), as: UTF8.self) }

@Suite struct ElementTests {
  @Test func textAndAttributesAreEscaped() {
    let element = Element("g", ["id": "a\"<&"], children: [Element("title", text: "1 < 2 & ]]>"), Element("path")])
    #expect(text(element) == "<g id=\"a&quot;&lt;&amp;\"><title>1 &lt; 2 &amp; ]]&gt;</title><path/></g>\n")
  }

  @Test func anAttributeIsFoundByItsWholeNameAndNeverInsideAValue() {
    let element = Element("g", ["aria-label": #" fill="red" id="#, "fill-opacity": ".5", "font": "", "x": "1"])
    #expect(!element.has("fill") && !element.has("id") && !element.has("opacity") && element.has("font"))
    element["x"] = "-1 2"
    element["aria-label"] = nil
    element.addFirst("id", "a")
    #expect(text(element) == #"<g id="a" fill-opacity=".5" font="" x="-1 2"/>"# + "\n")
  }
}
