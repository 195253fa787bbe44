import WhorlSignal
import WhorlSupport

/// The stretch of a recording that is drawn. One of no length is a still picture.
struct Window: Equatable {
  var start: Double
  var end: Double
  /// A jump at the very end of an endless loop belongs to the next round.
  var showsEnd: Bool = true

  /// Without the rounding error of the difference.
  var duration: Double { (end - start).rounded(decimals: Double.maximumDecimals) }

  /// The signal's part in the window, on a clock that starts with the window.
  func part(of signal: Signal) -> Signal {
    guard end > start else { return Signal(signal.value(at: start)) }
    return signal.stopped(at: end, inclusive: showsEnd).delayed(by: -start)
  }
}
