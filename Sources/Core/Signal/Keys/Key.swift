/// The time of one key, and how the value leaves it. `Keys` holds the values.
package struct Key: Hashable, Sendable {
  package var time: Double
  package var departure: Departure

  package init(time: Double, departure: Departure) {
    self.time = time
    self.departure = departure
  }
}

/// How a value travels from one key to the next.
package enum Departure: Hashable, Sendable {
  /// The value stays, and jumps at the next key.
  case hold
  case linear
  /// All four numbers of the easing lie within 0 to 1.
  case eased(Easing)

  init(_ easing: Easing) {
    self = easing.isLinear ? .linear : .eased(easing)
  }
}
