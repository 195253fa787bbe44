import WhorlSystem

#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

// Either signal would end the process without a word. Ignored, they become errors of the write that caused them.
signal(SIGPIPE, SIG_IGN)
signal(SIGXFSZ, SIG_IGN)
exit(Workers.withLargeStack { Tool.run(Array(CommandLine.arguments.dropFirst())) }.rawValue)
