/// A value that views follow: whoever reads it during a `body` runs again once it changes.
final class Cell<Value> {
  private var stored: Value
  private var readers: [ObjectIdentifier: Reader] = [:]
  private let ignoresEqualValues: Bool

  init(_ value: Value, ignoresEqualValues: Bool = true) {
    stored = value
    self.ignoresEqualValues = ignoresEqualValues
  }

  var value: Value {
    get {
      if let reader = Reader.current { readers[ObjectIdentifier(reader)] = reader }
      return stored
    }
    set {
      let isUnchanged = ignoresEqualValues && (stored as? any Equatable)?.equals(newValue) == true
      stored = newValue
      guard !isUnchanged else { return }
      for reader in readers.values { reader.invalidate() }
      readers = [:]
    }
  }
}

/// Something that was computed from state.
class Reader: @unchecked Sendable {
  /// The one that is being computed.
  fileprivate static var current: Reader?

  fileprivate var isStale: Bool = false

  fileprivate func invalidate() {
    isStale = true
    Stage.current.invalidate()
  }
}

/// The result of a closure of the user's, which runs again only when SwiftUI would run it. That matters for a closure
/// that draws random numbers.
final class Memo<Value>: Reader, @unchecked Sendable {
  private var known: Value?

  /// - Parameter hasNewInputs: Whether something other than state calls for a new result.
  func value(hasNewInputs: Bool, at site: Site, _ compute: () -> Value) -> (value: Value, isNew: Bool) {
    if let known, !hasNewInputs && (!isStale || site.isLeaving) { return (known, false) }

    isStale = false
    let outer = Reader.current
    Reader.current = self
    defer { Reader.current = outer }

    let value = withObservationTracking(compute) { [weak self] in self?.invalidate() }
    known = value
    return (value, true)
  }
}

extension Site {
  /// The elements of the view that `content` makes from `input`.
  func elements(for input: some Equatable, _ content: () -> any View) -> [Element] {
    elements(hasNewInputs: notice(input) || isFresh, content)
  }

  func elements(hasNewInputs: Bool, _ content: () -> any View) -> [Element] {
    let (view, isNew) = node.memory(Memo<any View>()).value(hasNewInputs: hasNewInputs, at: self, content)
    var inner = self
    inner.isFresh = isNew
    return inner.elements(of: view)
  }

  /// Whether the value differs from that of the last pass. In the first pass it does not.
  func notice<Value: Equatable>(_ value: Value) -> Bool {
    let last = node.memory(LastValue(value))
    defer { last.value = value }
    return last.value != value
  }
}

/// A type of its own, so that it cannot be mistaken for something else that the node remembers.
private final class LastValue<Value>: Remembered<Value> {}

extension Equatable {
  func equals(_ other: Any) -> Bool { self == other as? Self }
}
