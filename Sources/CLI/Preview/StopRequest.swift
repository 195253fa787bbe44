import Foundation
import Synchronization

/// Lets a command that runs until it is stopped tidy up first.
enum StopRequest {
  private static let hasArrived: Atomic<Bool> = .init(false)

  /// From now on, the first request to stop is only noted. A second one ends the process at once.
  static func startListening() {
    // A static property is made on first use, which would not be safe in a signal handler.
    hasArrived.store(false, ordering: .relaxed)

    var signals = sigset_t()
    sigemptyset(&signals)
    for number in [SIGINT, SIGTERM, SIGHUP] {
      sigaddset(&signals, number)
      signal(number) { number in
        StopRequest.hasArrived.store(true, ordering: .relaxed)
        // A terminal that closes may send more than one hang-up.
        if number != SIGHUP { signal(number, SIG_DFL) }
      }
    }

    // A parent may hand these signals down blocked, as Foundation's Process does. Only a kill would then end the
    // command.
    pthread_sigmask(SIG_UNBLOCK, &signals, nil)
  }

  /// Sleeps, and then returns whether a request to stop has arrived.
  static func arrives(within seconds: Double) -> Bool {
    Thread.sleep(forTimeInterval: seconds)
    return hasArrived.load(ordering: .relaxed)
  }
}
