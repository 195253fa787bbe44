import Foundation
import Testing
import WhorlSupport

@testable import WhorlSystem

struct ProgramTests {
  private func shell(_ script: String, seconds: Double = 60, bytesOfMemory: Int = .max) throws -> Program.Outcome {
    try TemporaryFolder.with { folder throws(Diagnostic) in
      try Program(path: "/bin/sh").run(
        ["-c", script], environment: ["WORD": "hello"],
        limits: Program.Limits(seconds: seconds, bytesOfMemory: bytesOfMemory), in: folder)
    }
  }

  @Test func aProgramGetsItsVariablesAndNoInputAndTellsHowItEnded() throws {
    let outcome = try shell("cat; echo $WORD; echo there >&2; exit 3")
    #expect(outcome.ending == .exited(status: 3) && outcome.messages == "hello\nthere\n")
    #expect(try shell("kill -9 $$").ending == .signalled(SIGKILL))
  }

  @Test func itsTemporaryFilesAreRemoved() throws {
    let path = try shell(#"touch "$TMPDIR/left" && printf %s "$TMPDIR/left""#).messages
    #expect(path.hasSuffix("/left") && Files.kind(of: path) == nil)
  }

  @Test func ofAFloodOfMessagesTheStartAndTheEndAreKept() throws {
    let messages = try shell("echo first; yes | head -c 5000000; echo last").messages
    #expect(messages.hasPrefix("first\n") && messages.hasSuffix("last\n") && messages.utf8.count < 1_000_000)
  }

  @Test func limitsEndAProgram() throws {
    #expect(try shell("yes", seconds: 0.1).ending == .outOfTime)
    #expect(try shell("sleep 100", bytesOfMemory: 1).ending == .outOfMemory)
  }

  @Test func aMissingProgramIsAnError() {
    let error = #expect(throws: Diagnostic.self) {
      try Program(path: "/no/such/program").run(arguments: { _ in [] }, input: { _ in })
    }
    #expect(error?.message == "cannot start '/no/such/program': no such file or directory")
  }
}
