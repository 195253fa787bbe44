import Foundation
import TestHelpers
import Testing

@Suite struct UsageTests {
  @Test func aMisspeltOptionGetsTheNearestAndTheUsage() throws {
    let run = try Workspace().run("whorl export ring --tolerence 1")
    #expect(run.status == 64 && run.output.isEmpty)
    #expect(
      run.errors == """
        whorl: error: unknown option '--tolerence'
        hint: did you mean '--tolerance'?
        usage: whorl export SCENE... [OPTIONS]
        See 'whorl export --help'.

        """)
  }

  @Test(arguments: [
    ("", "usage: whorl COMMAND"), ("exprot", "did you mean 'export'?"), ("--verison", "did you mean '--version'?"),
    ("help nothing", "unknown command 'nothing'"), ("export", "SCENE is missing"),
    ("export ring -o", "-o needs a value"), ("export ring -o --pretty", "-o needs a value"),
    ("export ring -format svg", "did you mean '--format'?"), ("export ring -f svg,lotie", "did you mean 'lottie'?"),
    ("export ring --strict=1", "takes no value"), ("export ring --tolerance 0.0009", "from 0.001 to 100"),
    ("export ring --tolerance nan", "from 0.001 to 100"), ("export ring --set progress", "NAME=VALUE"),
    ("export ring --appearance drak", "did you mean 'dark'?"), ("export ring --id-prefix a-b", "start with a letter"),
    ("export ring flower -o a.svg", "several files"), ("export ring --appearance both -o -", "several files"),
    ("export ring -o a.jpg", "does not name a format"), ("export ring -f lottie -o a.svg", "ending of svg"),
    ("export ring -f lottie --snippet html", "needs an image file"), ("still ring size=3", "write --set size=3"),
    ("export ring progress=0.5", "write --set progress=0.5"),
    ("export --progress 0.5 ring", "write --set progress=0.5"),
    ("export ring '--label=a b'", "write --set 'label=a b'"), ("export ring --size", "write --set size=VALUE"),
    ("still pop-in logo.svg", "write --set file=logo.svg"),
    ("still hero -o shot.jpg", "end it with .svg, .png"),
    ("still hero -o other.json", "end it with .svg"), ("inspect hero --plot plot.PNG", "rsvg-convert"),
    ("export hero --interactive --snippet markdown", "use --snippet html"),
    ("still ring --time -1", "from 0 to"), ("batch a.csv --jobs 0", "from 1 to"), ("batch a.csv -o -", "a folder"),
    ("schema scenes", "did you mean 'scene'?"),
    ("preview", "SCENE is missing"), ("preview ring --port 8000", "--port needs --serve"),
    ("preview ring --serve --watch", "takes no --watch"), ("preview --serve -o a.html", "takes no --output"),
    ("record", "FILE is missing"), ("record ring", "'whorl export' takes scenes"),
    ("record A.swift --set a=1", "as in --view"), ("record A.swift --size 200", "write WxH"),
    ("record A.swift --size 0x10", "out of range"), ("record A.swift --tap Play", "does not start with a time"),
    ("record A.swift --tap 1@", "nothing follows"), ("record A.swift --watch -o -", "is a stream"),
    ("record A.swift --interactive", "no named steps"),
    ("record A.swift B.swift -f svg,gif -o a.svg", "several files"),
    ("preview --serve --port 80", "from 1024 to 65535"),
  ])
  func wrongUsageExitsWith64(words: String, message: String) throws {
    let space = try Workspace()
    let run = try space.run("whorl \(words)")
    #expect(run.status == 64 && run.output.isEmpty && space.names().isEmpty)
    #expect(run.errors.contains(message))
  }

  @Test(arguments: ["export", "still", "batch", "validate", "inspect", "check", "preview", "preview --serve"])
  func noOtherCommandThanRecordTakesSwiftSource(command: String) throws {
    let space = try Workspace(["Dot.swift": "import SwiftUI\n#Preview { Circle() }\n"])
    let run = try space.run("whorl \(command) Dot.swift")
    #expect(run.status == 1 && space.names() == ["Dot.swift"])
    #expect(run.findings == ["Dot.swift: error: this is Swift source, which only 'whorl record' runs"])
  }

  @Test func optionsHaveSeveralSpellings() throws {
    let space = try Workspace(["-dot.json": Workspace.dot])
    let spaced = try space.succeed("whorl export ./-dot.json --set time=3 --format keyframes --output -")
    #expect(
      try space.succeed("whorl export --set=time=1 --set=time=3 -fkeyframes -o- -- -dot.json").data == spaced.data)
    #expect(spaced.output.contains(#""duration":3"#))
    #expect(try space.succeed("whorl --version").output == "1.0.0\n")
  }

  @Test func everyOptionInTheHelpIsInTheManualAndTheCompletions() throws {
    let space = try Workspace()
    let docs = repository.appendingPathComponent("docs")
    let manual = try ["commands.md", "batch.md"].map {
      try String(contentsOf: docs.appendingPathComponent($0), encoding: .utf8)
    }.joined()
    let scripts = try ["bash", "zsh", "fish"].map { try space.succeed("whorl completions \($0)").output }
    let commands = try space.succeed("whorl --help").output.matches(of: /\n\s\s([a-z]+)\s\s/).map { String($0.1) }
    #expect(commands.count >= 11)
    for command in commands {
      let help = try space.succeed("whorl \(command) --help").output
      #expect(try space.succeed("whorl help \(command)").output == help)
      #expect(manual.contains("whorl \(command)"))
      for option in help.matches(of: /--([a-z-]+)/).map(\.1) {
        #expect(manual.contains("--\(option)"), "\(command) --\(option)")
        #expect(scripts.allSatisfy { $0.contains("--\(option)") || $0.contains("-l \(option)") })
      }
    }
  }

  @Test(
    .enabled(if: Workspace.needs("bash")),
    arguments: [
      ("ex", "export"), ("export cou", "countdown"), ("export my", "my scene.json"), ("batch --j", "--jobs"),
      ("export --appearance d", "dark"), ("export --appearance = b", "both"), ("export -f svg,k", "svg,keyframes"),
    ])
  func bashCompletes(line: String, expected: String) throws {
    let script = """
      eval "$(whorl completions bash)"
      COMP_WORDS=(whorl \(line)); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _whorl; printf '%s\\n' "${COMPREPLY[@]}"
      """
    let run = try Workspace(["try.sh": script, "my scene.json": ""]).succeed("bash try.sh")
    #expect(run.output == expected + "\n" && run.errors.isEmpty)
  }

  @Test(.enabled(if: Workspace.needs("zsh")))
  func zshCompletesAtItsPrompt() throws {
    let script = """
      zmodload zsh/zpty
      zpty shell zsh -f -i
      zpty -w shell 'autoload compinit; compinit -u -D; source whorl.zsh; whorl() { print -r -- $* >> typed }'
      zpty -w shell $'whorl exp\\tcou\\t--appearance d\\t-f svg,k\\t'
      zpty -w shell exit
      zpty -r shell >/dev/null
      cat typed
      """
    let run = try Workspace(["try.zsh": script]).succeed(
      "whorl completions zsh > whorl.zsh && TERM=xterm zsh -f try.zsh")
    #expect(run.output == "export countdown --appearance dark -f svg,keyframes\n")
  }

  @Test(.enabled(if: Workspace.needs("fish")))
  func fishCompletes() throws {
    let script = """
      whorl completions fish | source
      for line in 'exp' 'export cou' 'export --appearance d'; complete -C "whorl $line" | head -n 1 | cut -f 1; end
      """
    #expect(try Workspace(["try.fish": script]).succeed("fish -N try.fish").output == "export\ncountdown\ndark\n")
  }

  @Test func aReaderThatHasLeftCausesNoNoise() throws {
    // The pipe is opened for writing while a reader holds it, which then lets go.
    let run = try Workspace().run("mkfifo pipe; exec 3<>pipe 4>pipe 3<&-; whorl schema scene >&4")
    #expect(run.status == 0 && run.errors.isEmpty)
  }
}
