import WhorlSignal

extension Signal {
  /// How many whole things are ever begun when the signal counts them: 3 for a signal that reaches 2.5 laps.
  var mostBegun: Int {
    // A signal that lands on 2 may pass it by a rounding error, which must not begin a third.
    let tolerance = 1e-9
    return Int((peak - tolerance).rounded(.up))
  }
}
