import WhorlGeometry
import WhorlSignal

/// What one shape puts on the canvas at one moment, in both appearances.
struct Mark {
  /// In pixels: what lies closer than this looks the same.
  fileprivate static let slack: Double = 0.5

  let bounds: Rect
  /// What is filled, and what is stroked.
  private let outlines: [Path]
  /// Opacities and colour channels.
  private var levels: [Double] = []
  /// The blur, the stroke's width and where gradients lie, in pixels.
  private var lengths: [Double] = []

  /// Nil if nothing can be seen.
  init?(_ shape: Shape, at time: Double, transform: Transform, opacity: Double) {
    func visible(_ paint: Paint?) -> Paint? {
      paint.flatMap {
        max($0.light.alpha.value(at: time), $0[.dark].alpha.value(at: time)) * opacity > 0.004 ? $0 : nil
      }
    }
    var shown: Shape = shape
    (shown.fill, shown.stroke) = (visible(shape.fill), visible(shape.stroke))
    guard shown.fill != nil || shown.stroke != nil else { return nil }
    (outlines, bounds) = shown.footprint(at: time, transform: transform)
    guard bounds.size.length > 0.05 else { return nil }
    let scale: Double = abs(transform.determinant).squareRoot()
    lengths = [shape.blur.value(at: time) * scale, shown.stroke == nil ? 0 : shape.lineWidth.value(at: time) * scale]
    for case let paint? in [shown.fill, shown.stroke] {
      for brush in [paint.light, paint[.dark]] { add(brush, at: time, transform: transform, opacity: opacity) }
    }
  }

  private mutating func add(_ brush: Brush, at time: Double, transform: Transform, opacity: Double) {
    let alpha: Double = brush.alpha.value(at: time) * opacity
    levels.append(alpha)
    switch brush.ink {
    case .solid(let channels): levels += channels.map { $0.value(at: time) * alpha }
    case .gradient(let gradient):
      if let stop: Int = onlyStop(of: gradient, at: time, transform: transform) {
        let color: [Double] = gradient.channels[4 * stop..<4 * stop + 4].map { $0.value(at: time) }
        levels[levels.count - 1] *= color[3]
        levels += color.dropLast().map { $0 * color[3] * alpha }
        return
      }
      levels += gradient.channels.map { $0.value(at: time) * alpha }
      let start: Point = transform.apply(to: gradient.start.value(at: time))
      let span: Point = transform.apply(to: gradient.end.value(at: time)) - start
      lengths += [start.x, start.y] + (gradient.isRadial ? [span.length] : [span.x, span.y])
    }
  }

  /// The first or the last, if all of the mark lies beyond that end of a linear gradient, as a shimmer's does.
  private func onlyStop(of gradient: Gradient, at time: Double, transform: Transform) -> Int? {
    guard !gradient.isRadial, let inverse: Transform = transform.inverse else { return nil }
    let start: Point = gradient.start.value(at: time)
    let axis: Point = gradient.end.value(at: time) - start
    let places: [Double] = bounds.corners.map { (inverse.apply(to: $0) - start).dot(axis) / axis.dot(axis) }
    return places.allSatisfy { $0 < 1e-3 } ? 0 : places.allSatisfy { $0 > 1 - 1e-3 } ? gradient.offsets.count - 1 : nil
  }

  func resembles(_ other: Mark) -> Bool {
    (bounds.min - other.bounds.min).length + (bounds.max - other.bounds.max).length < Mark.slack
      && levels.elementsEqual(other.levels) { abs($0 - $1) < 0.01 }
      && lengths.elementsEqual(other.lengths) { abs($0 - $1) < Mark.slack }
      && outlines.elementsEqual(other.outlines) { $0.coincides(with: $1) }
  }
}

extension Path {
  /// Whether the two run along the same lines, wherever each starts: a square does after a quarter turn.
  fileprivate func coincides(with other: Path) -> Bool {
    let isAlike: Bool = contours.elementsEqual(other.contours) {
      $0.isClosed == $1.isClosed && $0.points.elementsEqual($1.points) { ($0 - $1).length < Mark.slack }
    }
    guard !isAlike else { return true }
    let (own, theirs): ([Chord], [Chord]) = (chords, other.chords)
    return Chord.samples(of: own, lieOn: theirs) && Chord.samples(of: theirs, lieOn: own)
  }

  /// Straight lines that stay within a tenth of a pixel of it.
  private var chords: [Chord] {
    contours.flatMap(\.segments).flatMap { cubic in
      let bend: Double = max(
        (cubic.start + cubic.control2 - cubic.control1 * 2).length,
        (cubic.control1 + cubic.end - cubic.control2 * 2).length)
      let count: Int = cubic.isLine ? 1 : Int(min((bend * 7.5).squareRoot(), 255)) + 1
      return (0..<count).map {
        Chord(start: cubic.point(at: Double($0) / Double(count)), end: cubic.point(at: Double($0 + 1) / Double(count)))
      }
    }
  }
}

private struct Chord {
  let start: Point
  let end: Point

  /// Tries the ends and middles of at most 64 chords, so that large artwork costs no more than its size.
  static func samples(of chords: [Chord], lieOn others: [Chord]) -> Bool {
    stride(from: 0, to: chords.count, by: chords.count / 64 + 1).allSatisfy { index in
      [0, 0.5, 1].allSatisfy { share in
        let point: Point = chords[index].start.mixed(with: chords[index].end, by: share)
        return others.contains { $0.passes(point) }
      }
    }
  }

  private func passes(_ point: Point) -> Bool {
    let (along, offset): (Point, Point) = (end - start, point - start)
    let share: Double = min(max(offset.dot(along) / max(along.dot(along), 1e-12), 0), 1)
    return (offset - along * share).length < Mark.slack
  }
}
