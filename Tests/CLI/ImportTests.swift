import Foundation
import Testing

/// Other people's formats as the inputs of each command. The readers' own tests show what each feature becomes.
struct ImportTests {
  static let inputs = ["dot.json", "dot.lottie", "dot.tgs", "dot.svg"]

  private func workspace() throws -> Workspace {
    let workspace = try Workspace(["dot.json": Animations.lottie(), "dot.svg": Animations.svg])
    try workspace.succeed("whorl export dot.json -f dotlottie && gzip < dot.json > dot.tgs")
    return workspace
  }

  private func report(_ arguments: String, in workspace: Workspace) throws -> [String: Any] {
    try workspace.succeed("whorl inspect \(arguments) --json > report.json")
    return try workspace.json("report.json")
  }

  @Test(arguments: inputs) func eachCommandTakesIt(input: String) throws {
    let workspace = try workspace()
    try workspace.succeed("whorl export \(input) -f svg,lottie,dotlottie,keyframes --strict -o out")
    try workspace.succeed("whorl still \(input) --time 1 --strict -o out && whorl preview \(input) --strict -o out")
    try workspace.succeed("whorl validate out/dot.*")
    #expect(workspace.names(in: "out").count == 6)

    let report = try report(input, in: workspace)
    #expect(report["size"] as? [Double] == [400, 200] && report["duration"] as? Double == 2)
    #expect(report["loop"] as? Bool == true)
    #expect(try workspace.run("whorl check \(input)").errors.contains("only a scene can hold expectations"))
  }

  @Test(arguments: inputs) func standardInputGivesTheSameFile(input: String) throws {
    let workspace = try workspace()
    let named = try workspace.succeed("whorl export \(input) --title Dot -o -").output
    #expect(try workspace.succeed("cat \(input) | whorl export - --title Dot -o -").output == named)
  }

  @Test(arguments: inputs) func theToleranceFollowsTheCanvasUnlessItIsGiven(input: String) throws {
    let workspace = try workspace()
    for (options, tolerance) in [("", 0.2), ("--width 24", 0.012), ("--width 1", 0.001), ("--tolerance 0.1", 0.1)] {
      #expect(try report("\(input) \(options)", in: workspace)["tolerance"] as? Double == tolerance, "\(options)")
    }
  }

  @Test func keyframeFilesAndScenesKeepTheirTolerance() throws {
    let workspace = try workspace()
    try workspace.write(Data(Animations.scene(playing: "dot.json").utf8), to: "scene.json")
    try workspace.succeed("whorl export dot.json -f keyframes")
    #expect(try report("dot.keyframes.json", in: workspace)["tolerance"] as? Double == 0.1)
    #expect(try report("scene.json", in: workspace)["tolerance"] as? Double == 0.1)
  }

  @Test(arguments: inputs) func itGetsADarkModeAndAPosterForReducedMotion(input: String) throws {
    let run = try workspace().succeed("whorl export \(input) --recolor black=.primary -o -")
    #expect(run.output.contains("prefers-color-scheme") && run.output.contains("prefers-reduced-motion"))
    #expect(run.findings.isEmpty)
  }

  @Test(arguments: inputs) func aSceneCanPlayIt(input: String) throws {
    let workspace = try workspace()
    try workspace.write(Data(Animations.scene(playing: input).utf8), to: "scene.json")
    let report = try report("scene.json --node it --fps 1 --strict", in: workspace)
    let positions = try #require(report["frames"] as? [[String: Any]]).compactMap { $0["x"] as? Double }
    #expect(positions.prefix(2) == [50, 100] && report["loop"] as? Bool == true)
  }

  @Test(arguments: [
    "export dot.svg", "export dot.lottie -f dotlottie", "export dot.json -f lottie -o dot.json",
    "still dot.svg -o dot.svg", "inspect dot.svg --plot dot.svg", "export - -o dot.svg < dot.svg",
    "batch . --from svg",
  ])
  func noOutputReplacesIt(command: String) throws {
    let workspace = try workspace()
    let before = workspace.files()
    let run = try workspace.run("whorl \(command)")
    #expect(run.status == 1 && run.errors.contains("cannot write the file: it is one of the inputs"))
    #expect(workspace.files() == before)
  }

  @Test func aLargeFileThatIsCutShortIsNotTakenForAScene() throws {
    let workspace = try Workspace(["cut.json": #"{"layers": ["# + String(repeating: " ", count: 5_000_000)])
    let run = try workspace.run("whorl export cut.json")
    #expect(run.status == 1 && run.errors.hasPrefix("cut.json:1:") && !run.errors.contains("scene"))
  }

  @Test func aSceneNamesTheFileThatAWarningIsAbout() throws {
    let workspace = try Workspace([
      "art/lost.json": Animations.lottie(showing: "gone.png"), "scene.json": Animations.scene(playing: "art/lost.json"),
    ])
    let findings = try workspace.succeed("whorl export scene.json").findings
    #expect(findings.count == 1 && findings[0].hasPrefix("art/lost.json:") && findings[0].contains("gone.png"))
  }

  @Test func anImageBesideItIsEmbeddedAndNeverReplaced() throws {
    let workspace = try Workspace([
      "art/shot.json": Animations.lottie(showing: "shot.png"),
      "scene.json": Animations.scene(playing: "art/shot.json"),
    ])
    try workspace.write(Animations.png, to: "art/shot.png")
    let embedded = Animations.png.base64EncodedString()
    #expect(try workspace.succeed("whorl export art/shot.json --strict -o -").output.contains(embedded))
    #expect(try !workspace.succeed("cd art && whorl export - -o - < shot.json").output.contains(embedded))

    // The SVG's own name would spare the image, so a link gives the image the output's.
    try workspace.succeed("ln -s art/shot.png link.svg")
    for input in ["art/shot.json", "scene.json"] {
      #expect(try workspace.run("whorl export \(input) -o link.svg").errors.contains("it is one of the inputs"))
    }
    #expect(try workspace.data("art/shot.png") == Animations.png)
  }
}
