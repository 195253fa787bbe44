import Foundation
import Testing
import WhorlKit

private struct TimerRing: Node {
  let size: Double
  let lineWidth: Double

  var body: some Node { Ring(progress: 0.62, size: size, lineWidth: lineWidth, label: "0:45") }
}

private let hero = Scene(
  "Hero ring", width: 390, height: 700,
  description: "A timer ring flies from the middle of a screen to its corner, and back.",
  background: Color(".systemGroupedBackground"), loops: true, reducedMotion: .crossfade
) {
  Rectangle().fill(.black).opacity(0.4).id("scrim")
  TimerRing(size: 220, lineWidth: 12).id("big")
  TimerRing(size: 50, lineWidth: 4).padding(24).aligned(.topTrailing).id("small")
  Hero(from: "big", to: "small").id("hero")
} timeline: {
  Step.wait(1)
  withAnimation(.spring(duration: 0.6), ["hero.progress": 1, "scrim.opacity": 0]).named("collapse")
  Step.wait(1)
  withAnimation(.spring(duration: 0.6), ["hero.progress": 0, "scrim.opacity": 0.4]).named("expand")
}

private func issue(_ body: () throws -> Any) -> WhorlKit.Issue? {
  do { _ = try body() } catch { return error as? WhorlKit.Issue }
  return nil
}

@Suite struct LibraryTests {
  @Test(arguments: [Format.svg, .keyframes, .lottie, .dotLottie])
  func theArticlesHeroInSwiftIsTheTemplate(format: Format) throws {
    let export = try hero.export(format)
    #expect(try export == Scene(template: "hero").export(format))
    #expect(!validate(export.bytes).contains { $0.isError })
  }

  @Test func theArticlesFlowerInSwiftIsTheTemplate() throws {
    let flower = Scene(
      "Breathing flower", width: 160, height: 160, description: "A flower of overlapping petals closes and opens.",
      loops: true
    ) {
      Flower(petals: 7.4).id("flower")
    } timeline: {
      for minimized in [true, false] {
        withAnimation(.easeInOut(duration: 4.2), ["flower.minimized": .flag(minimized)])
      }
    }
    #expect(try flower.export(.svg) == Scene(template: "flower").setting("petals", to: 7.4).export(.svg))
  }

  @Test func samplingGivesTheDerivedFlight() throws {
    let sampler = try hero.sampler()
    let ring = try #require(sampler.state(of: "big", at: sampler.markers[0].time + 0.105))
    #expect(abs(ring.x - 239.57633) < 1e-4 && abs(ring.width - 177.26493) < 1e-4 && abs(ring.opacity - 0.69468) < 1e-4)
    #expect(sampler.state(of: "nothing", at: 0) == nil)
    #expect(try Scene(template: "hero").setting("mode", to: "position").sampler().failedExpectations.count == 1)
  }

  @Test func everyKindOfNodeAndStepBuilds() throws {
    let scene = Scene("$5 & more", width: 300, height: 200) {
      VStack(spacing: 10) {
        HStack {
          Circle().frame(width: 20, height: 20).fill(
            .linearGradient([.red, Color(light: .blue, dark: .cyan)]).opacity(0.5)
          ).id("dot")
          Ellipse().frame(width: 40, height: 20).stroke(.radialGradient([.mint, .teal]), lineWidth: 2).trim(to: 0.5)
          if Bool("true")! { Path("M0 0h10v20").stroke(.primary).rotationEffect(degrees: 10).anchor(.top) }
        }
        Group { Text("$x").blur(radius: 1).offset(y: 2).scaleEffect(2) }.frame(width: 10, height: 20)
      }
      Text(value: 90, format: "m:ss").position(x: 30, y: 20)
    } timeline: {
      Step.keyframes(
        "dot.offset",
        [.cubic([10, 0], duration: 0.4), .move([0, 0]), .linear([0, 8], duration: 0.2), .spring([0, 0])]
      ).named("hop")
      withAnimation(nil, ["dot.opacity": 0.5]).starting(with: "hop")
      withAnimation(.bouncy.delay(0.1).speed(2).repeatCount(2), ["dot.fill": .color(.green)]).starting(at: 1)
    }
    // The row is 86 wide, and the cubic keyframe is halfway at half its time.
    let dot = try #require(try scene.sampler().state(of: "dot", at: 0.2))
    #expect(abs(dot.x - (150 - 43 + 10 + 5)) < 1e-9 && dot.y == 85 && dot.opacity == 0.5)
    #expect(try String(decoding: scene.export(.svg).bytes, as: UTF8.self).contains("<title>$5 &amp; more</title>"))
  }

