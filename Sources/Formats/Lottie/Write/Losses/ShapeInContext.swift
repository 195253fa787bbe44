import WhorlComposition
import WhorlGeometry
import WhorlKeying
import WhorlSignal

/// A shape where it stands, with the questions that the loss rules ask of it.
struct ShapeInContext {
  /// lottie-web measures a segment in this many steps, and takes a trim that ends in the first for one of no length.
  private static let stepsPerSegment: Double = 149
  /// Lottie draws an ellipse as four segments.
  private static let ellipseSegmentLengths: [Double] = [1, 1, 1, 1]

  let shape: KeyedShape
  let context: LossFinder.Context
  let paths: [RoundedPath]

  var blursTwoColors: Bool {
    guard shape.blur != nil, let fill = shape.fill, let stroke = shape.stroke else { return false }
    return fill.paint.colors != stroke.paint.colors
  }

  var blendsThroughMatte: Bool {
    guard shape.blend != .normal, let clip = context.clips.first else { return false }
    return context.clips.count > 1 || shape.blur != nil || !clip.canBeMask(among: paths)
  }

  var hasShortDash: Bool {
    guard let lengths = shape.stroke?.dashes?.numbers else { return false }
    return stride(from: 0, to: lengths.count, by: 2).contains { lengths[$0] < 1 }
  }

  /// Whether a capped contour is too short for rlottie. A stroke that has shrunk to under a pixel is not missed.
  var hasTinyDot: Bool {
    guard case .path(let track) = shape.outline, let stroke = shape.stroke, stroke.cap != .butt,
      (stroke.width?.still[0] ?? 1) * context.scale >= 1
    else { return false }

    let halfLength = DotLengthening.visibleLength / 2 / context.scale
    return paths[track.stillIndex].path.contours.contains { contour in
      !contour.isClosed && contour.points.count > 1 && contour.staysNearMiddle(within: halfLength)
    }
  }

  /// Whether the stroke's inner edge has passed the middle by a pixel, at the poster or while nothing about it moves.
  var restsWithStrokeWiderThanItself: Bool {
    guard shape.stroke != nil, let size else { return false }
    let width = shape.stroke?.width ?? Track(still: [1])
    func isTooWide(size: [Double], width: [Double]) -> Bool {
      min(size[0], size[1]) > 0 && (width[0] - max(size[0], size[1])) * context.scale >= 1
    }
    if isTooWide(size: size.still, width: width.still) { return true }

    let times = ([0] + size.keyTimes + width.keyTimes).sorted()
    return zip(times, times.dropFirst() + [.infinity]).contains { start, end in
      let later = min((start + end) / 2, start + 1)
      let sizeAtStart = size.value(at: start)
      let widthAtStart = width.value(at: start)
      return end - start > FrameClock.frameLength && isTooWide(size: sizeAtStart, width: widthAtStart)
        && sizeAtStart == size.value(at: later) && widthAtStart == width.value(at: later)
    }
  }

  /// Whether a capped trim ends, or rests for longer than a frame, within lottie-web's first step of a segment.
  var restsOnTinyTrim: Bool {
    guard let stroke = shape.stroke, stroke.cap != .butt, stroke.isTrimmed else { return false }
    let start = stroke.trimStart?.numbers.last ?? 0
    if isTinyTrim(from: start, to: stroke.trimEnd?.numbers.last ?? 1) { return true }

    guard stroke.trimStart?.isAnimated != true, let ends = stroke.trimEnd?.keys else { return false }
    return ends.indices.dropLast().contains { index in
      // A key also holds for a moment on the way to a jump, which nobody sees.
      let lasts = ends[index + 1].time - ends[index].time > FrameClock.frameLength
      return ends.rests(after: index) && lasts && isTinyTrim(from: start, to: ends.values[index])
    }
  }

  private func isTinyTrim(from start: Double, to end: Double) -> Bool {
    guard end > start && end - start < 1 / Self.stepsPerSegment else { return false }
    var lengths = Self.ellipseSegmentLengths
    if case .path(let track) = shape.outline {
      lengths = paths[track.stillIndex].path.contours.flatMap(\.segments).map(\.length)
    }

    let total = lengths.reduce(0, +)
    var segmentStart = 0.0
    for length in lengths {
      if start * total >= segmentStart && end * total < segmentStart + length / Self.stepsPerSegment { return true }
      segmentStart += length
    }
    return false
  }

  private var size: Track? {
    switch shape.outline {
    case .ellipse(let size), .rect(let size, _): size
    case .path: nil
    }
  }
}

extension Track {
  fileprivate var keyTimes: [Double] { keys?.map(\.time) ?? [] }

  fileprivate func value(at time: Double) -> [Double] {
    guard let keys else { return still }
    return still.indices.map { keys.value(at: time, component: $0) }
  }
}
