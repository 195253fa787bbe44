extension Path {
  /// The part between two fractions of the whole length, across the contours in order. Empty when `start >= end`.
  /// A contour that lies wholly inside stays closed.
  package func trimmed(from start: Double, to end: Double) -> Path {
    guard start < end else { return Path() }
    guard start > 0 || end < 1 else { return self }

    let total = length
    let low = start * total
    let high = end * total
    var travelled = 0.0
    var result = Path()

    for contour in contours {
      if travelled >= low, case let contourEnd = travelled + contour.length, contourEnd <= high {
        result.contours.append(contour)
        travelled = contourEnd
      } else if let part = contour.part(from: low, to: high, travelled: &travelled) {
        result.contours.append(part)
      }
    }
    return result
  }
}

extension Contour {
  /// The open part between two distances along a path, or nil if none of this contour lies between them.
  /// - Parameter travelled: The distance to the contour's start, which is advanced to its end.
  fileprivate func part(from low: Double, to high: Double, travelled: inout Double) -> Contour? {
    var result: Contour?
    for segment in segments {
      let segmentEnd = travelled + segment.length
      if segmentEnd > low && travelled < high {
        let part = segment.part(
          from: segment.parameter(atLength: low - travelled), to: segment.parameter(atLength: high - travelled))
        if result == nil { result = Contour(points: [part.start]) }
        result?.addCurve(part.control1, part.control2, part.end)
      }
      travelled = segmentEnd
    }
    return result
  }
}