  @Test func aStepsChangesCanBeBuiltInALoop() throws {
    var changes: [String: Value] = [:]
    for index in 0..<3 { changes["dot\(index).opacity"] = .number(Double(index) / 4) }
    let sampler = try Scene("Dots", width: 9, height: 9) {
      for index in 0..<3 { Circle().id("dot\(index)") }
    } timeline: {
      withAnimation(.default, changes)
    }.sampler()
    #expect((0..<3).map { sampler.state(of: "dot\($0)", at: 9)?.opacity } == [0, 0.25, 0.5])
  }

  @Test func aColourTakesNumbers() throws {
    func export(_ color: Color) throws -> Export {
      try Scene("Dot", width: 9, height: 9) { Circle().fill(color) }.export(.keyframes)
    }
    #expect(try export(Color(red: 1, green: 0.4, blue: 1e-9, opacity: 0.2)) == export(Color("#FF660033")))
    #expect(try export(Color(white: 0.2, opacity: 0.4)) == export(Color("#33333366")))
    #expect(try export(Color(hue: 0.5, saturation: 0.5, brightness: 0.8)) == export(Color("#66CCCC")))
    #expect(try export(Color(.displayP3, red: 0, green: 1, blue: 0)) == export(Color("lime")))
    #expect(try export(Color(.sRGBLinear, white: 0.5)) == export(Color("color(srgb-linear .5 .5 .5)")))
    #expect(try export(.blue.gradient.opacity(0.5)) == export(Color("Color.blue.opacity(0.5).gradient")))
    #expect(issue { try export(Color(red: .nan, green: 0, blue: 0)) }?.isError == true)
  }

