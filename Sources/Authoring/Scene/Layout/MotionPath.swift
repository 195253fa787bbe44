import Foundation
import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// A path measured for travelling along it by length.
struct MotionPath {
  /// A stretch without a corner.
  private struct Leg {
    let curve: Cubic
    /// The progress at which it starts, and how much it takes.
    let start: Double
    let share: Double
    /// Degrees at evenly spaced parameters, never wrapped round, so that a turn through 180° is no jump.
    let headings: [Double]

    /// `amount` is a share of its length.
    func parameter(at amount: Double) -> Double { curve.parameter(atLength: amount * curve.length) }

    func heading(at u: Double) -> Double {
      curve.direction(at: u).heading(near: headings[Int((u * Double(headings.count - 1)).rounded())])
    }
  }

  /// The most corners and joints that one node may pass.
  static let jointLimit: Int = 20_000
  private static let samples: Int = 32

  private var legs: [Leg] = []
  private let isClosed: Bool
  /// The degrees that one lap adds to the heading.
  private var winding: Double = 0

  /// Nil for a path without length.
  init?(_ path: Path) {
    let curves: [Cubic] = path.contours.flatMap(\.segments).flatMap(\.splitAtCusps).filter { $0.length > 1e-9 }
    guard let first: Cubic = curves.first, let last: Cubic = curves.last else { return nil }
    isClosed = path.contours.allSatisfy(\.isClosed)
    let total: Double = curves.reduce(0) { $0 + $1.length }
    var (start, heading): (Double, Double) = (0, 0)
    func add(_ curve: Cubic, share: Double) {
      let steps: Int = curve.isLine ? 1 : MotionPath.samples
      let headings: [Double] = (0...steps).map { step in
        heading = curve.direction(at: Double(step) / Double(steps)).heading(near: heading)
        return heading
      }
      legs.append(Leg(curve: curve, start: start, share: share, headings: headings))
      start += share
    }
    func tangent(_ curve: Cubic, at u: Double) -> Point {
      curve.direction(at: u) * (total / curve.direction(at: u).length)
    }
    // An open path has a straight leg beyond each end, which any further progress extends.
    if !isClosed {
      start = -1
      add(Cubic(lineFrom: first.start - tangent(first, at: 0), to: first.start), share: 1)
    }
    for curve in curves { add(curve, share: curve.length / total) }
    if isClosed {
      winding = first.direction(at: 0).heading(near: heading) - legs[0].headings[0]
    } else {
      add(Cubic(lineFrom: last.end, to: last.end + tangent(last, at: 1)), share: 1)
    }
  }

