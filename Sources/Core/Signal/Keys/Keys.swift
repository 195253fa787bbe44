/// The keys of a value with one or more components. Before the first key and after the last, the nearest one holds.
///
/// As a collection, it has each key's time and departure. Times never fall, and two keys at one time make a jump.
/// The last key's departure is `.linear` and means nothing.
package struct Keys: Hashable, Sendable {
  /// The number of components in a value.
  package let dimension: Int
  /// `dimension` numbers for each key, in one array so that a track takes two allocations however long it is.
  package var values: [Double] = []

  var storage: [Key] = []

  /// Values closer than this differ only by rounding errors.
  private static let flatTolerance: Double = 1e-10

  package init(dimension: Int) {
    self.dimension = dimension
  }

  package mutating func reserveCapacity(_ count: Int) {
    storage.reserveCapacity(count)
    values.reserveCapacity(count * dimension)
  }

  package mutating func append(_ key: Key, value: some Sequence<Double>) {
    storage.append(key)
    values.append(contentsOf: value)
  }

  /// Appends a key that departs linearly, with the components that a function gives.
  mutating func append(at time: Double, component: (Int) -> Double) {
    storage.append(Key(time: time, departure: .linear))
    for index in 0..<dimension { values.append(component(index)) }
  }

  package func value(ofKey index: Int) -> ArraySlice<Double> { values[index * dimension..<(index + 1) * dimension] }

  package func value(ofKey index: Int, component: Int) -> Double { values[index * dimension + component] }

  /// The index of the last key that is not after `time`, or 0 if all are.
  package func index(at time: Double) -> Int { Swift.max(0, storage.partitionPoint { $0.time > time } - 1) }

  /// One component's value. Of two keys at one time, the later holds.
  package func value(at time: Double, component: Int) -> Double {
    let index = index(at: time)
    let key = self[index]
    let from = value(ofKey: index, component: component)
    guard index + 1 < count, time > key.time, key.departure != .hold else { return from }

    let elapsed = (time - key.time) / (self[index + 1].time - key.time)
    let progress = if case .eased(let easing) = key.departure { easing.value(at: elapsed) } else { elapsed }
    return from + (value(ofKey: index + 1, component: component) - from) * progress
  }

  /// How far apart the values of two keys are.
  package func distance(_ first: Int, _ second: Int, norm: Norm = .largest) -> Double {
    norm.measure(count: dimension) { value(ofKey: first, component: $0) - value(ofKey: second, component: $0) }
  }

  /// Whether the value stays as it is from this key to the next.
  package func isFlat(after index: Int) -> Bool { distance(index, index + 1) < Keys.flatTolerance }

  /// Whether the value changes by jumps alone.
  package var isDiscrete: Bool { indices.dropLast().allSatisfy { self[$0].departure == .hold || isFlat(after: $0) } }

  /// Drops the keys that say nothing: those inside a rest, and the first of a jump that ends a rest.
  package mutating func simplify() {
    var keptCount = 0
    var leavesAtRest = true

    for index in indices {
      var key = self[index]
      let isLast = index + 1 == count
      let arrivesAtRest = leavesAtRest
      leavesAtRest = isLast || isFlat(after: index)
      let jumps = !leavesAtRest && (key.departure == .hold || self[index + 1].time == key.time)

      let isOnlyKeyLeft = isLast && keptCount == 0
      if arrivesAtRest && leavesAtRest && !isOnlyKeyLeft { continue }

      // The key at the start of the rest can hold until the jump instead.
      if arrivesAtRest && jumps && keptCount > 0 {
        self[keptCount - 1].departure = .hold
        continue
      }

      if leavesAtRest { key.departure = .linear }
      if jumps { key = Key(time: keptCount == 0 ? 0 : key.time, departure: .hold) }
      self[keptCount] = key
      copyValue(from: index, to: keptCount)
      keptCount += 1
    }

    guard keptCount < count else { return }
    storage.removeLast(count - keptCount)
    values.removeLast(values.count - keptCount * dimension)
  }

  private mutating func copyValue(from source: Int, to destination: Int) {
    guard source != destination else { return }
    for component in 0..<dimension {
      values[destination * dimension + component] = value(ofKey: source, component: component)
    }
  }
}

extension Keys: RandomAccessCollection {
  package var startIndex: Int { 0 }
  package var endIndex: Int { storage.count }

  package subscript(index: Int) -> Key {
    get { storage[index] }
    set { storage[index] = newValue }
  }
}
