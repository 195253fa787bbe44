import Foundation
import Testing

/// Scenes that repeat over lists and tables.
struct DataTests {
  /// A square for each row, at the row's `x` and as large as its share of the largest `size`.
  private static let squares = """
    { "whorl": 1, "size": 200, "params": { "data": [{ "id": "a", "x": 10, "size": 1 }] },
      "let": { "unit": "40 / max($rows.size)", "rows": { "table": "$data", "numbers": ["x", "size"] } },
      "nodes": [{ "repeat": "$rows", "id": "$item.id", "type": "rect", "fill": "red",
        "size": "$item.size * $unit", "position": ["$item.x", "$rows[count($rows) - 1 - $i].x"] }] }
    """

  private func frame(of id: String, with arguments: String, in workspace: Workspace) throws -> [Double] {
    try workspace.succeed("whorl inspect \(arguments) --node \(id) --json > frames.json")
    let frames = try #require(workspace.json("frames.json")["frames"] as? [[String: Any]])
    return ["x", "y", "width"].compactMap { frames[frames.count - 1][$0] as? Double }
  }

  @Test(arguments: [
    "id,x,size\na,30,2\nb,100.5,8\n", "Squares\n\nID;X;Size\r\na;30;2\r\nb;100,5;8\r\n",
    #"[{"id": "a", "x": 30, "size": 2}, {"id": "b", "x": "100.5", "size": 8}]"#,
  ])
  func eachRowBecomesANode(table: String) throws {
    let workspace = try Workspace(["in/squares.json": Self.squares, "rows.txt": table])
    #expect(try frame(of: "a", with: "in/squares.json --set data=rows.txt", in: workspace) == [30, 100.5, 10])
    #expect(try frame(of: "a", with: "in/squares.json", in: workspace) == [10, 10, 40])
  }

  @Test(arguments: [
    ("id,x\na,1\n", "rows.csv:1:1: error: the table has no column 'size'"),
    ("id,x,size\na,1,2\nb,n/a,2\n", "rows.csv:3:3: error: under 'x': expected a number, found 'n/a'"),
    ("id,x,size\na,1,2\nb,,2\n", "rows.csv:3:1: error: this row has no number under 'x'"),
    ("id,x,size\n", "rows.csv:1:1: error: the table has no rows"),
    (
      "id,x,size\n" + String(repeating: "a,1,2\n", count: 4000),
      "rows.csv:1:1: error: the table has more than the limit"
    ),
  ])
  func aFaultyTableIsRefusedAtItsPlace(table: String, start: String) throws {
    let run = try Workspace(["squares.json": Self.squares, "rows.csv": table])
      .run("whorl export squares.json --set data=rows.csv")
    #expect(run.status == 1 && run.errors.hasPrefix(start), "\(run.errors)")
  }

