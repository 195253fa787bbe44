import TestHelpers
import Testing
import WhorlComposition
import WhorlKeying
import WhorlLottie
import WhorlSVG
import WhorlSignal
import WhorlSupport

@Suite struct ReadFaultTests {
  private static func repeater(_ count: Int) -> String { #"{"ty":"rp","c":{"k":\#(count)},"tr":{"r":{"k":1}}}"# }

  /// Each asset shows the next one ten times.
  private static let fanOut = (0..<9).map { level in
    let uses = (0..<10).map { _ in Written.precomposition("\(level + 1)") }
    return Written.asset("\(level)", uses.joined(separator: ","))
  }

  private static func list(_ item: String, times count: Int) -> String {
    Array(repeating: item, count: count).joined(separator: ",")
  }

  private static let bigStar = #"{"ty":"sr","sy":1,"pt":{"k":[{"t":0,"s":[3]},{"t":99,"s":[1000]}]},"or":{"k":9}}"#

  @Test(arguments: [
    (Written.file(Written.shapes(list(#"{"ty":"rp"}"#, times: 6000))), "10 modifiers"),
    (Written.file(Written.shapes(bigStar)), "points and handles"),
    (Written.file(Written.shapes(at: "{}", #""ef":[\#(list(#"{"ty":25}"#, times: 9))],"#)), "8 shadows"),
    (
      Written.file(Written.shapes(at: "{}", #""masksProperties":[\#(list(#"{"mode":"i"}"#, times: 17))],"#)), "16 masks"
    ),
    (String(Written.file(Written.shapes()).dropLast(9)), "end"),
    (Written.file(header: #""ip":0"#), "$: 'op' must be a number"),
    (Written.file(header: #""ip":0,"op":1e9"#), "$.op: the animation lasts longer than the limit"),
    (Written.file(Written.shapes(at: "{}", #""ind":1,"parent":1,"#)), "$.layers[0]: the layer is its own ancestor"),
    (Written.file(Written.shapes(at: "{}", #""ind":1,"tt":1,"tp":1,"#)), "$.layers[0]: the layer is its own matte"),
    (
      Written.file(Written.precomposition("a"), assets: Written.asset("a", Written.precomposition("a"))),
      "$.assets[0].layers[0]: the precomposition holds itself"
    ),
    (
      Written.file(Written.shapes("\(Written.dot),\(repeater(20_000))")),
      "$.layers[0].shapes[1]: the repeater makes more"
    ),
    (
      Written.file(Written.shapes("\(Written.dot),\(Written.fill),\(repeater(900)),\(repeater(900))")),
      "expands to more than the limit"
    ),
    (
      Written.file(
        Written.precomposition("0"), assets: (fanOut + [Written.asset("9", Written.shapes())]).joined(separator: ",")),
      "expands to more than the limit"
    ),
  ])
  func isRefused(text: String, message: String) throws {
    let error = try #require(throws: Diagnostic.self) { try Written.read(text) }
    #expect(error.message.contains(message), "\(error)")
    #expect(error.place != nil)
  }

  @Test(arguments: [
    (Written.shapes(at: #"{"k":[5,5],"x":"$bm_rt = wiggle(2, 30);"}"#), "$.layers[0].ks.p: an expression is left out"),
    (Written.shapes(at: #"{"k":[5,5],"x":"while (true) {}"}"#), "an expression is left out"),
    (Written.shapes(at: #"{"k":[5,5],"x":"$bm_rt = transform.position;"}"#), "an expression is left out"),
    (Written.shapes(at: #"{"k":"left"}"#), "the property has no usable value"),
    (Written.shapes(#"{"ty":"zz"}"#), "$.layers[0].shapes[0]: a zigzag is left out"),
    (Written.shapes(#"{"ty":"mm","mm":3}"#), "paths are not subtracted"),
    (Written.shapes(at: Written.slide, #""ef":[{"ty":5,"mn":"ADBE Glo2","nm":"Glow"}],"#), "an effect is left out"),
    (Written.shapes(at: Written.slide, #""sy":[{"ty":0}],"#), "layer styles are left out"),
    (Written.shapes(at: Written.slide, #""tt":1,"#), "the layer's matte is missing"),
    (Written.precomposition("absent"), "the layer's asset is missing"),
    (#"{"ty":99}"#, "a layer of an unknown type"),
  ])
  func isWarnedOfOnce(layer: String, message: String) throws {
    let warnings = try Written.read(Written.file(layer)).diagnostics
    #expect(warnings.map(\.severity) == [.warning])
    #expect(warnings.first?.message.contains(message) == true, "\(warnings)")
  }

  /// Each tint takes its input four times, so sixteen would never end if they were sampled through each other.
  @Test func stackedEffectsStayCheapToSample() throws {
    let fading = #"{"ty":"fl","c":{"k":[{"t":0,"s":[1,0,0]},{"t":99,"s":[0,1,1]}]}}"#
    let tint = #"{"ty":20,"ef":[{"v":{"k":[0,0,0.2]}},{"v":{"k":[1,1,1]}},{"v":{"k":50}}]}"#
    let layer = Written.shapes(
      "\(Written.dot),\(fading)", at: Written.slide, #""ef":[\#(Self.list(tint, times: 16))],"#)
    let signals = try Written.read(Written.file(layer)).composition.layers.flatMap(\.signals)
    #expect(signals.flatMap(\.pieces).allSatisfy { $0.cost <= 50 })
  }

  @Test func nothingButThePictureReachesTheOutput() throws {
    let hostile = #""nm":"<script>alert(1)</script>","ln":"\" onload=\"alert(2)","cl":"alert(3)","#
    let image = #"{"id":"i","w":9,"h":9,"p":"data:image/svg+xml,<svg onload='alert(4)'/>"}"#
    let svg = try Written.svg(
      Written.file(Written.shapes(at: Written.slide, hostile), #"{"ty":2,"refId":"i","ks":{}}"#, assets: image))
    #expect(svg.contains("<circle") && !svg.contains("alert"))
  }

  @Test func anArchiveGivesItsFirstAnimationAndOnlyItsOwnImages() throws {
    let image = #"{"id":"i","w":9,"h":9,"u":"/images/","p":"logo.png"}"#
    let entries = [
      ("manifest.json", #"{"version":"2","animations":[{"id":"one"},{"id":"two"}],"initial":{"animation":"two"}}"#),
      ("a/one.json", Written.file()),
      ("a/two.json", Written.file(#"{"ty":2,"refId":"i","ks":{}}"#, assets: image, header: #""ip":0,"op":30"#)),
    ]
    var surroundings = Surroundings.none
    surroundings.nearbyFile = { path in
      Issue.record("\(path) was looked for outside the archive")
      return []
    }
    let archive = ZipArchive.write(entries: entries.map { ($0.0, Array($0.1.utf8)) })
    let file = try LottieReader.read(archive: archive, in: surroundings)

    #expect(file.composition.metadata.duration == 3)
    #expect(file.diagnostics.count == 2)
    #expect(file.diagnostics.first?.message.contains("holds 2 animations") == true)
    #expect(file.diagnostics.last?.message.hasPrefix("a/two.json: $.assets[0]: an image is left out") == true)
  }

  private static let sample: String = {
    let path = #"{"c":true,"v":[[0,0],[40,0],[0,30]],"i":[[0,0],[0,5],[0,0]],"o":[[0,0],[5,0],[0,0]]}"#
    let wide = path.replacing("40", with: "70")
    let ease = #""o":{"x":0.3,"y":0},"i":{"x":0.6,"y":1}"#
    let rise = #"{"k":[{"t":5,"s":[10],\#(ease)},{"t":60,"s":[80]}]}"#
    let items = """
      {"ty":"gr","it":[{"ty":"sh","ks":{"k":[{"t":0,"s":[\(path)],\(ease)},{"t":50,"s":[\(wide)]}]}},\
      {"ty":"sr","sy":1,"pt":{"k":5},"or":{"k":30},"ir":{"k":12}},{"ty":"rc","s":{"k":[30,20]},"r":{"k":4}},\
      {"ty":"tr","sk":{"k":10},"s":{"k":[90,120]}}]},{"ty":"rd","r":{"k":3}},\
      {"ty":"gf","t":2,"h":{"k":30},"e":{"k":[40,0]},"g":{"p":2,"k":{"k":[0,1,0,0,1,0,0,1,0,1,1,0.5]}}},\
      {"ty":"gr","it":[\(Written.dot),{"ty":"tm","e":\(rise),"o":{"k":90},"m":2},\
      {"ty":"st","w":{"k":3},"c":{"k":[0,0,1]},"d":[{"n":"d","v":{"k":6}}]},\(repeater(2))]}
      """
    let curved =
      #"{"k":[{"t":0,"s":[9,9],"to":[30,0],"ti":[0,-30],\#(ease)},{"t":90,"s":[80,80]}],"x":"$bm_rt = loopOut('offset');"}"#
    let extras = """
      "ao":1,"tt":2,"parent":2,"masksProperties":[{"mode":"s","pt":{"k":\(path)},"x":{"k":2}}],\
      "ef":[{"ty":29,"ef":[{"v":{"k":4}}]}],
      """
    let text = """
      {"ty":5,"ks":{},"t":{"d":{"k":[{"t":0,"s":{"t":"aa","s":20,"sz":[30,50],"fc":[0,0,0]}}]},\
      "a":[{"s":{"s":\(rise),"sh":2},"a":{"t":{"k":5}}}]}}
      """
    let glyphs = #""chars":[{"ch":"a","w":60,"data":{"shapes":[{"ty":"sh","ks":{"k":\#(path)}}]}}]"#
    return Written.file(
      Written.precomposition("a", #""ind":2,"td":1,"tm":\#(rise),"#), Written.shapes(items, at: curved, extras), text,
      assets: Written.asset("a", Written.shapes()), header: #""ip":0,"op":100,\#(glyphs)"#)
  }()

  /// Whatever is read must also be written as a valid file, or be refused with a reason.
  private func converts(_ bytes: [UInt8]) -> Bool {
    var settings = ExportSettings()
    settings.keying.tolerance = 20
    guard let file = try? LottieReader.read(json: bytes, in: .none),
      let svg = try? SVGWriter.write(file.composition, reducedMotion: .keep, settings: settings)
    else { return false }
    #expect(SVGValidator.checkOwn(svg.bytes).isEmpty, "\(String(decoding: bytes, as: UTF8.self))")
    return true
  }

  @Test func damagedFilesNeverCrash() {
    let copies = Mutations.of(Array(Self.sample.utf8), count: 100, tokens: ["-", "0", "null", "[]", ",", "9"])
    let converted = copies.count(where: converts)
    #expect(converted > 5 && converted < copies.count)
  }

  /// Most damage leaves no JSON at all. These copies are well-formed, with other values in place of some numbers.
  @Test func strangeValuesNeverCrash() {
    let strange = ["0", "-1", "-300", "1e-12", "0.5", "3", "1e300", "-1e300", "null", "[]", "{}", "\"x\"", "true"]
    let numbers = Self.sample.ranges(of: /[:,\[]-?[0-9.]+/)
    var generator = SeededGenerator(state: 14)

    let converted = (0..<40).count { _ in
      var copy = Self.sample
      for range in numbers.shuffled(using: &generator).prefix(4).sorted(by: { $0.lowerBound > $1.lowerBound }) {
        copy.replaceSubrange(range, with: Self.sample[range].prefix(1) + strange.shuffled(using: &generator)[0])
      }
      return converts(Array(copy.utf8))
    }
    #expect(converted > 10)
  }
}
