import WhorlGeometry

extension ArtworkGradient {
  /// The most stops that repeating a gradient may make. Each is written to every output.
  static let stopLimit: Int = 512

  /// The gradient lengthened by whole repeats until it covers the points, or nil if that takes too many stops.
  func tiled(over points: [Point], reflecting: Bool) -> ArtworkGradient? {
    let positions = points.map(position(of:))
    let firstRepeat = isRadial ? 0 : (positions.min() ?? 0).rounded(.down)
    let repeatCount = max(1, (positions.max() ?? 1).rounded(.up) - firstRepeat)
    let forwards = stopsFromEndToEnd
    guard firstRepeat.isFinite && repeatCount * Double(forwards.count) <= Double(Self.stopLimit) else { return nil }

    let backwards = forwards.reversed().map { (offset: 1 - $0.offset, color: $0.color) }
    var tiledStops: [Stop] = []
    for index in stride(from: 0, to: repeatCount, by: 1) {
      let isMirrored = reflecting && (firstRepeat + index).truncatingRemainder(dividingBy: 2) != 0
      // A reflection starts with the stop that the repeat before it ended with.
      let run = (isMirrored ? backwards : forwards).dropFirst(reflecting && index > 0 ? 1 : 0)
      tiledStops += run.map { ((index + $0.offset) / repeatCount, $0.color) }
    }

    let axis = end - start
    return ArtworkGradient(
      isRadial: isRadial, start: start + axis * firstRepeat, end: start + axis * (firstRepeat + repeatCount),
      stops: tiledStops)
  }

  /// How far along the gradient a point lies: 0 at the start, and 1 at the end.
  private func position(of point: Point) -> Double {
    let axis = end - start
    return isRadial ? (point - start).length / axis.length : (point - start).dot(axis) / axis.dot(axis)
  }

  /// The stops, with the end colours repeated at 0 and 1 where no stop lies there.
  private var stopsFromEndToEnd: [Stop] {
    var padded = stops
    if let first = stops.first, first.offset > 0 { padded.insert((0, first.color), at: 0) }
    if let last = stops.last, last.offset < 1 { padded.append((1, last.color)) }
    return padded
  }
}
