import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// A curve that has been measured, so that a point can travel along it by the share of its length.
///
/// A point that overshoots stays at the curve's end.
struct Route: Sendable {
  /// A route has no depth.
  static let dimensions: Int = 2
  /// Each segment is measured as a row of lines. The longest gets as many as in lottie-web.
  static let mostLines: Int = 150

  private static let fewestLines: Double = 8
  private static let linesPerRootOfLength: Double = 8
  /// The work of one sample of an easing, and of the search for that place on the route.
  private static let cost: Int = Curve.usualCost + 1
  /// lottie-web takes a handle for straight if it spans less than this area with the chord.
  private static let straightArea: Double = 0.001
  /// Handles are written with three decimals, so one that is meant to be straight may be this far from the chord.
  private static let straightDistance: Double = 0.01

  private let segments: [Cubic]
  /// At the end of each line: the length so far, and the number of the segment plus its parameter.
  private var lengths: [Double] = [0]
  private var places: [Double] = [0]

  /// There is at least one segment.
  init(along segments: [Cubic]) {
    self.segments = segments
    guard !isStraight else { return }

    for (number, segment) in segments.enumerated() {
      let reach = [segment.control1, segment.control2, segment.end].reduce(0) { max($0, ($1 - segment.start).length) }
      let wanted = reach.squareRoot() * Self.linesPerRootOfLength
      let lineCount = min(max(wanted, Self.fewestLines), Double(Self.mostLines)).rounded()

      var corner = segment.start
      for line in 1...Int(lineCount) {
        let next = segment.point(at: Double(line) / lineCount)
        lengths.append(lengths[lengths.count - 1] + (next - corner).length)
        places.append(Double(number) + Double(line) / lineCount)
        corner = next
      }
    }
  }

  /// The route from one key to the next. Nil for a step that simply blends its values, and so may overshoot.
  init?(of step: KeyList.Step) {
    guard let leaving = step.key["to"]?.point, let arriving = step.key["ti"]?.point, let start = step.from.point,
      let end = step.to.point
    else { return nil }

    let chord = end - start
    let area = max(abs(chord.cross(leaving)), abs(chord.cross(arriving)))
    let isStill = start == end && leaving == .zero && arriving == .zero
    let isOnLine = start != end && area < Self.straightArea
    if isStill || (isOnLine && !step.hasOwnEnd) { return nil }

    // On an old file's last step, lottie-web follows handles that run past the chord's ends only if they have a depth.
    let isFlat = step.from.looseNumbers.count == Self.dimensions
    let staysOnChord = [leaving, -arriving].allSatisfy { (0...chord.dot(chord)).contains($0.dot(chord)) }
    let isStraight = (isOnLine && isFlat) || (area < Self.straightDistance * chord.length && staysOnChord)
    self.init(along: [isStraight ? Cubic(lineFrom: start, to: end) : Cubic(start, start + leaving, end + arriving, end)]
    )
  }

  private var isStraight: Bool { segments.count == 1 && segments[0].isLine }

  func point(atShare share: Double) -> Point {
    guard !isStraight else { return segments[0].start.mixed(with: segments[0].end, by: min(max(share, 0), 1)) }
    let length = share * lengths[lengths.count - 1]
    let next = lengths.partitionPoint { $0 > length }
    guard next > 0 && next < lengths.count else {
      return next == 0 ? segments[0].start : segments[segments.count - 1].end
    }

    let part = (length - lengths[next - 1]) / (lengths[next] - lengths[next - 1])
    let number = Int(places[next - 1])
    return segments[number].point(at: places[next - 1] + (places[next] - places[next - 1]) * part - Double(number))
  }

  /// Appends a step along a route of one segment to the course of x or of y.
  func follow(_ axis: Int, in course: inout Course, over frames: Range<Double>, by curve: Curve) {
    let segment = segments[0]
    let corners = [segment.start, segment.control1, segment.control2, segment.end].map { $0[axis] }
    if corners.allSatisfy({ $0 == corners[0] }) || (isStraight && curve.turns.isEmpty) {
      return course.move(from: corners[0], to: segment.end[axis], over: frames, along: curve)
    }

    let length = frames.upperBound - frames.lowerBound
    let piece = Piece(from: frames.lowerBound, to: frames.upperBound, resolution: length, cost: Self.cost) {
      point(atShare: curve.sample(($0 - frames.lowerBound) / length))[axis]
    }
    course.append(piece)
  }
}

extension Point {
  /// x for 0, and y for 1.
  subscript(axis: Int) -> Double { axis == 0 ? x : y }
}
