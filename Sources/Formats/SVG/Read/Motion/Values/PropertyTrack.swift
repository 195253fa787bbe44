import WhorlSignal
import WhorlSupport

/// The value of one property over time, with all its animations stacked by priority.
///
/// Time is cut into stretches, in each of which the value is a weighted sum of the values of keys. A weight keeps the
/// curve of its easing, and so does any signal that is linear in those values.
final class PropertyTrack {
  struct Term {
    let value: KeyValue
    let weight: Piece
  }

  struct Stretch {
    let start: Double
    let end: Double
    /// One sum for the value that was set, and one for each animation that adds to it.
    let sums: [[Term]]

    var terms: [Term] { sums.flatMap(\.self) }

    /// The weighted sum of one number from each term.
    func piece(of terms: [Term], reading number: (KeyValue) -> Double) -> Piece {
      piece(adding: terms.map { $0.weight.scaled(by: number($0.value), plus: 0) })
    }

    func piece(adding pieces: [Piece]) -> Piece {
      pieces.reduce(Piece(at: start, holding: 0)) { $0.adding($1, from: start, to: end) }.starting(at: start)
    }
  }

  /// The value without any animation.
  let base: KeyValue
  /// The animations of each element that hands the property down, outermost first, and then the element's own.
  let levels: [[PropertyAnimation]]
  let course: Course
  private(set) var stretches: [Stretch] = []

  init(base: KeyValue, levels: [[PropertyAnimation]], ledger: MotionLedger) throws(Diagnostic) {
    self.base = base
    self.levels = levels

    let animations = levels.flatMap(\.self)
    let combined = Course(combining: animations.map(\.written.course))
    // Until an animation that repeats has begun once more, another may override it.
    course = animations.count > 1 ? combined.oneCycleLater : combined

    var stack = try AnimationStack(levels, until: course.end, ledger: ledger)
    var start = 0.0
    while start < course.end - Signal.instant {
      let (effects, next) = try stack.effects(at: start)
      try ledger.spend(pieces: 1, work: animations.count, at: tag)
      let end = min(next, course.end)
      var sums = [[Term(value: base, weight: Piece(at: start, holding: 1))]]
      for (animation, effect) in effects { Self.apply(effect, of: animation, to: &sums, from: start, to: end) }
      stretches.append(Stretch(start: start, end: end, sums: sums))
      start = end
    }
    try ledger.note(course, stretchCount: stretches.count, at: tag)
  }

  /// The element that messages about the track point at.
  var tag: XMLTag { levels[levels.count - 1][0].written.tag }

  /// The values that ever take part, each once, in order of time.
  var values: [KeyValue] {
    var seen: Set<KeyValue> = []
    return stretches.flatMap(\.terms).map(\.value).filter { seen.insert($0).inserted }
  }

  /// The signal of a number that is linear in the property's value.
  func signal(reading number: (KeyValue) -> Double) -> Signal {
    course.signal(of: stretches.map { $0.piece(of: $0.terms, reading: number) })
  }

  /// The signal of one of the value's `components`.
  func signal(at index: Int = 0) -> Signal {
    signal { index < $0.components.count ? $0.components[index] : 0 }
  }

  private static func apply(
    _ effect: PropertyAnimation.Effect, of animation: PropertyAnimation, to sums: inout [[Term]], from start: Double,
    to end: Double
  ) {
    func terms(of operand: PropertyAnimation.Operand, weight: Piece) -> [Term] {
      guard weight.curve != nil || weight.base != 0 else { return [] }
      if let operand { return operand.map { Term(value: $0, weight: weight) } }
      // To a CSS animation that adds, a missing keyframe means nothing added.
      guard !animation.written.isAdditive else { return [] }
      return sums.joined().map { Term(value: $0.value, weight: $0.weight.multiplied(by: weight, from: start, to: end)) }
    }

    let progress = effect.from == effect.to ? Piece(at: start, holding: 1) : effect.progress
    var sum = terms(of: effect.from, weight: progress.scaled(by: -1, plus: 1)) + terms(of: effect.to, weight: progress)
    if animation.written.accumulates {
      sum += terms(of: animation.closing, weight: Piece(at: start, holding: effect.phase.iteration))
    }
    sums = animation.written.isAdditive ? sums + [sum] : [sum]
  }
}

/// Goes forwards through the spans of several animations of one property.
private struct AnimationStack {
  private struct Entry {
    let animation: PropertyAnimation
    let level: Int
    let spans: [PropertyAnimation.Span]
    var position: Int = 0

    var effect: PropertyAnimation.Effect? { spans[position].effect }
    var nextStart: Double { position + 1 < spans.count ? spans[position + 1].start : .infinity }

    /// CSS overrides SMIL, and in SMIL a later begin overrides an earlier one.
    var priority: (level: Int, begin: Double) {
      (level, animation.written.isCSS ? .infinity : effect?.phase.begin ?? 0)
    }
  }

  /// Each animation that builds on the value beneath it makes every sample of that value more work.
  private static let depthLimit: Int = 32

  private var entries: [Entry] = []

  init(_ levels: [[PropertyAnimation]], until end: Double, ledger: MotionLedger) throws(Diagnostic) {
    for (level, animations) in levels.enumerated() {
      for animation in animations {
        entries.append(Entry(animation: animation, level: level, spans: try ledger.spans(of: animation, until: end)))
      }
    }
  }

  /// The effects that count at a time, weakest first, and when any animation next changes.
  mutating func effects(
    at time: Double
  ) throws(Diagnostic) -> (effects: [(PropertyAnimation, PropertyAnimation.Effect)], end: Double) {
    for index in entries.indices {
      while entries[index].nextStart <= time + Signal.instant { entries[index].position += 1 }
    }
    let applied = entries.filter { $0.effect != nil }.sorted { $0.priority < $1.priority }
    let effects = applied.compactMap { entry in entry.effect.map { (entry.animation, $0) } }

    let strongest = effects.lastIndex { !$0.written.isAdditive && !$1.usesValueBeneath } ?? 0
    guard effects.count - strongest <= Self.depthLimit else {
      throw effects[strongest].0.written.tag.error(
        "more than \(Self.depthLimit) animations of one attribute build on one another at once", hint: "merge them")
    }
    return (Array(effects[strongest...]), entries.reduce(.infinity) { min($0, $1.nextStart) })
  }
}

extension PropertyAnimation.Effect {
  fileprivate var usesValueBeneath: Bool {
    let isAtEnd = progress.curve == nil && progress.base == 1
    return to == nil || (from == nil && !isAtEnd)
  }
}
