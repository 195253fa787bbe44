import Foundation
import TestHelpers
import Testing
import WhorlComposition
import WhorlGeometry
import WhorlKeying
import WhorlMotion
import WhorlSVG
import WhorlSceneFile
import WhorlSupport

@testable import SceneHelpers

private let dot = #"{"id": "dot", "type": "circle", "size": 10}"#

/// A few copies of a file, each with another digit made a 2. Random damage alone seldom leaves a scene that compiles.
private func copiesWithOneDigitChanged(_ text: [UInt8]) -> [[UInt8]] {
  let digits = text.indices.filter { "013456789".utf8.contains(text[$0]) }
  // The first digit is the format's version, and a copy of version 2 is always refused.
  return stride(from: 0, to: digits.count, by: digits.count / 6 + 1).dropFirst().map { index in
    var copy = text
    copy[digits[index]] = UInt8(ascii: "2")
    return copy
  }
}

@Suite struct SceneFileTests {
  @Test(
    arguments: [
      ("2 + 3 * 4", 14), ("(2 + 3) * 4", 20), ("$n / 2 - -1", 4), ("62%", 0.62),
      ("$n >= 6 && $mode == 'a' ? 1 : 1 / 0", 1),
      ("max(1, $n, 2) + mod(-1, 4)", 9), ("10 * sin(30)", 5), ("$mode != b", 1), ("8 - 2 - 1", 5), ("8 / 2 / 2", 2),
    ] as [(String, Double)])
  func expressionsEvaluate(text: String, expected: Double) throws {
    let root = #""params": {"n": 6, "mode": "a"}, "duration": "0 + (\#(text))","#
    #expect(abs(try scene(dot, root: root).composition.metadata.duration - expected) < 1e-12)
  }

