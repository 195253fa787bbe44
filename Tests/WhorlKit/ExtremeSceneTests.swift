import TestHelpers
import Testing
import WhorlKit

/// Whatever Whorl accepts passes its own validation. What it cannot write, it refuses by the name of a limit.
@Suite struct ExtremeSceneTests {
  private static let formats: [Format] = [.svg, .keyframes, .lottie]

  private func expectFileOrLimit(_ json: String) throws {
    let scene = try Scene(json: json)
    for format in Self.formats {
      do {
        let bytes = try scene.export(format).bytes
        #expect(validate(bytes).filter(\.isError) == [], "\(json)")
      } catch {
        #expect(error.message.contains("limit of"), "\(error) in \(json)")
      }
    }
  }

  /// The listed seeds clamp a curve where it stands upright.
  @Test(arguments: Set(RandomScene.seeds).union([219, 431, 1259]).sorted()) func aRandomSceneAtItsExtremes(seed: Int)
    throws
  {
    try expectFileOrLimit(ExtremeScene(seed: seed).json)
  }

  @Test(arguments: RandomScene.seeds) func aRandomSceneWithEffectsAtItsExtremes(seed: Int) throws {
    try expectFileOrLimit(ExtremeScene(seed: seed, hasEffects: true).json)
  }

  @Test(arguments: [
    #"{"type": "group", "blur": 1000, "nodes": [{"type": "flower", "scale": 0, "minimized": 0.8}]}"#,
    #"{"type": "svg", "source": "<svg viewBox='0 0 1000 1000'><circle r='300'/></svg>", "size": 0, "traceWidth": 2000}"#,
  ])
  func aNodeOfNoSize(node: String) throws {
    try expectFileOrLimit(#"{"whorl": 1, "size": 200, "nodes": [\#(node)]}"#)
  }

  @Test func moreEasingsThanAndroidsCacheTellsApart() throws {
    let scene = try Scene(
      json: """
        {"whorl": 1, "size": 200, "nodes": [{"id": "d$i", "repeat": 1000, "type": "circle", "size": 10}],
         "timeline": [{"repeat": 1000, "at": 0, "animation": "timingCurve($i / 1000, 0, 0.5, 1)",
           "set": {"d$i.offset": [50, 0]}}]}
        """)
    #expect(try validate(scene.export(.lottie).bytes).filter(\.isError) == [])
  }

  @Test func manyNamedStepsCanBeClickedThrough() throws {
    var options = ExportOptions()
    options.isInteractive = true
    let scene = try Scene(
      json: """
        {"whorl": 1, "size": 200, "nodes": [{"id": "d$i", "repeat": 450, "type": "circle", "size": 10}],
         "timeline": [{"repeat": 450, "name": "s$i", "animation": "easeIn", "set": {"d$i.offset": [50, 0]}}]}
        """)
    #expect(try scene.export(.svg, options: options).bytes.count < 500_000)
  }
}
