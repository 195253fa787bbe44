import Foundation
import Testing

/// Names and text that a terminal or a `String` cannot take as they are.
struct UnusualTextTests {
  /// A shell word for "café" in Latin-1.
  private static let latin1 = #""$(printf 'caf\351')""#

  @Test(arguments: ["export \(latin1).json", "validate \(latin1).json", "export ring -o \(latin1)/", "batch \(latin1)"])
  func anArgumentThatIsNotUTF8IsRefusedForThat(arguments: String) throws {
    let workspace = try Workspace()
    let run = try workspace.run("whorl \(arguments)")
    #expect(run.status == 1 && run.findings.map { $0.hasSuffix("is not UTF-8") } == [true])
    #expect(try workspace.succeed("ls -A").output.isEmpty)
  }

  // Apple's file systems take no such names.
  #if os(Linux)
    @Test func aBatchNamesTheFileThatIsNotUTF8AndWritesTheRest() throws {
      let workspace = try Workspace(["in/dot.json": Workspace.dot])
      let run = try workspace.run("cp in/dot.json in/\(Self.latin1).json; whorl batch in -o out; rm in/caf*")
      #expect(run.findings == ["in/caf\u{FFFD}.json: error: cannot read the file: its name is not UTF-8"])
      #expect(workspace.names(in: "out") == ["dot.svg"])
    }

    @Test func aLinkToSuchANameMakesNoOtherFile() throws {
      let workspace = try Workspace()
      let run = try workspace.run("ln -s \(Self.latin1).svg link.svg; whorl export ring -o link.svg; ls")
      #expect(run.errors.contains("not UTF-8") && run.output == "link.svg\n")
    }
  #endif

  /// The scene and its file's name have a right-to-left override in every text that may reach a terminal.
  @Test(arguments: [
    "templates a*.json", "inspect a*.json", "inspect a*.json --json", "validate a*.json", "check a*.json",
    "export a*.json --snippet html", "export a*.json --snippet markdown", "export ring --set color=\u{202E}\u{1B}",
    "batch \u{202E}", "export ring --\u{202E}", "\u{202E}",
  ])
  func directionAndControlCharactersAreEscaped(arguments: String) throws {
    let scene = """
      { "whorl": 1, "size": [50, 50], "title": "x\u{202E}y",
        "params": { "word": { "default": "\u{202E}", "help": "\\u001b[2J" } },
        "nodes": [{ "id": "dot", "type": "circle", "size": 20 }],
        "expect": [{ "node": "dot", "measure": "width", "from": 20, "to": 20 }] }
      """
    let run = try Workspace(["a\u{202E}.json": scene]).run("whorl \(arguments)")
    let printed = run.output + run.errors
    #expect(printed.lowercased().contains("202e"), "\(printed)")
    #expect(!printed.unicodeScalars.contains { $0 == "\u{202E}" || $0 == "\u{1B}" })
  }

  @Test func escapedJSONMeansTheSame() throws {
    let workspace = try Workspace(["dot.json": Workspace.dot(with: "\"title\": \"x\u{2067}y\"")])
    try workspace.succeed("whorl inspect dot.json --json > report.json")
    #expect(try workspace.json("report.json")["title"] as? String == "x\u{2067}y")
  }
}
