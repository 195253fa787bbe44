#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// Measures real time, without the concurrency runtime that `ContinuousClock` would bring along.
package struct Stopwatch {
  private let start: Double = Stopwatch.now

  package init() {}

  package var seconds: Double { Stopwatch.now - start }

  private static var now: Double {
    var time: timespec = timespec()
    clock_gettime(CLOCK_MONOTONIC, &time)
    return Double(time.tv_sec) + Double(time.tv_nsec) * 1e-9
  }
}