  /// Where `progress` is, and which way the path points there, in degrees. A corner turns by a jump.
  func follow(_ progress: Signal) throws(Diagnostic) -> (position: Vector, heading: Signal) {
    let range: ClosedRange<Double> = progress.range
    let firstLap: Int = isClosed ? Int(range.lowerBound.rounded(.down)) : 0
    let lastLap: Int = isClosed ? max(firstLap, Int(range.upperBound.rounded(.up)) - 1) : 0
    let tooMany: Diagnostic = .error(
      "the motion passes more than the limit of \(MotionPath.jointLimit) joints of its path",
      hint: "simplify the path, or let one lap loop")
    guard (lastLap - firstLap + 1) * legs.count <= MotionPath.jointLimit else { throw tooMany }
    let joints: [Double] = (firstLap...lastLap).flatMap { lap in legs.map { Double(lap) + $0.start } }
    let bands: Signal = progress.map(between: Array(joints.dropFirst())) { band, _ in Double(band) }
    guard bands.pieces.count <= MotionPath.jointLimit else { throw tooMany }

    var (x, y, turn): ([Piece], [Piece], [Piece]) = ([], [], [])
    Signal.forEachStretch(of: [progress, bands]) { pieces, start, end in
      var band: Int = Int(pieces[1].value(at: start))
      // At rest on a joint it points the way it came, but at the very start it points ahead.
      if isClosed && firstLap < 0 && pieces[0].curve == nil && pieces[0].base == 0 {
        band = min(-firstLap * legs.count, joints.count - 1)
      }
      let leg: Leg = legs[band % legs.count]
      let wound: Double = winding * Double(firstLap + band / legs.count)
      let amount: Piece = pieces[0].starting(at: start).scaled(by: 1 / leg.share, plus: -joints[band] / leg.share)
      func along(_ read: @escaping @Sendable (Double) -> Double) -> Piece {
        guard let curve: Curve = amount.curve else {
          return Piece(at: start, holding: read(leg.parameter(at: amount.base)))
        }
        return Piece(from: start, to: end, resolution: curve.resolution / amount.rate) {
          read(leg.parameter(at: amount.value(at: $0)))
        }
      }
      if leg.curve.isLine {
        // Staying linear in the progress keeps its easing, and so its few keys.
        let step: Point = leg.curve.end - leg.curve.start
        x.append(amount.scaled(by: step.x, plus: leg.curve.start.x))
        y.append(amount.scaled(by: step.y, plus: leg.curve.start.y))
        turn.append(Piece(at: start, holding: leg.headings[0] + wound))
      } else {
        x.append(along { leg.curve.point(at: $0).x })
        y.append(along { leg.curve.point(at: $0).y })
        turn.append(along { leg.heading(at: $0) + wound })
      }
    }
    return (Vector(Signal(pieces: x), Signal(pieces: y)), Signal(pieces: turn))
  }
}

extension Actor {
  /// Puts its centre on its motion path. False if it has none.
  func followMotionPath() throws(Diagnostic) -> Bool {
    guard let path: Path = node[.motionPath]?.path else {
      guard has(.motionProgress) || node[.turnsWithPath]?.flag == true else { return false }
      throw .error("\(node.name) has no path to move along", at: node.place, hint: "give it a \"motionPath\"")
    }
    let place: SourceLocation? = node.place(of: .motionPath)
    guard !has(.position) && !has(.align) && !has(.padding) && parent?.node[.stack] == nil else {
      throw .error(
        "\(node.name) is placed by 'motionPath', so it takes no 'position', 'align' or 'padding' and no slot in a stack",
        at: place, hint: "shift it with 'offset', or put it in a group and place that")
    }
    guard let route: MotionPath = MotionPath(path) else {
      throw .error("this motion path has no length", at: place, hint: "path data looks like \"M0 0 L40 20\"")
    }
    do { (center, heading) = try route.follow(number(.motionProgress)) } catch { throw error.placed(at: place) }
    if node[.turnsWithPath]?.flag != true { heading = 0 }
    return true
  }
}

extension Point {
  /// Its direction in degrees, within half a turn of `reference`.
  fileprivate func heading(near reference: Double) -> Double {
    let degrees: Double = atan2(y, x) * 180 / .pi
    return degrees + 360 * ((reference - degrees) / 360).rounded(.toNearestOrEven)
  }
}

extension Cubic {
  /// Cut where it stops and turns back, which is a corner too.
  fileprivate var splitAtCusps: [Cubic] {
    guard !isLine else { return [self] }
    var cuts: [Double] = [0]
    // An odd count keeps the samples off the middle, where a symmetric curve has its cusp.
    let steps: Int = 31
    for step in 0..<steps {
      var (low, high): (Double, Double) = (Double(step) / Double(steps), Double(step + 1) / Double(steps))
      let before: Point = direction(at: low)
      guard before.dot(direction(at: high)) < 0 else { continue }
      for _ in 0..<48 {
        let middle: Double = (low + high) / 2
        if before.dot(direction(at: middle)) > 0 { low = middle } else { high = middle }
      }
      cuts.append(low)
    }
    return zip(cuts, cuts.dropFirst() + [1]).map { part(from: $0, to: $1) }
  }
}
