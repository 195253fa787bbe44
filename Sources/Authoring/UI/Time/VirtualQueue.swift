/// Stands in for `DispatchQueue`. All queues are one, on the virtual clock.
public final class _VirtualQueue: @unchecked Sendable {
  public static let main: _VirtualQueue = .init(label: "main")

  public init(label: String, qos: DispatchQoS = .unspecified) {}

  public static func global(qos: DispatchQoS.QoSClass = .default) -> _VirtualQueue { main }

  public func sync<Result>(execute work: () throws -> Result) rethrows -> Result { try work() }

  @preconcurrency public func async(execute work: @escaping @MainActor () -> Void) {
    asyncAfter(deadline: .now(), execute: work)
  }

  public func async(execute item: DispatchWorkItem) {
    asyncAfter(deadline: .now(), execute: item)
  }

  @preconcurrency public func asyncAfter(deadline: _VirtualDeadline, execute work: @escaping @MainActor () -> Void) {
    Stage.current.clock.schedule(at: deadline.seconds) { MainActor.assumeIsolated(work) }
  }

  public func asyncAfter(deadline: _VirtualDeadline, execute item: DispatchWorkItem) {
    Stage.current.clock.schedule(at: deadline.seconds) { item.perform() }
  }
}

/// Stands in for `DispatchTime`.
public struct _VirtualDeadline: Comparable, Sendable {
  let seconds: Double

  public static func now() -> Self { Self(seconds: Stage.current.now) }

  public var uptimeNanoseconds: UInt64 { UInt64(max(seconds, 0) * 1e9) }

  public static func < (a: Self, b: Self) -> Bool { a.seconds < b.seconds }
  public static func + (time: Self, seconds: Double) -> Self { Self(seconds: time.seconds + seconds) }
  public static func - (time: Self, seconds: Double) -> Self { time + -seconds }

  public static func + (time: Self, interval: DispatchTimeInterval) -> Self {
    switch interval {
    case .seconds(let count): time + Double(count)
    case .milliseconds(let count): time + Double(count) / 1e3
    case .microseconds(let count): time + Double(count) / 1e6
    case .nanoseconds(let count): time + Double(count) / 1e9
    default: time + .infinity
    }
  }
}
