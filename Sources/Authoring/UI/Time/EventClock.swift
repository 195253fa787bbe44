import WhorlSignal

/// The virtual time, and what is to happen. Events of one time keep the order in which they were scheduled.
final class EventClock {
  final class Event {
    fileprivate let time: Double
    fileprivate var action: (() -> Void)?

    fileprivate init(at time: Double, action: @escaping () -> Void) {
      self.time = time
      self.action = action
    }

    func cancel() { action = nil }
  }

  /// Times are whole nanoseconds, so that a chain of delays does not drift from a timer of the same period.
  private static let ticksPerSecond: Double = 1e9
  static let resolution: Double = 1 / ticksPerSecond

  /// In seconds from the start.
  var now: Double = 0
  /// The latest first.
  private var events: [Event] = []

  /// Infinite if nothing is to happen.
  var nextTime: Double {
    while let last = events.last, last.action == nil { events.removeLast() }
    return events.last?.time ?? .infinity
  }

  @discardableResult
  func schedule(at time: Double, _ action: @escaping () -> Void) -> Event {
    let rounded = (time * Self.ticksPerSecond).rounded() / Self.ticksPerSecond
    let event = Event(at: rounded > now ? rounded : now, action: action)
    events.insert(event, at: events.partitionPoint { $0.time <= event.time })
    return event
  }

  func popDueEvent() -> (() -> Void)? {
    nextTime <= now + Self.resolution ? events.removeLast().action : nil
  }
}

extension Date {
  /// The clock starts at the reference date, so that motion which follows the date starts at the beginning of a cycle.
  public static var _virtualNow: Date { Date(timeIntervalSinceReferenceDate: Stage.current.now) }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public func CACurrentMediaTime() -> Double { Stage.current.now }

// swift-format-ignore: AlwaysUseLowerCamelCase
public func CFAbsoluteTimeGetCurrent() -> Double { Stage.current.now }
