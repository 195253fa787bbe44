import Foundation
import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// A path that has been measured, so that a node can travel along it at an even speed.
///
/// Progress runs from 0 at the path's start to 1 at its end. Beyond those, a closed path is lapped and an open path is
/// continued in a straight line.
package struct MotionPath {
  /// Where a node is at each time, and which way the path points there.
  package struct Journey {
    package let position: Vector
    /// In degrees. A corner turns the heading by a jump.
    package let heading: Signal

    package init(position: Vector, heading: Signal) {
      self.position = position
      self.heading = heading
    }
  }

  /// The most joints between legs that one node may pass.
  private static let jointLimit: Int = 20_000
  /// A segment shorter than this is a point that has been written twice.
  private static let shortestLength: Double = 1e-9

  private let legs: [Leg]
  private let isClosed: Bool
  /// The degrees that one lap adds to the heading.
  private let turnPerLap: Double

  package init(_ path: Path) throws(Diagnostic) {
    let curves = path.contours.flatMap(\.segments).flatMap(\.splitAtCusps).filter { $0.length > Self.shortestLength }
    guard let first = curves.first, let last = curves.last else {
      throw .error("this motion path has no length", hint: "path data looks like \"M0 0 L40 20\"")
    }
    let length = curves.reduce(0) { $0 + $1.length }
    isClosed = path.contours.allSatisfy(\.isClosed)

    // An open path gets a straight leg of its own length beyond each end, which any further progress extends.
    var legs: [Leg] = []
    if !isClosed {
      let leadIn = Cubic(lineFrom: first.start - first.tangent(at: 0, length: length), to: first.start)
      legs.append(Leg(leadIn, start: -1, span: 1, headingBefore: 0))
    }
    for curve in curves {
      legs.append(Leg(curve, span: curve.length / length, after: legs.last))
    }
    if !isClosed {
      let leadOut = Cubic(lineFrom: last.end, to: last.end + last.tangent(at: 1, length: length))
      legs.append(Leg(leadOut, span: 1, after: legs.last))
    }
    self.legs = legs

    let headingAfterLap = first.direction(at: 0).heading(near: legs[legs.count - 1].endHeading)
    turnPerLap = isClosed ? headingAfterLap - legs[0].startHeading : 0
  }

  /// A progress that repeats is followed for only one cycle.
  package func journey(progress: Signal) throws(Diagnostic) -> Journey {
    guard let repetition = progress.repetition else { return try journey(unrepeated: progress) }

    let cycle = try journey(unrepeated: progress.folded(by: repetition))
    let position = cycle.position.mapSignals { $0.unfolded(by: repetition) }
    try Self.checkJointCount(max(position.x.pieceCount, position.y.pieceCount) - progress.pieceCount)
    return Journey(position: position, heading: cycle.heading.unfolded(by: repetition))
  }

  private func journey(unrepeated progress: Signal) throws(Diagnostic) -> Journey {
    let laps = laps(coveredBy: progress)
    try Self.checkJointCount(laps.count * legs.count)

    // The legs of all the laps are numbered in a row.
    let legStarts = laps.flatMap { lap in legs.map { Double(lap) + $0.start } }
    let legNumbers = progress.map(between: Array(legStarts.dropFirst())) { number, _ in Double(number) }
    try Self.checkJointCount(legNumbers.pieces.count)

    let followed = progress.isAnimated ? legs.map(\.tabulated) : legs
    var stretches: [Leg.Stretch] = []
    Signal.forEachStretch(of: [progress, legNumbers]) { pieces, start, end in
      let progress = pieces[0]
      var number = Int(pieces[1].value(at: start))
      // At rest on a joint a node points the way it came, but at the very start of the path it points ahead.
      let restsAtStart = progress.curve == nil && progress.base == 0
      if restsAtStart && laps.lowerBound < 0 {
        number = min(-laps.lowerBound * legs.count, legStarts.count - 1)
      }

      let leg = followed[number % legs.count]
      let lap = laps.lowerBound + number / legs.count
      let fraction = progress.starting(at: start).scaled(by: 1 / leg.span, plus: -legStarts[number] / leg.span)
      stretches.append(leg.stretch(following: fraction, from: start, to: end, extraTurn: turnPerLap * Double(lap)))
    }

    let position = Vector(Signal(pieces: stretches.map(\.x)), Signal(pieces: stretches.map(\.y)))
    return Journey(position: position, heading: Signal(pieces: stretches.map(\.heading)))
  }

  /// Lap 0 runs from the progress 0 to 1. An open path has no other lap.
  private func laps(coveredBy progress: Signal) -> ClosedRange<Int> {
    guard isClosed else { return 0...0 }
    let first = Int(progress.range.lowerBound.rounded(.down))
    let last = Int(progress.range.upperBound.rounded(.up)) - 1
    return first...max(first, last)
  }

  private static func checkJointCount(_ count: Int) throws(Diagnostic) {
    guard count <= jointLimit else {
      throw .error(
        "the motion passes more than the limit of \(jointLimit) joints of its path",
        hint: "simplify the path, or let one lap loop")
    }
  }
}

