import Foundation
import Synchronization

/// Lets the files that are being written be finished before a signal ends the process, so that Control-C leaves no
/// draft behind. Only a signal that cannot be caught still can.
package enum Interruption {
  private static let writesUnderWay: Atomic<Int> = .init(0)
  /// The signal that has arrived, or 0.
  private static let pendingSignal: Atomic<Int32> = .init(0)
  private static let isExpected: Atomic<Bool> = .init(false)

  /// Handles the signals that ask a process to end. Signals belong to the whole process, so this is for a program to
  /// call, not a library.
  package static func waitsForWrites() {
    for number in [SIGINT, SIGTERM, SIGHUP, SIGQUIT] {
      let previous = signal(number) { number in
        Interruption.pendingSignal.store(number, ordering: .sequentiallyConsistent)
        Interruption.endProcessIfDue()
      }
      // Only the default action is nil. A signal that was ignored, as under `nohup`, stays ignored.
      if previous != nil { signal(number, previous) }
    }
  }

  /// Makes those signals end the process with success, for a command that runs until it is stopped.
  package static func countsAsSuccess() {
    isExpected.store(true, ordering: .sequentiallyConsistent)
  }

  /// Whether a signal is waiting for the writes to end. Long work that holds one back should give up then.
  static var isPending: Bool { pendingSignal.load(ordering: .sequentiallyConsistent) != 0 }

  /// Marks the start of a write. Once a signal has arrived, the thread waits for the end of the process instead, so no
  /// write may wait for another.
  static func holdBack() {
    writesUnderWay.add(1, ordering: .sequentiallyConsistent)
    guard pendingSignal.load(ordering: .sequentiallyConsistent) != 0 else { return }
    letThrough()
    while true { pause() }
  }

  /// Marks the end of a write.
  static func letThrough() {
    writesUnderWay.subtract(1, ordering: .sequentiallyConsistent)
    endProcessIfDue()
  }

  /// This runs in a signal handler too, where little but atomics and these system calls is safe.
  private static func endProcessIfDue() {
    let number = pendingSignal.load(ordering: .sequentiallyConsistent)
    guard number != 0 && writesUnderWay.load(ordering: .sequentiallyConsistent) == 0 else { return }
    if isExpected.load(ordering: .sequentiallyConsistent) { _exit(EXIT_SUCCESS) }
    signal(number, SIG_DFL)
    kill(getpid(), number)
  }
}