  @Test(arguments: [("max(1,2)", 2), ("50%", 0.5), ("1_0", 10)] as [(String, Double)])
  func aStartAndADelayTakeTheSameArithmetic(text: String, seconds: Double) throws {
    let starting = try scene(dot, #"{"at": "\#(text)", "set": {"dot.opacity": 0}, "animation": "linear(duration: 1)"}"#)
    let delayed = try scene(dot, #"{"set": {"dot.opacity": 0}, "animation": "linear(duration: 1).delay(\#(text))"}"#)
    #expect(starting.composition.metadata.duration == seconds + 1)
    #expect(delayed.composition.metadata.duration == seconds + 1)
  }

  @Test func aFileInWindows1252GetsANote() throws {
    func compile(title: [UInt8]) throws -> CompiledScene {
      let bytes = Array(#"{"template": "ring", "title": "Caf"#.utf8) + title + Array(#""}"#.utf8)
      return try SceneSource(bytes: bytes, name: "cafe.json", folder: ".")
        .compile(with: [], resources: Resources(), cache: MotionCache())
    }

    let acuteEInWindows1252: UInt8 = 0xE9
    let compiled = try compile(title: [acuteEInWindows1252])
    #expect(compiled.composition.metadata.title == "Café")
    #expect(compiled.diagnostics.map(\.severity) == [.note])
    #expect(compiled.diagnostics.first?.description.hasPrefix("cafe.json:1:35: note: ") == true)
    #expect(try compile(title: Array("é".utf8)).diagnostics.isEmpty)
  }

  @Test func textInsertsParametersButNeverExpandsData() throws {
    let file =
      #"{"whorl": 1, "size": 10, "nodes": [], "params": {"a": "x", "n": 2}, "title": "$a: $$$n, $($n / 8) for $5"}"#
    #expect(try compile(file: file).composition.metadata.title == "x: $2, 0.25 for $5")
    #expect(
      try compile(file: file, ["a": "$n$$", "n": "50%"]).composition.metadata.title == "$n$$: $0.5, 0.0625 for $5")
  }

  @Test func repeatCountsAndIfDropsEveryChange() throws {
    let compiled = try scene(
      #"""
      {"type": "group", "repeat": 2, "position": [0, 0], "nodes": [
        {"id": "d$j$i", "repeat": 3, "if": "$i != 1", "type": "circle", "size": 2, "position": ["10 * $i", "10 * $j"]}]}
      """#, #"{"repeat": 3, "animation": "linear(duration: 1)", "set": {"d0$i.opacity": 0}}"#)
    #expect(compiled.composition.ids == ["d00", "d02", "d10", "d12"] && compiled.composition.metadata.duration == 3)
    #expect(try (compiled.measure("d12", at: 0).bounds.center - Point(20, 10)).length < 1e-9)
  }

  @Test func aFileMayFillInATemplate() throws {
    let file = #"{"template": "flower", "title": "Six", "set": {"petals": 6, "duration": 1}} // a comment"#
    let compiled = try compile(file: file, ["duration": "2"])
    #expect(compiled.composition.metadata.title == "Six" && compiled.composition.metadata.duration == 4)
    #expect(try compiled.keyframes().marks(at: 0).count == 6)
  }

  @Test func keyOrderNeverMatters() throws {
    func reversed(_ json: JSON) -> JSON {
      if let items = json.array { return JSON(.array(items.map(reversed))) }
      return json.members.map { JSON(.object($0.reversed().map { JSON.Member($0.key, reversed($0.value)) })) } ?? json
    }
    for name in SceneSource.templateNames {
      let json = try JSON(utf8: SceneSource.templateText(named: name)!, dialect: .relaxed)
      let files = try [json, reversed(json)].map {
        let compiled = try SceneSource(json: $0, name: name, folder: ".").compile(
          with: [], resources: Resources(), cache: MotionCache())
        return try SVGWriter.write(compiled.composition, reducedMotion: .keep, settings: ExportSettings()).bytes
      }
      #expect(files[0] == files[1], "\(name)")
    }
  }

  /// `‸` marks where the error must point.
  @Test(arguments: [
    (#""nodes": [{"type": "circle", ‸"sise": 3}]"#, "unknown key 'sise'", "'size'"),
    (#""nodes": [{"type": ‸"cirlce"}]"#, "unknown type", "'circle'"),
    (#""nodes": [], ‸"timline": []"#, "unknown key", "'timeline'"),
    (#""nodes": [{"type": "rect", "opacity": ‸2}]"#, "opacity 2 is out of range", "0 and 1"),
    (#""nodes": [{"type": "rect", "size": ‸true}]"#, "expected a number", "expression"),
    (#""nodes": [{"type": "rect", "size": ‸1e999}]"#, "not finite", "smaller"),
    (#""nodes": [{"type": "rect", "size": "‸1 / 0"}]"#, "not finite", "zero"),
    (#""params": {"width": 1}, "nodes": [{"type": "rect", "size": "2 * ‸$widht"}]"#, "unknown parameter", "'$width'"),
    (#""nodes": [{"type": "rect", "fill": ‸".cyna"}]"#, "unknown colour", "'.cyan'"),
    (#""nodes": [{"type": "path", "d": "M0 0 L5 ‸x"}]"#, "expected a number", "M0 0"),
    (#""nodes": [\#(dot)], "timeline": [{"set": {‸"dto.opacity": 0}}]"#, "unknown id 'dto'", "'dot'"),
    (#""nodes": [\#(dot)], "timeline": [{"set": {‸"dot.petals": 3}}]"#, "has no 'petals'", "choose"),
    (#""nodes": [\#(dot), ‸\#(dot)]"#, "used twice", "unique"),
    (#""nodes": [], "timeline": [{"set": {}, "animation": ".‸sprnig"}]"#, "unknown animation", "'spring'"),
    (
      #""params": {"d": 0.125}, "nodes": [], "timeline": [{"set": {}, "animation": "easeIn(duration: $d).‸dealy(1)"}]"#,
      "unknown modifier", "'delay'"
    ),
    (#""nodes": [], "timeline": [{"set": {}, "animation": "easeIn(duration: ‸-2)"}]"#, "-2", "0"),
    (#""nodes": [], "timeline": [{"wait": 1, "at": ‸"nowhere"}]"#, "no earlier step", "none"),
    (#""nodes": [], "title": ‸"a\u0007""#, "control character", "remove"),
    (#""nodes": [{"type": "rect", "repeat": ‸1e9}]"#, "repeat", "20000"),
    (#""nodes": [{"type": "flower", "petals": ‸1e6}]"#, "petals", "1000"),
    (
      #""nodes": [{"type": "group", "repeat": 9000, "nodes": [{"type": "rect", "repeat": ‸9000}]}]"#, "after repeat",
      "less"
    ),
    (#""nodes": [‸{"type": "flower", "petals": 1000, "repeat": 9000}]"#, "petals", "fewer"),
    (#""nodes": [], "timeline": [{"wait": 86400}, ‸{"wait": 1}]"#, "duration limit", "loop"),
    (
      #""nodes": [\#(dot)], "timeline": [‸{"animation": "linear(duration: 0.001).repeatForever()", "set": {"dot.scale": 2}}, {"wait": 9000}]"#,
      "keys", "repeat"
    ),
  ])
  func errorsSayWhereWhatAndWhatToTry(members: String, message: String, hint: String) throws {
    let marked = "{\"whorl\": 1, \"size\": 100,\n" + members + "}"
    let error = try #require(failure { try compile(file: marked.replacingOccurrences(of: "‸", with: "")) })
    let column = members.distance(from: members.startIndex, to: members.firstIndex(of: "‸")!) + 1
    #expect(error.description.hasPrefix("scene.json:2:\(column): error: "), "\(error)")
    #expect(error.message.contains(message) && error.hint?.contains(hint) == true, "\(error)")
  }

  @Test(arguments: [
    (["bounce": "1"], "bounce 1 is out of range"), (["bonuce": "0"], "unknown parameter 'bonuce'"),
    (["mode": "slide"], "not a choice"), (["showLabel": "maybe"], "true or false"), (["hold": "nan"], "hold"),
    (["color": "nope"], "unknown colour"),
  ])
  func badArgumentsAreReportedWhereTheyWereGiven(values: [String: String], message: String) {
    let error = failure { try template("hero", values) }
    #expect(error?.file == "set" && error?.message.contains(message) == true)
  }

  @Test func aNewerVersionSaysSo() {
    #expect(failure { try compile(file: #"{"whorl": 2, "sparkle": true}"#) }?.message.contains("newer") == true)
  }

  @Test(arguments: SceneSource.templateNames) func mutatedTemplatesAreRefusedOrExportValidly(name: String) throws {
    let tokens = ["$i", "0", "-1", "1e9", "1e-9", "\"\"", "[]", "{}", "null", "$(", "\"repeat\": 2,", "/0", "999"]
    let text = try #require(SceneSource.templateText(named: name))
    var refused = 0
    var exported = 0
    for bytes in Mutations.of(text, count: 60, tokens: tokens) + copiesWithOneDigitChanged(text) {
      do {
        let compiled = try SceneSource(bytes: bytes, name: name, folder: ".").compile(
          with: [], resources: Resources(), cache: MotionCache())
        let svg = try SVGWriter.write(compiled.composition, reducedMotion: .poster, settings: ExportSettings()).bytes
        #expect(SVGValidator.checkOwn(svg).isEmpty)
        exported += 1
      } catch {
        #expect(error.file != nil && error.place != nil, "\(error)")
        refused += 1
      }
    }
    #expect(refused > 0 && exported > 0)
  }
}
