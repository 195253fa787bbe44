import Foundation
import Testing

@Suite struct BatchTests {
  private static let logo = #"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>"#

  private func workspace(_ table: String) throws -> Workspace {
    try Workspace(["in/t.csv": table, "in/dot.json": Workspace.dot])
  }

  @Test(arguments: [
    "name,template,dotSize,time\na,dot.json,12.5,\n",
    "Sizes\r\n\r\n NAME ;Template;Dot size\r\na.svg;dot.json;12,5\r\n",
    "template\tdot_size\tname\ndot.json\t1250%\ta", #"[{ "name": " a ", "template": "dot.json", "dot-size": 12.5 }]"#,
  ])
  func aRowGivesTheBytesOfAnExport(table: String) throws {
    let space = try workspace(table)
    let run = try space.succeed("whorl batch in/t.csv -o out --set time=3 --set dotSize=1")
    #expect(run.errors == "1 scene: 1 file written, 0 unchanged\n")
    try space.succeed("whorl export in/dot.json -o a.svg --set time=3 --set dotSize=12.5")
    #expect(try space.files(in: "out") == ["a.svg": space.data("a.svg")])
  }

  @Test(arguments: ["100", "bad"]) func artworkIsNotReplacedEvenIfItsRowIsFaulty(size: String) throws {
    let space = try workspace("name,template,file,size\nlogo,ring,,\nx,pop-in,logo.svg,\(size)\n")
    try space.write(Data(Self.logo.utf8), to: "in/logo.svg")
    #expect(try space.run("whorl batch in/t.csv -o in").errors.contains("in/t.csv:2:"))
    #expect(try space.text("in/logo.svg") == Self.logo)
  }