  @Test func errorsAreTypedAndWarningsComeWithTheBytes() throws {
    #expect(issue { try Scene(template: "rnig") }?.hint == "did you mean 'ring'?")
    #expect(
      issue { try Scene(template: "ring").setting("progres", to: 1).export(.svg) }?.hint == "did you mean 'progress'?")
    #expect(issue { try Scene(template: "ring").setting("size", to: .number(.nan)).export(.svg) }?.isError == true)
    #expect(issue { try Scene(json: "{\n  oops") }.map { [$0.line, $0.column] } == [2, 3])
    #expect(issue { try Scene(contentsOf: "/no/such/file.json") }?.file == "/no/such/file.json")
    let jumpy = Scene("Jumpy", width: 9, height: 9, loops: true) {
      Circle().id("dot")
    } timeline: {
      withAnimation(.default, ["dot.opacity": 0])
    }
    #expect(try jumpy.export(.svg).warnings.map(\.isError) == [false])
    var options = ExportOptions()
    options.isStrict = true
    #expect(issue { try jumpy.export(.svg, options: options) }?.message.contains("jumps") == true)
    options.tolerance = 0
    #expect(issue { try jumpy.export(.svg, options: options) }?.message.contains("tolerance") == true)
  }

  @Test func aNoteIsNoIssue() throws {
    let acuteEInWindows1252: UInt8 = 0xE9
    let bytes = Array(#"{"template": "ring", "title": "Caf"#.utf8) + [acuteEInWindows1252] + Array(#""}"#.utf8)
    let file = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString + ".json")
    try Data(bytes).write(to: file)
    defer { try? FileManager.default.removeItem(at: file) }

    var options = ExportOptions()
    options.isStrict = true
    let scene = try Scene(contentsOf: file.path)
    let export = try scene.export(.svg, options: options)
    #expect(String(decoding: export.bytes, as: UTF8.self).contains("<title>Café</title>"))
    #expect(export.warnings.isEmpty && validate(bytes).isEmpty)

    // A blur does not survive in Lottie, and the note comes before that warning.
    let blurred = Array(#"{"template": "breathe", "title": "Caf"#.utf8) + bytes.suffix(3)
    try Data(blurred).write(to: file)
    #expect(issue { try Scene(contentsOf: file.path).export(.lottie, options: options) }?.isError == true)
  }

  @Test func validationFindsADroppedAnimation() {
    let svg =
      #"<svg xmlns="http://www.w3.org/2000/svg"><g>\#n<animate attributeName="x" dur="1s" values="0;1" keyTimes="0;.9"/></g></svg>"#
    #expect(validate(Array(svg.utf8)).map(\.line) == [2])
  }

  @Test func validationJudgesForThePlayersAskedFor() {
    let layer = #"{"ty":3,"ip":0,"op":30,"st":0,"ks":{"r":{"a":0,"k":45}}}"#
    let bytes = Array(#"{"v":"5.7.0","fr":30,"ip":0,"op":30,"w":9,"h":9,"layers":[\#(layer)]}"#.utf8)
    #expect(validate(bytes).map(\.players) == [[.rlottie]])
    #expect(validate(bytes, players: [.lottieWeb, .thorVG]) == [])
    #expect(validate(bytes, players: Set(WhorlKit.Issue.Player.allCases)) == validate(bytes))

    let byFullName = validate(_:path:)
    let byBareName = validate
    #expect(byFullName(bytes, "a") == byBareName(bytes, "a"))
  }

  @Test func springsMatchTheRecordings() throws {
    let spring = try Spring(duration: 0.4, bounce: 0.3)
    #expect(abs(spring.value(target: 10, time: 0.1) - 5.614) < 0.0005 && abs(spring.settlingDuration - 0.854188) < 1e-6)
    #expect(abs(try Motion(.snappy).value(at: 0.105) - 0.4189429) < 1e-7)
    #expect(issue { try Motion(.spring(bounce: 1)) }?.message.contains("never rests") == true)
  }

  @Test func theFitterFollowsAnyFunction() throws {
    let fit = try Motion(duration: 2) { 100 * sin($0 * .pi) }.fitted(tolerance: 0.05)
    #expect(fit.keys.count <= 6 && fit.error <= 0.05)
    for (key, next) in zip(fit.keys, fit.keys.dropFirst()) {
      for u in stride(from: 0.0, through: 1, by: 0.02) {
        func bezier(_ a: Double, _ b: Double) -> Double { 3 * u * (1 - u) * (a * (1 - u) + b * u) + u * u * u }
        let time = key.time + (next.time - key.time) * bezier(key.x1, key.x2)
        #expect(abs(key.value + (next.value - key.value) * bezier(key.y1, key.y2) - 100 * sin(time * .pi)) <= 0.05)
      }
    }
    #expect(issue { try Motion(duration: 1) { _ in .nan }.fitted(tolerance: 1) } != nil)
  }

  @Test func aBatchWritesGoodRowsAndChecksThem() throws {
    let folder = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: folder) }
    try "name,template,petals\na,flower,\nb,flower,many\n".write(
      toFile: folder.path + "/t.csv", atomically: true, encoding: .utf8)
    var batch = Batch(folder.path + "/t.csv", outputFolder: folder.path)
    batch.values = ["petals": 6]
    let stale = batch.check()
    #expect(stale.issues.count == 2 && stale.staleFiles == 1 && stale.failedRows == 1)
    let report = batch.run()
    #expect(report.writtenFiles == 1 && report.issues.map(\.line) == [3] && !report.succeeded)
    #expect(batch.check().staleFiles == 0 && batch.check().failedRows == 1)
    let expected = try Scene(template: "flower").setting("petals", to: 6).export(.svg).bytes
    #expect(try Array(Data(contentsOf: folder.appendingPathComponent("a.svg"))) == expected)
  }

  @Test func oneSceneExportsFromManyTasksAtOnce() async throws {
    let exports = try await withThrowingTaskGroup(of: Export.self) { group in
      for _ in 0..<8 { group.addTask { try hero.export(.svg) } }
      return try await group.reduce(into: []) { $0.append($1) }
    }
    #expect(exports.count == 8 && Set(exports).count == 1)
  }
}
