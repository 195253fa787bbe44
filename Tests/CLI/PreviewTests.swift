import Foundation
import Testing

@Suite struct PreviewTests {
  /// The entries of a page's content, which stands on the line after its script tag.
  private func entries(in page: String) throws -> [[String: Any]] {
    let line = try #require(page.split(separator: "\n").drop { !$0.contains(#"id="content""#) }.dropFirst().first)
    let content = try JSONSerialization.jsonObject(with: Data(line.utf8)) as? [String: Any]
    return try #require(content?["entries"] as? [[String: Any]])
  }

  private func scene(_ entry: [String: Any]) throws -> [String: Any] { try #require(entry["scene"] as? [String: Any]) }

  /// Runs `steps` while a watch does. `seen TEXT` waits until the page holds the text.
  private func watch(_ arguments: String, in space: Workspace, _ steps: String) throws -> Run {
    try space.succeed(
      """
      seen() { n=0; until grep -qsF "$1" preview.html; do [ $((n += 1)) -lt 1200 ] || exit 9; sleep 0.05; done; }
      whorl preview \(arguments) --watch & watcher=$!
      trap 'kill $watcher' EXIT
      \(steps)
      trap - EXIT; kill $watcher; wait $watcher
      """)
  }

  @Test func thePageHoldsWhatExportWrites() throws {
    let space = try Workspace(["dot.json": Workspace.dot])
    let scenes = "dot.json flower --set time=3 --set petals=3"
    try space.succeed("whorl preview \(scenes) && whorl export \(scenes) -f svg,keyframes,lottie,dotlottie -o out")
    let page = try space.text("preview.html")
    let exported = space.files(in: "out")
    var sizes: [String: Int] = [:]
    #expect(try entries(in: page).count == 2)
    for (entry, name) in zip(try entries(in: page), ["dot", "flower"]) {
      #expect(try scene(entry)["pictures"] as? [String] == [space.text("out/\(name).svg")])
      for size in try #require(scene(entry)["sizes"] as? [[String: Any]]) {
        sizes[try #require(size["file"] as? String)] = size["bytes"] as? Int
      }
    }
    #expect(sizes == exported.mapValues(\.count))
    #expect(page.matches(of: /(?:src|href)="([^"]*)"/).map(\.1) == ["data:,"])
    #expect(try space.succeed("whorl preview \(scenes) -o -").output == page)
  }

  @Test func markupCannotEndTheScript() throws {
    let title = "</script><!--<script>{{page.js}}"
    let space = try Workspace(["<b>.json": Workspace.dot(with: #""title": "\#(title)""#)])
    let page = try space.succeed("whorl preview '<b>.json' -o -").output
    #expect(try scene(entries(in: page)[0])["title"] as? String == title)
    #expect(page.ranges(of: "</script").count == 3 && !page.contains("<!--") && !page.contains("<b>"))
  }

  @Test(arguments: [
    ("ring broken.json", 1, "broken.json:1:"), ("ring --set petals=3", 1, "unknown parameter 'petals'"),
    ("loop.json --strict", 1, "error: "), ("bell.json", 1, "control character"),
    ("scene.html -o scene.html", 1, "one of the inputs"), ("scene.html -o scene.html --watch", 1, "one of the inputs"),
    ("ring -o ring.svg", 64, "end it with .html"), ("- --watch", 64, "needs ordinary files"),
    ("ring --watch -o -", 64, "needs ordinary files"),
  ])
  func aFailureWritesNothing(arguments: String, status: Int32, message: String) throws {
    let space = try Workspace([
      "broken.json": "{", "scene.html": Workspace.dot, "loop.json": Workspace.dot(with: #""loop": true"#),
      "bell.json": Workspace.dot(with: #""title": "a\u0007""#),
    ])
    let before = space.files()
    let run = try space.run("whorl preview \(arguments)")
    #expect(run.status == status && run.errors.contains(message))
    #expect(space.files() == before)
  }

  @Test func aWatchFollowsATemplateAndKeepsTheLastGoodPicture() throws {
    let space = try Workspace([
      "scene.json": #"{ "template": "./base.json" }"#, "first": Workspace.dot(with: #""title": "First""#),
      "second": Workspace.dot(with: #""title": "Second""#),
    ])
    let run = try watch(
      "scene.json", in: space,
      """
      seen 'unknown template'; mv first base.json; seen '"First"'
      mv second base.json; seen '"Second"'
      echo '{' > base.json; seen 'base.json:'
      """)
    let entry = try entries(in: space.text("preview.html"))[0]
    #expect(try scene(entry)["title"] as? String == "Second")
    #expect((entry["errors"] as? [String])?.count == 1 && run.errors.contains("base.json:"))
    #expect(space.names() == ["base.json", "preview.html", "scene.json"])
    #expect(try !space.text("preview.html").contains(".revision.js"))
  }

  @Test func aWatchFollowsAFileThatASceneLoads() throws {
    let text = #"{ "whorl": 1, "size": [9, 9], "nodes": [{ "type": "text", "text": "a", "font": "face.ttf" }] }"#
    let space = try Workspace(["scene.json": text])
    _ = try watch("scene.json", in: space, "seen 'does not exist'; mkdir face.ttf; seen 'it is a folder'")
    #expect(try !space.text("preview.html").contains("does not exist"))
  }
}
