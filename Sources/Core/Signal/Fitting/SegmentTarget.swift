/// The exact motion that one segment must follow, seen as an easing sees it: `x` is the fraction of the segment's time
/// that has passed, and `y` is the fraction of the way from its first value to its last.
protocol SegmentTarget {
  /// The distance from the first value to the last.
  var travel: Double { get }
  /// The segment's length in resolutions of the motion, which bounds how often the motion can turn in it.
  var resolutionCount: Double { get }

  /// About how much work one trial is, which counts against `Fitter.workLimit`.
  var cost: Int { get }

  /// The `y` that is closest to the motion at `x`.
  func progress(at x: Double) -> Double
  /// The distance from the motion at `x` to a value that has come as far as `y`.
  func error(atX x: Double, y: Double) -> Double
}

// Both measures sample an easing along its own parameter, which needs no solving, and which puts more samples where the
// easing is steep. With `givingUpAbove`, they stop early once the error is known to be above it.
extension SegmentTarget {
  /// Three samples for each resolution, within bounds that keep a short segment honest and a long one quick.
  var sampleCount: Int { Int(min(max(24, resolutionCount * 3), 2000)) }

  /// About how often the solver asks for the progress in one trial.
  var solverSampleCount: Int { 100 }

  private func error(of easing: Easing, atParameter u: Double) -> Double {
    error(atX: easing.x(at: u), y: easing.y(at: u))
  }

  /// A quick estimate of the worst error, for the search.
  func estimatedError(of easing: Easing, givingUpAbove limit: Double = .infinity) -> Double {
    // This allows for what lies between the samples. It was found by trial.
    let margin = 1.03

    let count = sampleCount
    var worst = 0.0
    for step in 0...count {
      // Half even and half smoothstep: closer together near the ends, where the error swings fastest.
      let even = Double(step) / Double(count)
      worst = max(worst, error(of: easing, atParameter: even * (0.5 + even * (1.5 - even))))
      guard worst <= limit else { break }
    }
    return worst * margin
  }

  /// The error that is reported. It takes twice as many samples, far more so near the ends, and climbs each high peak.
  func measuredError(of easing: Easing, givingUpAbove limit: Double = .infinity) -> Double {
    // This allows for a peak that is no parabola. It was found by trial.
    let margin = 1.015
    // A sampled peak below this fraction of the worst error so far will not overtake it.
    let highPeak = 0.8

    func height(at even: Double) -> Double { error(of: easing, atParameter: even * even * (3 - 2 * even)) }

    let count = sampleCount
    let spacing = 0.5 / Double(count)
    var before = Double.infinity
    var middle = height(at: 0)
    var worst = 0.0

    for step in 1...2 * count {
      let after = height(at: Double(step) * spacing)
      if middle > before && middle >= after && middle > worst * highPeak {
        // The top of the parabola through the three samples, in steps from the middle one.
        let shift = (after - before) / (2 * (2 * middle - before - after))
        worst = max(worst, height(at: (Double(step - 1) + shift) * spacing))
      }
      worst = max(worst, middle, after)
      guard worst <= limit else { break }
      before = middle
      middle = after
    }
    return worst * margin
  }
}

/// A segment of one curve.
struct CurveTarget: SegmentTarget {
  let resolutionCount: Double

  private let sample: @Sendable (Double) -> Double
  private let sampleCost: Int
  private let start: Double
  private let length: Double
  private let firstValue: Double
  private let change: Double

  init(_ part: CurvePart, from start: Double, to end: Double) {
    self.start = start
    sample = part.curve.sample
    sampleCost = part.curve.cost
    length = end - start
    resolutionCount = length / part.curve.resolution
    firstValue = sample(start)
    change = (end == part.end ? part.endValue : sample(end)) - firstValue
  }

  var travel: Double { abs(change) }
  var cost: Int { (sampleCount + solverSampleCount) * sampleCost }

  func progress(at x: Double) -> Double { (sample(start + x * length) - firstValue) / change }

  func error(atX x: Double, y: Double) -> Double { abs(firstValue + change * y - sample(start + x * length)) }
}

/// A segment of several components that move independently. With one easing for all of them, the keys can only move
/// along the chord from the first value to the last, so whatever leaves the chord is error.
struct ChordTarget: SegmentTarget {
  /// The solver samples progress a hundred times in a trial. Of a gradient's hundreds of components, this many guide it
  /// as well as all would. The error is always measured on all.
  private static let mostGuides: Int = 12

  let resolutionCount: Double

  private let components: MovingComponents
  /// The components that progress is judged by, and their part of `chordSquared`.
  private let guides: [Int]
  private let guidesSquared: Double
  private let start: Double
  private let length: Double
  private let firstValue: [Double]
  private let chord: [Double]
  private let chordSquared: Double

  init(_ components: MovingComponents, from start: Double, to end: Double) {
    let firstValue = components.values(at: start)
    let chord = zip(components.values(at: end), firstValue).map { $0 - $1 }
    self.components = components
    self.firstValue = firstValue
    self.chord = chord
    self.start = start
    length = end - start
    resolutionCount = length / components.resolution
    chordSquared = chord.reduce(0) { $0 + $1 * $1 }

    // Neighbouring components are alike, so each run of them is stood for by the one that moves most.
    let runLength = (chord.count + Self.mostGuides - 1) / Self.mostGuides
    guides = stride(from: 0, to: chord.count, by: runLength).compactMap { first in
      (first..<min(first + runLength, chord.count)).max { abs(chord[$0]) < abs(chord[$1]) }
    }
    guidesSquared = guides.reduce(0) { $0 + chord[$1] * chord[$1] }
  }

  var cost: Int {
    let valueCount = sampleCount * chord.count + solverSampleCount * guides.count
    return valueCount * components.costs.function + (sampleCount + solverSampleCount) * components.costs.input
  }

  var travel: Double { chordSquared.squareRoot() }

  /// The motion, projected onto the chord.
  func progress(at x: Double) -> Double {
    let input = components.input(at: start + x * length)
    return guides.reduce(0) { $0 + change(of: $1, for: input) * chord[$1] } / guidesSquared
  }

  func error(atX x: Double, y: Double) -> Double {
    let input = components.input(at: start + x * length)
    return components.norm.measure(count: chord.count) { chord[$0] * y - change(of: $0, for: input) }
  }

  private func change(of component: Int, for input: Double) -> Double {
    components.functions[component](input) - firstValue[component]
  }
}
