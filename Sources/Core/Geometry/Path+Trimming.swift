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

  /// The trimmed part, moved on by `offset`. What passes the path's end comes in again at its start, as a contour of its
  /// own unless `joinsAtSeam` and the path is one closed contour.
  package func trimmed(from start: Double, to end: Double, offset: Double, joinsAtSeam: Bool) -> Path {
    guard offset != 0 && end - start < 1 else { return trimmed(from: start, to: end) }

    let first = start + offset - (start + offset).rounded(.down)
    let last = first + end - start
    var beforeSeam = trimmed(from: first, to: min(last, 1))
    let afterSeam = trimmed(from: 0, to: last - 1)
    guard joinsAtSeam && contours.count == 1 && contours[0].isClosed && !beforeSeam.isEmpty && !afterSeam.isEmpty else {
      return Path(contours: beforeSeam.contours + afterSeam.contours)
    }
    beforeSeam.contours[0].points += afterSeam.contours[0].points.dropFirst()
    return beforeSeam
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
