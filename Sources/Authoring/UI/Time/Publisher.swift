// The little of Combine that views use to keep time: a source of values, `sink`, and a few operators.

public protocol Publisher<Output, Failure> {
  associatedtype Output
  associatedtype Failure: Error

  var _signals: _Broadcast<Output> { get }
}

public protocol Cancellable {
  func cancel()
}

/// Unlike an `AnyCancellable`, this goes on when nobody holds it.
struct Connection: Cancellable {
  let end: () -> Void

  func cancel() { end() }
}

public final class AnyCancellable: Cancellable, Hashable {
  private var end: (() -> Void)?

  public init(_ cancel: @escaping () -> Void) {
    end = cancel
  }

  deinit { cancel() }

  public func cancel() {
    end?()
    end = nil
  }

  public func store(in set: inout Set<AnyCancellable>) { set.insert(self) }
  public func store(in array: inout [AnyCancellable]) { array.append(self) }

  public static func == (a: AnyCancellable, b: AnyCancellable) -> Bool { a === b }
  public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

/// The receivers of one publisher, which is also its identity.
public final class _Broadcast<Value> {
  /// What a new receiver gets at once.
  var currentValue: (() -> Value)?
  /// Starts the source when the first receiver comes. It is stopped when the last one goes.
  var connect: (() -> any Cancellable)?

  private var receivers: [(id: Int, receive: (Value) -> Void)] = []
  private var receiverCount: Int = 0
  private var connection: (any Cancellable)?

  func send(_ value: Value) {
    for receiver in receivers { receiver.receive(value) }
  }

  func subscribe(_ receive: @escaping (Value) -> Void) -> AnyCancellable {
    receiverCount += 1
    let id = receiverCount
    receivers.append((id, receive))
    if receivers.count == 1 { connection = connect?() }
    if let currentValue { receive(currentValue()) }

    return AnyCancellable { [self] in
      receivers.removeAll { $0.id == id }
      if receivers.isEmpty { connection?.cancel() }
    }
  }
}

public struct AnyPublisher<Output, Failure: Error>: Publisher {
  public let _signals: _Broadcast<Output>
}

public enum Publishers {
  public final class Autoconnect<Upstream: Publisher>: Publisher {
    public typealias Failure = Upstream.Failure

    public let upstream: Upstream
    public let _signals: _Broadcast<Upstream.Output> = .init()

    init(upstream: Upstream, connect: @escaping () -> any Cancellable) {
      self.upstream = upstream
      _signals.connect = { [unowned _signals] in
        let subscription = upstream.sink { _signals.send($0) }
        let connection = connect()
        return Connection {
          subscription.cancel()
          connection.cancel()
        }
      }
    }
  }
}

public final class PassthroughSubject<Output, Failure: Error>: Publisher {
  public let _signals: _Broadcast<Output> = .init()

  public init() {}

  public func send(_ value: Output) { _signals.send(value) }
  public func send() where Output == Void { send(()) }
}

extension Publisher {
  public func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable { _signals.subscribe(receiveValue) }

  public func eraseToAnyPublisher() -> AnyPublisher<Output, Failure> { AnyPublisher(_signals: _signals) }
  public func receive(on queue: _VirtualQueue) -> Self { self }
  public func receive(on runLoop: RunLoop) -> Self { self }

  public func map<Result>(_ transform: @escaping (Output) -> Result) -> AnyPublisher<Result, Failure> {
    let mapped = _Broadcast<Result>()
    mapped.connect = { [unowned mapped] in sink { mapped.send(transform($0)) } }
    return AnyPublisher(_signals: mapped)
  }
}
