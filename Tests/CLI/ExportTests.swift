import Foundation
import Testing

@Suite struct ExportTests {
  @Test func everyFormatIsWrittenAndValid() throws {
    let space = try Workspace()
    #expect(try space.succeed("whorl export ring flower -f svg,keyframes,lottie,dotlottie -o a/b").output.isEmpty)
    let endings = [".keyframes.json", ".lottie", ".lottie.json", ".svg"]
    #expect(space.names(in: "a/b") == ["flower", "ring"].flatMap { name in endings.map { name + $0 } })
    let kinds = try space.succeed("n=0; for f in a/b/ring*; do cp $f $((n=n+1)); done; whorl validate 1 2 3 4").output
    #expect(Set(kinds.matches(of: /valid (.+)/).map(\.1)) == ["SVG", "Lottie", "dotLottie", "keyframe file"])
  }

  @Test func theEndingPicksTheFormatAndTheNameIsTheTitle() throws {
    let space = try Workspace(["dot.json": Workspace.dot])
    try space.succeed("whorl export dot.json -o 'A & B.keyframes.json'")
    #expect(try space.json("A & B.keyframes.json")["title"] as? String == "A & B")
    #expect(try space.succeed("whorl export - -o - < dot.json").output.contains("<title>scene</title>"))
    #expect(try space.succeed("whorl export 'A & B.keyframes.json' -o -").output.contains("<title>A &amp; B</title>"))
  }

  @Test func onlyAnOrdinaryFileHidesATemplate() throws {
    let space = try Workspace(["ring": Workspace.dot, "flower/note": ""])
    try space.succeed("whorl export ring flower -f keyframes")
    #expect(try space.json("ring.keyframes.json")["size"] as? [Int] == [200, 100])
    #expect(try space.json("flower.keyframes.json")["size"] as? [Int] == [160, 160])
  }

  @Test func aValueGoesToTheScenesThatHaveItsParameter() throws {
    let space = try Workspace(["dot.json": Workspace.dot])
    try space.succeed("whorl export dot.json flower --set time=5 -f keyframes")
    #expect(try space.json("dot.keyframes.json")["duration"] as? Double == 5)
    let unknown = try space.run("whorl export dot.json flower --set petal=5")
    #expect(unknown.status == 1)
    #expect(unknown.errors == "<command line>:1:36: error: unknown parameter 'petal'\nhint: did you mean 'petals'?\n")
    let wrong = try space.run("whorl export dot.json --set time=soon")
    #expect(wrong.status == 1 && wrong.errors.hasPrefix("<command line>:1:34: error: "))
  }

