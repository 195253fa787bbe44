import Foundation
import Testing

@Suite struct ExaminingTests {
  @Test func validateReportsEachFileAndFailsForAny() throws {
    let space = try Workspace([
      "good.json": Workspace.dot, "typo.json": Workspace.dot(with: #""lop": true"#), "other.json": "[1]", "empty": "",
      "bad.svg": """
      <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="1">
      <animate attributeName="r" dur="1s" values="1;2;3" keyTimes="0;1"/></circle></svg>
      """,
    ])
    let run = try space.run("whorl validate bad.svg typo.json good.json other.json empty")
    #expect(run.status == 1 && run.output == "good.json: valid scene\n")
    #expect(
      run.findings.map { $0.split(separator: ":")[...1].joined(separator: ":") } == [
        "bad.svg:2", "typo.json:1", "other.json:1", "empty:1",
      ])
  }

  @Test func playersChooseTheFindingsThatCount() throws {
    // Only rlottie needs `ddd`, and only Safari dislikes the spaces.
    let space = try Workspace([
      "turned.json": """
      {"v":"5.7.0","fr":30,"ip":0,"op":30,"w":9,"h":9,
       "layers":[{"ty":3,"ip":0,"op":30,"st":0,"ks":{"r":{"a":0,"k":45}}}]}
      """,
      "spaced.svg": """
      <svg xmlns="http://www.w3.org/2000/svg"><animate attributeName="x" dur="1s" values="1;2" keyTimes="0; 1"/></svg>
      """,
    ])
    let statuses = [
      "turned.json": 1, "turned.json --players lottie-web,ThorVG": 0, "turned.json --players rlottie": 1,
      "turned.json --players rlottie --players thorvg": 1, "turned.json --players firefox": 1,
      "spaced.svg --players chromium,firefox": 0, "spaced.svg --players webkit": 1, "spaced.svg --players thorvg": 1,
      "turned.json spaced.svg --players thorvg,firefox": 0,
    ]
    for (words, status) in statuses {
      #expect(try Int(space.run("whorl validate --strict \(words)").status) == status, "\(words)")
    }
  }

  @Test(arguments: [("rlotie", "did you mean 'rlottie'?"), ("ios", "did you mean 'lottie-ios'?"), (",", "choose from")])
  func aWrongPlayerIsAUsageError(name: String, hint: String) throws {
    let run = try Workspace([:]).run("whorl validate a.json --players \(name)")
    #expect(run.status == 64 && run.errors.contains(hint))
  }

  @Test func strictMakesAWarningFail() throws {
    let space = try Workspace(["dot.json": Workspace.dot(with: #""loop": true"#)])
    #expect(try space.succeed("whorl validate dot.json").errors.contains("warning: the picture jumps"))
    #expect(try space.run("whorl validate dot.json --strict").status == 1)
  }

  @Test func checkTellsAHeroThatOnlySlides() throws {
    let space = try Workspace(["dot.json": Workspace.dot])
    try space.succeed("whorl check hero")
    let slides = try space.run("whorl check hero --set mode=position")
    #expect(slides.status == 1 && slides.output.isEmpty && slides.errors.contains("found 232"))
    let silent = try space.run("whorl check dot.json")
    #expect(silent.status == 1 && silent.errors.contains("expects nothing"))
  }

  @Test func inspectListsFramesOfTheExactMotion() throws {
    let space = try Workspace(["dot.json": Workspace.dot])
    try space.succeed("whorl inspect dot.json --node dot --fps 1.25 --json > report.json")
    let report = try space.json("report.json")
    let frames = try #require(report["frames"] as? [[String: Double]])
    #expect(frames.map { $0["time"] } == [0, 0.8, 1.6, 2] && frames.map { $0["x"] } == [50, 90, 130, 150])
    #expect(frames.allSatisfy { $0["width"] == 20 && $0["opacity"] == 1 })
    #expect((report["tracks"] as? [[String: Any]])?.map { $0["keys"] as? Int } == [2])
    #expect(
      try space.succeed("whorl inspect dot.json --node dot --fps 0.5").output.hasSuffix(
        """
        MARKER   TIME  DURATION
        out     0.000     2.000

        TRACK         KEYS   ERROR
        dot.position     2  0.0000  px

          TIME        X       Y   WIDTH  HEIGHT  OPACITY
        0.0000   50.000  50.000  20.000  20.000   1.0000
        2.0000  150.000  50.000  20.000  20.000   1.0000

        """))
    #expect(try space.run("whorl inspect dot.json --node dto").errors.contains("did you mean 'dot'?"))
  }

  @Test func thePlotPutsEachKeyOnItsCurve() throws {
    let space = try Workspace(["dot.json": Workspace.dot.replacing("linear(duration: $time)", with: "bouncy")])
    let table = try space.succeed("whorl inspect dot.json --plot plot.svg && whorl validate plot.svg").output
    let plot = try space.text("plot.svg")
    let line = try #require(plot.firstMatch(of: /d="M([-0-9. ]+)"/)).1.split(separator: " ").compactMap { Double($0) }
    let dots = plot.matches(of: /cx="([0-9.]+)" cy="([0-9.]+)"/)
    #expect(dots.count == table.firstMatch(of: /dot.position +(\d+)/).flatMap { Int($0.1) })
    for dot in dots {
      let x = try #require(Double(dot.1))
      let y = try #require(Double(dot.2))
      let end = try #require(stride(from: 2, to: line.count, by: 2).first { line[$0] >= x })
      let fraction = (x - line[end - 2]) / max(line[end] - line[end - 2], 1e-9)
      #expect(abs(line[end - 1] + fraction * (line[end + 1] - line[end - 1]) - y) < 0.3)
    }
  }

  @Test func everyTemplateCanBeListedCopiedAndPlotted() throws {
    let space = try Workspace()
    let list = try space.succeed("whorl templates").output
    #expect(list.contains(#/bar-chart +Bar chart\n/#) && !list.contains("$"))
    let names = list.split(separator: "\n").map { $0.prefix { $0 != " " } }
    #expect(names.contains("ring") && names.contains("hero"))
    for name in names {
      #expect(try space.succeed("whorl templates \(name)").output.hasPrefix("PARAMETER"))
      try space.succeed("whorl init \(name) && whorl inspect \(name).json --plot plot.svg")
    }
  }

  @Test func aLongDefaultIsShortenedInTheTableAndGivenInFullBelowIt() throws {
    let lines = try Workspace().succeed("whorl templates bar-chart").output.split(separator: "\n")
    let allowedColumn = try #require(lines[0].firstRange(of: "ALLOWED")).lowerBound
    #expect(lines[0][..<allowedColumn].count < 40)
    #expect(lines.contains { $0.hasPrefix("data ") && $0.contains("…") })
    #expect(lines.contains { $0.hasPrefix("  [[") && $0.hasSuffix("]]") })
  }

  @Test func initPointsAtTheSchemaAndNeverOverwrites() throws {
    let space = try Workspace()
    try space.succeed(
      "whorl schema scene > s.json && whorl schema keyframes > k.json && whorl init ring --schema s.json")
    #expect(try space.json("s.json")["$schema"] != nil && space.json("k.json")["$schema"] != nil)
    #expect(try space.text("ring.json").contains(#""$schema": "s.json","#))
    #expect(try space.succeed("whorl export ring.json -o -").data == space.succeed("whorl export ring -o -").data)
    let before = space.files()
    #expect(try space.run("whorl init flower -o ring.json").status == 1)
    #expect(space.files() == before)
  }
}