  @Test func reducedMotionMayLackWhatThePosterAndExpectationsName() throws {
    let space = try workspace("name,template\na,reduced.json\n")
    let scene = #"""
      {"whorl": 1, "size": 9, "params": {"on": true}, "poster": 0.8, "reducedMotion": {"on": false},
       "nodes": [{"id": "a", "type": "circle"}], "expect": [{"node": "a", "measure": "opacity", "during": "m", "to": 0}],
       "timeline": [{"if": "$on", "name": "m", "animation": "linear(duration: 1)", "set": {"a.opacity": 0}}]}
      """#
    try space.write(Data(scene.utf8), to: "in/reduced.json")
    try space.succeed("whorl batch in/t.csv -o out")
    #expect(try space.text("out/a.svg").contains("prefers-reduced-motion"))
  }

  @Test func aFolderNamedLikeAnOutputIsABadRow() throws {
    let space = try workspace("name,template\na.svg/b,ring\na,ring\n")
    #expect(try space.run("whorl batch in/t.csv -o out").errors.hasPrefix("in/t.csv:2:1: error"))
    #expect(space.names(in: "out") == ["a.svg"])
  }

  @Test func rowsChooseFormatsTitlesAndSubfolders() throws {
    let space = try workspace("name,template,formats,title\na,Ring,\"svg, Lottie\",<Mine>\nx/y/b,dot.json\n")
    try space.succeed("whorl batch in/t.csv -o out -f keyframes")
    #expect(space.names(in: "out") == ["a.lottie.json", "a.svg", "x/y/b.keyframes.json"])
    #expect(try space.text("out/a.svg").contains("<title>&lt;Mine&gt;</title>"))
    #expect(try space.json("out/x/y/b.keyframes.json")["title"] as? String == "b")
  }

  @Test func badRowsAreReportedInOrderAndTheOthersWritten() throws {
    let space = try workspace(
      """
      name,template,time,title
      first,dot.json
      b,dot.json,soon
      FIRST,ring
      ../up,ring
      /root,ring
      link/x,ring
      c,rign
      d,broken.json
      ,ring
      e,ring,,a\u{7}b
      f,ring,1,2,3
      last,dot.json,1
      """)
    try space.write(Data("{\n nope".utf8), to: "in/broken.json")
    let run = try space.run("mkdir out; ln -s ../in out/link; whorl batch in/t.csv -o out; s=$?; rm out/link; exit $s")
    #expect(run.status == 1 && run.errors.hasSuffix("12 scenes: 2 files written, 0 unchanged, 10 scenes failed\n"))
    #expect(space.names() == ["in/broken.json", "in/dot.json", "in/t.csv", "out/first.svg", "out/last.svg"])
    let causes = [
      "found 'soon'", "also by line 2", "leads out", "leads out", "is a link", "unknown template",
      "(in/broken.json:2:2)",
      "no name", "control character", "more cells",
    ]
    #expect(run.findings.count == causes.count)
    for (index, (finding, cause)) in zip(run.findings, causes).enumerated() {
      #expect(finding.hasPrefix("in/t.csv:\(index + 3):") && finding.contains(cause))
    }
  }

  @Test(arguments: [
    ("name,template,tme\na,dot.json,1", "", "in/t.csv:1:15: error: unknown column 'tme'"),
    ("name,template,format\na,dot.json,svg", "", "did you mean 'formats'?"),
    ("name,template,dot size,dotSize\na,dot.json", "", "mean the same"), ("name,template\n\n", "", "no rows"),
    ("name,templte\na,ring", "", "no 'template' column"), ("", "", "empty"), (Workspace.dot, "", "not a table"),
    ("name,template\na,dot.json", "--set petals=2", "unknown parameter 'petals'"),
    ("name,template,remarks\na,dot.json,x", "--strict", "error: nothing uses the column"),
  ])
  func aFaultOfTheWholeTableWritesNothing(table: String, flags: String, message: String) throws {
    let space = try workspace(table)
    let run = try space.run("whorl batch in/t.csv -o out \(flags)")
    #expect(run.status == 1 && run.errors.contains(message), "\(run.errors)")
    #expect(space.names(in: "out").isEmpty)
  }

  @Test func unusedCellsAreWarnedOfOnce() throws {
    let space = try workspace("name,template,time,remarks\na,dot.json,1,x\nb,ring,2\nc,ring,3\n")
    #expect(
      try space.succeed("whorl batch in/t.csv -o out").findings == [
        "in/t.csv:1:20: warning: nothing uses the column 'remarks'",
        "in/t.csv:3:8: warning: 'ring' has no parameter 'time', so this cell is not used",
      ])
    #expect(space.names(in: "out").count == 3)
  }

  @Test func aBadSharedValueIsReportedOnce() throws {
    let run = try workspace("name,template\na,dot.json\nb,dot.json\n").run("whorl batch in/t.csv --set time=x")
    #expect(run.status == 1 && run.findings.count == 1 && run.errors.hasPrefix("<command line>:1:33: error: "))
  }

  @Test func filesAndMessagesDoNotDependOnTheJobs() throws {
    let rows = (0..<90).map {
      "r\($0 % 85),\(["dot.json", "flower", "hero"][$0 % 3]),\($0 % 11 == 0 ? "x" : "1.\($0)")"
    }
    let space = try workspace("name,template,duration\n" + rows.joined(separator: "\n"))
    let runs = try [1, 2, 7].map { try space.run("whorl batch in/t.csv -f svg,dotlottie -o \($0) --jobs \($0)") }
    #expect(Set(runs.map(\.errors)).count == 1 && runs[0].findings.count > 10)
    #expect(space.files(in: "1").count > 150)
    #expect(space.files(in: "1") == space.files(in: "2") && space.files(in: "1") == space.files(in: "7"))
  }

  @Test func checkWritesNothingAndUnchangedFilesStay() throws {
    let space = try workspace("name,template\na,dot.json\nb,ring\nc,flower\n")
    #expect(try space.run("whorl batch in/t.csv -o out --check").status == 1)
    try space.succeed("test ! -e out && whorl batch in/t.csv -o out && whorl batch in/t.csv -o out --check")
    let identity = try space.succeed("rm out/a.svg; echo >> out/b.svg; ls -i out/c.svg").output
    let before = space.files()
    let run = try space.run("whorl batch in/t.csv -o out --check")
    #expect(run.status == 1 && space.files() == before)
    #expect(
      run.findings == [
        "in/t.csv:2:1: error: 'out/a.svg' is missing", "in/t.csv:3:1: error: 'out/b.svg' is out of date",
      ])
    #expect(try space.succeed("whorl batch in/t.csv -o out").errors == "3 scenes: 2 files written, 1 unchanged\n")
    #expect(try space.succeed("ls -i out/c.svg").output == identity)
  }

  /// Python's `zipfile` packs the archive again, after `edit` has changed its list of (name, bytes).
  @Test(
    .enabled(if: Workspace.needs("python3")),
    arguments: [
      ("ZIP_STORED", "pass", true), ("ZIP_DEFLATED", "pass", true),
      ("ZIP_DEFLATED", "entries[1][1] += b' '", false), ("ZIP_DEFLATED", "entries[1][0] = 'a/other.json'", false),
      ("ZIP_DEFLATED", "entries.append(['extra', b''])", false), ("ZIP_DEFLATED", "entries.pop()", false),
    ])
  func checkComparesADotLottieByItsContents(method: String, edit: String, isUpToDate: Bool) throws {
    let space = try workspace("name,template,formats\na,ring,dotlottie\n")
    let script = """
      import zipfile
      with zipfile.ZipFile("out/a.lottie") as old:
          entries = [[name, old.read(name)] for name in old.namelist()]
      \(edit)
      with zipfile.ZipFile("out/a.lottie", "w", zipfile.\(method), compresslevel=1) as new:
          for name, contents in entries:
              new.writestr(name, contents)
      """
    try space.write(Data(script.utf8), to: "repack.py")
    try space.succeed("whorl batch in/t.csv -o out")
    let original = try space.data("out/a.lottie")
    try space.succeed("python3 repack.py")
    #expect(try space.data("out/a.lottie") != original)

    let run = try space.run("whorl batch in/t.csv -o out --check")
    #expect(run.status == (isUpToDate ? 0 : 1))
    #expect(run.findings == (isUpToDate ? [] : ["in/t.csv:2:1: error: 'out/a.lottie' is out of date"]))
  }

  @Test(arguments: [
    ("echo PK > a.lottie", "is out of date"), ("mv a.lottie b; ln -s b a.lottie", "is a link"),
  ])
  func checkRefusesADotLottieThatIsDamagedOrALink(change: String, message: String) throws {
    let space = try workspace("name,template,formats\na,ring,dotlottie\n")
    try space.succeed("whorl batch in/t.csv && \(change)")
    let run = try space.run("whorl batch in/t.csv --check")
    #expect(run.status == 1 && run.errors.contains(message), "\(run.errors)")
  }

  @Test func aFolderSkipsWhatIsNoScene() throws {
    let space = try Workspace([
      "dot.json": Workspace.dot, "six.json": #"{ "template": "flower", "set": { "petals": 6 } }"#,
      "package.json": #"{ "name": "docs" }"#, "rows.json": "[]", ".hidden.json": "{", "below/more.json": Workspace.dot,
    ])
    try space.succeed("whorl schema scene > schema.json && whorl batch . -f keyframes,lottie")
    #expect(try space.succeed("whorl batch . -f keyframes,lottie").errors == "2 scenes: 0 files written, 4 unchanged\n")
    let broken = try space.run("echo '{ \"whorl\": 1,, }' > broken.json; whorl batch .")
    #expect(broken.status == 1 && broken.errors.hasPrefix("broken.json:1:14: error: "))
  }

  @Test func noRowReplacesAnotherRowsInput() throws {
    let space = try workspace("name,template\na,ring\nb,ring\nc,dot.json\n")
    let before = space.files(in: "in")
    let run = try space.run("ln -s in/dot.json a.svg; ln -s in/t.csv b.svg; whorl batch in/t.csv")
    #expect(run.status == 1 && run.findings.filter { $0.contains("one of the inputs") }.count == 2)
    #expect(space.files(in: "in") == before && space.names().contains("c.svg"))
  }

  @Test(arguments: [
    "x,drawon,logo.svg", ",draw-on,logo.svg", "x,draw-on,logo.svg,jpeg", "x,draw-on,logo.svg,,62,5", "x,,logo.svg",
    #""x"y,draw-on,logo.svg"#, "x,good.json,,jpeg", "x,good.json,,,5", "x,unparsed.json", "x,misspelt.json",
    "x,unknown-key.json", #"[{"name": "logo", "template": "ring"}, {"file": "logo.svg", "File": 1}]"#,
  ])
  func whatABadRowNamesIsNotReplaced(row: String) throws {
    let scene = #"{"whorl": 1, "size": 9, "nodes": [{"type": "svg", "file": "logo.svg"}]}"#
    let space = try Workspace([
      "t.csv": row.hasPrefix("[") ? row : "name,template,file,formats\nlogo,ring\n\(row)\nother,draw-on\n",
      "logo.svg": Self.logo, "good.json": scene, "unparsed.json": String(scene.dropLast()),
      "misspelt.json": #"{"template": "drawon", "set": {"file": "logo.svg"}}"#,
      "unknown-key.json": scene.replacing(#""type""#, with: #""colour": 1, "type""#),
    ])
    let run = try space.run("whorl batch t.csv")
    #expect(try space.text("logo.svg") == Self.logo)
    #expect(run.findings.count == 2 && run.findings[0].contains("one of the inputs"), "\(run.errors)")
  }

  @Test(arguments: ["", "--check"]) func noOutputGoesThroughALink(option: String) throws {
    let space = try workspace("name,template\na,ring\nb,flower\nc,ring\nd,ring\nsub/e,ring\ntwin/e,flower\n")
    try space.succeed(
      "whorl batch in/t.csv -o out && echo mine > outside.txt && cd out && rm -r b.svg c.svg d.svg twin")
    try space.succeed("cd out; ln -s a.svg b.svg; ln -s ../outside.txt c.svg; ln -s ../new.txt d.svg; ln -s sub twin")
    let before = space.files()
    let run = try space.run("whorl batch in/t.csv -o out \(option)")
    #expect(run.findings.count == 4 && run.findings.allSatisfy { $0.contains("is a link") }, "\(run.errors)")
    #expect(run.status == 1 && run.errors.hasSuffix("4 scenes failed\n") && space.files() == before)
  }

  @Test(arguments: [1, 2]) func aCheckDoesNotAdviseReplacingAnInput(jobs: Int) throws {
    let space = try Workspace([
      "logo.json": #"{"template": "ring"}"#, "logo.svg": Self.logo,
      "user.json": #"{"template": "draw-on", "set": {"file": "logo.svg"}}"#,
    ])
    let run = try space.run("whorl batch . 2>/dev/null; whorl batch . --check -j \(jobs)")
    #expect(run.findings.count == 1 && run.errors.contains("one of the inputs") && !run.errors.contains("--check"))
  }

  @Test(arguments: [
    (#"{"templte": "ring"}"#, 1), (#"{"whorl": "1", "size": [9, 9], "node": []}"#, 1), (#"{"Whorl": 1}"#, 1),
    (#"{"nodes": []}"#, 1), (#"{"template": ["ring"], "set": {}}"#, 1), (#"{"size": 9, "timline": []}"#, 1),
    (#"{"whorl": "1", "layers": []}"#, 1), (#"{"nodes": [], "edges": []}"#, 0), (#"{"templates": {}}"#, 0),
    (#"{"size": 3, "notes": "a"}"#, 0), ("{}", 0),
  ])
  func aFolderReportsWhatWasMeantAsAScene(text: String, faults: Int) throws {
    let run = try Workspace(["dot.json": Workspace.dot, "other.json": text]).run("whorl batch .")
    #expect(run.status == faults && run.findings.filter { $0.hasPrefix("other.json:") }.count == faults)
  }
}