  @Test(arguments: [
    ("ring bad.json", "bad.json:1:"), ("ring missing.json", "does not exist"),
    ("ring rign", "<command line>:1:19: error: unknown template 'rign'\nhint: did you mean 'ring'?"),
    ("ring empty.json", "empty"), ("ring other/RING.json", "two scenes"), ("ring flower", "it is a folder"),
    ("ring jumps.json --strict", "error: the picture jumps"), ("ring bell.json", "bell.json:1:12: error: "),
    ("ring ring.svg", "ring.svg:1:1: error: "), ("ring ring.gif", "this is an image, not a scene"),
    ("draw-on logo.svg", "draw-on --set file=logo.svg"),
    ("ring --set label=Ωmega", "<command line>:1:31: error: "),
  ])
  func aFailureWritesNothing(words: String, message: String) throws {
    let space = try Workspace([
      "ring.svg": "<old/>", "bad.json": "{ nope", "empty.json": "", "other/RING.json": Workspace.dot,
      "flower.svg/note": "", "jumps.json": Workspace.dot(with: #""loop": true"#),
      "ring.gif": "GIF89a",
      "logo.svg": #"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>"#,
      "bell.json": Workspace.dot(with: #""title": "a\u0007""#),
    ])
    let before = space.files()
    let run = try space.run("whorl export \(words) -f keyframes,svg")
    #expect(run.status == 1 && run.errors.contains(message), "\(run.errors)")
    #expect(space.files() == before)
  }

  @Test func aWriteThatIsCutShortLeavesTheOldFile() throws {
    let space = try Workspace(["hero.svg": "old"])
    let run = try space.run("ulimit -f 1; whorl export hero")
    #expect(run.status == 1 && run.errors.contains("cannot write"))
    #expect(space.files() == ["hero.svg": Data("old".utf8)])
  }

  @Test(arguments: [
    "export dot.json -f svg -o dot.json", "export dot.json -o link.svg", "export filled.json -o link.svg",
    "export - -o link.svg < dot.json", "export dot.keyframes.json -f keyframes", "inspect dot.json --plot link.svg",
  ])
  func anOutputNeverReplacesAnInput(words: String) throws {
    let space = try Workspace(["dot.json": Workspace.dot, "filled.json": #"{ "template": "dot.json" }"#])
    try space.succeed("ln -s dot.json link.svg && whorl export dot.json -f keyframes --pretty")
    let before = space.files()
    let run = try space.run("whorl \(words)")
    #expect(run.status == 1 && run.errors.contains("it is one of the inputs"))
    #expect(space.files() == before)
  }

  @Test func eachAppearanceHasItsColours() throws {
    let space = try Workspace(["dot.json": Workspace.dot])
    try space.succeed("whorl export dot.json --appearance both && whorl export dot.json")
    let cyans = try ["dot.light.svg", "dot.dark.svg", "dot.svg"].map { name in
      try ["#32ade6", "#64d2ff"].map(space.text(name).contains)
    }
    #expect(cyans == [[true, false], [false, true], [true, true]])
    #expect(try space.succeed("whorl export dot.json --appearance dark -o -").data == space.data("dot.dark.svg"))
  }

  @Test(arguments: [
    (#""poster""#, "", 0.0), (#""keep""#, "", 2), (#"{ "time": 7 }"#, "", 7),
    (#"{ "time": 7 }"#, "--reduced-motion keep", 2), (#""keep""#, "--reduced-motion poster", 0),
  ])
  func reducedMotionFollowsTheRule(rule: String, flag: String, duration: Double) throws {
    let space = try Workspace(["dot.json": Workspace.dot(with: #""reducedMotion": \#(rule)"#)])
    try space.succeed("whorl export dot.json -f keyframes --reduce-motion \(flag)")
    #expect(try space.json("dot.keyframes.json")["duration"] as? Double == duration)
    let full = try space.succeed("whorl export dot.json -o - \(flag)").output
    #expect(full.contains("prefers-reduced-motion") == (duration != 2))
  }

  @Test(arguments: [
    ("false", "--time 0.5", 75), ("false", "", 150), ("false", "--time 9", 150), ("true", "--time 4.5", 75),
    ("2", "--time 2.5", 75), ("2", "--time 4.5", 150),
  ])
  func aStillShowsItsMoment(loop: String, flag: String, x: Int) throws {
    let space = try Workspace(["dot.json": Workspace.dot(with: #""loop": \#(loop)"#)])
    let picture = try space.succeed("whorl still dot.json \(flag) -o -").output
    #expect(picture.contains("translate(\(x) 50)") || picture.contains(#"cx="\#(x)""#), "\(picture)")
    #expect(!picture.contains("<animate"))
  }

  @Test func aStillReplacesNeitherTheAnimationNorAnotherKindOfFile() throws {
    let space = try Workspace(["shot.png": "picture", "notes": "text"])
    try space.succeed("whorl export ring && whorl still ring && whorl still ring --appearance both -o a")
    #expect(try space.text("ring.svg").contains("<animate") && !space.text("ring.still.svg").contains("<animate"))
    #expect(space.names(in: "a") == ["ring.still.dark.svg", "ring.still.light.svg"])
    let before = space.files()
    for words in ["still ring -f svg -o shot.png", "still ring -o notes", "inspect ring --plot shot.png"] {
      #expect(try space.run("whorl \(words)").status == 64)
    }
    #expect(space.files() == before)
    #expect(try space.succeed("whorl still ring -o /dev/stdout").data == before["ring.still.svg"])
  }

  @Test func aFileThatFillsInATemplateHasItsOwnDefaultsAndFaults() throws {
    let space = try Workspace([
      "a=b.json": #"{ "template": "ring", "set": { "progress": 0.4, "label": "Ω" } }"#,
      "c.json": #"{ "template": "a=b.json", "set": { "progress": 0.7 } }"#,
    ])
    #expect(try space.succeed("whorl templates c.json").output.contains(#/progress +0\.7 [\s\S]*label +Ω\s/#))
    #expect(try space.run("whorl export a=b.json").errors.hasPrefix("a=b.json:1:58: error: "))
  }

  @Test func snippetsKeepTextAsText() throws {
    let space = try Workspace(["dot.json": Workspace.dot(with: #""title": "<b>\"A\"</b> & [c]", "description": "D""#)])
    func snippet(_ flags: String) throws -> String {
      try space.succeed("whorl export dot.json -o 'my art/(é).svg' --snippet \(flags)").output
    }
    let alt = "&lt;b&gt;&quot;A&quot;&lt;/b&gt; &amp; &#91;c&#93;. D"
    let stem = "my%20art/%28%C3%A9%29"
    #expect(try snippet("markdown") == #"![&lt;b&gt;&quot;A&quot;&lt;/b&gt; &amp; \[c\]. D](\#(stem).svg)"# + "\n")
    #expect(try snippet("html") == #"<img src="\#(stem).svg" alt="\#(alt)" width="200" height="100">"# + "\n")
    #expect(try snippet("html --interactive").hasPrefix(#"<object type="image/svg+xml" data="\#(stem).svg""#))
    #expect(
      try snippet("markdown --appearance both") == """
        <picture>
          <source media="(prefers-color-scheme: dark)" srcset="\(stem).dark.svg">
          <img src="\(stem).light.svg" alt="\(alt)" width="200" height="100">
        </picture>

        """)
  }
}