  @Test(arguments: [
    (#""a": "$b", "b": "1 + $a""#, "1:50: error: '$a' is computed from itself"),
    (#""a": "$b[2]", "b": [1, 2]"#, "1:35: error: there is no item 2 among 2"),
    (#""i": 1"#, "1:29: error: 'i' cannot name a value"),
  ])
  func aFaultyValueIsRefusedAtItsPlace(members: String, start: String) throws {
    let scene = #"{"whorl":1,"size":9,"let": {\#(members)}, "nodes": []}"#
    let run = try Workspace(["s.json": scene]).run("whorl export s.json")
    #expect(run.status == 1 && run.errors.hasPrefix("s.json:" + start), "\(run.errors)")
  }

  @Test func aLongChainOfValuesIsRefusedAndOverflowsNoStack() throws {
    let nested = (0..<255).map { #""a\#($0)": "((((((((((((((((((($a\#($0 + 1))))))))))))))))))))""# }
    let scene = #"{"whorl": 1, "size": 9, "nodes": [], "let": {\#(nested.joined(separator: ",")), "a255": 1}}"#
    let run = try Workspace(["s.json": scene]).run("whorl export s.json")
    #expect(run.status == 1 && run.errors.contains("limit of 16 values"))
  }

  @Test func barsAreInProportionAndStartAtZero() throws {
    let workspace = try Workspace(["t.csv": ",A,B\nup,30,10\ndown,-10,0\n"])
    let bars = try ["bar0-0", "bar1-0", "bar0-1"].map {
      try frame(of: $0, with: "bar-chart --set data=t.csv --set width=200", in: workspace)
    }
    #expect(bars.map { $0[2] } == [150, 50, 50])
    #expect(abs(bars[0][0] - bars[1][0] - 50) < 0.01 && abs(bars[0][0] - bars[2][0] - 100) < 0.01)
  }

  @Test func aLinesPointsAreInProportion() throws {
    let workspace = try Workspace(["t.csv": "day,n\na,0\nb,50\nc,10\n"])
    let dots = try (0..<3).map { try frame(of: "dot0-\($0)", with: "line-chart --set data=t.csv", in: workspace) }
    #expect(dots.map { (dots[0][1] - $0[1]).rounded() } == [0, 200, 40])
  }

  @Test(arguments: ["bar-chart", "line-chart"], ["x,y\n$i <b>,0\n", "x,y\na,-1e9\nb,0.00001\n", "x,y\n,5\n,5\n"])
  func anOddTableStillMakesAChart(template: String, table: String) throws {
    let workspace = try Workspace(["t.csv": table])
    try workspace.succeed("whorl export \(template) --set data=t.csv --set 'unit=%' --strict -f svg,keyframes")
    #expect(try workspace.succeed("whorl validate \(template).svg").output.contains("valid"))
  }

  @Test(arguments: [("badge", 4000), ("bar-chart", 20_000)]) func aTemplateKeepsToItsBudget(name: String, bytes: Int)
    throws
  {
    #expect(try Workspace().succeed("whorl export \(name) --strict -o -").data.count <= bytes)
  }

  @Test func anOutputNeverReplacesATable() throws {
    let workspace = try Workspace(["t.svg": "x,y\na,1\n"])
    #expect(try workspace.run("whorl export bar-chart --set data=t.svg -o t.svg").status == 1)
    #expect(try workspace.text("t.svg") == "x,y\na,1\n")
  }

  @Test(arguments: [
    ("x,Share\na,12%\nb,45.5 %\nc,0\n", "Share: a 12%, b 45.5%, c 0%."),
    ("x,n\na,12\nb,0.333333333\n", "n: a 12, b 0.33."),
    ("x,n\na,0.00001\nb,0.0000333333\n", "n: a 0.00001, b 0.000033."),
  ])
  func aChartShowsNumbersAsTheyAreWritten(table: String, summary: String) throws {
    let svg = try Workspace(["t.csv": table]).succeed("whorl export bar-chart --set data=t.csv -o -").output
    #expect(svg.contains(">\(summary)</desc>"))
  }

  @Test func percentagesAreDrawnAsNumbersWithThatUnit() throws {
    let workspace = try Workspace(["a.csv": "x,y\na,12%\nb,45%\n", "b.csv": "x,y\na,12\nb,45\n"])
    let pictures = try ["a.csv", "b.csv --set unit=%"].map {
      try workspace.succeed("whorl still bar-chart --set data=\($0) --description chart -o -").output
    }
    #expect(pictures[0] == pictures[1])
  }

  @Test(arguments: [
    ("bar-chart --set data=t.csv", "x,y\na,5%\nb,7\n", "t.csv:3:3: error: 7 is no percentage"),
    ("walkthrough --set steps=t.csv", "x,y\n1,2\n", "t.csv:1:1: error: the table has no column 'caption'"),
    ("walkthrough --set steps=t.csv", "x,y,caption\n1,341,a\n", "t.csv:2:3: error: under 'y': 341 is out of range"),
  ])
  func aTemplateRefusesATableThatItWouldMisdraw(arguments: String, table: String, start: String) throws {
    let run = try Workspace(["t.csv": table]).run("whorl export \(arguments)")
    #expect(run.status == 1 && run.errors.hasPrefix(start), "\(run.errors)")
  }

  @Test func theMissingCharactersOfAllRowsAreOneError() throws {
    let run = try Workspace(["t.csv": "x,y\nЖ,1\nok,2\n東,3\n"]).run("whorl export bar-chart --set data=t.csv")
    #expect(run.status == 1 && run.errors.contains("has no 'Ж' (U+0416), '東' (U+6771)\n"), "\(run.errors)")
  }

  @Test func aLineChartMakesRoomForLongLabels() throws {
    let workspace = try Workspace(["t.csv": "x,y\na,1\nb,2\nc,3\nd,4\none two three four five six seven eight nine,5\n"]
    )
    #expect(try !workspace.succeed("whorl export line-chart --set data=t.csv").errors.contains("note"))
  }

  @Test func anEdgeOfTwoColoursMakesASmoothLoop() throws {
    let diagram = """
      <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 20"><g id="e" fill="none">\
      <path d="M5 9H90" stroke="red"/><path d="M5 11H90" stroke="blue"/></g></svg>
      """
    #expect(try Workspace(["d.svg": diagram]).run("whorl export flow --set file=d.svg --strict").status == 0)
  }

  @Test(arguments: ["banner --background white", "walkthrough --appearance dark --background black"])
  func aCardMayHaveTheColourOfThePage(arguments: String) throws {
    #expect(try !Workspace().succeed("whorl export \(arguments)").errors.contains("note"))
  }
}
