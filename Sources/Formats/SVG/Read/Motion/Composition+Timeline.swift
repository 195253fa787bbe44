import WhorlComposition
import WhorlSignal
import WhorlSupport

/// An SVG file states no duration, so that is found from its signals.
extension Composition {
  /// A file may last this many seconds, as a scene may.
  private static let longestDuration: Double = 86_400
  /// The most stretches between keys that the whole duration may have, with every cycle played out.
  private static let playedPieceLimit: Int = 10 * MotionLedger.pieceLimit
  /// A seam may miss a period by this part of it without being seen, as when 0.3333 s is written for a third.
  private static let unseenMiss: Double = 1e-3

  /// Sets the duration, the loop, the markers and the poster. Returns what there is to say about them.
  mutating func findTimeline(ledger: MotionLedger, root: XMLTag) throws(Diagnostic) -> [Diagnostic] {
    layers = layers.map { $0.mapSignals(\.repeatingAsEarlyAsPossible) }
    let courses = layers.flatMap(\.signals).filter(\.isAnimated).map { signal in
      // Motion that goes on after all animations have settled is a sum or a product of periods with no common one.
      let wanders = signal.repetition == nil && signal.restTime > ledger.settlingTime + Signal.instant
      return wanders ? Course.wanders(from: 0) : Course(of: signal)
    }

    let course = Course(combining: courses)
    var findings: [Diagnostic] = []
    switch course {
    case .rests(let end):
      metadata.duration = end
    case .repeats:
      metadata.duration = course.end
    case .wanders(let start):
      let (length, miss) = Self.leastJarringLoop(of: courses)
      metadata.duration = start + length
      if miss > Self.unseenMiss { findings.append(.seam(at: metadata.duration, in: ledger.wanderer ?? root)) }
    }
    guard metadata.duration <= Self.longestDuration else {
      throw (ledger.lastToSettle ?? root).error(
        "the animation lasts beyond the duration limit of \(Self.longestDuration.plain) s",
        hint: "check the units of its times")
    }

    let isEndless = course.period != nil || course.isWandering
    if isEndless { try loop(from: course.start, root: root) }
    if isEndless && course.start > 0 { findings.append(.intro(lasting: course.start, at: ledger.lastToSettle ?? root)) }
    metadata.poster = PosterSearch(in: self).time(preferring: isEndless ? course.start : metadata.duration)
    return findings
  }

  private mutating func loop(from start: Double, root: XMLTag) throws(Diagnostic) {
    let end = metadata.duration
    metadata.loop = .forever
    if start > 0 {
      metadata.markers = [
        Marker(name: "intro", time: 0, duration: start), Marker(name: "loop", time: start, duration: end - start),
      ]
    }

    var pieceCount = 0
    layers = layers.map { layer in
      layer.mapSignals { signal in
        guard signal.repetition != nil else { return signal }
        let course = Course(of: signal)
        let lasting = course.signal(of: signal.pieces(from: 0, to: course.end), until: end)
        pieceCount += lasting.pieceCount
        return lasting
      }
    }
    guard pieceCount <= Self.playedPieceLimit else { throw MotionLedger.tooManyPieces(at: root) }
  }

  /// Of the multiples of the longest period that fit in the longest loop, the one that the other periods miss least.
  /// The miss is a fraction of a period.
  private static func leastJarringLoop(of courses: [Course]) -> (length: Double, miss: Double) {
    let periods = Set(courses.compactMap(\.period))
    guard let longest = periods.max(), !courses.contains(where: \.isWandering) else { return (Course.longestLoop, 1) }

    let loops = (1...max(Int(Course.longestLoop / longest), 1)).map { rounds in
      let length = Double(rounds) * longest
      return (length: length, miss: periods.reduce(0) { max($0, abs(length.remainder(dividingBy: $1)) / $1) })
    }
    return loops.first { $0.miss <= unseenMiss } ?? loops.min { $0.miss < $1.miss } ?? (longest, 1)
  }
}

extension Diagnostic {
  fileprivate static func intro(lasting seconds: Double, at tag: XMLTag) -> Diagnostic {
    .note(
      "the motion repeats only after an intro of \(seconds.plain) s, which a loop of the whole file plays again",
      at: tag.location, hint: "play the marker 'loop', or leave the intro out with --loop seamless")
  }

  fileprivate static func seam(at seconds: Double, in tag: XMLTag) -> Diagnostic {
    .warning(
      "the motion does not repeat within \(Course.longestLoop.plain) s, so it jumps back to its start after "
        + "\(seconds.plain) s",
      at: tag.location, hint: "make the periods multiples of one another")
  }
}

extension Signal {
  /// Values that are meant to be the same agree to this part of their size.
  private static let sameValueTolerance: Double = 1e-7

  /// The same motion, with as much of its lead-in taken for a part of its cycle as is like that.
  fileprivate var repeatingAsEarlyAsPossible: Signal {
    guard let repetition, repetition.start > 0 else { return self }
    let period = repetition.period
    let tolerance = Self.sameValueTolerance * (1 + peak)

    // Between two of these times, neither the lead-in nor the motion one period later starts a new piece.
    let early = pieces(from: 0, to: repetition.start).map(\.start)
    let late = pieces(from: period, to: repetition.start + period).map { max($0.start - period, 0) }

    var start = repetition.start
    for time in (early + late).sorted().reversed() {
      // The samples are off centre, because all symmetric easings agree in the middle.
      let samples = start - time > 4 * Self.instant ? [0.13, 0.46, 0.89].map { time + (start - time) * $0 } : []
      guard samples.allSatisfy({ abs(value(at: $0) - value(at: $0 + period)) <= tolerance }) else { break }
      start = time
    }
    return Course.repeats(from: start, period: period).signal(of: pieces(from: 0, to: start + period))
  }
}
