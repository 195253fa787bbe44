import Foundation
import Testing

/// `batch --from`, and tables whose rows name finished motion.
struct BatchConversionTests {
  /// A folder of every kind of file that a batch may meet.
  private func workspace() throws -> Workspace {
    let lottie = Animations.lottie()
    let workspace = try Workspace([
      "in/a.json": lottie, "in/deep/er/b.lottie.json": lottie, "in/.hidden/c.json": lottie,
      "in/d.svg": Animations.svg, "in/deep/E.SVG": Animations.svg,
      "in/scene.json": Workspace.dot, "in/package.json": #"{"name": "site"}"#, "in/notes.txt": lottie,
    ])
    try workspace.succeed("cd in && whorl export a.json -o f.lottie && gzip < a.json > g.tgs && ln -s . circle")
    return workspace
  }

  @Test(arguments: [
    ("--from lottie", ["a.svg", "deep/er/b.svg", "f.svg", "g.svg"]),
    ("--from svg -f lottie", ["d.lottie.json", "deep/E.lottie.json"]),
    ("", ["scene.svg"]),
  ])
  func itTakesOneFamilyOfFilesAndKeepsTheirFolders(options: String, outputs: [String]) throws {
    let workspace = try workspace()
    try workspace.succeed("whorl batch in \(options) --strict -o out")
    #expect(workspace.names(in: "out") == outputs)
    try workspace.succeed("whorl batch in \(options) -o out --check -j 1")
  }

  @Test func itsFilesAreThoseOfExport() throws {
    let workspace = try workspace()
    let run = try workspace.succeed("whorl batch in --from lottie -o out")
    #expect(run.errors == "4 animations: 4 files written, 0 unchanged\n")
    #expect(try workspace.succeed("whorl export in/a.json -o -").data == workspace.data("out/a.svg"))
  }

  @Test func anOutputFolderInsideTheFolderIsNotConvertedAgain() throws {
    let workspace = try Workspace(["a.svg": Animations.svg])
    try workspace.succeed("whorl batch . --from svg -o small && whorl batch . --from svg -o small")
    #expect(workspace.names() == ["a.svg", "small/a.svg"])
  }

  @Test func aBrokenFileAndASecondOfOneNameAreReportedAndTheRestIsWritten() throws {
    let lottie = Animations.lottie()
    let workspace = try Workspace(["a.json": lottie, "a.lottie.json": lottie, "cut.json": String(lottie.dropLast(9))])
    let run = try workspace.run("whorl batch . --from lottie -o out")
    #expect(run.status == 1 && workspace.names(in: "out") == ["a.svg"])
    #expect(run.findings.first == "a.lottie.json: error: 'a.svg' is written twice: also by 'a.json'")
    #expect(run.findings.count == 2 && run.findings[1].hasPrefix("cut.json:7:"))
  }

  @Test func noOutputReplacesAnImageThatAnotherFileShows() throws {
    let workspace = try Workspace(["a.json": Animations.lottie(), "b.json": Animations.lottie(showing: "a.svg")])
    try workspace.write(Animations.png, to: "a.svg")
    let run = try workspace.run("whorl batch . --from lottie")
    #expect(run.status == 1 && run.errors.contains("it is one of the inputs"))
    #expect(try workspace.data("a.svg") == Animations.png)
  }

  @Test func aRowMayNameSuchAFile() throws {
    let workspace = try workspace()
    try workspace.write(Data("name,template\none,in/a.json\ntwo,in/d.svg\nthree,ring\n".utf8), to: "rows.csv")
    try workspace.succeed("whorl batch rows.csv -o out")
    #expect(workspace.names(in: "out") == ["one.svg", "three.svg", "two.svg"])
  }

  @Test(arguments: [
    ("in/deep/er --from svg", 1, "the folder holds no SVG file"), ("in/deep/er", 1, "--from converts Lottie or SVG"),
    ("in/a.json --from lottie", 1, "this is not a folder"), ("in --from gif", 64, "not a valid value for --from"),
    ("in/a.json", 1, "this is Lottie, not a table"),
  ])
  func aWrongSourceIsRefused(arguments: String, status: Int32, words: String) throws {
    let run = try workspace().run("whorl batch \(arguments) -o out")
    #expect(run.status == status && run.errors.contains(words), "\(run.errors)")
  }
}
