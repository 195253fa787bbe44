import Foundation
import Testing
import WhorlKit

/// Lottie and animated SVG in the library. Both files hold a square that fades in 2 s, on a canvas of 1000 × 500.
final class ImportTests {
  private static let svg = """
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1000 500">
      <rect width="90" height="90"><animate attributeName="opacity" to="0" dur="2s" repeatCount="indefinite"/></rect>
    </svg>
    """
  private static let lottie = """
    {"v": "5.7.0", "w": 1000, "h": 500, "fr": 10, "ip": 0, "op": 20, "layers": [
      {"ty": 1, "sw": 90, "sh": 90, "sc": "#000000", "ip": 0, "op": 20, "st": 0, "ks": {"o": {"a": 1, "k": [
        {"t": 0, "s": [100], "o": {"x": 0, "y": 0}, "i": {"x": 1, "y": 1}}, {"t": 20, "s": [0]}]}}}]}
    """

  private let folder: String = FileManager.default.temporaryDirectory.appendingPathComponent("whorl-\(UUID())").path

  init() throws {
    try FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
    try Self.svg.write(toFile: folder + "/a.svg", atomically: false, encoding: .utf8)
    try Self.lottie.write(toFile: folder + "/b.json", atomically: false, encoding: .utf8)
  }

  deinit { try? FileManager.default.removeItem(atPath: folder) }

  private func tolerance(of scene: Scene, _ options: ExportOptions) throws -> Double? {
    let file = try JSONSerialization.jsonObject(with: Data(scene.export(.keyframes, options: options).bytes))
    return (file as? [String: Any])?["tolerance"] as? Double
  }

  @Test func theyAreReadFromAPathFromTextAndFromBytes() throws {
    let archive = try Scene(json: Self.lottie).export(.dotLottie).bytes
    let scenes = try [
      Scene(contentsOf: folder + "/a.svg"), Scene(contentsOf: folder + "/b.json"),
      Scene(svg: Self.svg), Scene(json: Self.lottie), Scene(bytes: archive),
    ]
    for scene in scenes {
      #expect(try scene.sampler().duration == 2 && validate(scene.export(.svg).bytes).isEmpty)
    }
  }

  @Test func theToleranceFollowsTheCanvasUntilItIsSet() throws {
    var options = ExportOptions()
    #expect(try tolerance(of: Scene(json: Self.lottie), options) == 0.5)
    #expect(try tolerance(of: Scene(template: "ring"), options) == 0.1)

    options.tolerance = 0.1
    #expect(try tolerance(of: Scene(json: Self.lottie), options) == 0.1)
    #expect(options == ExportOptions())
  }

  @Test func aBuiltSceneCanPlayOne() throws {
    let scene = Scene("Twice", width: 100, height: 50) {
      AnimationFile(folder + "/b.json", delay: 1, speed: 4, loop: .count(2)).frame(width: 100, height: 50).id("it")
    }
    let sampler = try scene.sampler()
    #expect(sampler.duration == 2 && sampler.state(of: "it", at: 0)?.width == 9)
  }

  @Test func aBatchConvertsAFolder() {
    var batch = Batch(folder, outputFolder: folder + "/out")
    batch.source = .lottie
    #expect(batch.run().writtenFiles == 1 && FileManager.default.fileExists(atPath: folder + "/out/b.svg"))
  }
}
