import Foundation
import WhorlSystem

// Either signal would end the process without a word. Ignored, they become errors of the write that caused them.
signal(SIGPIPE, SIG_IGN)
signal(SIGXFSZ, SIG_IGN)

Interruption.waitsForWrites()

let outcome = Workers.withLargeStack { Tool.run(Array(CommandLine.arguments.dropFirst())) }
exit(outcome.rawValue)
