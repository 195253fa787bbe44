// Turns exact signals into few eased keys. The work has three levels:
//
// 1. `Fitter`, here, cuts the signals into stretches without jumps. Where all components follow one curve, it fits that
//    curve once and reuses the result for every signal that follows it.
// 2. `Segmenter` cuts one stretch into segments, each as long as one easing can follow within the tolerance.
// 3. `EasingSolver` finds that easing for one segment, and `SegmentTarget` measures its error.

/// Keys for some signals, with what is known about their error.
package struct Fit: Sendable {
  package var keys: Keys
  /// The worst distance from the signals, sampled densely rather than proven.
  package var error: Double = 0.0
  /// The fastest that the keys move, in the norm's units a second. It tells what rounding their times costs.
  package var topSpeed: Double = 0.0
}

/// Fits signals with keys. One fitter serves a whole export, so that it can share fits and limit the number of keys.
package final class Fitter {
  package enum Refusal: Error, Equatable {
    case tooManyKeys(limit: Int)
    case tooMuchWork
  }

  package static let keyLimit: Int = 200_000
  /// The most work on samples of the motion, as `Curve` counts it. This much takes a few seconds.
  package static let workLimit: Int = 100_000_000

  /// Most tracks have no more keys than this.
  private static let usualKeyCount: Int = 18
  /// Values closer than this differ by rounding errors, and not by a jump.
  private static let smallestJump: Double = 1e-8
  /// A stretch may end on the value that follows it only if that leaves a fifth of the tolerance for its shape.
  private static let largestSnap: Double = 0.8

  private let isLinearOnly: Bool
  private let limit: Int
  private var keyCount: Int = 0
  private var work: Int = 0
  private var cache: SegmentationCache = .init()
  private var stretchCache: StretchCache = .init()

  /// - Parameter limit: The most keys that the fitter makes over its life.
  package init(linearOnly: Bool = false, limit: Int = Fitter.keyLimit) {
    isLinearOnly = linearOnly
    self.limit = limit
  }

  /// Keys within `tolerance` of the signals, which are the components of one value.
  ///
  /// Each jump is two keys at one time: `Keys.simplify()` removes what is not needed.
  /// - Parameter cuts: Rising times that no moving segment may cross.
  package func fit(
    _ signals: [Signal], tolerance: Double, norm: Norm = .largest, cuts: [Double] = []
  ) throws(Refusal) -> Fit {
    guard cuts.isEmpty, let repetition = Repetition(commonTo: signals) else {
      return try fit(signals, tolerance: tolerance, norm: norm, cuts: cuts, cutsRests: false)
    }

    // One cycle is fitted, and its keys are copied.
    let folded = signals.map { $0.folded(by: repetition) }
    let cycleEnds = [repetition.start, repetition.cycleEnd]
    var fit = try fit(folded, tolerance: tolerance, norm: norm, cuts: cycleEnds, cutsRests: true)
    let cycle = fit.keys.indices(ofCycleIn: repetition)
    try count(keys: (cycle.count - 1) * repetition.extraCycles)
    fit.keys = fit.keys.unfolded(by: repetition, cycle: cycle, smallestJump: Fitter.smallestJump)
    return fit
  }

  /// `cutsRests` says whether a cut gets a key even while nothing moves.
  private func fit(
    _ signals: [Signal], tolerance: Double, norm: Norm, cuts: [Double], cutsRests: Bool
  ) throws(Refusal) -> Fit {
    var fit = Fit(keys: Keys(dimension: signals.count))
    fit.keys.reserveCapacity(Fitter.usualKeyCount)

    try Signal.forEachStretch(of: signals) { pieces, start, end throws(Refusal) in
      var stretch = Stretch(pieces: pieces, start: start, end: end, norm: norm)
      if !cuts.isEmpty && (cutsRests || stretch.moves) {
        let laterCuts = cuts[cuts.partitionPoint { $0 > start + Signal.instant }...]
        for cut in laterCuts.prefix(while: { $0 < end - Signal.instant }) {
          let part = Stretch(pieces: pieces, start: stretch.start, end: cut, norm: norm)
          try add(part, of: signals, tolerance: tolerance, to: &fit)
          stretch = Stretch(pieces: pieces, start: cut, end: end, norm: norm)
        }
      }
      try add(stretch, of: signals, tolerance: tolerance, to: &fit)
    }
    return fit
  }

  private func count(keys count: Int) throws(Refusal) {
    keyCount += count
    guard keyCount <= limit else { throw .tooManyKeys(limit: limit) }
  }

  /// Whether one easing can carry all the signals at every moment.
  package static func moveTogether(_ signals: [Signal]) -> Bool {
    let signals = Repetition(commonTo: signals).map { cycle in signals.map { $0.folded(by: cycle) } } ?? signals
    var together = true
    Signal.forEachStretch(of: signals) { pieces, start, end in
      let stretch = Stretch(pieces: pieces, start: start, end: end, norm: .largest)
      if together && stretch.moves { together = stretch.leader != nil }
    }
    return together
  }

  /// Appends the keys for one stretch.
  private func add(_ stretch: Stretch, of signals: [Signal], tolerance: Double, to fit: inout Fit) throws(Refusal) {
    if needsKeyAtStart(of: stretch, after: fit.keys) {
      fit.keys.append(at: stretch.start) { stretch.pieces[$0].value(at: stretch.start) }
    }
    try count(keys: 1)

    guard stretch.moves else {
      if stretch.end < .infinity { fit.keys.append(at: stretch.end) { stretch.pieces[$0].base } }
      return
    }

    let plan = plan(for: stretch, of: signals, tolerance: tolerance)
    guard work <= Fitter.workLimit else { throw .tooMuchWork }
    // The stretch's first key is counted already, and a key for the rest after it must still fit.
    keyCount += plan.segmentation.segments.count - 1
    guard keyCount < limit else { throw .tooManyKeys(limit: limit) }
    fit.append(plan, for: stretch, of: signals)
  }

  /// The previous stretch's last key serves, unless the value jumps.
  private func needsKeyAtStart(of stretch: Stretch, after keys: Keys) -> Bool {
    guard !keys.isEmpty else { return true }
    let jump = stretch.distance(at: stretch.start) { keys.value(ofKey: keys.count - 1, component: $0) }
    return jump > Fitter.smallestJump
  }

  private func plan(for stretch: Stretch, of signals: [Signal], tolerance: Double) -> StretchPlan {
    guard let leader = stretch.leader, let curve = stretch.pieces[leader.component].curve else {
      return plan(forIndependent: stretch, tolerance: tolerance)
    }
    let piece = stretch.pieces[leader.component]
    let ownEnd = piece.value(at: stretch.end)
    let nextStart = signals[leader.component].value(at: stretch.end)

    // A spring snaps to its target by a hair. Ending on the value that follows saves the key of that jump, as long as
    // the jump is small and lies along the line of the motion.
    let jump = stretch.distance(at: stretch.end) { signals[$0].value(at: stretch.end) }
    let jumpAlongLine = abs(nextStart - ownEnd) * leader.scale / abs(piece.gain)
    let roundingError = 1e-9
    let absorbsJump = jump < tolerance * Fitter.largestSnap && jump < jumpAlongLine + roundingError

    let part = CurvePart(
      curve: curve, start: piece.clock(at: stretch.start), end: piece.clock(at: stretch.end),
      endValue: ((absorbsJump ? nextStart : ownEnd) - piece.base) / piece.gain)
    return StretchPlan(
      segmentation: segments(along: part, tolerance: tolerance / leader.scale),
      origin: piece.origin, rate: piece.rate, errorScale: leader.scale, absorbsJump: absorbsJump)
  }

  private func plan(forIndependent stretch: Stretch, tolerance: Double) -> StretchPlan {
    if let known = stretchCache.segmentation(of: stretch, tolerance: tolerance) {
      return StretchPlan(segmentation: known.segmentation, origin: known.delay)
    }
    let segmentation = segmenter(tolerance: tolerance).segments(along: stretch)
    work += segmentation.work
    stretchCache.insert(segmentation, of: stretch, tolerance: tolerance)
    return StretchPlan(segmentation: segmentation)
  }

  private func segments(along part: CurvePart, tolerance: Double) -> Segmentation {
    if !isLinearOnly {
      if let exactFit = part.curve.exactFit, part.isWholeEasing { return exactFit }
      // A part of such an easing is an easing too, which needs no search and so no cache.
      if part.curve.easing?.staysInUnitSquare == true { return segmenter(tolerance: tolerance).segments(along: part) }
    }
    if let known = cache.segmentation(of: part, tolerance: tolerance) { return known }

    let segmentation = segmenter(tolerance: tolerance).segments(along: part)
    work += segmentation.work
    cache.insert(segmentation, of: part, tolerance: tolerance)
    return segmentation
  }

  private func segmenter(tolerance: Double) -> Segmenter {
    Segmenter(
      tolerance: tolerance, isLinearOnly: isLinearOnly, limit: limit - keyCount,
      workLimit: Fitter.workLimit - work)
  }
}

