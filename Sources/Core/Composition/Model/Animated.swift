import WhorlSignal

/// A part of the model that holds signals.
///
/// `mapSignals` is the one walk that knows where they are: cutting motion off, freezing a frame and comparing two
/// pictures are all built on it. A test finds the signals by reflection, and fails if the walk misses one.
package protocol Animated {
  /// A copy with each signal replaced. The order of the calls is always the same.
  func mapSignals(_ transform: (Signal) -> Signal) -> Self
}

extension Animated {
  package var signals: [Signal] {
    var signals: [Signal] = []
    _ = mapSignals { signal in
      signals.append(signal)
      return signal
    }
    return signals
  }

  package func allSignals(satisfy test: (Signal) -> Bool) -> Bool {
    var allPass = true
    _ = mapSignals { signal in
      allPass = allPass && test(signal)
      return signal
    }
    return allPass
  }

  /// Whether any of its signals changes.
  package var isAnimated: Bool { !allSignals { !$0.isAnimated } }
}
