import WhorlGeometry
import WhorlMotion
import WhorlSignal
import WhorlSupport

/// One animated property of one node, as a channel for each of its numbers.
final class PropertyMotion {
  enum Encoding {
    case numbers
    case colors(ColorLayout)
    /// Texts, paths and drawings: a weight for each distinct value.
    case choices([Value])
  }

  private struct Event {
    let time: Double
    let change: Change
    let animation: Animation?
    let step: Int
    /// When it rests, as last played; nil if it changes nothing.
    var end: Double?
  }

  /// The most different texts or paths that one property may take.
  static let choiceLimit: Int = 1000

  let property: Property
  private(set) var encoding: Encoding = .numbers
  /// The first value, then every value that a step gives it.
  private var values: [Value]
  private var channels: [Channel] = []
  private var events: [Event] = []

  init(_ property: Property, initial: Value) {
    self.property = property
    self.values = [initial]
  }

  /// The changes of all of `motions` in the order of their times, played from another first value.
  convenience init(
    merging motions: [PropertyMotion], from initial: Value, horizon: Double, cache: MotionCache
  ) throws(Diagnostic) {
    self.init(motions[0].property, initial: initial)
    values += motions.flatMap { $0.values.dropFirst() }
    events = motions.flatMap(\.events).sorted { $0.time < $1.time }
    try prepare()
    try replay(horizon: horizon, cache: cache)
  }

  var signals: [Signal] { channels.map(\.signal) }

  /// Every value must be announced before the first change is made.
  func announce(_ more: [Value]) { values += more }

  /// When each step's change rests. It may differ from what `make` said, if an earlier change was made later.
  var ends: [(step: Int, end: Double)] { events.compactMap { event in event.end.map { (event.step, $0) } } }

  /// Where a step gives it this text.
  func place(of text: String) -> SourceLocation? {
    events.first { $0.change.values.contains { $0.text == text } }?.change.place
  }

  /// Makes a change, and returns when it rests; nil if it changes nothing.
  func make(
    _ change: Change, at time: Double, with animation: Animation?, step: Int, cache: MotionCache
  ) throws(Diagnostic) -> Double? {
    if events.isEmpty { try prepare() }
    let index: Int = events.partitionPoint { $0.time > time + Signal.instant }
    events.insert(Event(time: time, change: change, animation: animation, step: step), at: index)
    if index == events.count - 1 && (index == 0 || events[index - 1].animation?.isEndless != true) {
      events[index].end = try play(events[index], horizon: 0, cache: cache)
    } else {
      // Later changes start from where it leaves the value, and an endless one has yet to be played this far.
      try cache.spend(pieces: events.count)
      var lead: Double = 0
      if let animation: Animation { lead = try animation.duration(cache: cache) }
      try replay(horizon: max(time + lead, events[events.count - 1].time), cache: cache)
    }
    return events[index].end
  }

  /// Plays all changes again, with endless ones running until `horizon`.
  func replay(horizon: Double, cache: MotionCache) throws(Diagnostic) {
    channels = numbers(of: values[0]).map(Channel.init)
    for index in events.indices { events[index].end = try play(events[index], horizon: horizon, cache: cache) }
  }

  private func prepare() throws(Diagnostic) {
    if values[0].color != nil {
      encoding = .colors(try ColorLayout(values.compactMap(\.color)))
    } else if values[0].numbers == nil {
      var distinct: [Value] = []
      for value in values where !distinct.contains(where: value.isSameChoice) {
        distinct.append(value)
        guard distinct.count <= PropertyMotion.choiceLimit else {
          throw .error(
            "'\(property.rawValue)' takes more than the limit of \(PropertyMotion.choiceLimit) different values",
            hint: "digits that count need only \"value\" and \"format\"")
        }
      }
      encoding = .choices(distinct)
    }
    channels = numbers(of: values[0]).map(Channel.init)
  }

  private func numbers(of value: Value) -> [Double] {
    switch encoding {
    case .numbers: value.numbers ?? []
    case .colors(let layout): layout.numbers(of: value.color ?? .clear)
    case .choices(let choices): choices.map { $0.isSameChoice(as: value) ? 1 : 0 }
    }
  }

  private func play(_ event: Event, horizon: Double, cache: MotionCache) throws(Diagnostic) -> Double? {
    var targets: [[Double]] = event.change.values.map(numbers)
    borrowHues(for: &targets, at: event.time)
    if !event.change.keyframes.isEmpty {
      let track: [Keyframe] = zip(event.change.keyframes, targets).map { Keyframe($0, to: $1) }
      let initial: [Double] = channels.map { $0.value(at: event.time) }
      let pieces: [[Piece]] = try Keyframe.pieces(of: track, from: initial, at: event.time, cache: cache)
      for index in channels.indices { channels[index].replace(from: event.time, with: pieces[index]) }
      return channels[0].restTime
    }
    guard let animation: Animation = event.animation else {
      for (index, target) in targets[0].enumerated()
      where channels[index].target != target || channels[index].restTime > event.time {
        channels[index].replace(from: event.time, with: [Piece(at: event.time, holding: target)])
      }
      return event.time
    }
    // As in SwiftUI, setting the value that it is already heading for starts nothing.
    guard !channels.elementsEqual(targets[0], by: { $0.target == $1 }) else { return nil }
    var end: Double = event.time
    for (index, target) in targets[0].enumerated() {
      end = max(
        end, try channels[index].animate(to: target, at: event.time, with: animation, horizon: horizon, cache: cache))
    }
    return end
  }

  /// A transparent colour has no hue of its own: it keeps the one it comes from, and takes the one it goes to.
  private func borrowHues(for targets: inout [[Double]], at time: Double) {
    guard case .colors(let layout) = encoding else { return }
    for stop in layout.stopIndices {
      for index in targets.indices where targets[index][stop + 3] == 0 {
        for hue in stop..<stop + 3 { targets[index][hue] = index == 0 ? channels[hue].target : targets[index - 1][hue] }
      }
      guard channels[stop + 3].target == 0 && channels[stop + 3].restTime <= time else { continue }
      for hue in stop..<stop + 3 {
        let since: Double = channels[stop + 3].restTime
        channels[hue].replace(from: since, with: [Piece(at: since, holding: targets[0][hue])])
      }
    }
  }
}

extension Value {
  fileprivate func isSameChoice(as other: Value) -> Bool {
    text == other.text && path == other.path && drawing === other.drawing
  }
}
