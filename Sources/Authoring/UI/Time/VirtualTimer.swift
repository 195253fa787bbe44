/// Stands in for `Timer`.
public final class _VirtualTimer {
  /// Foundation's timers are no quicker either.
  private static let shortestInterval: Double = 0.0001

  public let timeInterval: TimeInterval
  public var tolerance: TimeInterval = 0
  public private(set) var isValid: Bool = true

  private let repeats: Bool
  private let block: (_VirtualTimer) -> Void
  private var event: EventClock.Event?

  public init(timeInterval: TimeInterval, repeats: Bool, block: @escaping (_VirtualTimer) -> Void) {
    self.timeInterval = max(Self.shortestInterval, timeInterval)
    self.repeats = repeats
    self.block = block
  }

  @discardableResult
  public static func scheduledTimer(
    withTimeInterval interval: TimeInterval, repeats: Bool, block: @escaping (_VirtualTimer) -> Void
  ) -> _VirtualTimer {
    let timer = _VirtualTimer(timeInterval: interval, repeats: repeats, block: block)
    timer.start()
    return timer
  }

  public func fire() {
    guard isValid else { return }
    block(self)
    if !repeats { invalidate() }
  }

  public func invalidate() {
    isValid = false
    event?.cancel()
  }

  func start() {
    if event == nil { schedule(round: 1, since: Stage.current.now) }
  }

  private func schedule(round: Int, since start: Double) {
    guard isValid else { return }
    event = Stage.current.clock.schedule(at: start + Double(round) * timeInterval) {
      self.fire()
      self.schedule(round: round + 1, since: start)
    }
  }
}

extension RunLoop {
  public func add(_ timer: _VirtualTimer, forMode mode: RunLoop.Mode) { timer.start() }
}

extension _VirtualTimer {
  public final class TimerPublisher: Publisher {
    public typealias Failure = Never

    public let _signals: _Broadcast<Date> = .init()
    public let interval: TimeInterval
    private var timer: _VirtualTimer?

    public init(interval: TimeInterval, tolerance: TimeInterval? = nil, runLoop: RunLoop, mode: RunLoop.Mode) {
      self.interval = interval
    }

    /// Starts the timer unless it runs. Cancelling any connection stops it.
    public func connect() -> any Cancellable {
      if timer?.isValid != true {
        timer = .scheduledTimer(withTimeInterval: interval, repeats: true) { [_signals] _ in
          _signals.send(._virtualNow)
        }
      }
      return Connection { [timer] in timer?.invalidate() }
    }

    public func autoconnect() -> Publishers.Autoconnect<TimerPublisher> {
      Publishers.Autoconnect(upstream: self, connect: connect)
    }
  }

  public static func publish(
    every interval: TimeInterval, tolerance: TimeInterval? = nil, on runLoop: RunLoop, in mode: RunLoop.Mode
  ) -> TimerPublisher {
    TimerPublisher(interval: interval, runLoop: runLoop, mode: mode)
  }
}
