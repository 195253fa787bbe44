import Foundation
import Testing
import WhorlKit

/// Files that users of version 1.0.0 have stored still mean what they meant.
@Suite struct StoredFileTests {
  private static let font = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"

  @Test(arguments: [
    "scenes/shapes.json", "scenes/figures.json", "scenes/animations.json", "scenes/parameters.jsonc",
    "scenes/artwork.json", "scenes/filled-template.json", "scenes/filled-scene.json",
    "scenes/utf-8-bom.json", "scenes/utf-16.json", "scenes/windows-1252.json",
    "init/ring.json", "init/hero.json", "init/rest-timer.json", "init/morph.json",
    "keyframes/plain.keyframes.json", "keyframes/linear.keyframes.json", "keyframes/period.keyframes.json",
    "keyframes/paths-and-gradients.keyframes.json", "keyframes/clips.keyframes.json",
  ])
  func aStoredFileShowsWhatItShowed(name: String) throws {
    let scene = try Scene(contentsOf: storedFiles.appendingPathComponent(name).path)
    try recorded(name, as: Recording.self).expectMatch(with: scene)

    let sandbox = try Sandbox()
    try sandbox.run("export \(name) -f svg,lottie -o out/")
    #expect(try sandbox.files(in: "out").count == 2)
  }

  @Test(.enabled(if: FileManager.default.fileExists(atPath: font) || ProcessInfo.processInfo.environment["CI"] != nil))
  func aSceneWithAFontShowsWhatItShowed() throws {
    try aStoredFileShowsWhatItShowed(name: "scenes/font.json")
  }

  /// A job with `--strict` must not start to fail, so these inputs must not gain a warning either.
  @Test(arguments: [
    "tables/plain.csv", "tables/semicolons-windows-1252.csv", "tables/sep-utf-8-bom.csv", "tables/tabs-utf-16.txt",
    "tables/tabs-utf-16be.txt", "tables/tabs-utf-16-unmarked.txt", "tables/rows.json", "folder",
  ])
  func aStoredBatchWritesWhatItWrote(name: String) throws {
    let recording = try recorded(name, as: BatchRecording.self)
    let sandbox = try Sandbox()
    try sandbox.run("batch \(name) -f keyframes -o out --strict")
    try sandbox.run("batch \(name) -f keyframes -o out --check")

    #expect(try sandbox.files(in: "out") == recording.files)
    for (file, scene) in recording.scenes {
      // Both files are fitted, so each edge may be 0.1 px off in each of them, and a width has two edges.
      try scene.expectMatch(with: Scene(contentsOf: sandbox.path("out/\(file)")), pixels: 0.4)
    }
  }
}
