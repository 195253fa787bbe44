import Testing
import WhorlKeying
import WhorlMotion
import WhorlSVG
import WhorlSceneFile
import WhorlSupport

@testable import SceneHelpers

/// With both appearances and reduced motion, as `whorl export` writes it.
private func svg(_ name: String, _ values: [String: String] = [:]) throws -> [UInt8] {
  let source = try SceneSource.template(named: name)
  let cache = MotionCache()
  let compiled = try source.compile(with: arguments(values), resources: Resources(), cache: cache)
  let reduced: ReducedMotion =
    switch compiled.reducedMotion {
    case .keep: .keep
    case .poster: .poster
    case .arguments(let more):
      .timeline(try source.compile(with: arguments(values) + more, resources: Resources(), cache: cache).composition)
    }
  var settings = ExportSettings()
  settings.keying.appearance = nil
  let file = try SVGWriter.write(compiled.composition, reducedMotion: reduced, settings: settings)
  #expect(compiled.diagnostics == [] && file.losses == [] && SVGValidator.checkOwn(file.bytes) == [])
  return file.bytes
}

@Suite struct SizeTests {
  @Test(arguments: [
    ("ring", ["showLabel": "false"], 1100), ("flower", [:], 1400), ("hero", ["showLabel": "false"], 4800),
  ])
  func filesKeepToTheirBudgets(name: String, values: [String: String], budget: Int) throws {
    let bytes = try svg(name, values)
    #expect(bytes.count <= budget)
    #expect(String(decoding: bytes, as: UTF8.self).contains("prefers-reduced-motion"))
  }

  @Test(arguments: ["Sphinx of black quartz, judge my vow now", "https://example.com/some/deep/page?q=8&@"])
  func typedTextGrowsWithItsLength(line: String) throws {
    let one = try svg("typewriter", ["text": line]).count
    #expect(line.count == 40 && one <= 12_000)
    for separator in ["", "\n"] {
      let text = Array(repeating: line, count: 10).joined(separator: separator)
      #expect(try svg("typewriter", ["text": text]).count <= 12 * one)
    }
  }

  @Test func tenMinutesCostLittleMoreThanOne() throws {
    #expect(try svg("countdown", ["seconds": "600"]).count <= 2 * svg("countdown").count)
  }

  @Test(arguments: SceneSource.templateNames) func everyTemplateExportsCleanlyAndTheSameTwice(name: String) throws {
    #expect(try svg(name) == svg(name))
  }
}
