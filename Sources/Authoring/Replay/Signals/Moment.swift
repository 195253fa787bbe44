import WhorlSignal

/// The values of some signals at one time. What is no simple function of signals is worked out at a row of moments.
struct Moment {
  /// Twice the rate of a recorded program's frames.
  private static let step: Double = Samples.frameLength / 2
  /// However brief a motion is, it gets this many steps.
  private static let fewestSteps: Double = 8
  /// Beyond this many steps in one stretch, the steps grow longer.
  private static let mostSteps: Double = 10_000
  /// Values that differ by less have not jumped.
  private static let leastJump: Double = 1e-7

  let time: Double
  let values: [Double]
  /// The time of the moment before. Nil at the start, and where the values have jumped.
  let since: Double?

  /// The first is at time 0. There are none while the signals rest.
  static func row(of signals: [Signal]) -> [Moment] {
    var row: [Moment] = []
    Signal.forEachStretch(of: signals) { pieces, start, end in
      let first = pieces.map { $0.value(at: start) }
      let continues = row.last?.values.elementsEqual(first) { abs($0 - $1) < leastJump } ?? false
      if !continues { row.append(Moment(time: start, values: first, since: nil)) }
      guard pieces.contains(where: { $0.curve != nil }) else { return }

      let count = min(max(((end - start) / step).rounded(.up), fewestSteps), mostSteps)
      var since = start
      for number in 1...Int(count) {
        let time = start + (end - start) * Double(number) / count
        row.append(Moment(time: time, values: pieces.map { $0.value(at: time) }, since: since))
        since = time
      }
    }
    return row
  }
}

extension [Moment] {
  /// The signal that has one of the values at each moment.
  func signal(taking values: [Double]) -> Signal {
    var samples = Samples(values[0])
    for (moment, value) in zip(self, values).dropFirst() {
      samples.move(to: value, at: moment.time, since: moment.since ?? moment.time)
    }
    return Signal(pieces: samples.finishedPieces())
  }
}
