import Foundation
import Testing

@Suite struct ImageTests {
  private func workspace(nodes: String) throws -> Workspace {
    let workspace = try Workspace(["scene.json": #"{"whorl": 1, "size": 40, "nodes": [\#n\#(nodes)]}"#])
    try workspace.write(Animations.png, to: "shot.png")
    return workspace
  }

  @Test(arguments: ["svg", "keyframes", "lottie"])
  func anImageIsWrittenOnceHoweverOftenItShows(format: String) throws {
    let workspace = try workspace(nodes: #"{"repeat": 3, "type": "image", "file": "shot.png", "offset": ["$i", 0]}"#)
    let output = try workspace.succeed("whorl export scene.json -f \(format) --strict -o -").output
    #expect(output.components(separatedBy: "data:image/png;base64," + Animations.png.base64EncodedString()).count == 2)
  }

  @Test func aStickerCannotHoldAnImage() throws {
    let workspace = try workspace(nodes: #"{"id": "shot", "type": "image", "file": "shot.png"}"#)
    let run = try workspace.run("whorl export scene.json -f tgs")
    #expect(run.status == 1 && run.errors.contains("rules for stickers: it has an image, in 'shot'"))
  }

  @Test func aDamagedImageIsReportedWhereItIsNamed() throws {
    let workspace = try workspace(nodes: #"{"type": "image", "file": "shot.png"}"#)
    try workspace.write(workspace.data("shot.png").dropLast(20), to: "shot.png")
    let finding = try #require(try workspace.run("whorl export scene.json").findings.first)
    #expect(finding.hasPrefix("scene.json:2:27: error: ") && finding.hasSuffix("the image is damaged: it is cut short"))
  }

  @Test func aWalkthroughTakesItsSizeFromTheScreenshotAndKeepsCaptionsAsText() throws {
    let workspace = try workspace(nodes: "")
    try workspace.write(Data("X,Y,Caption\n1,1,\"$5 <b>, now\"\n".utf8), to: "steps.csv")
    let command = "whorl export walkthrough --set file=shot.png --set steps=steps.csv --set width=300 --strict"
    try workspace.succeed(command + " -f keyframes")
    // 200 px of screenshot, a gap of 12, a caption of 34 and a margin of 12.
    #expect(try workspace.json("walkthrough.keyframes.json")["size"] as? [Int] == [324, 270])
  }

  /// Readers have always ignored unknown keys, so an older file may use the name of a later feature.
  @Test func aKeyOfALaterFeatureIsIgnoredUnlessItIsRequired() throws {
    let file = #"""
      {"format": "whorl.keyframes", "version": 1, "size": [9, 9], "duration": 0, "images": "none",
       "nodes": [{"type": "group", "mask": true, "shadow": "soft", "nodes": []}]}
      """#
    let workspace = try Workspace(["old.json": file])
    let check = try workspace.succeed("whorl validate old.json --strict")
    #expect(check.errors.contains("note: nodes[0].mask: readers ignore this key"))
    try workspace.succeed("whorl export old.json --strict")
  }
}
