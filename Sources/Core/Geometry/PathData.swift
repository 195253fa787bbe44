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
    var reader: PathDataReader = PathDataReader(scanner: NumberScanner(data))
    try reader.read()
    self = reader.path
  }
}

private struct PathDataReader {
  var scanner: NumberScanner
  var finished: [Contour] = []
  var open: Contour = Contour(points: [.zero])
  /// The last handle, which `S` reflects after a cubic and `T` after a quadratic.
  var cubicHandle: Point?
  var quadraticHandle: Point?

  var path: Path { Path(contours: open.points.count > 1 ? finished + [open] : finished) }

  mutating func read() throws(PathDataError) {
    var command: UInt8?
    while let byte: UInt8 = scanner.peekPastSeparators() {
      if (byte | 0x20) >= 0x61 && (byte | 0x20) <= 0x7A {
        guard command != nil || byte | 0x20 == UInt8(ascii: "m") else { throw fault("path data must start with M") }
        guard "mlhvcsqtaz".utf8.contains(byte | 0x20) else {
          throw fault("'\(Unicode.Scalar(byte))' is not a path command")
        }
        command = byte
        scanner.offset += 1
      } else if command == nil || command.map({ $0 | 0x20 }) == UInt8(ascii: "z") {
        throw fault("expected a path command")
      }
      guard let current: UInt8 = command else { return }
      try run(Unicode.Scalar(current | 0x20), origin: current & 0x20 == 0 ? .zero : open.end)
      // Further pairs after a move are lines.
      if current | 0x20 == UInt8(ascii: "m") { command = current - 1 }
    }
  }

  mutating func run(_ command: Unicode.Scalar, origin: Point) throws(PathDataError) {
    let here: Point = open.end
    let reflectedCubic: Point = here * 2 - (cubicHandle ?? here)
    let reflectedQuadratic: Point = here * 2 - (quadraticHandle ?? here)
    (cubicHandle, quadraticHandle) = (nil, nil)
    switch command {
    case "m":
      let target: Point = try point(from: origin)
      if open.points.count > 1 { finished.append(open) }
      open = Contour(points: [target])
    case "l": open.addLine(to: try point(from: origin))
    case "h": open.addLine(to: Point(try number() + origin.x, here.y))
    case "v": open.addLine(to: Point(here.x, try number() + origin.y))
    case "c", "s":
      let first: Point = command == "c" ? try point(from: origin) : reflectedCubic
      let second: Point = try point(from: origin)
      open.addCurve(first, second, try point(from: origin))
      cubicHandle = second
    case "q", "t":
      let control: Point = command == "q" ? try point(from: origin) : reflectedQuadratic
      open.addQuadratic(control, try point(from: origin))
      quadraticHandle = control
    case "a":
      let (radii, tilt): (Point, Double) = (try point(from: .zero), try number())
      let (large, clockwise): (Bool, Bool) = (try flag(), try flag())
      addArc(radii: radii, tilt: tilt, large: large, clockwise: clockwise, to: try point(from: origin))
    default:
      if open.points.count == 1 && finished.last.map({ $0.isClosed && $0.start == here }) == true { return }
      if open.points.count == 1 { open.addLine(to: here) }
      finished.append(Contour(points: open.points, isClosed: true))
      open = Contour(points: [open.start])
    }
  }

  /// Solved on the unit circle, where the centre lies on the chord's bisector.
  mutating func addArc(radii: Point, tilt: Double, large: Bool, clockwise: Bool, to target: Point) {
    guard target != open.end else { return }
    var frame: Transform = .rotation(degrees: tilt) * .scale(abs(radii.x), abs(radii.y))
    guard let inverse: Transform = frame.inverse else { return open.addLine(to: target) }
    var half: Point = inverse.apply(to: (target - open.end) * 0.5)
    guard half.length > 1e-12 && half.length < 1e12 else { return open.addLine(to: target) }
    if half.length > 1 {
      frame = frame * .scale(half.length, half.length)
      half = half * (1 / half.length)
    }
    let rise: Double = max(0, 1 - half.dot(half)).squareRoot() / half.length
    let center: Point = Point(-half.y, half.x) * (large == clockwise ? -rise : rise)
    let short: Double = 2 * asin(min(1, half.length))
    let sweep: Double = (large ? 2 * .pi - short : short) * (clockwise ? 1 : -1)
    let from: Point = -half - center
    frame = .translation((open.end + target) * 0.5) * frame * .translation(center)
    // A quarter turn strays by 0.027% of the radius, so a large arc gets more segments.
    let widest: Double = frame.singularValues.scale.x > 60 ? .pi / 4 : .pi / 2
    open.addArc(
      on: frame, from: atan2(from.y, from.x), sweep: sweep, segments: max(1, Int(ceil(abs(sweep) / widest - 1e-6))))
    open.points[open.points.count - 1] = target
  }

  mutating func point(from origin: Point) throws(PathDataError) -> Point { origin + Point(try number(), try number()) }

  mutating func number() throws(PathDataError) -> Double {
    guard let value: Double = scanner.number() else { throw fault("expected a number") }
    guard abs(value) <= 1e9 else { throw fault("a coordinate is beyond 1,000,000,000") }
    return value
  }

  mutating func flag() throws(PathDataError) -> Bool {
    guard let byte: UInt8 = scanner.peekPastSeparators(), byte | 1 == UInt8(ascii: "1") else {
      throw fault("expected an arc flag, 0 or 1")
    }
    scanner.offset += 1
    return byte == UInt8(ascii: "1")
  }

  func fault(_ message: String) -> PathDataError {
    PathDataError(offset: scanner.offset, message: message, partial: path)
  }
}
