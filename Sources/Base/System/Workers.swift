import Foundation

/// Threads with stacks large enough for the deepest nesting that an input may have. The threads of Dispatch and of
/// Swift's tasks have stacks too small for that.
package enum Workers {
  private static let stackSize: Int = 16 << 20
  /// `Thread` does not report that the system refused it, as under a limit on processes. Work whose thread has not
  /// begun after this many seconds is done on the calling thread.
  private static let secondsToBegin: Double = 3.0

  /// How many processors this process may use.
  package static var processorCount: Int {
    max(1, min(ProcessInfo.processInfo.activeProcessorCount, affinityCount ?? .max))
  }

  /// Calls `body` with each number below `count`, each on a thread of its own, and waits for them all.
  package static func run(count: Int, _ body: @Sendable (Int) -> Void) {
    runOnThreads(count: count, body)
  }

  /// Calls `body` on a thread with a large stack, and waits for its result.
  package static func withLargeStack<Result>(_ body: () -> Result) -> Result {
    var result: Result?
    runOnThreads(count: 1) { _ in result = body() }
    guard let result else { preconditionFailure("the work was waited for, so it is done") }
    return result
  }

  /// How many processors Linux lets the process run on, as `taskset` or a container's CPU set limit it. Foundation's
  /// count ignores that, and Swift cannot see `sched_getaffinity`. Nil on other systems.
  private static var affinityCount: Int? {
    let label = "Cpus_allowed:".utf8
    let lines = try? Files.read("/proc/self/status", limit: 1 << 20).split(separator: UInt8(ascii: "\n"))
    guard let line = lines?.first(where: { $0.starts(with: label) }) else { return nil }

    let hexadecimalMask = String(decoding: line.dropFirst(label.count), as: UTF8.self)
    return hexadecimalMask.compactMap(\.hexDigitValue).reduce(0) { $0 + $1.nonzeroBitCount }
  }

  private static func runOnThreads(count: Int, _ body: (Int) -> Void) {
    withoutActuallyEscaping(body) { body in
      let jobs = (0..<count).map { number in Job { body(number) } }
      for job in jobs {
        let thread = Thread { job.runUnlessBegun() }
        thread.stackSize = stackSize
        thread.start()
      }

      let deadline = DispatchTime.now() + secondsToBegin
      for job in jobs where job.finished.wait(timeout: deadline) == .timedOut {
        job.runUnlessBegun()
        job.finished.wait()
      }
    }
  }
}

/// Work that is done once, by whichever thread asks first. The lock guards the only mutable property.
private final class Job: @unchecked Sendable {
  /// Signalled when the work is done and its closure has been let go, which `withoutActuallyEscaping` insists on.
  let finished: DispatchSemaphore = .init(value: 0)
  private let lock: NSLock = .init()
  private var work: (() -> Void)?

  init(_ work: @escaping () -> Void) {
    self.work = work
  }

  func runUnlessBegun() {
    if takeAndRunWork() { finished.signal() }
  }

  private func takeAndRunWork() -> Bool {
    guard let work = lock.withLock({ self.work.take() }) else { return false }
    work()
    return true
  }
}
