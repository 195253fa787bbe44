#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// Threads with stacks large enough for the deepest nesting that an input may have.
package enum Workers {
  private static let stackSize: Int = 16 << 20

  /// The processors that this process may run on.
  package static var processorCount: Int {
    let online: Int = max(1, sysconf(Int32(_SC_NPROCESSORS_ONLN)))
    // Glibc hides `sched_getaffinity` from Swift; this line holds the same mask in hexadecimal.
    let label: String = "Cpus_allowed:"
    guard let status: [UInt8] = try? Files.read("/proc/self/status", limit: 1 << 20),
      let line: ArraySlice<UInt8> = status.split(separator: 0x0A).first(where: { $0.starts(with: label.utf8) })
    else { return online }
    let digits: [Int] = line.dropFirst(label.utf8.count).compactMap { Character(Unicode.Scalar($0)).hexDigitValue }
    return max(1, min(online, digits.reduce(0) { $0 + $1.nonzeroBitCount }))
  }

  /// Calls `body` with each number below `count`, each on a thread of its own, and waits for them all.
  package static func run(count: Int, _ body: @Sendable (Int) -> Void) {
    runOnThreads(count: count, body)
  }

  package static func withLargeStack<T>(_ body: () -> T) -> T {
    var result: T?
    runOnThreads(count: 1) { _ in result = body() }
    guard let result: T else { preconditionFailure("the thread was joined, so its work is done") }
    return result
  }

  private struct Job {
    let index: Int
    let body: (Int) -> Void
  }

  /// Work for which the system refuses a thread is done on the calling one.
  private static func runOnThreads(count: Int, _ body: (Int) -> Void) {
    var attributes: pthread_attr_t = pthread_attr_t()
    pthread_attr_init(&attributes)
    defer { pthread_attr_destroy(&attributes) }
    pthread_attr_setstacksize(&attributes, stackSize)
    withoutActuallyEscaping(body) { body in
      var jobs: [Job] = (0..<max(0, count)).map { Job(index: $0, body: body) }
      jobs.withUnsafeMutableBufferPointer { jobs in
        guard let first: UnsafeMutablePointer<Job> = jobs.baseAddress else { return }
        let threads: [pthread_t?] = jobs.indices.map { start(first + $0, &attributes) }
        for index in threads.indices where threads[index] == nil { body(index) }
        for case let thread? in threads { pthread_join(thread, nil) }
      }
    }
  }

  private static func start(_ job: UnsafeMutablePointer<Job>, _ attributes: inout pthread_attr_t) -> pthread_t? {
    #if canImport(Glibc)
      var thread: pthread_t = pthread_t()
    #else
      var thread: pthread_t?
    #endif
    let failure: Int32 = pthread_create(
      &thread, &attributes,
      { (argument: UnsafeMutableRawPointer?) in
        if let job: Job = argument?.load(as: Job.self) { job.body(job.index) }
        return nil
      }, job)
    return failure == 0 ? thread : nil
  }
}
