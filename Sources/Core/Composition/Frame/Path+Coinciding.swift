import WhorlGeometry

extension Path {
  /// Whether the two paths run along the same lines, wherever each starts: a square does after a quarter turn.
  func coincides(with other: Path, tolerance: Double) -> Bool {
    let hasSamePoints = contours.elementsEqual(other.contours) { own, theirs in
      own.isClosed == theirs.isClosed && own.points.elementsEqual(theirs.points) { ($0 - $1).length < tolerance }
    }
    if hasSamePoints { return true }

    let own = chords
    let theirs = other.chords
    return Chord.samples(of: own, lieOn: theirs, tolerance: tolerance)
      && Chord.samples(of: theirs, lieOn: own, tolerance: tolerance)
  }
}
