import Foundation
import WhorlSupport
import WhorlSystem

// Either signal would end the process without a word. Ignored, they become errors of the write that caused them.
signal(SIGPIPE, SIG_IGN)
signal(SIGXFSZ, SIG_IGN)

Interruption.waitsForWrites()

do {
  let words = try CommandLine.words()
  exit(Workers.withLargeStack { Tool.run(words) }.rawValue)
} catch {
  Console.say(error.description)
  exit(ExitCode.failure.rawValue)
}
