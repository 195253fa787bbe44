import Testing
import WhorlSupport

@testable import WhorlRecorder

struct ProgramTextTests {
  private static let provider = "private struct P: PreviewProvider { static var previews: some View { Unused() } }"

  @Test(arguments: [
    ("struct A: View {}\nstruct M: ViewModifier {}", "record(A())"),
    ("struct A: View {}\nstruct ContentView: View {}", "record(ContentView())"),
    ("struct ContentView: View {}\n#if DEBUG\n\(provider)\n#endif\n#Preview { A() }", "record(preview: P.previews)"),
    ("#Preview { A() }\n\(provider)", "record(preview: _WhorlRoot())"),
    ("#Preview { A() }\nPlaygroundPage.current.setLiveView(A())", "recordLiveView()"),
  ])
  func theRootIsTheLiveViewOrTheFirstPreviewOrTheLikelyView(source: String, call: String) throws {
    #expect(try ProgramText(source).places(of: "_Program.\(call)").count == 1)
  }

  @Test func severalViewsWithoutAPreviewAreListed() {
    let error = #expect(throws: Diagnostic.self) { try ProgramText("struct A: View {}", "struct B: View {}") }
    #expect(
      error?.description == """
        A.swift: error: there is no preview to say which view to record: A or B
        hint: choose one, as in --view 'A()', or add a #Preview
        """)
    #expect(#expect(throws: Diagnostic.self) { try ProgramText("") }?.message == "there is no view to record")
  }

  @Test func theExpressionStandsInTheFileOfAPrivateView() throws {
    let text = try ProgramText("struct A: View {}", "private struct B: View {}", view: "A { B() }")
    #expect(text.compiled("file1.swift").contains("A { B() }"))
    #expect(text.places(of: "B()") == ["<--view>:1:5"])
    #expect(try ProgramText("struct A: View {}", view: "A").places(of: "A()") == ["<--view>:1:1"])
  }

  @Test(arguments: ["\n", "\r\n", "\r"])
  func everyWordKeepsItsLineAndColumn(lineEnd: String) throws {
    let lines = [
      "#!/usr/bin/env swift", "@main struct One: App {}", #"#Preview("é") { @Previewable @State var two = 1"#,
      "  Three() }; let four = 4",
    ]
    let text = try ProgramText(lines.joined(separator: lineEnd))
    let places = ["One", "two", "Three", "four"].flatMap(text.places)
    #expect(places == ["A.swift:2:14", "A.swift:3:42", "A.swift:4:3", "A.swift:4:18"])
    #expect(["#!", "@main", "#Preview", "@Previewable"].flatMap(text.places).isEmpty)
  }

  @Test func previewsThatAreNotRecordedAreDropped() throws {
    #expect(try ProgramText("#Preview { A() }\n#Preview { Unused() }", Self.provider).places(of: "Unused").isEmpty)
    #expect(try ProgramText(Self.provider, view: "Circle()").places(of: "Unused").isEmpty)
  }

  @Test func aProviderThatOtherCodeNamesStays() throws {
    #expect(try ProgramText("#Preview { P.previews }\n" + Self.provider).places(of: "Unused").count == 1)
    #expect(try ProgramText(Self.provider, view: "P.previews").places(of: "Unused").count == 1)
  }

  @Test func aPlaygroundBecomesTheMainFile() throws {
    let text = try ProgramText("struct A: View {}", "PlaygroundPage.current.setLiveView(A())")
    #expect(text.compiledFiles(lifetime: 1).map(\.name) == ["Prelude.swift", "main.swift", "file0.swift"])
    #expect(text.compiled("main.swift").contains(/setLiveView\(A\(\)\)\n.*_whorlRecord\(\)/))
  }

  @Test func aTypeOfTheUsersReplacesOneOfThePrelude() throws {
    #expect(try ProgramText("struct Timer: View {}").places(of: "typealias Timer").isEmpty)
    #expect(try ProgramText("struct A: View {}\nextension Timer {}").places(of: "typealias Timer").count == 1)
  }

  @Test(arguments: ["-a b.swift", #"say "hi"\there.swift"#, "two\nlines.swift", "é:1:2.swift"])
  func aPlaceLeadsBackToAnyPathAndCountsCharacters(path: String) throws {
    let file = SourceFile("struct A: View {}\nlet é = \"😀\"; mark", at: path)
    let text = try ProgramText(files: [file], expression: nil)
    #expect(text.places(of: "mark") == ["\(file.alias):2:18"])

    let moved = text.relocating(Diagnostic.error("x", at: SourceLocation(line: 2, column: 18)).inFile(file.alias))
    #expect(moved.file == path)
    #expect(moved.place == SourceLocation(line: 2, column: 14))
  }
}
