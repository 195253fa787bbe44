import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// The curve along which a point travels from one key to the next. The key's easing gives the share of its length.
///
/// A point that overshoots stays at the curve's end.
struct Route: Sendable {
  /// A route has no depth.
  static let dimensions: Int = 2

  /// lottie-web takes a handle for straight if it spans less than this area with the chord.
  private static let straightArea: Double = 0.001
  /// Handles are written with three decimals, so one that is meant to be straight may be this far from the chord.
  private static let straightDistance: Double = 0.01
  /// A curve is measured as a row of lines. The longest gets as many as in lottie-web.
  private static let lineCounts: ClosedRange<Double> = 8...150
  private static let linesPerRootOfLength: Double = 8
  /// The work of one sample of an easing, and of the search for that place on the route.
  private static let cost: Int = Curve.usualCost + 1

  private var points: [SIMD2<Double>]
  /// The share of the whole length at each point.
  private var shares: [Double] = [0, 1]

  /// Nil for a step that simply blends its values, and so may overshoot.
  init?(of step: KeyList.Step) {
    guard let leaving = step.key["to"]?.point, let arriving = step.key["ti"]?.point, let start = step.from.point,
      let end = step.to.point
    else { return nil }

    let chord = end - start
    let area = max(abs(chord.cross(leaving)), abs(chord.cross(arriving)))
    let isStill = start == end && leaving == .zero && arriving == .zero
    if isStill || (start != end && area < Self.straightArea && !step.hasOwnEnd) { return nil }

    points = [SIMD2(start.x, start.y), SIMD2(end.x, end.y)]
    let staysOnChord = [leaving, -arriving].allSatisfy { (0...chord.dot(chord)).contains($0.dot(chord)) }
    if area < Self.straightDistance * chord.length && staysOnChord { return }
    measure(Cubic(start, start + leaving, end + arriving, end))
  }

  private mutating func measure(_ curve: Cubic) {
    let reach = [curve.control1, curve.control2, curve.end].reduce(0) { max($0, ($1 - curve.start).length) }
    let wanted = reach.squareRoot() * Self.linesPerRootOfLength
    let lineCount = Int(min(max(wanted, Self.lineCounts.lowerBound), Self.lineCounts.upperBound))
    let corners = (0...lineCount).map { curve.point(at: Double($0) / Double(lineCount)) }

    var lengths = [0.0]
    for (start, end) in zip(corners, corners.dropFirst()) {
      lengths.append(lengths[lengths.count - 1] + (end - start).length)
    }
    guard lengths[lineCount] > 0 else { return }
    points = corners.map { SIMD2($0.x, $0.y) }
    shares = lengths.map { $0 / lengths[lineCount] }
  }

  /// Appends the step to the course of x or of y.
  func follow(_ axis: Int, in course: inout Course, over frames: Range<Double>, by curve: Curve) {
    let start = points[0][axis]
    let end = points[points.count - 1][axis]
    let isStraight = points.count == 2
    if points.allSatisfy({ $0[axis] == start }) || (isStraight && curve.turns.isEmpty) {
      return course.move(from: start, to: end, over: frames, along: curve)
    }

    let length = frames.upperBound - frames.lowerBound
    let piece = Piece(from: frames.lowerBound, to: frames.upperBound, resolution: length, cost: Self.cost) {
      point(atShare: curve.sample(($0 - frames.lowerBound) / length))[axis]
    }
    course.append(piece)
  }

  private func point(atShare share: Double) -> SIMD2<Double> {
    let next = shares.partitionPoint { $0 > share }
    guard next > 0 && next < shares.count else { return points[next == 0 ? 0 : next - 1] }
    let part = (share - shares[next - 1]) / (shares[next] - shares[next - 1])
    return points[next - 1] + (points[next] - points[next - 1]) * part
  }
}
