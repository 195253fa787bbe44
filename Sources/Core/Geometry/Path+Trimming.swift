extension Path {
  /// The part between two fractions of the whole length, across the contours in order. Empty when `start >= end`.
  package func trimmed(from start: Double, to end: Double) -> Path {
    guard start < end else { return Path() }
    guard start > 0 || end < 1 else { return self }
    let total: Double = length
    let (low, high): (Double, Double) = (start * total, end * total)
    var travelled: Double = 0
    var result: Path = Path()
    for contour in contours {
      if travelled >= low && travelled + contour.length <= high {
        result.contours.append(contour)
        travelled += contour.length
        continue
      }
      var points: [Point] = []
      for segment in contour.segments {
        let next: Double = travelled + segment.length
        if next > low && travelled < high {
          let part: Cubic = segment.part(
            from: segment.parameter(atLength: low - travelled), to: segment.parameter(atLength: high - travelled))
          points += (points.isEmpty ? [part.start] : []) + [part.control1, part.control2, part.end]
        }
        travelled = next
      }
      if !points.isEmpty { result.contours.append(Contour(points: points)) }
    }
    return result
  }
}