/// The segments for one stretch, and how to convert them from their curve's units to the signals'.
private struct StretchPlan {
  let segmentation: Segmentation
  /// The clock of the segments' ends, as in `Piece`.
  var origin: Double = 0.0
  var rate: Double = 1.0
  /// The distance in the signals' value for each unit of the segmentation's error.
  var errorScale: Double = 1.0
  /// Whether the last key takes the value that follows the stretch, instead of the stretch's own last value.
  var absorbsJump: Bool = false
}

extension Fit {
  /// Appends a key at the end of each segment. The key at the stretch's start is already there.
  fileprivate mutating func append(_ plan: StretchPlan, for stretch: Stretch, of signals: [Signal]) {
    error = max(error, plan.segmentation.error * plan.errorScale)

    for (number, segment) in plan.segmentation.segments.enumerated() {
      let previous = keys.count - 1
      let isLast = number == plan.segmentation.segments.count - 1
      let time = isLast ? stretch.end : plan.origin + segment.end / plan.rate

      keys[previous].departure = segment.departure
      if isLast && plan.absorbsJump {
        keys.append(at: time) { signals[$0].value(at: time) }
      } else {
        keys.append(at: time) { stretch.pieces[$0].value(at: time) }
      }

      let distance = keys.distance(previous, previous + 1, norm: stretch.norm)
      let duration = max(time - keys[previous].time, Segment.shortestLength)
      topSpeed = max(topSpeed, distance * segment.steepestSlope / duration)
    }
  }
}
