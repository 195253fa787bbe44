import Foundation
import Testing

/// The options for any input, on a scene and on the keyframe file that is made of it.
struct OverrideTests {
  private static let inputs = ["dot.json", "dot.keyframes.json"]

  private func workspace(_ scene: String = Workspace.dot) throws -> Workspace {
    let workspace = try Workspace(["dot.json": scene])
    try workspace.succeed("whorl export dot.json -f keyframes")
    return workspace
  }

  private func exported(_ arguments: String, in workspace: Workspace) throws -> [String: Any] {
    try workspace.succeed("whorl export \(arguments) --strict -o out.keyframes.json")
    return try workspace.json("out.keyframes.json")
  }

  /// The dot's centre at each whole second, and at the end.
  private func positions(_ arguments: String, in workspace: Workspace) throws -> [Double] {
    try workspace.succeed("whorl inspect \(arguments) --node dot --fps 1 --json > frames.json")
    let frames = try #require(workspace.json("frames.json")["frames"] as? [[String: Any]])
    return frames.compactMap { $0["x"] as? Double }
  }

  @Test(arguments: inputs) func theHeadingIsReplaced(input: String) throws {
    let file = try exported("\(input) --loop 3 --poster 0.5 --title 'A & B' --description Long", in: workspace())
    #expect(file["loop"] as? Int == 3 && file["poster"] as? Double == 0.5)
    #expect(file["title"] as? String == "A & B" && file["description"] as? String == "Long")
  }

  @Test(arguments: inputs) func timeAndSizeAreReplaced(input: String) throws {
    let workspace = try workspace()
    #expect(try positions("\(input) --duration 1.5", in: workspace) == [50, 100, 125])
    #expect(try positions("\(input) --duration 3", in: workspace) == [50, 100, 150, 150])
    #expect(try positions("\(input) --duration 1 --pause 2", in: workspace) == [50, 100, 100, 100])
    #expect(try positions("\(input) --width 50", in: workspace) == [12.5, 25, 37.5])
    #expect(try exported("\(input) --width 50", in: workspace)["size"] as? [Double] == [50, 25])
  }

  @Test(arguments: inputs) func coloursAreReplaced(input: String) throws {
    let options = "--recolor '#32ade6=light-dark(#123456, #abcdef)' --background '#fedcba'"
    let svg = try workspace().succeed("whorl export \(input) \(options) --strict -o -").output
    #expect(["#123456", "#abcdef", "#fedcba"].allSatisfy(svg.contains) && !svg.contains("#32ade6"))
  }

  @Test(arguments: inputs) func endlessMotionRunsOnOrBecomesOnePeriod(input: String) throws {
    let endless = Workspace.dot(with: #""duration": 40"#).replacing("$time)", with: "$time).repeatForever()")
    let workspace = try workspace(endless)
    #expect(try positions("\(input) --loop seamless", in: workspace) == [50, 100, 150, 100, 50])
    #expect(try positions("\(input) --duration 46", in: workspace).suffix(3) == [50, 100, 150])
  }

  @Test func aKeyframeFileThatHidesItsPeriodsLosesNoMotion() throws {
    let steps =
      #"{"repeat": 2, "animation": "linear(duration: 1).repeatForever().delay($i / 2)", "set": {"d$i.scale": 2}}"#
    let workspace = try workspace(
      """
      {"whorl": 1, "size": 99, "duration": 19, "nodes": [{"id": "d$i", "repeat": 2, "type": "circle", "size": 9}],
       "timeline": [\(steps)]}
      """)
    let run = try workspace.succeed("whorl export dot.keyframes.json --loop seamless -o out.keyframes.json")
    #expect(run.findings.map { $0.contains("does not say how all its motion repeats") } == [true])
    #expect(try workspace.json("out.keyframes.json")["duration"] as? Double == 19)
  }

  @Test func recolouringGivesArtworkADarkMode() throws {
    let logo = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><circle r='4' fill-opacity='.5'/></svg>"
    let workspace = try Workspace(["logo.svg": logo])
    let command = "whorl still pop-in --set file=logo.svg --appearance dark --strict -o -"
    let run = try workspace.succeed("\(command) --recolor black=.primary --recolor red=blue")
    #expect(run.output.contains("#fff") && run.output.contains(#"opacity=".5""#))
    #expect(run.errors.contains("note: nothing has the colour rgb(255 0 0)"))
  }

  @Test func recolouringReachesShadowsAndColoursThatJump() throws {
    let workspace = try workspace(
      """
      {"whorl": 1, "size": 99, "nodes": [{"id": "dot", "type": "circle", "fill": "black", "shadowColor": "#000c"}],
       "timeline": [{"at": 1, "set": {"dot.fill": "#a0b0c0"}}, {"at": 2, "set": {"dot.fill": "black"}}, {"wait": 1}]}
      """)
    for (time, fill) in [(0.5, "#123456"), (1.5, "#a0b0c0"), (2.5, "#123456")] {
      let options = "--recolor 'black=light-dark(red, #123456)' --appearance dark --time \(time)"
      let svg = try workspace.succeed("whorl still dot.keyframes.json \(options) -o -").output
      #expect(svg.contains("fill=\"\(fill)\"") && svg.contains(##"flood-color="#123456" flood-opacity=".8""##))
    }
  }

  @Test func aFileThatFillsInATemplateTakesThemAsKeys() throws {
    let keys = #""loop": "forever", "pause": 1, "width": 64, "background": "white", "recolor": {".cyan": "red"}"#
    let workspace = try Workspace(["ring.json": #"{"template": "ring", \#(keys), "poster": 0.2}"#])
    let options = "--loop forever --pause 1 --width 64 --background white --recolor .cyan=red"
    let fromKeys = try workspace.succeed("whorl export ring.json --poster 0.5 -o -").output
    #expect(try fromKeys == workspace.succeed("whorl export ring \(options) --poster 0.5 -o -").output)
    #expect(fromKeys.contains(#"width="64""#))
  }

  @Test(arguments: [
    ("--loop sometimes", 64, "write forever, once"), ("--loop 0", 64, "from 1 to"), ("--pause -1", 64, "from 0 to"),
    ("--width 0", 64, "from 1 to"), ("--recolor red", 64, "FROM=TO"), ("--background blu", 64, "did you mean"),
    ("--poster 9", 1, "after the end"), ("--pause 86400", 1, "duration limit"),
  ])
  func aBadValueIsRefused(option: String, status: Int32, words: String) throws {
    let workspace = try Workspace()
    let run = try workspace.run("whorl export ring \(option)")
    #expect(run.status == status && run.errors.contains(words) && workspace.names() == [])
  }

  @Test func aDefaultTemplateServesRowsThatNameNone() throws {
    let workspace = try Workspace([
      "dot.json": Workspace.dot, "in/bare.csv": "name,time\na,3", "in/mixed.csv": "name,template\nb,\nc,ring",
    ])
    for table in ["bare", "mixed"] { try workspace.succeed("whorl batch in/\(table).csv --template dot.json -o out") }
    #expect(
      try workspace.text("out/a.svg").contains(#"dur="3s""#) && workspace.text("out/b.svg").contains(#"dur="2s""#))
    #expect(try workspace.text("out/c.svg").contains(#"width="232""#))
  }
}
