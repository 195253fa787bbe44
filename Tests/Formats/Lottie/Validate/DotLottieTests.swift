import Testing
import WhorlLottie
import WhorlSupport

@Suite struct DotLottieTests {
  func check(version: String = #""2""#, _ entries: [ZipArchive.Entry]) -> [String] {
    let manifest = #"{"version":\#(version),"generator":"test","animations":[{"id":"x"}]}"#
    let archive = ZipArchive.write(entries: [("manifest.json", Array(manifest.utf8))] + entries)
    return LottieValidator.checkArchive(archive).map { "\($0.severity): \($0.message)" }
  }

  @Test func bothVersionsPass() throws {
    #expect(check([("a/x.json", try edited())]) == [])
    #expect(check(version: #""1.0""#, [("animations/x.json", try edited())]) == [])
  }

  @Test(arguments: [(#""3""#, "is newer"), ("2", "not a string"), (#""2.0""#, "for version 1")])
  func wrongVersion(version: String, cause: String) throws {
    let findings = check(version: version, [("a/x.json", try edited())])
    #expect(findings.map { $0.hasPrefix("error: manifest.json: $.version") && $0.contains(cause) } == [true])
  }

  @Test func entriesAreChecked() throws {
    #expect(check([]).first?.contains("has no 'a/x.json'") == true)
    #expect(check([("a/x.json", try edited(("5.12.2", "5")))]).first?.hasPrefix("error: a/x.json: $.v: ") == true)
    #expect(
      check([("a/x.json", try edited()), ("t/dark.json", [])]).first?.hasPrefix("warning: lottie-android") == true)
    #expect(LottieValidator.checkArchive(ZipArchive.write(entries: [])).first?.message.contains("no manifest") == true)
    #expect(LottieValidator.checkArchive(try edited()).first?.message == "this is not a zip archive")
  }

  @Test func imagesMustBePacked() throws {
    let animation = try edited(
      (#""assets":["#, #""assets":[{"id":"i","u":"/i/","p":"a.png","w":1,"h":1},"#),
      (#""ty":3"#, #""ty":2,"refId":"i""#))
    #expect(check([("i/a.png", []), ("a/x.json", animation)]) == [])
    #expect(check([("a/x.json", animation)]).first?.contains("lacks this image") == true)
  }

  @Test func androidSkipsWhatMacOSAdds() throws {
    #expect(check([("a/x.json", try edited()), ("__MACOSX/a/._x.json", []), ("__MACOSX/._manifest.json", [])]) == [])
    #expect(check([("a/x.json", try edited()), ("a/x.json.bak", [])]).first?.contains("'a/x.json.bak'") == true)
  }
}
