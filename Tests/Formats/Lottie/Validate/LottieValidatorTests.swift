import Foundation
import TestHelpers
import Testing
import WhorlLottie
import WhorlSupport

@Suite struct LottieValidatorTests {
  /// Each is the text to find in the sample, its replacement, and part of the one finding that follows.
  static let errors = [
    (#""v":"5.12.2","#, "", "$: 'v' is missing, so rlottie and lottie-ios"),
    ("5.12.2", "1.0.0", "$.v: for a version this old lottie-web"),
    ("5.12.2", "5", "$.v: the version is not three numbers"),
    (#""fr":60"#, #""fr":60,"ver":20000"#, "$.ver: the file follows a newer"),
    (#""fr":60"#, #""fr":0"#, "$.fr: the frame rate"),
    (#""op":61"#, #""op":0"#, "$.op: the animation has no frames"),
    (#""w":400"#, #""w":400.5"#, "$.w: this is not a whole number"),
    (#""w":400"#, #""w":400.0"#, "$.w: the number has a point"), (#""ty":4"#, #""ty":4e0"#, ".ty: the number has"),
    (#""bm":0"#, #""bm":0.0"#, ".bm: the number has"), (#""sw":40"#, #""sw":40.5"#, "so rlottie refuses the file"),
    (#""ty":"gf","#, #""ty":"gf","r":1.0,"#, ".r: the number has"), (#""m":1"#, #""m":null"#, ".m: expected a number"),
    (#""nm":"rig""#, #""nm":null"#, ".nm: expected a string"), (#""ty":"gr","#, #""ty":"gr","nm":3,"#, ".nm: expected"),
    (#""k":90"#, #""k":[90]"#, "never changes is in a list"), ("#ff0000", "#f00", "six hex digits"),
    ("0,1,1,0.5]", "0.5,1,0.5,0.5]", "two opacity stops share an offset"),
    (#","dr":30"#, "", "$.markers[0]: 'dr' is missing"),
    (#""st":0,"nm""#, #""nm""#, "$.layers[0]: 'st' is missing, so lottie-web draws nothing"),
    (#""ks":{},"#, "", "$.layers[1]: 'ks' is missing"),
    (#""ddd":0,"ind":1"#, #""ind":1"#, "$.layers[0]: no 'ddd' comes before 'ks'"),
    (#""nm":"rig""#, #""hd":0"#, "$.layers[0].hd: expected true or false"),
    (#""nm":"rig""#, #""parent":3"#, "its own ancestor"),
    (#""nm":"rig""#, #""tt":1"#, "takes a matte"),
    (#""ind":2"#, #""ind":1"#, "$.layers[2].parent: not exactly one layer"),
    (#""bm":0"#, #""tt":1,"tp":9"#, "$.layers[1].tp: not exactly one layer"),
    (#""refId":"inner""#, #""refId":"other""#, "$.layers[1].refId: no precomposition"),
    (#""ty":1,"#, #""ty":0,"refId":"inner","w":9,"h":9,"#, "$.assets[0]: this precomposition contains itself"),
    (#""s":true,"x":{"a":0,"k":20},"#, #""x":{"a":0,"k":20},"s":true,"#, "rlottie uses the position 0, 0"),
    (#""p":{"a":0,"k":[0,0]}"#, #""p":{"s":true,"x":{"a":0,"k":0},"y":{"a":0,"k":0}}"#, "a group's position is split"),
    (#""ty":"tr","#, #""ty":"rc","s":{"a":0,"k":[1,1]},"r":{"a":0,"k":0},"#, "does not end with a 'tr'"),
    (#","o":{"a":0,"k":100}"#, "", "it[3]: 'o' is missing, so lottie-web throws"),
    (#","r":{"a":0,"k":4}"#, "", "shapes[1]: 'r' is missing"),
    (#""ty":"tm","s":{"a":0,"k":0}"#, #""s":{"a":0,"k":0},"ty":"tm""#, "'ty' is not the shape's first key"),
    (#""lc":2,"#, "", "'lc' is missing"),
    (#""nm":"gap""#, #""nm":"dash""#, "no name of its own"),
    (#""p":2"#, #""p":4"#, "'p' does not match"),
    (",[90,320]", "", "differ in length"),
    ("[80,80]", "[80]", "too few numbers"),
    ("[0,0.5,1]", "[0,128,255]", "the colour leaves 0 to 1"),
    (#""k":70"#, #""k":-10"#, "rlottie draws it backward"),
    (#""x":[0.2],"y":[1]"#, #""x":[0.2],"y":[1.5]"#, "the opacity leaves 0 to 100"),
    (#""x":[0.2]"#, #""x":[1.2]"#, "a handle's x leaves"),
    (#""s":[20]"#, #""s":20"#, "not in a list"),
    (#""t":30"#, #""t":70"#, "earlier than the one before"),
    (#""s":[100],"h":1"#, #""s":[100]"#, "neither both handles nor a hold"),
    (#""t":60,"#, #""t":60,"o":{"x":0,"y":0},"i":{"x":1,"y":1},"#, "the last keyframe has easing handles"),
    (#"{"a":0,"k":8}"#, #"{"a":1,"k":[{"t":0,"s":[8],"h":1}]}"#, "only one keyframe"),
    (#"{"a":0,"k":8}"#, #"{"sid":"width"}"#, "players without slots"),
  ]

  static let warnings = [
    (#"0.4951},"i":{"x":0.6,"y":1.0"#, #"0.5049},"i":{"x":0.6,"y":1"#, "p.k[1]: rlottie and ThorVG mistake"),
    (#""s":[60],"h":1"#, #""s":[60]"#, "lottie-android never shows it"),
    (#""p":2,"k":{"a":0,"k":[0,1,0,0,1,0,0,1,0,1,1,0.5]}"#, #""k":{"k":[0,1,0,0,0,1]},"p":1"#, "'p' comes after 'k'"),
    (#""ip":0,"op":61,"st":0,"bm""#, #""ip":61,"op":61,"st":0,"bm""#, "the layer has no frames"),
    ("0,1,1,0.5]", "0,1,0.5,0.2,1,0.5]", "not at the colour stops"),
    (#""bm":0"#, #""bm":2"#, "rlottie ignores this blend mode"),
    (#""bm":0"#, #""ef":[{"ty":29}]"#, "draw no blur"),
    (#""ty":3"#, #""ty":5,"t":{}"#, "no text layers"),
    (#""k":8"#, #""k":8,"x":"time""#, "run no expressions"),
    (#""ty":"tm""#, #""ty":"rp""#, "no such shape type"),
    (#","m":1"#, "", "the trim has no 'm'"),
    (#""t":1,"#, #""t":0,"#, "as radial"),
    (#""k":70"#, #""k":-0.6"#, "draws a speck"),
    (#""parent":1"#, #""parent":9"#, "so players ignore the parent"),
    (#""x":[0.2]"#, #""x":[1.002]"#, "which strict players refuse"),
    (#""c":true,"#, "", "the path has no 'c'"),
    ("[0,0.5,1]", "[0,0.5,1,0.5]", "fourth number"),
    ("[80,80]", "[-80,80]", "the size falls below 0"),
    ("[80,80]", "[0,0]", "an ellipse of size 0"),
    (#""k":[100,100]"#, #""k":[200,100]"#, "scaled unevenly"),
    (#""ks":{}"#, #""ks":{"o":{"a":0,"k":50}}"#, "overlap"),
    (#""x":0.3,"#, #""x":[0.3,0.8],"#, "the first of these easings"),
    (#"{"x":0.6,"y":1}"#, #"{"x":0.6,"y":1.4},"to":[0,0],"ti":[0,0]"#, "cut off the overshoot"),
    (#""t":60,"s":[100,100]"#, #""t":61,"s":[9,9]"#, "stop one frame before it"),
    (#""ip":0,"op":61,"st":0,"bm""#, #""ip":10.4,"op":61,"st":0,"bm""#, "a frame early"),
  ]

  static let harmless = [
    ("", ""), (#""fr":60"#, #""fr":29.97,"ver":10001"#), (#""ddd":0,"ind":2"#, #""ind":2"#),
    ("0,1,1,0.5]", "0.5,1,0.5,1]"),
    (#""a":0,"k":8"#, #""a":0.0,"k":8.0"#), (#""ks":{}"#, #""ks":{"sk":{"a":0,"k":[0]}}"#),
    (#""bm":0"#, #""tt":1"#), (#""bm":0"#, #""ef":[{"ty":5}]"#), (#"{"ty":"sh""#, #"{"ind":0,"hd":false,"ty":"sh""#),
    (#"0.4951},"i":{"x":0.6,"y":1.0}"#, #"0.5049},"i":{"x":0.6,"y":1},"n":"e1""#),
    (#"0.4951},"i":{"x":0.6,"y":1.0"#, #"0.4953},"i":{"x":0.6,"y":1"#),
    (#"{"a":0,"k":8}"#, #"{"a":1,"k":[{"t":0,"s":[8],"e":[9],"o":{"x":0,"y":0},"i":{"x":1,"y":1}},{"t":9}]}"#),
  ]

  func expectOne(_ severity: Diagnostic.Severity, _ text: String, in bytes: [UInt8]) {
    let findings = LottieValidator.check(bytes)
    #expect(findings.map(\.severity) == [severity], "\(findings)")
    #expect(findings.allSatisfy { $0.message.contains(text) && $0.place != nil && $0.hint != nil }, "\(findings)")

    for finding in findings {
      let named = Players.lottie.names.filter(finding.message.lowercased().contains)
      // These name the one player that is right, or add that the others need a font.
      let namesAnException = finding.message.contains("only lottie-") || finding.message.contains("text layers")
      if !namesAnException { #expect(finding.players.names == (named.isEmpty ? Players.lottie.names : named)) }
    }
  }

  @Test(arguments: errors) func error(old: String, new: String, text: String) throws {
    expectOne(.error, text, in: try edited((old, new)))
  }

  @Test(arguments: warnings) func warning(old: String, new: String, text: String) throws {
    expectOne(.warning, text, in: try edited((old, new)))
  }

  @Test(arguments: harmless) func noFinding(old: String, new: String) throws {
    #expect(LottieValidator.check(old.isEmpty ? try edited() : try edited((old, new))) == [])
  }

  @Test func negativeHandleAndSharedNameHideMoreOfAnEasing() throws {
    let text = "rlottie and ThorVG mistake"
    expectOne(.error, text, in: try edited(("0.4951", "-0.11"), ("0.4951", "-0.19")))
    expectOne(.error, text, in: try edited(("0.4951}", #"0.1},"n":"e""#), ("0.4951}", #"0.9},"n":["e"]"#)))
    #expect(LottieValidator.check(try edited(("0.4951", "0.11"), ("0.4951", "0.19"))) == [])
  }

  @Test func easingsWithOneProductCollideOnAndroid() throws {
    let old = #"0.3,"y":0.4951},"i":{"x":0.6,"y":1"#
    let bytes = try edited(
      (old + ".0", #"0.333,"y":0.34},"i":{"x":0.667,"y":0.13"#), (old, #"0.333,"y":0.17},"i":{"x":0.667,"y":0.26"#))
    expectOne(.error, "p.k[1]: lottie-android mistakes", in: bytes)
  }

  @Test func sortedKeysAreAnErrorWithRepeatsSummarised() throws {
    let sorted = try JSONSerialization.data(
      withJSONObject: JSONSerialization.jsonObject(with: Data(sample.utf8)), options: .sortedKeys)
    let findings = LottieValidator.check(Array(sorted)).filter { $0.message.contains("'ty' is not") }
    #expect(findings.map(\.severity) == [.error])
    #expect(findings.first?.message.hasSuffix("(and 7 more like it)") == true)
  }

  @Test func findingPointsAtItsValue() throws {
    #expect(
      LottieValidator.check(try edited((#""parent":1"#, #""parent":9"#))).first?.place
        == SourceLocation(line: 8, column: 28))
  }

  @Test(arguments: [("", "empty"), ("[]", "not a Lottie"), ("{\"v\":", "the file ends"), ("\u{FEFF}{}", "byte-order")])
  func otherFiles(text: String, cause: String) { expectOne(.error, cause, in: Array(text.utf8)) }

  /// `liquid` and `costarring` have the same 32-bit FNV-1a hash.
  @Test func idsWithOneHashAreDifferentIDs() throws {
    let bytes = try edited((#""id":"inner""#, #""id":"liquid""#), (#""refId":"inner""#, #""refId":"costarring""#))
    expectOne(.error, "$.layers[1].refId: no precomposition", in: bytes)
  }

  @Test func assetMayBeRepeatedButNotRedefined() throws {
    func withAssets(_ assets: String) throws -> [UInt8] { try edited((#""assets":["#, #""assets":[\#(assets),"#)) }
    #expect(LottieValidator.check(try withAssets(#"{"id":"a","w":1},{"id":"a","w":1}"#)) == [])
    expectOne(.error, "$.assets[1].id: two assets", in: try withAssets(#"{"id":"a","w":1},{"id":"a","w":2}"#))
  }

  @Test func damagedTextIsReported() {
    let damaged = Mutations.of(Array(sample.utf8), count: 300, tokens: ["-", "9", "e300", "\"", "[", "}"])
    let findings = damaged.map(LottieValidator.check)
    #expect(findings.count { !$0.isEmpty } > 200)
    #expect(findings.joined().allSatisfy { $0.hint != nil })
  }

  /// Damage to the text seldom gets past the syntax, so this puts a stray value in place of every value in turn.
  @Test(arguments: ["null", "-1e300", "[]", "[{}]", "{}"]) func anyValueMayBeWrong(stray: String) throws {
    let texts = texts(of: try JSON(utf8: Array(sample.utf8), dialect: .strict), withStray: stray)
    let reported = texts.count { !LottieValidator.check(Array($0.utf8)).isEmpty }
    #expect(texts.count > 150 && reported > texts.count / 2)
  }

  /// The text of `json` once for each value in it, with `stray` in that value's place.
  private func texts(of json: JSON, withStray stray: String) -> [String] {
    let children = json.array ?? json.members?.map(\.value) ?? []
    let labels = json.members?.map { "\"\($0.key)\":" } ?? children.map { _ in "" }
    let intact = zip(labels, children).map { label, child in
      var writer = JSONWriter()
      writer.value(child)
      return label + String(decoding: writer.bytes, as: UTF8.self)
    }

    var result = [stray]
    for index in children.indices {
      for text in texts(of: children[index], withStray: stray) {
        var parts = intact
        parts[index] = labels[index] + text
        let contents = parts.joined(separator: ",")
        result.append(json.kind == .array ? "[\(contents)]" : "{\(contents)}")
      }
    }
    return result
  }
}
