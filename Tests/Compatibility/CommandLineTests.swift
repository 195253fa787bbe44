import Foundation
import Testing
import WhorlKit

/// The command lines that worked with version 1.0.0 still do.
@Suite struct CommandLineTests {
  /// The options of every command that compiles.
  private static let compiling =
    "--set dotSize=30 --set=share=50% --tolerance 0.5 --appearance dark --reduced-motion keep --reduce-motion --strict"

  /// For each template, lists of `--set` values: one with every parameter, and one for each further choice.
  private static func templates() throws -> [String: [[String]]] {
    try recorded("templates.json", as: [String: [[String]]].self)
  }

  @Test(arguments: [
    ("export tables/dot.json -o out/", ["dot.svg"]),
    ("export tables/dot.json \(compiling) --pretty --id-prefix own --output out/a.svg", ["a.svg"]),
    ("export tables/dot.json -o out/a.lottie.json", ["a.lottie.json"]),
    (
      "export --format=keyframes --linear -o out -- tables/dot.json spinner",
      ["dot", "spinner"].map { "\($0).keyframes.json" }
    ),
    (
      "export tables/dot.json -f svg,keyframes,lottie,dotlottie --appearance auto -o out",
      ["dot.keyframes.json", "dot.lottie", "dot.lottie.json", "dot.svg"]
    ),
    ("export tables/dot.json --appearance both --reduced-motion poster -o out", ["dot.dark.svg", "dot.light.svg"]),
    ("export - --appearance light -o out/piped.svg", ["piped.svg"]),
    ("still tables/dot.json -o out", ["dot.still.svg"]),
    ("still tables/dot.json \(compiling) --time 0.1 --pretty --id-prefix own --output out/a.svg", ["a.svg"]),
    ("batch tables/sep-utf-8-bom.csv \(compiling) --pretty -j 1 -o out", ["dot.svg"]),
    ("batch tables/sep-utf-8-bom.csv --format keyframes --linear --jobs 2 --output out", ["dot.keyframes.json"]),
    ("batch tables/sep-utf-8-bom.csv --interactive -o out", ["dot.svg"]),
    ("inspect tables/dot.json --plot out/plot.svg", ["plot.svg"]),
    ("preview tables/dot.json \(compiling) -o out/", ["preview.html"]),
    ("preview tables/dot.json spinner --output out/page.html", ["page.html"]),
    ("init ring -o out/", ["ring.json"]),
    ("init ring --schema scene.schema.json --output out/own.json", ["own.json"]),
  ])
  func aCommandWritesItsFiles(command: String, files: [String]) throws {
    let sandbox = try Sandbox()
    try sandbox.run(command)
    #expect(try sandbox.files(in: "out") == files)
  }

  @Test(arguments: [
    ("export tables/dot.json -o -", "<svg"),
    ("export tables/dot.json --interactive -o -", ".click"),
    ("export tables/dot.json --snippet markdown", "](dot.svg)"),
    ("export tables/dot.json --snippet html", "<img"),
    ("export tables/dot.json --snippet html --appearance both", "<picture"),
    ("still tables/dot.json --snippet markdown", "](dot.still.svg)"),
    ("still tables/dot.json -o -", "<svg"),
    ("inspect tables/dot.json \(compiling) --linear --node dot --fps 10", "dot"),
    ("inspect tables/dot.json --plot -", "<svg"),
    ("preview tables/dot.json -o -", "<html"),
    ("preview --help", "--watch"),
    ("templates", "spring-compare"),
    ("templates ring", "progress"),
    ("templates tables/dot.json", "dotSize"),
    ("init ring -o -", #""whorl""#),
    ("schema scene", "$schema"),
    ("schema keyframes", "whorl.keyframes"),
    ("completions bash", "whorl"),
    ("completions zsh", "whorl"),
    ("completions fish", "whorl"),
    ("help", "export"),
    ("help export", "--format"),
    ("export -h", "--format"),
    ("--help", "export"),
    ("-h", "export"),
    ("--version", "."),
  ])
  func aCommandPrintsItsResult(command: String, text: String) throws {
    #expect(try Sandbox().run(command).contains(text))
  }

  @Test(
    arguments: [
      ("validate tables/dot.json \(compiling)", 0),
      ("validate scenes/logo.svg keyframes/plain.keyframes.json keyframes/clips.keyframes.json", 0),
      ("validate tables/plain.csv", 1),
      ("check hero --set mode=scale --tolerance 1 --appearance light --reduced-motion keep --strict", 0),
      ("check scenes/parameters.jsonc --reduced-motion keep --reduce-motion", 0),
      ("check hero --set mode=position", 1),
      ("batch tables/rows.json -o out --check", 1),
      ("export scenes/shapes.json --strict", 1),
      ("export ring --set no-such-parameter=1", 1),
      ("export ring --no-such-option", 64),
      ("export", 64),
    ] as [(String, Int32)])
  func aCommandKeepsItsExitCode(command: String, status: Int32) throws {
    try Sandbox().run(command, status: status)
  }

  @Test func aTableComesFromStandardInput() throws {
    let sandbox = try Sandbox()
    try sandbox.run("batch - -o out", input: "tables/plain.csv")
    #expect(try sandbox.files(in: "out") == recorded("tables/plain.csv", as: BatchRecording.self).files)
  }

  @Test func inspectKeepsItsJSON() throws {
    let output = try Sandbox().run("inspect tables/dot.json --node dot --fps 10 --json")
    let report = try JSONDecoder().decode(JSON.self, from: Data(output.utf8))

    func expectKeys(_ keys: Set<String>, in json: JSON?) {
      #expect(keys.subtracting((json?.members ?? [:]).keys) == [])
    }
    expectKeys(["title", "size", "duration", "loop", "poster", "tolerance", "error", "nodes", "node"], in: report)
    expectKeys(["name", "time", "duration"], in: report["markers"]?.items.first)
    expectKeys(["node", "property", "keys", "error", "unit"], in: report["tracks"]?.items.first)
    expectKeys(["time", "x", "y", "width", "height", "opacity"], in: report["frames"]?.items.first)
    #expect(report["frames"]?.items.map { $0["time"]?.number } == [0, 0.1, 0.2, 0.3, 0.35])
    #expect(report["frames"]?.items.last?["x"] == .number(150))
  }

  @Test func everyTemplateIsStillListed() throws {
    let names = Set(try Self.templates().keys)
    #expect(names.count == 17)
    #expect(names.subtracting(Scene.templateNames) == [])
  }

  @Test(arguments: try templates().keys.sorted())
  func aTemplateTakesItsParameters(name: String) throws {
    let sandbox = try Sandbox()
    for settings in try #require(Self.templates()[name]) {
      let picture = try sandbox.run(["still", name, "-o", "-"] + settings.flatMap { ["--set", $0] })
      #expect(picture.contains("<svg"))
    }
  }
}
