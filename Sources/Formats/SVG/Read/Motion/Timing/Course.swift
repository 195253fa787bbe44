import WhorlSignal

/// How a motion goes on in the long run. Times are seconds.
enum Course: Equatable {
  case rests(from: Double)
  case repeats(from: Double, period: Double)
  /// The motion never ends, and does not repeat within `longestLoop`.
  case wanders(from: Double)

  /// A common period may be this long, or as long as one of the periods themselves.
  static let longestLoop: Double = 60
  /// Signals hold their periods for three of the longest loops, so that any two of them can find their common one.
  private static let storedLoops: Double = 3.5
  /// Periods that agree this closely are equal but for rounding errors.
  private static let periodTolerance: Double = 1e-9
  private static let sampleCount: Int = 32

  /// The course of several motions that change one thing.
  init(combining courses: [Course]) {
    let start = courses.reduce(0) { max($0, $1.start) }
    let periods = courses.compactMap(\.period)
    guard !courses.contains(where: \.isWandering) else {
      self = .wanders(from: start)
      return
    }
    guard let longest = periods.max() else {
      self = .rests(from: start)
      return
    }
    let period = periods.commonMultiple(atMost: max(Self.longestLoop, longest), within: Self.periodTolerance)
    self = period.map { .repeats(from: start, period: $0) } ?? .wanders(from: start)
  }

  /// The course of a signal that `signal(of:)` has made, or that was computed from such signals.
  init(of signal: Signal) {
    self = signal.repetition.map { .repeats(from: $0.start, period: $0.period) } ?? .rests(from: signal.restTime)
  }

  /// Some times that are spread over all that the signals do.
  static func sampleTimes(of signals: [Signal]) -> [Double] {
    guard signals.contains(where: \.isAnimated) else { return [0] }
    let end = Course(combining: signals.map(Course.init(of:))).end
    // Samples that are a golden ratio apart fall in step with no period.
    let goldenRatio = 0.618_033_988_75
    return (0..<sampleCount).map { end * (Double($0) * goldenRatio).truncatingRemainder(dividingBy: 1) } + [end]
  }

  var start: Double {
    switch self {
    case .rests(let start), .repeats(let start, _), .wanders(let start): start
    }
  }

  var period: Double? {
    if case .repeats(_, let period) = self { period } else { nil }
  }

  var isWandering: Bool {
    if case .wanders = self { true } else { false }
  }

  /// How far the motion has to be worked out for all of it to be known. A rest is known after any time at all.
  var end: Double {
    switch self {
    case .rests(let start): start + 1
    case .repeats(let start, let period): start + period
    case .wanders(let start): start + Self.longestLoop
    }
  }

  /// The same course with its first cycle taken for a part of the lead-in.
  var oneCycleLater: Course {
    period.map { .repeats(from: start + $0, period: $0) } ?? self
  }

  /// The signal of pieces that run from 0 to `end`. A period is kept at least until the time `horizon`.
  func signal(of pieces: [Piece], until horizon: Double? = nil) -> Signal {
    guard let period else {
      return Signal(pieces: pieces + [Piece(at: end, holding: pieces[pieces.count - 1].value(at: end))])
    }

    let restart = pieces[pieces.index(at: start)].value(at: start)
    let cycle = Signal(pieces: pieces + [Piece(at: end, holding: restart)])
    let least = horizon ?? start + Self.storedLoops * max(Self.longestLoop, period)
    let repetition = Repetition(start: start, period: period, until: max(least, end) + period)
    return repetition.map(cycle.unfolded) ?? cycle
  }
}

extension Signal {
  /// Any function of time that changes only as the signals do, and jumps only where they do.
  static func following(_ signals: [Signal], sample: @escaping @Sendable (Double) -> Double) -> Signal {
    // The function is taken to turn back at most this often while each signal follows one curve.
    let turnsPerStretch = 16.0
    let course = Course(combining: signals.map(Course.init(of:)))
    let played = signals.map { Course.rests(from: course.end).signal(of: $0.pieces(from: 0, to: course.end)) }

    var result: [Piece] = []
    forEachStretch(of: played) { pieces, start, end in
      guard start < course.end - instant else { return }
      guard pieces.contains(where: { $0.curve != nil }) else {
        return result.append(Piece(at: start, holding: sample(start)))
      }
      let end = min(end, course.end)
      let beforeJump = max(start, end - 10 * instant)
      result.append(
        Piece(from: start, to: end, resolution: (end - start) / turnsPerStretch, cost: pieces.count * Curve.usualCost) {
          sample(min(max($0, start), beforeJump))
        })
    }
    return course.signal(of: result)
  }
}
