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

  /// A view that reads this runs again after each value.
  let sendCount: Cell<Int> = .init(0)

  private var receivers: [(id: Int, receive: (Value) -> Void)] = []
  private var receiverCount: Int = 0
  private var connection: (any Cancellable)?

  func send(_ value: Value) {
    sendCount.value += 1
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

public final class CurrentValueSubject<Output, Failure: Error>: Publisher {
  public let _signals: _Broadcast<Output> = .init()
  public var value: Output {
    didSet { _signals.send(value) }
  }

  public init(_ value: Output) {
    self.value = value
    _signals.currentValue = { [unowned self] in self.value }
  }

  public func send(_ value: Output) { self.value = value }
}
