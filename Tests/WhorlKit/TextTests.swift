import Testing
import WhorlKit

@Suite struct TextTests {
  @Test func eachModifierSetsItsProperty() throws {
    let built = Scene("Text", width: 300, height: 100) {
      Text("$1 is one two three").fontWeight(.bold).italic().monospaced().ligatures(false).font("")
        .multilineTextAlignment(.trailing).lineHeight(2).maxWidth(120)
        .fill(.red, matching: "$1").fill(.blue, matching: "two").reveal(0.8, caret: .block)
    }
    let written = try Scene(
      json: """
        { "whorl": 1, "title": "Text", "size": [300, 100], "nodes": [{
          "type": "text", "text": "$$1 is one two three", "weight": "bold", "italic": true, "fontDesign": "monospaced",
          "textAlign": "trailing", "lineHeight": 2, "maxWidth": 120, "reveal": 0.8, "caret": "block",
          "spans": [{ "start": 0, "end": 2, "fill": ".red" }, { "start": 10, "end": 13, "fill": ".blue" }] }] }
        """)
    #expect(try built.export(.svg).bytes == written.export(.svg).bytes)
  }
}
