import Foundation
import Testing
import WhorlSupport
import WhorlSystem

@testable import WhorlRecorder

struct CompilerReportTests {
  private func errors(_ output: String, view: String? = nil, ending: Program.Ending = .exited(status: 1)) throws
    -> [Diagnostic]
  {
    let text = try ProgramText("struct Model {}\nstruct Ring: View {}\n", view: view)
    return CompilerReport(text: text).errors(of: Program.Outcome(ending: ending, messages: output), folder: "/tmp/w")
  }

  @Test func anErrorKeepsItsPlaceAndTakesASuggestionFromANote() throws {
    let found = try errors(
      """
      A.swift:2:8: error: value of type 'Model' has no member 'nme'
      A.swift:9:9: error: this line is quoted source
             ^~~~
      A.swift:1:1: note: did you mean 'name'?
      """)
    #expect(
      found.map(\.description) == [
        "A.swift:2:8: error: value of type 'Model' has no member 'nme'\nhint: did you mean 'name'?"
      ])
  }

  @Test(arguments: [
    "cannot find 'Chart' in scope", "cannot find type 'Model3D' in scope", "unknown attribute 'Query'",
    "value of type 'some View' has no member 'sheet'", "value of type 'Ring' has no member 'sheet'",
    "type 'WhorlUI.Color' has no member 'sand'", "no such module 'Charts'",
  ])
  func whatIsMissingIsNamedAsSuch(message: String) throws {
    let error = try errors("A.swift:2:1: error: \(message)")[0]
    #expect(error.message.contains("Whorl's SwiftUI lacks") && !error.message.contains("WhorlUI"))
    #expect(error.hint?.contains("docs/record.md") == true)
  }

  @Test func onlyAFewDistinctErrorsAreTold() throws {
    let output = (0..<40).map { "A.swift:1:1: error: fault \($0 / 2)" }.joined(separator: "\n")
    #expect(try errors(output).map(\.message) == (0..<5).map { "fault \($0)" })
  }

  @Test func anErrorInAMacroIsPlacedWhereTheMacroIsUsed() throws {
    let found = try errors("/tmp/w/@__swiftmacro_1.swift:7:3: error: bad\nA.swift:2:1: note: in expansion of macro")
    #expect(found.map { $0.description.prefix { $0 != "\n" } } == ["A.swift:2:1: error: bad"])
  }

  @Test func aBraceThatIsLeftOpenIsPlacedWhereItOpens() throws {
    let found = try errors("/tmp/w/file0.swift:8:1: error: expected '}'\n\n^\nA.swift:2:19: note: to match this")
    #expect(found.map(\.description) == ["A.swift:2:19: error: expected '}'"])
  }

  @Test func errorsInAddedCodeBelongToTheViewOrTheOption() throws {
    let ofView = try errors("<whorl>:2:50: error: missing argument for parameter 'size' in call")[0]
    #expect(ofView.description.hasPrefix("A.swift:2:1: error: Ring() cannot be recorded: missing argument"))
    #expect(ofView.hint?.contains("--view 'Ring(") == true)

    let ofOption = try errors("<whorl>:1:1: error: consequence\n<--view>:1:6: error: expected ')'", view: "Ring(")
    #expect(ofOption.map(\.description) == ["error: in --view: expected ')'"])
  }

  @Test func aFailureWithoutAPlaceNamesNoTemporaryFolder() throws {
    #expect(try errors("ld: error: /tmp/w/main.o: bad")[0].message == "the compiler failed: ld: error: main.o: bad")
    #expect(try errors("", ending: .outOfTime)[0].message == "the compiler passed its limit of 120 s")
  }
}

struct CrashReportTests {
  private func error(_ messages: String, _ ending: Program.Ending = .signalled(SIGILL)) -> Diagnostic {
    let files = ["a/Ring.swift", "a/Dot.swift", "b/Dot.swift"].map { SourceFile("", at: $0) }
    return CrashReport(files: files, limits: Program.Limits(seconds: 20, bytesOfMemory: 1_000_000))
      .error(for: Program.Outcome(ending: ending, messages: messages))
  }

  @Test func aFatalErrorIsPlacedOnlyInAFileThatIsSurelyMeant() {
    #expect(
      error("chatter\nRecordedSource/Ring.swift:7: Fatal error: oh no\nCurrent stack trace:").description
        == "a/Ring.swift:7:1: error: the view's code crashed: Fatal error: oh no")
    #expect(error("RecordedSource/Dot.swift:7: Fatal error").hint == "see line 7 of a/Dot.swift or b/Dot.swift")
    #expect(
      error("Swift/Ring.swift:691: Fatal error: Index out of range").description
        == "a/Ring.swift: error: the view's code crashed: Fatal error: Index out of range")
  }

  @Test(arguments: [
    (Program.Ending.signalled(SIGSEGV), "overflowed the stack"), (.signalled(SIGILL), "checks failed"),
    (.signalled(SIGKILL), "signal 9"), (.success, "with the status 0 before"), (.outOfTime, "limit of 20 s"),
    (.outOfMemory, "limit of 1 MB"),
  ])
  func eachEndingHasItsOwnWords(ending: Program.Ending, words: String) {
    #expect(error("", ending).message.contains(words))
  }
}
