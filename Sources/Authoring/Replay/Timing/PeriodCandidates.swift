import WhorlComposition
import WhorlGeometry
import WhorlRecording
import WhorlSignal
import WhorlSupport

/// The times after which a recording's picture might repeat.
///
/// If the picture repeats, then so does each thing in it. So the period is among the times since the last event
/// happened before, or since any one sampled number last had its value.
struct PeriodCandidates {
  /// A sampled number, and the amount by which it may differ and still look the same, such as a full turn.
  private struct SampledNumber {
    let signal: Signal
    var cycle: Double?
  }

  /// No screen could show a shorter cycle.
  private static let shortestPeriod: Double = 0.02
  /// One number is enough unless it rests at the end or never repeats, though the picture does.
  private static let mostNumbers: Int = 6
  /// A number's value is taken from one of this many frames before the end.
  private static let referenceFrames: Int = 90
  /// A period that was found by interpolation is taken to be whole milliseconds if it is this close to them.
  private static let roundingDistance: Double = 5e-5
  private static let mostLevels: Double = 200

  let trial: Trial
  /// The last time that can be looked at.
  let end: Double

  /// In rising order.
  var all: [Double] {
    let numbers = numbers
    let lags = Self.lags(among: trial.activity.events) + endlessMultiples + numbers.flatMap(lags(of:))
    return lags.filter { $0 >= Self.shortestPeriod }.distinctTimes
  }

  private static func lags(among times: [Double]) -> [Double] {
    times.dropLast().map { times[times.count - 1] - $0 }
  }

  private var endlessMultiples: [Double] {
    guard let loop = try? SeamlessLoop(of: trial.activity.endlessMotions, restTime: 0) else { return [] }
    return Array(stride(from: loop.period, to: end, by: max(loop.period, Self.shortestPeriod)))
  }

  private var numbers: [SampledNumber] {
    let paths = trial.activity.sampledPaths.thinned(to: Self.mostNumbers)
    let all =
      trial.activity.sampledTracks.flatMap(numbers(in:))
      + paths.map { SampledNumber(signal: trial.recording.pathTracks[$0].fingerprint) }
    return all.filter { $0.signal.restTime > end / 2 }.thinned(to: Self.mostNumbers)
  }

  private func numbers(in use: TrackUse) -> [SampledNumber] {
    let signals = trial.played[use.id].signals
    var numbers = signals.map { SampledNumber(signal: $0) }
    switch use.meaning {
    case .angle:
      numbers[0].cycle = 360
    case .gradientAngles:
      numbers[2].cycle = 360
    case .strokeMeasures:
      let dashes = Dashes(repeating: Array(signals.dropFirst(2)), offset: 0)
      numbers[1].cycle = dashes?.value(at: end).lengths.reduce(0, +)
    case .other:
      break
    }
    return numbers
  }

  /// How long before some late moment the number had the same value and went the same way.
  private func lags(of number: SampledNumber) -> [Double] {
    let pieces = number.signal.pieces(from: 0, to: end)
    guard let (reference, slope) = steepestMoment(of: pieces) else {
      return Self.lags(among: pieces.dropFirst().map(\.start)).map(Self.rounded)
    }

    let value = number.signal.value(at: reference)
    var lags: [Double] = []
    for (piece, pieceEnd) in zip(pieces, pieces.dropFirst().map(\.start) + [end]) where piece.curve != nil {
      piece.forEachRun(until: pieceEnd) { from, to in
        let first = piece.value(at: from)
        let last = piece.value(at: to)
        guard (last - first) * slope > 0 else { return }
        for level in Self.levels(like: value, every: number.cycle, in: min(first, last)...max(first, last)) {
          lags.append(Self.rounded(reference - piece.crossing(of: level, from: from, to: to)))
        }
      }
    }
    return lags
  }

  /// Where the number moves fastest, its value tells the time best. Nil if it only jumps near the end.
  private func steepestMoment(of pieces: [Piece]) -> (time: Double, slope: Double)? {
    let step = Samples.frameLength
    let moments = (1...Self.referenceFrames).compactMap { frame -> (time: Double, slope: Double)? in
      let time = end - Double(frame) * step
      let index = pieces.index(at: time - step)
      guard pieces[index].curve != nil && pieces.index(at: time + step) == index else { return nil }
      return (time, pieces[index].value(at: time + step) - pieces[index].value(at: time - step))
    }
    return moments.max { abs($0.slope) < abs($1.slope) }
  }

  private static func levels(like value: Double, every cycle: Double?, in range: ClosedRange<Double>) -> [Double] {
    guard let cycle, (range.upperBound - range.lowerBound) / cycle < mostLevels else {
      return range.contains(value) ? [value] : []
    }
    let lowest = value + ((range.lowerBound - value) / cycle).rounded(.up) * cycle
    return Array(stride(from: lowest, through: range.upperBound, by: cycle))
  }

  private static func rounded(_ period: Double) -> Double {
    let rounded = period.rounded(decimals: 3)
    return abs(rounded - period) < roundingDistance ? rounded : period
  }
}

extension PathTrack {
  /// One number that moves when the path does. The points have uneven weights, so that a wave does not cancel out.
  fileprivate var fingerprint: Signal {
    func number(for path: Path) -> Double {
      let direction = Point(0.6, 0.8)
      return path.contours.flatMap(\.points).enumerated().reduce(0) {
        $0 + $1.element.dot(direction) / Double($1.offset + 1)
      }
    }

    var samples = Samples(number(for: initial))
    for change in changes {
      samples.move(to: number(for: change.path), at: change.time, since: change.since ?? change.time)
    }
    return Signal(pieces: samples.finishedPieces())
  }
}
