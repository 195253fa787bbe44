import WhorlSupport

/// Stands in for `ContinuousClock`. Every way to let a task sleep ends here.
public struct _VirtualClock: Clock {
  public struct Instant: InstantProtocol {
    let sinceStart: Duration

    public static var now: Instant { Instant(sinceStart: .seconds(Stage.current.now)) }

    public func advanced(by duration: Duration) -> Instant { Instant(sinceStart: sinceStart + duration) }
    public func duration(to other: Instant) -> Duration { other.sinceStart - sinceStart }

    public static func < (a: Instant, b: Instant) -> Bool { a.sinceStart < b.sinceStart }
    public static func + (instant: Instant, duration: Duration) -> Instant { instant.advanced(by: duration) }
    public static func - (a: Instant, b: Instant) -> Duration { b.duration(to: a) }
  }

  public static var continuous: _VirtualClock { _VirtualClock() }
  public static var suspending: _VirtualClock { _VirtualClock() }
  public static var now: Instant { .now }

  public init() {}

  public var now: Instant { .now }
  public var minimumResolution: Duration { .nanoseconds(1) }

  public func sleep(until deadline: Instant, tolerance: Duration? = nil) async throws {
    try Task.checkCancellation()

    let sleeper = Sleeper()
    await withTaskCancellationHandler {
      await withCheckedContinuation { sleeper.wait(until: deadline.sinceStart / .seconds(1), resuming: $0) }
    } onCancel: {
      sleeper.wake()
    }
    try Task.checkCancellation()
  }

  public static func skipBlockingSleep() {
    Stage.current.journal.report(
      .warning(
        "a thread cannot sleep on the virtual clock, so its sleep takes no time", hint: "use Task.sleep or asyncAfter"))
  }
}

/// A task that waits for the clock. All tasks run on one thread, so it needs no lock.
private final class Sleeper: @unchecked Sendable {
  private var continuation: CheckedContinuation<Void, Never>?
  private var event: EventClock.Event?

  func wait(until time: Double, resuming continuation: CheckedContinuation<Void, Never>) {
    self.continuation = continuation
    event = Stage.current.clock.schedule(at: time, wake)
  }

  func wake() {
    event?.cancel()
    continuation?.resume()
    continuation = nil
  }
}
