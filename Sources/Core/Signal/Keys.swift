/// How a value travels from one key to the next.
package enum Departure: Hashable, Sendable {
  case hold
  case linear
  /// All four numbers lie within 0 to 1.
  case eased(Easing)

  init(_ easing: Easing) { self = easing.isLinear ? .linear : .eased(easing) }
}

package struct Key: Hashable, Sendable {
  package var time: Double
  package var departure: Departure

  package init(time: Double, departure: Departure) {
    self.time = time
    self.departure = departure
  }
}

/// How the errors in a value's components add up.
@usableFromInline package enum Norm: Sendable {
  /// For points.
  case euclidean
  /// For scales, sizes and colours.
  case largest
  /// For the weights of blended paths.
  case sum

  @inlinable package func measure(count: Int, _ component: (Int) -> Double) -> Double {
    var total: Double = 0
    for index in 0..<count {
      let size: Double = abs(component(index))
      total = self == .largest ? max(total, size) : total + (self == .sum ? size : size * size)
    }
    return self == .euclidean ? total.squareRoot() : total
  }
}

/// Keys that follow a signal of one or more components. Outside them, the nearest holds.
package struct Keys: Hashable, Sendable {
  package let dimension: Int
  /// Times never fall, and two at one time make a jump. The last key's departure is `.linear` and means nothing.
  package var keys: [Key] = []
  /// `dimension` numbers for each key.
  package var values: [Double] = []

  package init(dimension: Int) { self.dimension = dimension }

  package func value(ofKey index: Int) -> ArraySlice<Double> { values[index * dimension..<(index + 1) * dimension] }

  package func distance(_ a: Int, _ b: Int, norm: Norm = .largest) -> Double {
    norm.measure(count: dimension) { values[a * dimension + $0] - values[b * dimension + $0] }
  }

  /// Whether the value stays as it is from this key to the next.
  package func isFlat(after index: Int) -> Bool { distance(index, index + 1) < 1e-10 }

  /// Whether the value changes by jumps alone.
  package var isDiscrete: Bool {
    (0..<max(0, keys.count - 1)).allSatisfy { keys[$0].departure == .hold || isFlat(after: $0) }
  }

  package mutating func append(_ key: Key, value: some Sequence<Double>) {
    keys.append(key)
    values.append(contentsOf: value)
  }

  /// One component's value. Of two keys at one time, the later holds.
  package func value(at time: Double, component: Int) -> Double {
    let index: Int = max(0, keys.partitionPoint { $0.time > time } - 1)
    let (key, from): (Key, Double) = (keys[index], values[index * dimension + component])
    guard index + 1 < keys.count && time > key.time && key.departure != .hold else { return from }
    let x: Double = (time - key.time) / (keys[index + 1].time - key.time)
    let progress: Double = if case .eased(let easing) = key.departure { easing.value(at: x) } else { x }
    return from + (values[(index + 1) * dimension + component] - from) * progress
  }

  /// One component as a signal.
  package func signal(_ component: Int) -> Signal {
    var pieces: [Piece] = [Piece(at: 0, holding: values[component])]
    for (index, key) in keys.enumerated() {
      let from: Double = values[index * dimension + component]
      guard index + 1 < keys.count, keys[index + 1].time > key.time, key.departure != .hold else {
        pieces.append(Piece(at: key.time, holding: from))
        continue
      }
      let curve: Curve = if case .eased(let easing) = key.departure { Curve(easing) } else { .linear }
      let gain: Double = values[(index + 1) * dimension + component] - from
      pieces.append(
        Piece(at: key.time, base: from, gain: gain, curve: curve, rate: 1 / (keys[index + 1].time - key.time)))
    }
    return Signal(pieces: pieces)
  }

  /// Drops the keys that say nothing: those inside a rest, and the first of a jump that ends one.
  package mutating func simplify() {
    var (kept, leavesAtRest): (Int, Bool) = (0, true)
    for index in keys.indices {
      var key: Key = keys[index]
      let (isLast, arrivesAtRest): (Bool, Bool) = (index + 1 == keys.count, leavesAtRest)
      leavesAtRest = isLast || isFlat(after: index)
      let jumps: Bool = !leavesAtRest && (key.departure == .hold || keys[index + 1].time == key.time)
      if arrivesAtRest && leavesAtRest && !(isLast && kept == 0) { continue }
      if arrivesAtRest && jumps && kept > 0 {
        keys[kept - 1].departure = .hold
        continue
      }
      if leavesAtRest { key.departure = .linear }
      if jumps { key = Key(time: kept == 0 ? 0 : key.time, departure: .hold) }
      keys[kept] = key
      for component in 0..<dimension where kept < index {
        values[kept * dimension + component] = values[index * dimension + component]
      }
      kept += 1
    }
    guard kept < keys.count else { return }
    keys.removeLast(keys.count - kept)
    values.removeLast(values.count - kept * dimension)
  }
}
