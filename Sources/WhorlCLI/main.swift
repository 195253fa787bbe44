import WhorlFiles

#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

// Either signal would end the process without a word. Ignored, they become errors of the write that caused them.
signal(SIGPIPE, SIG_IGN)
signal(SIGXFSZ, SIG_IGN)
#if canImport(Glibc)
  // A batch frees thousands of small blocks for each file, and glibc keeps sweeping its "fast bins" of them. Option 1
  // of `mallopt`, which Swift does not import, turns those off.
  if let symbol: UnsafeMutableRawPointer = dlsym(nil, "mallopt") {
    _ = unsafeBitCast(symbol, to: (@convention(c) (Int32, Int32) -> Int32).self)(1, 0)
  }
#endif
exit(Workers.withLargeStack { Tool.run(Array(CommandLine.arguments.dropFirst())) }.rawValue)
