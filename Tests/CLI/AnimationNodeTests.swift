import Foundation
import Testing

/// The `animation` node. Its file is keyframe JSON here, and `ImportTests` gives it the other formats.
struct AnimationNodeTests {
  /// `once.json` and `loop.json` hold a dot that goes from x = 50 to x = 150 in 2 s, on a canvas of 200 × 100.
  private func workspace(_ nodes: String, root: String = "", timeline: String = "") throws -> Workspace {
    let scene = #"{"whorl": 1, "size": [200, 100], \#(root) "nodes": [\#n\#(nodes)], "timeline": [\#(timeline)]}"#
    let workspace = try Workspace(["dot.json": Workspace.dot, "scene.json": scene])
    try workspace.succeed("whorl export dot.json -f keyframes -o - > once.json")
    try workspace.succeed("whorl export dot.json -f keyframes --loop forever -o - > loop.json")
    return workspace
  }

  private func node(_ file: String, _ members: String = "", id: String = "it") -> String {
    #"{"id": "\#(id)", \#(members) "type": "animation", "file": "\#(file)"}"#
  }

  private func report(in workspace: Workspace, _ options: String = "") throws -> [String: Any] {
    try workspace.succeed("whorl inspect scene.json --node it --fps 2 --json \(options) > report.json")
    return try workspace.json("report.json")
  }

  /// A measure of the node at each half second, and at the end.
  private func values(of measure: String, in report: [String: Any]) throws -> [Double] {
    try #require(report["frames"] as? [[String: Any]]).compactMap { $0[measure] as? Double }
  }

  @Test(arguments: [
    ("", [50.0, 75, 100, 125, 150]),
    (#""speed": 2,"#, [50, 100, 150]),
    (#""delay": 1, "speed": 2,"#, [50, 50, 50, 100, 150]),
    (#""delay": -1,"#, [100, 125, 150]),
    (#""loop": 2, "speed": 2,"#, [50, 100, 50, 100, 150]),
    (#""loop": 3, "speed": 2, "delay": -0.5,"#, [100, 50, 100, 50, 100, 150]),
  ])
  func theSceneLastsAsLongAsTheFilePlays(members: String, positions: [Double]) throws {
    let report = try report(in: workspace(node("once.json", members)), "--strict")
    #expect(try values(of: "x", in: report) == positions)
    #expect(report["loop"] as? Bool == false)
  }

  @Test func theLastPictureHoldsAndALoopGoesOnWhileTheTimelineLasts() throws {
    func positions(_ node: String) throws -> [Double] {
      try values(of: "x", in: report(in: workspace(node, timeline: #"{"wait": 3}"#)))
    }
    #expect(try positions(node("once.json")) == [50, 75, 100, 125, 150, 150, 150])
    #expect(try positions(node("loop.json")) == [50, 75, 100, 125, 50, 75, 100])
    #expect(try positions(node("loop.json", #""loop": false,"#)) == positions(node("once.json")))
  }

  @Test func aSceneOfLoopingFilesLoopsOverTheirCommonPeriod() throws {
    let nodes = node("loop.json") + "," + node("loop.json", #""speed": "2 / 3","#, id: "slow")
    let report = try report(in: workspace(nodes), "--strict")
    #expect(report["loop"] as? Bool == true && report["duration"] as? Double == 6)
  }

  @Test func aLoopThatIsCutOffIsWarnedOfAndCanBeMadeSeamless() throws {
    let fade = #"{"animation": "linear(duration: 0.5)", "set": {"it.opacity": 0.5}}"#
    let workspace = try workspace(node("loop.json"), timeline: fade)
    let warning = "scene.json:2:1: warning: the file of 'it' repeats for ever, but the scene stops after 2 s"
    #expect(try workspace.succeed("whorl export scene.json").findings == [warning])

    let report = try report(in: workspace, "--loop seamless --strict")
    #expect(try values(of: "x", in: report).prefix(4) == [75, 100, 125, 50])
    #expect(try values(of: "opacity", in: report) == [0.5, 0.5, 0.5, 0.5, 0.5])
  }

  @Test func aSceneThatLoopsWithItsFileDoesNotJump() throws {
    try workspace(node("loop.json"), root: #""loop": true,"#).succeed("whorl export scene.json --strict")
  }

  @Test func itIsFittedIntoItsFrameAndPlacedLikeAnyNode() throws {
    let report = try report(in: workspace(node("once.json", #""size": [100, 80], "align": "topLeading","#)))
    #expect(try values(of: "x", in: report).first == 25 && values(of: "y", in: report).first == 40)
    #expect(try values(of: "width", in: report).first == 10)
  }

  @Test func itIsClippedToItsCanvas() throws {
    let workspace = try workspace(node("wide.json", #""size": [100, 50],"#))
    try workspace.succeed("whorl export dot.json --set dotSize=400 -f keyframes -o - > wide.json")
    #expect(try workspace.succeed("whorl still scene.json -o -").output.contains("<clipPath"))
  }

  @Test func theFilesIdsMeetNeitherTheScenesNorThoseOfACopy() throws {
    let nodes = [node("once.json"), node("once.json", id: "dot")].joined(separator: ",")
    #expect(try report(in: workspace(nodes))["nodes"] as? [String] == ["it", "dot"])
  }

  @Test func recolouringReachesIt() throws {
    let run = try workspace(node("once.json")).succeed("whorl export scene.json --recolor '#32ade6=#123456' -o -")
    #expect(run.output.contains("#123456") && !run.output.contains("#32ade6") && run.errors.isEmpty)
  }

  @Test func noOutputReplacesItsFile() throws {
    let run = try workspace(node("once.json")).run("whorl export scene.json -f keyframes -o once.json")
    #expect(run.findings == ["once.json: error: cannot write the file: it is one of the inputs"])
  }

  @Test(arguments: [
    (#"{"type": "animation"}"#, "", "this animation needs 'file'"),
    (#"{"type": "animation", "file": "gone.json"}"#, "", "animation 'gone.json': cannot read the file"),
    (#"{"type": "animation", "file": "scene.json"}"#, "", "this is a scene, not finished motion"),
    (#"{"type": "animation", "file": "once.json", "speed": 0}"#, "", "speed 0 is out of range"),
    (#"{"type": "animation", "file": "once.json", "loop": 1000000}"#, "", "beyond the duration limit"),
    (#"{"type": "animation", "file": "loop.json", "speed": 100}"#, #"{"wait": 80000}"#, "limit of 200000 keys"),
    (#"{"id": "it", "type": "animation", "file": "once.json"}"#, #"{"set": {"it.speed": 2}}"#, "cannot change over"),
    (#"{"id": "it", "type": "animation", "file": "once.json"}"#, #"{"set": {"it.file": "a"}}"#, "cannot change over"),
  ])
  func aMistakeIsReportedInTheScene(nodes: String, timeline: String, words: String) throws {
    let run = try workspace(nodes, timeline: timeline).run("whorl export scene.json")
    #expect(run.status == 1 && run.errors.hasPrefix("scene.json:2:") && run.errors.contains(words), "\(run.errors)")
  }
}
