import Foundation

/// A fault in SVG path data.
package struct PathDataError: Error, Equatable, Sendable {
  /// Bytes from the start of the text.
  package let offset: Int
  package let message: String
  /// What was read before the fault, which is what an SVG viewer draws.
  package let partial: Path
}

extension Path {
  /// Reads the whole grammar of SVG's `d` attribute. Lines, quadratics and arcs become cubics.
  package init(data: String) throws(PathDataError) {
    var reader = PathCommandReader(NumberScanner(data), for: .drawing)
    var builder = PathDataBuilder()
    do {
      while let command = try reader.next() {
        builder.add(command, isRelative: reader.isRelative)
      }
    } catch {
      throw PathDataError(offset: reader.offset, message: error.message, partial: builder.path)
    }
    self = builder.path
  }
}

/// Turns path commands into contours.
private struct PathDataBuilder {
  private var finished: [Contour] = []
  private var open: Contour = .init(points: [.zero])
  /// The last handle of the previous command, if that was a cubic.
  private var cubicHandle: Point?
  /// The handle of the previous command, if that was a quadratic.
  private var quadraticHandle: Point?

  var path: Path { Path(contours: hasOpenSegments ? finished + [open] : finished) }

  private var hasOpenSegments: Bool { open.points.count > 1 }

  mutating func add(_ command: PathCommand, isRelative: Bool) {
    let here = open.end
    let origin = isRelative ? here : .zero
    let mirroredCubicHandle = here * 2 - (cubicHandle ?? here)
    let mirroredQuadraticHandle = here * 2 - (quadraticHandle ?? here)
    cubicHandle = nil
    quadraticHandle = nil

    switch command {
    case .move(let target):
      if hasOpenSegments { finished.append(open) }
      open = Contour(points: [origin + target])
    case .line(let target):
      open.addLine(to: origin + target)
    case .horizontalLine(let x):
      open.addLine(to: Point(origin.x + x, here.y))
    case .verticalLine(let y):
      open.addLine(to: Point(here.x, origin.y + y))
    case .cubic(let first, let second, let end):
      open.addCurve(first.map { origin + $0 } ?? mirroredCubicHandle, origin + second, origin + end)
      cubicHandle = origin + second
    case .quadratic(let written, let end):
      let handle = written.map { origin + $0 } ?? mirroredQuadraticHandle
      open.addQuadratic(handle, origin + end)
      quadraticHandle = handle
    case .arc(let arc):
      open.add(arc, to: origin + arc.end)
    case .close:
      close()
    }
  }

  private mutating func close() {
    if !hasOpenSegments {
      // A second `Z` adds nothing, but `M 1 1 Z` is a dot, which a round cap makes visible.
      if let last = finished.last, last.isClosed, last.start == open.end { return }
      open.addLine(to: open.end)
    }
    finished.append(Contour(points: open.points, isClosed: true))
    open = Contour(points: [open.start])
  }
}

extension Contour {
  /// A cubic strays from a quarter turn by 0.027% of the radius. Above this radius, where that is 0.016 px, an arc is
  /// drawn in eighths of a turn instead.
  package static let largestRadiusForQuarterTurns: Double = 60.0
  /// An arc whose half chord, measured in radii, is outside this range cannot be solved in a `Double`, and is a line.
  private static let solvableHalfChords: Range<Double> = 1e-12.nextUp..<1e12
  /// Keeps rounding from adding a segment to an arc of exactly a quarter or a half turn.
  private static let segmentCountTolerance: Double = 1e-6

  /// Solves the arc on the unit circle, where the centre lies on the bisector of the chord.
  fileprivate mutating func add(_ arc: PathCommand.Arc, to target: Point) {
    guard target != end else { return }
    var frame = Transform.rotation(degrees: arc.tilt) * .scale(abs(arc.radii.x), abs(arc.radii.y))
    guard let inverse = frame.inverse else { return addLine(to: target) }
    var halfChord = inverse.apply(to: (target - end) * 0.5)
    guard Self.solvableHalfChords.contains(halfChord.length) else { return addLine(to: target) }

    // Radii that are too small to reach the target grow until they do.
    if halfChord.length > 1 {
      frame = frame * .scale(halfChord.length, halfChord.length)
      halfChord = halfChord * (1 / halfChord.length)
    }

    let rise = max(0, 1 - halfChord.dot(halfChord)).squareRoot() / halfChord.length
    let center = Point(-halfChord.y, halfChord.x) * (arc.isLarge == arc.isClockwise ? -rise : rise)
    let shortSweep = 2 * asin(min(1, halfChord.length))
    let sweep = arc.isLarge ? 2 * .pi - shortSweep : shortSweep
    let toStart = -halfChord - center
    frame = .translation((end + target) * 0.5) * frame * .translation(center)

    let isWide = frame.singularValues.scale.x > Self.largestRadiusForQuarterTurns
    let widestSegment = isWide ? Double.pi / 4 : .pi / 2
    let segments = max(1, Int(ceil(sweep / widestSegment - Self.segmentCountTolerance)))
    addArc(on: frame, from: atan2(toStart.y, toStart.x), sweep: arc.isClockwise ? sweep : -sweep, segments: segments)
    points[points.count - 1] = target
  }
}
