import Foundation
import Testing
import WhorlKit

private func dot(_ animation: Animation, duration: Double? = nil) -> Scene {
  Scene("Dot", width: 200, height: 100, duration: duration) {
    Circle().setting("size", to: 20).id("dot")
  } timeline: {
    withAnimation(animation, ["dot.opacity": 0.5])
  }
}

private func keyframes(_ scene: Scene, _ options: ExportOptions = ExportOptions()) throws -> [String: Any] {
  let bytes = try scene.export(.keyframes, options: options).bytes
  return try #require(try JSONSerialization.jsonObject(with: Data(bytes)) as? [String: Any])
}

@Suite struct OptionTests {
  @Test func dotLottieIsVersion2UnlessVersion1IsAskedFor() throws {
    var options = ExportOptions()
    // A zip holds its entries' names as plain text.
    #expect(try dot(.linear).export(.dotLottie, options: options).bytes.contains("a/animation.json".utf8))
    options.dotLottieVersion = .v1
    #expect(try dot(.linear).export(.dotLottie, options: options).bytes.contains("animations/animation.json".utf8))
  }

  @Test func aStickerIsExportedOrRefused() throws {
    #expect(try dot(.linear).export(.tgs).bytes.starts(with: [0x1F, 0x8B]))
    let refusal = #expect(throws: WhorlKit.Issue.self) { try dot(.linear(duration: 4)).export(.tgs) }
    #expect(refusal?.message.hasSuffix("it lasts 4 s, and the limit is 3 s") == true)
  }

  @Test func swiftUIsBareSpellingsCompileAndMeanTheSame() throws {
    let pairs: [(Animation, Animation)] = [
      (.easeInOut, .easeInOut(duration: 0.35)), (.linear, .linear(duration: 0.35)), (.spring, .smooth),
      (.spring(duration: 0.6, blendDuration: 0.1), .smooth(duration: 0.6)),
      (.interactiveSpring, .spring(duration: 0.15, bounce: 0.15)),
      (.interpolatingSpring(stiffness: 100, damping: 10), .interpolatingSpring(duration: .pi / 5, bounce: 0.5)),
    ]
    for (bare, explicit) in pairs {
      let opacities = try [bare, explicit].map { try #require(dot($0).sampler().state(of: "dot", at: 0.1)).opacity }
      #expect(abs(opacities[0] - opacities[1]) < 1e-9 && opacities[0] < 1)
    }
  }

  @Test func aSceneTakesADuration() throws {
    #expect(try dot(.linear, duration: 4).sampler().duration == 4)
  }

  @Test func optionsReplaceTheScenesOwn() throws {
    var options = ExportOptions()
    options.loop = .seamless
    options.pause = 1
    options.poster = 0.25
    options.width = 50
    options.title = "Blink"
    options.recoloring = [.black: Color(red: 1, green: 0, blue: 0)]
    let file = try keyframes(dot(.linear(duration: 1).repeatForever().delay(5)), options)

    #expect(file["duration"] as? Double == 3 && file["poster"] as? Double == 0.25 && file["loop"] as? Bool == true)
    #expect(file["size"] as? [Double] == [50, 25] && file["title"] as? String == "Blink")
    #expect(try String(decoding: dot(.linear).export(.svg, options: options).bytes, as: UTF8.self).contains("#f00"))
  }

  @Test func anOptionOutOfRangeIsThrown() {
    var options = ExportOptions()
    options.pause = .nan
    #expect(throws: WhorlKit.Issue.self) { try dot(.linear).export(.svg, options: options) }
  }

  @Test func aNoteNeverFailsAStrictExport() throws {
    var options = ExportOptions()
    options.isStrict = true
    let export = try dot(.linear).export(.svg, options: options)
    #expect(export.warnings == [] && export.notes.map { $0.message.contains("dark mode") } == [true])
  }
}
