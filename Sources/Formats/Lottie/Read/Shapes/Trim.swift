import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// A part of a path's length. The start and the end lie in order within 0 to 1, and the offset moves both on, in laps.
struct Trim {
  let start: Signal
  let end: Signal
  var offset: Signal = 0

  var isWhole: Bool { start.constant == 0 && end.constant == 1 }

  /// The part that a second trim, which has no offset, leaves of this one.
  func followed(by next: Trim) -> Trim {
    let length = end - start
    return Trim(start: start + length * next.start, end: start + length * next.end, offset: offset)
  }

  /// What the trim leaves of a path that takes up `share` of a longer one. A trim that wraps may leave two parts.
  func parts(within share: Range<Double>) -> [Trim] {
    let length = share.upperBound - share.lowerBound
    let first = offset.constant == 0 ? start : (start + offset).fractionalPart
    let last = offset.constant == 0 ? end : first + (end - start)

    return (last.range.upperBound > 1 ? [0.0, 1] : [0]).map { lap in
      func own(_ fraction: Signal) -> Signal {
        fraction.scaled(by: 1 / length, plus: -(lap + share.lowerBound) / length).clamped(to: 0, 1)
      }
      return Trim(start: own(first), end: own(last))
    }
  }

  /// The path itself cut short, as a fill or a further modifier needs it.
  func cutting(_ path: MovingPath) -> MovingPath {
    let wraps = offset.constant != 0
    let first = wraps ? (start + offset).fractionalPart : start
    return path.changed(with: [first, end - start]) { path, numbers in
      guard numbers[1] > 0 else { return Path() }
      guard numbers[1] < 1 else { return path }
      return path.part(from: numbers[0], to: numbers[0] + numbers[1], wraps: wraps)
    }
  }
}

extension PropertyReader {
  /// An offset of more laps than this is refused, since each lap is a jump.
  private static let mostLaps: Double = 10_000

  func trim(_ item: JSONView) -> Trim {
    let start = fraction(item["s"], or: 0)
    let end = fraction(item["e"])
    var offset = number(item["o"]).scaled(by: 1 / 360)
    offset = offset.scaled(by: 1, plus: -offset.range.lowerBound.rounded(.down))

    guard offset.peak <= Self.mostLaps else {
      log.refuse(item, "the trim runs more than the limit of \(Self.mostLaps.plain) laps", hint: "lessen its offset")
      return Trim(start: 0, end: 1)
    }
    guard log.grants(offset.pieceCount * Int(offset.peak), .pieces, for: item) else { return Trim(start: 0, end: 1) }
    if offset.peak > Shape.mostTrimLaps { offset = offset.fractionalPart }
    return Trim(start: .smaller(start, end), end: .larger(start, end), offset: offset)
  }
}

extension Path {
  /// The part between two fractions of the length, of which the second may be in the next lap if the trim `wraps`.
  ///
  /// The segments that are cut away stay as points, so that parts of one path can be blended.
  fileprivate func part(from start: Double, to end: Double, wraps: Bool) -> Path {
    var runs = contours.map(\.segments)
    let total = length
    if wraps {
      runs = runs.count == 1 && contours[0].isClosed ? [runs[0] + runs[0]] : runs + runs
    }

    var travelled = 0.0
    let parts = runs.compactMap { segments -> Contour? in
      let kept = segments.map { segment -> Cubic? in
        let length = segment.length
        defer { travelled += length }
        guard travelled + length > start * total && travelled < end * total else { return nil }
        return segment.part(
          from: segment.parameter(atLength: start * total - travelled),
          to: segment.parameter(atLength: end * total - travelled))
      }
      guard let first = kept.lazy.compactMap(\.self).first else { return nil }

      var contour = Contour(points: [first.start])
      for segment in kept {
        let drawn = segment ?? Cubic(lineFrom: contour.end, to: contour.end)
        contour.addCurve(drawn.control1, drawn.control2, drawn.end)
      }
      return contour
    }
    return Path(contours: parts)
  }
}
