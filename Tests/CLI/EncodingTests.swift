import Foundation
import Testing

/// What the user is told of files that are not UTF-8.
@Suite struct EncodingTests {
  /// A workspace with a file of each kind whose title is "Café" in Windows-1252.
  private func workspace() throws -> Workspace {
    let space = try Workspace(["dot.json": Workspace.dot(with: #""title": "Café""#)])
    let files = [
      "scene.json": try space.text("dot.json"),
      "old.keyframes.json": try space.succeed("whorl export dot.json -f keyframes -o -").output,
      "table.csv": "name,template,title\na,ring,Café\n",
      "logo.svg": """
      <?xml version="1.0"?>
      <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><title>Café</title><circle r="4"/></svg>
      """,
      "filled.json": #"{ "template": "scene.json" }"#,
      "scenes.csv": "name,template\na,scene.json\nb,scene.json\n",
    ]
    for (name, text) in files { try space.write(#require(text.data(using: .windowsCP1252)), to: name) }
    return space
  }

  @Test(arguments: [
    ("export scene.json", "scene.json:1:"), ("validate scene.json", "scene.json:1:"),
    ("export filled.json", "scene.json:1:"), ("preview scene.json", "scene.json:1:"),
    ("export old.keyframes.json", "old.keyframes.json:1:"), ("batch table.csv", "table.csv:2:11"),
    ("batch scenes.csv", "scenes.csv:2:1"), ("export pop-in --set file=logo.svg", "logo.svg:2:"),
  ])
  func windows1252GetsOneNoteThatStrictIgnores(words: String, place: String) throws {
    let run = try workspace().succeed("whorl \(words) --strict")
    let notes = run.errors.split(separator: "\n").filter { $0.contains(": note: ") }
    #expect(
      notes.count == 1 && notes.allSatisfy { $0.hasPrefix(place) && $0.contains("Windows-1252") }, "\(run.errors)")
    #expect(run.findings.isEmpty)
  }

  @Test(arguments: [String.Encoding.utf16, .utf16BigEndian, .utf16LittleEndian, .utf32])
  func aWideKeyframeFileIsReadAndItsEncodingNamed(encoding: String.Encoding) throws {
    let space = try Workspace()
    try space.succeed("whorl export ring -f keyframes -o plain.keyframes.json")
    try space.write(#require(space.text("plain.keyframes.json").data(using: encoding)), to: "wide.json")

    let expected = try space.succeed("whorl export plain.keyframes.json -o -").data
    #expect(try space.succeed("whorl export wide.json -o -").data == expected)

    for (command, level) in [("export", "note"), ("validate", "warning")] {
      let run = try space.succeed("whorl \(command) wide.json")
      #expect(run.errors.hasPrefix("wide.json:1:1: \(level): the file starts with a byte-order mark or is not UTF-8"))
    }
  }
}
