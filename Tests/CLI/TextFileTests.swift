import Foundation
import Testing

/// The templates that take a user's text or code.
struct TextFileTests {
  /// Every character here means something in a scene file, in Swift or in XML.
  private static let hostile = #"$title $(1/0) $$ \(x) \n <b>&amp;</svg> "{"#

  @Test func textIsDrawnAsItIsTyped() throws {
    let node = #"{"type": "text", "text": "$source.text"}"#
    let literal = String(decoding: try JSONEncoder().encode(Self.hostile.replacing("$", with: "$$")), as: UTF8.self)
    let workspace = try Workspace([
      "in.txt": Self.hostile + "\r\n\r\n",
      "read.json":
        #"{"whorl": 1, "title": "t", "size": "fit", "let": {"source": {"file": "in.txt"}}, "nodes": [\#(node)]}"#,
      "written.json": #"{"whorl": 1, "title": "t", "size": "fit", "nodes": [{"type": "text", "text": \#(literal)}]}"#,
    ])
    #expect(
      try workspace.succeed("whorl export read.json -o -").data
        == workspace.succeed("whorl export written.json -o -").data)

    for arguments in ["code --set file=in.txt", "code --set code=", "typewriter --set file=in.txt --set replace=true"] {
      try workspace.succeed("whorl export \(arguments) --strict -o out.svg")
    }
    try workspace.succeed(#"whorl export banner --set "tagline=$(head -c 42 in.txt)" --strict -o out.svg"#)
    #expect(try workspace.text("out.svg").contains(#"$title $(1/0) $$ \(x) \n &lt;b"#))
  }

  /// A row is 24 px high, and the first starts 50 px from the top.
  @Test(arguments: [("2,4-5", [(86.0, 24.0), (146, 48)]), ("", [(74, 48), (146, 48)])])
  func theBandCoversEachRangeInTurn(highlight: String, bands: [(y: Double, height: Double)]) throws {
    let workspace = try Workspace(["a.py": "a\nb\n\nc\nd\n"])
    try workspace.succeed(
      "whorl inspect code --set file=a.py --set highlight=\(highlight) --node band --json > band.json")
    let frames = try #require(workspace.json("band.json")["frames"] as? [[String: Any]])
    let ends = [frames[0], frames[frames.count - 1]]
    #expect(ends.map { $0["y"] as? Double } == bands.map(\.y))
    #expect(ends.map { $0["height"] as? Double } == bands.map(\.height))
  }

  @Test(arguments: [
    ("a\nb\n", "--set highlight=1,2-3", "<command line>", "error: 2-3 is out of range"),
    ("a\nb\n", "--set highlight=2-1", "<command line>", "error: expected a whole number or a rising range"),
    ("a\nb\u{1B}[0m", "", "a.py:2:2", "error: this text holds the control character"),
    ("α\nβ", "", "<command line>", "error: the built-in typeface has no 'α' (U+03B1), 'β' (U+03B2)"),
    ("a", "--set file=b.py", "<command line>", "error: text 'b.py'"),
    ("a", "--set language=pyton", "<command line>", "error: 'pyton' is not a choice"),
    (String(repeating: "a", count: 100_001), "", "<command line>", "the file size is over the limit"),
    (String(repeating: "a\n", count: 10_001), "", "<command line>", "the limit of 10000 lines"),
  ])
  func faultyCodeIsRefusedAtItsPlace(code: String, options: String, place: String, message: String) throws {
    let run = try Workspace(["a.py": code]).run("whorl export code --set file=a.py \(options)")
    #expect(run.status == 1 && run.errors.hasPrefix(place) && run.errors.contains(message), "\(run.errors)")
  }

  @Test(.enabled(if: Workspace.needs("fc-match")))
  func anUnknownFamilyIsRefusedAtItsPlace() throws {
    let scene =
      "{\"whorl\": 1, \"size\": 9, \"nodes\": [{\"type\": \"text\", \"text\": \"a\",\n\"font\": \"No Such\"}]}"
    let run = try Workspace(["a.json": scene]).run("whorl export a.json")
    #expect(run.status == 1 && run.errors.hasPrefix("a.json:2:9: error: the font 'No Such' is not installed"))
  }
}
