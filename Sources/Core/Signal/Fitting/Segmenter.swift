// Cuts continuous motion into segments.
//
// The method is greedy. From the last key, it searches for the longest segment that one easing can follow within the
// tolerance, puts a key there, and goes on. The search works with quick estimates of the error. The segment that it
// settles on then has its handles rounded and its error measured properly, and is searched for again if that fails.
//
// An easing inside the unit square cannot turn back, so a curve also gets a key wherever it turns noticeably.

/// Cuts motion into segments, for one tolerance.
struct Segmenter {
  let tolerance: Double
  let isLinearOnly: Bool
  /// The work stops just beyond this many segments, as the fitter will then give up.
  let limit: Int
  /// And likewise just beyond this much sampling.
  let workLimit: Int

  /// The search aims at this fraction of the tolerance, which leaves a little for rounding the handles.
  private static let usualAim: Double = 0.98
  /// When the measured error proves an estimate too low, the aim is lowered by this factor, as far as `lowestAim`.
  private static let aimReduction: Double = 0.8
  private static let lowestAim: Double = 0.01

  /// A turn gets no key if the swing to it or from it is below this fraction of the tolerance.
  private static let smallestSwing: Double = 0.9
  /// A segment whose ends are this many times closer than the tolerance has no progress for an easing to shape.
  private static let negligibleTravelDivisor: Double = 100.0
  /// The solver may stop once its residual is within this fraction of the tolerance.
  private static let solverAim: Double = 0.5

  /// Follows one curve, on its own clock and in its own units.
  func segments(along part: CurvePart) -> Segmentation {
    func target(from start: Double, to end: Double) -> CurveTarget { CurveTarget(part, from: start, to: end) }
    let exactEasing = part.exactEasing

    var result = Segmentation()
    var start = part.start
    for end in keyTimes(of: part) {
      // A part of a Bézier easing is a Bézier easing, so it needs rounding at most.
      if let easing = exactEasing?.part(from: start, to: end), easing.isLinear || !isLinearOnly {
        let isWritable = easing.isLinear || (easing == exactEasing && easing.hasFewDecimals)
        let fit = isWritable ? EasingFit(easing: easing, error: 0) : finish(easing, for: target(from: start, to: end))
        result.segments.append(Segment(end: end, easing: fit.easing))
        result.error = max(result.error, fit.error)
      } else {
        extend(&result, from: start, to: end, target: target)
      }
      start = end
    }
    return result
  }

  /// Follows components that move independently, with one easing for all. Each segment runs along its chord.
  func segments(along stretch: Stretch) -> Segmentation {
    let components = MovingComponents(of: stretch)
    var result = Segmentation()
    extend(&result, from: stretch.start, to: stretch.end) { ChordTarget(components, from: $0, to: $1) }
    return result
  }

  /// The turns that need a key, and then the end.
  private func keyTimes(of part: CurvePart) -> [Double] {
    let curve = part.curve
    guard !curve.turns.isEmpty else { return [part.end] }

    var times: [Double] = []
    var lastKeyValue = curve.sample(part.start)
    let candidates = Array(curve.turns(from: part.start, to: part.end)) + [part.end]
    for (turn, next) in zip(candidates, candidates.dropFirst()) {
      let value = curve.sample(turn)
      let swing = min(abs(value - lastKeyValue), abs(value - curve.sample(next)))
      guard swing > tolerance * Segmenter.smallestSwing else { continue }
      times.append(turn)
      lastKeyValue = value
    }
    return times + [part.end]
  }

  /// Appends the longest segment that fits, again and again, up to `end`.
  private func extend(
    _ result: inout Segmentation, from start: Double, to end: Double, target: (Double, Double) -> some SegmentTarget
  ) {
    var from = start
    var lastLength = end - start
    var aim = Segmenter.usualAim

    while from < end && result.segments.count <= limit && result.work <= workLimit {
      let search = LengthSearch(start: from, latestEnd: end, tolerance: tolerance * aim)
      let longest = search.longestSegment(expectedLength: lastLength) { to, guess in
        let trial = target(from, to)
        result.work += trial.cost
        return estimate(for: trial, startingFrom: guess)
      }
      guard let longest else { return }

      let fit = finish(longest.easing, for: target(from, longest.end))
      let isJump = longest.end - from < Segment.shortestLength
      if fit.error > tolerance && !isJump && aim > Segmenter.lowestAim {
        aim *= Segmenter.aimReduction
        continue
      }

      result.segments.append(Segment(end: longest.end, easing: fit.easing))
      if !isJump { result.error = max(result.error, fit.error) }
      lastLength = longest.end - from
      from = longest.end
      aim = Segmenter.usualAim
    }
  }

  /// The best easing for one segment, with an estimate of its error. A straight line is preferred, as it is shorter to write.
  private func estimate(for target: some SegmentTarget, startingFrom guess: Easing?) -> EasingFit {
    let mustBeStraight = isLinearOnly || target.travel < tolerance / Segmenter.negligibleTravelDivisor
    let straightError = target.estimatedError(of: .evenLine, givingUpAbove: mustBeStraight ? .infinity : tolerance)
    if mustBeStraight || straightError <= tolerance * Segmenter.usualAim {
      return EasingFit(easing: .linear, error: straightError)
    }

    let easing = EasingSolver.bestEasing(
      for: target, startingFrom: guess, tolerance: tolerance / target.travel * Segmenter.solverAim)
    return EasingFit(easing: easing, error: target.estimatedError(of: easing))
  }

  /// The easing as it will be written, with its measured error. Its handles get the fewest decimals, from 2 to 9, that
  /// keep it within the tolerance.
  private func finish(_ easing: Easing, for target: some SegmentTarget) -> EasingFit {
    if easing.isLinear { return EasingFit(easing: .linear, error: target.measuredError(of: .evenLine)) }

    let finestScale = 1e9
    var scale = 100.0
    while true {
      let rounded = Easing(handles: (easing.handles * scale).rounded(.toNearestOrEven) / scale)
      let isFinest = scale >= finestScale
      let error = target.measuredError(of: rounded, givingUpAbove: isFinest ? .infinity : tolerance)
      if error <= tolerance || isFinest { return EasingFit(easing: rounded, error: error) }
      scale *= 10
    }
  }
}

/// An easing for one segment, and its worst distance from the motion.
struct EasingFit {
  let easing: Easing
  let error: Double
}

extension Easing {
  /// The straight line whose parameter is its time, so that samples along the parameter are spread as intended.
  fileprivate static var evenLine: Easing { Easing(1 / 3, 1 / 3, 2 / 3, 2 / 3) }
}
