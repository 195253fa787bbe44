import Foundation
import Testing
import WhorlComposition
import WhorlKeying
import WhorlLottie
import WhorlMotion
import WhorlSceneFile
import WhorlSupport

@Suite struct TemplateTests {
  private func composition(_ name: String, set: String = "{}") throws -> Composition {
    let text = #"{ "template": "\#(name)", "set": \#(set) }"#
    return try SceneSource(bytes: Array(text.utf8), name: name, folder: ".")
      .compile(with: [], resources: Resources(), cache: MotionCache()).composition
  }

  @Test(arguments: [("flower", "{}", 3300), ("hero", #"{ "showLabel": false }"#, 8000)])
  func staysWithinItsSize(name: String, set: String, limit: Int) throws {
    let file = try LottiePlayback(composition(name, set: set))
    #expect(file.bytes.count <= limit)
    #expect(file.warnings == [])
  }

  @Test(arguments: SceneSource.templateNames)
  func indentingChangesNothingElse(name: String) throws {
    var settings = ExportSettings()
    settings.isPretty = true
    let scene = try composition(name)
    let (compact, pretty) = (try LottiePlayback(scene), try LottiePlayback(scene, settings: settings))
    #expect(pretty.bytes.count > compact.bytes.count)
    #expect(pretty.bytes.filter { $0 > 0x20 } == compact.bytes.filter { $0 > 0x20 })
  }

  /// Hundreds of fitted easings that differ little, which is where the players' caches clash.
  @Test func manySpringsPassThePlayersRules() throws {
    let text = """
      { "whorl": 1, "size": [900, 100], "nodes": [{ "repeat": 60, "id": "d$i", "type": "circle", "size": 9 }],
        "timeline": [{ "repeat": 60, "at": 0, "set": { "d$i.offset": [400, 0] },
          "animation": "spring(duration: $(0.5 + $i / 200), bounce: $($i / 100))" }] }
      """
    let source = try SceneSource(bytes: Array(text.utf8), name: "springs", folder: ".")
    let file = try LottiePlayback(source.compile(with: [], resources: Resources(), cache: MotionCache()).composition)
    #expect(file.marks(at: 0).count == 60)
    #expect(file.warnings == [])
  }

  /// The article's formula, with p for how far the flower has closed.
  @Test(arguments: [(0.0, 0.0), (126, 0.5), (252, 1), (378, 0.5)])
  func petalsFollowTheirSpiral(frame: Double, p: Double) throws {
    let marks = try LottiePlayback(composition("flower")).marks(at: frame)
    #expect(marks.count == 5)
    for (index, mark) in marks.enumerated() {
      let (angle, distance) = ((240 + 90 * p - 72 * Double(index)) * .pi / 180, 40 * (1 - p) * (1 - 0.7 * p))
      #expect(hypot(mark.transform.e - 80 - distance * cos(angle), mark.transform.f - 80 - distance * sin(angle)) < 0.1)
    }
  }

  @Test func anArchiveHoldsTheSameLottie() throws {
    let scene = try composition("flower")
    let archive = try DotLottieWriter.write(scene, settings: ExportSettings()).bytes
    #expect(LottieValidator.checkArchive(archive) == [])
    let entries = try ZipArchive.read(archive)
    #expect(entries.map(\.name) == ["manifest.json", "a/animation.json"])
    #expect(try entries.last?.bytes == LottiePlayback(scene).bytes)
    #expect(
      try archive == DotLottieWriter.write(composition("flower"), settings: ExportSettings()).bytes)
  }
}
