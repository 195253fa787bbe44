extension Publisher {
  public func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable { _signals.subscribe(receiveValue) }

  public func assign<Root>(to keyPath: ReferenceWritableKeyPath<Root, Output>, on object: Root) -> AnyCancellable {
    sink { object[keyPath: keyPath] = $0 }
  }

  public func eraseToAnyPublisher() -> AnyPublisher<Output, Failure> { AnyPublisher(_signals: _signals) }

  public func receive(on runLoop: RunLoop) -> AnyPublisher<Output, Failure> { receive(on: _VirtualQueue.main) }

  public func receive(on queue: _VirtualQueue) -> AnyPublisher<Output, Failure> {
    passing { value, send in queue.async { send(value) } }
  }

  public func map<Result>(_ transform: @escaping (Output) -> Result) -> AnyPublisher<Result, Failure> {
    passing { value, send in send(transform(value)) }
  }

  public func filter(_ isIncluded: @escaping (Output) -> Bool) -> AnyPublisher<Output, Failure> {
    passing { value, send in if isIncluded(value) { send(value) } }
  }

  public func scan<Result>(_ initial: Result, _ next: @escaping (Result, Output) -> Result) -> AnyPublisher<
    Result, Failure
  > {
    var result = initial
    return map { value in
      result = next(result, value)
      return result
    }
  }

  public func dropFirst(_ count: Int = 1) -> AnyPublisher<Output, Failure> {
    var seen = 0
    return filter { _ in
      seen += 1
      return seen > count
    }
  }

  /// A publisher that gets each of this one's values, with a function for sending its own.
  private func passing<Result>(
    _ handle: @escaping (Output, _ send: @escaping (Result) -> Void) -> Void
  ) -> AnyPublisher<Result, Failure> {
    let signals = _Broadcast<Result>()
    signals.connect = { [unowned signals] in
      let send = signals.send
      return sink { handle($0, send) }
    }
    return AnyPublisher(_signals: signals)
  }
}