/// A part of a motion path without a corner.
private struct Leg {
  /// A journey's pieces for a stretch of time that is spent on one leg.
  struct Stretch {
    let x: Piece
    let y: Piece
    let heading: Piece
  }

  /// A curve's heading is sampled in this many steps. It is enough that the curve turns less than 180° in each.
  private static let headingSteps: Int = 32

  /// How far a table's parameter may stray. That is a thousandth of a pixel on a leg of 10,000 px.
  private static let tableTolerance: Double = 3e-8

  private let curve: Cubic
  /// The curve's parameter for each fraction of its length, which takes the place of time in this signal.
  private var parameters: Signal?
  /// The progress at which the leg starts, and how much progress it takes.
  let start: Double
  let span: Double
  /// Degrees at evenly spaced parameters of the curve. They never wrap round, so a turn through 180° is no jump.
  private let headings: [Double]

  init(_ curve: Cubic, start: Double, span: Double, headingBefore: Double) {
    self.curve = curve
    self.start = start
    self.span = span

    let steps = curve.isLine ? 1 : Self.headingSteps
    var heading = headingBefore
    headings = (0...steps).map { step in
      heading = curve.direction(at: Double(step) / Double(steps)).heading(near: heading)
      return heading
    }
  }

  init(_ curve: Cubic, span: Double, after previous: Leg?) {
    let start = previous.map { $0.start + $0.span } ?? 0
    self.init(curve, start: start, span: span, headingBefore: previous?.endHeading ?? 0)
  }

  var startHeading: Double { headings[0] }
  var endHeading: Double { headings[headings.count - 1] }

  /// The leg with a table of its parameters, each of which is otherwise a search.
  var tabulated: Leg {
    guard !curve.isLine else { return self }
    let exact = Piece(from: 0, to: 1, resolution: 1, sample: parameter(atFraction:))
    var leg = self
    leg.parameters = Signal(pieces: [exact, Piece(at: 1, holding: 1)]).tabulated(within: Self.tableTolerance)
    return leg
  }

  /// `fraction` is how much of the leg's length has been travelled. `extraTurn` is added to the heading.
  func stretch(following fraction: Piece, from start: Double, to end: Double, extraTurn: Double) -> Stretch {
    if curve.isLine {
      // Staying linear in the progress keeps the progress's easing, and so its few keys.
      let step = curve.end - curve.start
      return Stretch(
        x: fraction.scaled(by: step.x, plus: curve.start.x),
        y: fraction.scaled(by: step.y, plus: curve.start.y),
        heading: Piece(at: start, holding: startHeading + extraTurn))
    }

    func piece(_ valueAtParameter: @escaping @Sendable (Double) -> Double) -> Piece {
      guard let easing = fraction.curve else {
        return Piece(at: start, holding: valueAtParameter(parameter(atFraction: fraction.base)))
      }
      return Piece(from: start, to: end, resolution: easing.resolution / fraction.rate, cost: fraction.cost + 3) {
        time in
        valueAtParameter(parameter(atFraction: fraction.value(at: time)))
      }
    }
    return Stretch(
      x: piece { curve.point(at: $0).x },
      y: piece { curve.point(at: $0).y },
      heading: piece { heading(at: $0) + extraTurn })
  }

  private func parameter(atFraction fraction: Double) -> Double {
    guard let parameters else { return curve.parameter(atLength: fraction * curve.length) }
    return min(max(parameters.value(at: fraction), 0), 1)
  }

  private func heading(at parameter: Double) -> Double {
    let nearestSample = Int((parameter * Double(headings.count - 1)).rounded())
    return curve.direction(at: parameter).heading(near: headings[nearestSample])
  }
}

extension Point {
  /// The direction of this vector in degrees, within half a turn of `reference`.
  fileprivate func heading(near reference: Double) -> Double {
    let degrees = atan2(y, x) * 180 / .pi
    return degrees + 360 * ((reference - degrees) / 360).rounded(.toNearestOrEven)
  }
}

extension Cubic {
  fileprivate func tangent(at parameter: Double, length: Double) -> Point {
    let direction = direction(at: parameter)
    return direction * (length / direction.length)
  }
}
