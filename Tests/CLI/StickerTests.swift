import Foundation
import TestHelpers
import Testing

@Suite struct StickerTests {
  /// What gzip unpacks from a sticker.
  private func lottie(_ command: String, in space: Workspace) throws -> [String: Any] {
    try space.succeed("\(command) -o a.tgs && gzip -dc < a.tgs > a.json")
    return try space.json("a.json")
  }

  @Test func everyBrokenRuleIsNamedWithItsRemedy() throws {
    let scene = """
      { "whorl": 1, "size": 100, "duration": 4, "nodes": [
        { "id": "glow", "type": "circle", "size": 20, "blur": 2 },
        { "id": "card", "type": "rect", "size": 20, "shadowRadius": 3 }] }
      """
    let space = try Workspace(["bad.json": scene])
    let run = try space.run("whorl export bad.json -f svg,tgs")
    #expect(run.status == 1 && space.names() == ["bad.json"])
    #expect(
      run.errors.hasSuffix(
        """
        bad.json: error: the scene breaks 3 of Telegram's rules for stickers: (1) it lasts 4 s, and the limit is 3 s; \
        (2) it has a blur, in 'glow'; (3) it has a shadow, in 'card'
        hint: (1) make it faster, or cut it off with --duration 3; (2) remove the blur, or fade the edge with a radial \
        gradient; (3) remove the shadow, or draw it as a translucent shape

        """))
  }

  @Test func tooManyBytesAreRefused() throws {
    var generator = SeededGenerator(state: 1)
    let points = (0..<20_000).map { _ in Int.random(in: 0..<500, using: &generator) }
    let path = zip(points, points.reversed()).map { "\($0) \($1)" }.joined(separator: " ")
    let scene = #"{ "whorl": 1, "size": 500, "nodes": [{ "type": "path", "d": "M\#(path)" }] }"#
    let run = try Workspace(["big.json": scene]).run("whorl export big.json -f tgs")
    #expect(run.status == 1 && run.errors.contains("bytes, and the limit is 65536\nhint: raise --tolerance"))
  }

  @Test(arguments: [(2.0, 121), (2.99, 180), (3.0, 180)])
  func theLastPictureGetsAFrameIfThereIsRoom(seconds: Double, frames: Int) throws {
    let space = try Workspace(["dot.json": Workspace.dot])
    let root = try lottie("whorl export dot.json --set time=\(seconds)", in: space)
    #expect(["tgs", "w", "h", "fr", "op"].map { root[$0] as? Int } == [1, 512, 512, 60, frames])
    #expect(try space.run("whorl export dot.json --set time=3.01 -f tgs").status == 1)
  }

  @Test func aJumpAtTheSeamWarnsUnlessTheLoopWasAskedFor() throws {
    let space = try Workspace(["dot.json": Workspace.dot])
    #expect(try space.run("whorl export dot.json -f tgs --strict").errors.contains("error: Telegram repeats a sticker"))
    #expect(try space.succeed("whorl export dot.json -f tgs --strict --loop forever").findings.isEmpty)
  }

  @Test func aMaskWarnsInTheExportAndInTheValidator() throws {
    let scene = """
      { "whorl": 1, "size": 100, "nodes": [{ "id": "card", "type": "group", "size": 80, "mask": "hole", "nodes": [
        { "id": "hole", "type": "circle" }, { "type": "rect", "fill": "red" }] }] }
      """
    let space = try Workspace(["card.json": scene])
    #expect(try space.succeed("whorl export card.json -f tgs").errors.contains("warning: 'card' is masked or clipped"))
    #expect(try space.succeed("whorl validate card.tgs").errors.contains("Telegram's rules allow no masks or mattes"))
  }

  @Test(arguments: [
    ("head -c 300 ring.tgs", "the compressed file is damaged or cut short"),
    ("(printf '{'; head -c 40000000 /dev/zero) | gzip -1", "unpacks to more than the limit of 32 MiB"),
    ("echo '{ \"name\": 1 }' | gzip", "this is not a Lottie animation"),
    ("echo '<svg/>' | gzip", "the file is compressed with gzip"),
  ])
  func aBadFileIsRefused(command: String, message: String) throws {
    let run = try Workspace().run("whorl export ring -f tgs; \(command) > bad.tgs; whorl validate bad.tgs")
    #expect(run.status == 1 && run.errors.contains(message))
  }

  @Test func aBatchComparesAStickerByItsContents() throws {
    let space = try Workspace(["t.csv": "name,template,formats\na,pulse,tgs\n"])
    try space.succeed("whorl batch t.csv && gzip -dc < a.tgs > a && gzip -1 < a > a.tgs && whorl batch t.csv --check")
    #expect(try space.run("sed s/512/500/ a | gzip > a.tgs && whorl batch t.csv --check").status == 1)
  }
}
