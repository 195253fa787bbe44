import Synchronization

#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// Lets a command that runs until it is stopped tidy up first.
enum Interruption {
  private static let hasCome: Atomic<Bool> = Atomic(false)

  /// From now on, the first request to stop is only noted. A second one ends the process at once.
  static func expect() {
    // Globals are made on first use, which is not safe in a signal handler.
    hasCome.store(false, ordering: .relaxed)
    var requests: sigset_t = sigset_t()
    sigemptyset(&requests)
    for number in [SIGINT, SIGTERM, SIGHUP] {
      sigaddset(&requests, number)
      signal(number) { number in
        Interruption.hasCome.store(true, ordering: .relaxed)
        if number != SIGHUP { signal(number, SIG_DFL) }
      }
    }
    // A parent may hand them down blocked, as Foundation's Process does, and then only a kill would end the command.
    pthread_sigmask(SIG_UNBLOCK, &requests, nil)
  }

  /// Sleeps, and tells whether to go on.
  static func wait(milliseconds: Int) -> Bool {
    usleep(useconds_t(milliseconds * 1000))
    return !hasCome.load(ordering: .relaxed)
  }
}
