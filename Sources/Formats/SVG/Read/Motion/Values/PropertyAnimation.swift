import WhorlSignal

/// An animation of one property whose values have been read.
struct PropertyAnimation {
  /// The sum of some values. Nil stands for the value that the property would have without this animation.
  typealias Operand = [KeyValue]?

  /// The way between two keys, or a part of it.
  private struct Segment {
    let from: Operand
    let to: Operand
    /// Its times are fractions of an iteration.
    let part: TimingFunction.Part
  }

  /// What the animation does until the next span starts.
  struct Span {
    let start: Double
    /// Nil while the animation does not apply.
    var effect: Effect?
  }

  /// A value between two others.
  struct Effect {
    let from: Operand
    let to: Operand
    /// 0 at `from`, and 1 at `to`.
    let progress: Piece
    let phase: Playback.Phase
  }

  let written: WrittenAnimation
  /// The value at the end of an iteration.
  let closing: Operand
  private var segments: [Segment] = []

  /// `operands` has one entry for each key. `base` is the property's value without any animation.
  init(_ written: WrittenAnimation, operands: [Operand], base: KeyValue) {
    self.written = written
    closing = operands[operands.count - 1]

    let values = operands.map { $0.map(\.last) ?? base }
    let times = (written.isPaced ? Self.pacedTimes(of: values) : nil) ?? written.keys.map(\.time)
    for index in times.indices.dropLast() where times[index] < times[index + 1] {
      var parts = written.keys[index].timing.parts
      if let from = values[index], let to = values[index + 1], !from.blends(with: to, inCSS: written.isCSS) {
        parts = parts.flatMap { $0.jumping(at: written.isCSS ? Self.turningPoint(from: from, to: to) : 0.5) }
      }
      segments += parts.map {
        Segment(
          from: operands[index], to: operands[index + 1], part: $0.placed(from: times[index], to: times[index + 1]))
      }
    }
  }

  /// How many spans each iteration has.
  var segmentCount: Int { segments.count }

  /// In rising order. `curve` gives the one curve that stands for an easing.
  func spans(in phases: [Playback.Phase], curve: (Easing) -> Curve) -> [Span] {
    var spans: [Span] = []
    for (index, phase) in phases.enumerated() {
      let end = index + 1 < phases.count ? phases[index + 1].start : .infinity
      switch phase.state {
      case .idle:
        spans.append(Span(start: phase.start))
      case .holding(let progress):
        spans.append(Span(start: phase.start, effect: effect(heldAt: progress, in: phase)))
      case .playing(let origin, let isReversed):
        let duration = written.playback.duration
        for segment in isReversed ? segments.reversed() : segments {
          let part = isReversed ? segment.part.reversed : segment.part
          let start = origin + part.start * duration
          guard start < end else { break }
          let progress = Piece(
            at: start, base: part.from, gain: part.to - part.from, curve: curve(part.easing),
            rate: 1 / ((part.end - part.start) * duration))
          let effect = Effect(from: segment.from, to: segment.to, progress: progress, phase: phase)
          spans.append(Span(start: start, effect: effect))
        }
      }
    }
    return spans
  }

  private func effect(heldAt progress: Double, in phase: Playback.Phase) -> Effect {
    guard let segment = segments.first(where: { $0.part.end > progress }) else {
      return Effect(from: closing, to: closing, progress: Piece(at: 0, holding: 1), phase: phase)
    }
    // Before its delay is over, an animation has not yet made a jump that it starts with.
    let share = progress == 0 ? 0 : segment.part.share(at: progress)
    return Effect(from: segment.from, to: segment.to, progress: Piece(at: 0, holding: share), phase: phase)
  }

  private static func pacedTimes(of values: [KeyValue?]) -> [Double]? {
    var distances = [0.0]
    for case (let from?, let to?) in zip(values, values.dropFirst()) {
      distances.append(distances[distances.count - 1] + from.distance(to: to))
    }
    guard distances.count == values.count, let total = distances.last, total > 0 else { return nil }
    return distances.map { $0 / total }
  }

  /// Where CSS jumps between two values that do not blend. What is shown at either end is shown all the way.
  private static func turningPoint(from: KeyValue, to: KeyValue) -> Double {
    func hides(_ value: KeyValue) -> Bool { value == .hidden }
    let margin = 1e-12
    return hides(from) ? margin : hides(to) ? 1 - margin : 0.5
  }
}

extension KeyValue {
  /// Stands for `visibility: hidden` and `display: none`.
  static let hidden: KeyValue = .word(XMLText("hidden"))
}

extension TimingFunction.Part {
  fileprivate func share(at time: Double) -> Double {
    from + (to - from) * easing.value(at: (time - start) / (end - start))
  }

  /// The part with its times taken as fractions of the time between these two.
  fileprivate func placed(from first: Double, to last: Double) -> Self {
    let length = last - first
    return Self(start: first + start * length, end: first + end * length, from: from, to: to, easing: easing)
  }

  /// The part as it plays in an iteration that runs backwards.
  fileprivate var reversed: Self {
    // Handles that were typed with few decimals keep them.
    func mirrored(_ number: Double) -> Double { ((1 - number) * 1e12).rounded() / 1e12 }
    let backwards = Easing(mirrored(easing.x2), mirrored(easing.y2), mirrored(easing.x1), mirrored(easing.y1))
    return Self(start: 1 - end, end: 1 - start, from: to, to: from, easing: backwards)
  }

  /// Parts that stay at the first key while this one is below `level`, and at the second key otherwise.
  fileprivate func jumping(at level: Double) -> [Self] {
    func held(from start: Double, to end: Double, like share: Double) -> Self {
      Self(start: start, end: end, from: share < level ? 0 : 1, to: share < level ? 0 : 1)
    }
    guard (from < level) != (to < level) else { return [held(from: start, to: end, like: from)] }

    let way = Piece(at: start, base: from, gain: to - from, curve: Curve(easing), rate: 1 / (end - start))
    let turn = way.crossing(of: level, from: start, to: end)
    return [held(from: start, to: turn, like: from), held(from: turn, to: end, like: to)].filter { $0.end > $0.start }
  }
}
