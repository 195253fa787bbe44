import WhorlMotion
import WhorlSignal
import WhorlSupport

/// A change together with the time at which its step starts.
struct TimedChange {
  let change: Change
  let time: Double
  let animation: Animation?
  let stepIndex: Int
  /// When the change came to rest as it was last played. Nil if it changed nothing.
  fileprivate(set) var end: Double?

  init(change: Change, time: Double, animation: Animation?, stepIndex: Int) {
    self.change = change
    self.time = time
    self.animation = animation
    self.stepIndex = stepIndex
  }

  fileprivate var isEndless: Bool { animation?.isEndless == true }
}

/// Plays the changes to one property of one node, on a `Channel` for each of the property's numbers.
struct PropertyPlayer {
  private let property: Property
  private let newValues: [Value]
  private let encoding: ValueEncoding
  private let initialNumbers: [Double]
  private var channels: [Channel]
  /// In the order of their times.
  private(set) var changes: [TimedChange] = []
  /// Set while some changes have not been played: how far endless ones must run once they are.
  private var pendingHorizon: Double?
  /// How many pieces of the channels count against the scene's limit.
  private var pieceCount: Int = 0

  /// `newValues` must hold every value that a change will give the property.
  init(_ property: Property, from initialValue: Value, taking newValues: [Value], colorCache: ColorCache)
    throws(Diagnostic)
  {
    self.property = property
    self.newValues = newValues
    encoding = try ValueEncoding(of: property, values: [initialValue] + newValues, colorCache: colorCache)
    initialNumbers = encoding.numbers(of: initialValue)
    channels = initialNumbers.map(Channel.init)
  }

  /// Plays all the changes of several motions of one property in the order of their times, from another first value.
  init(
    merging motions: [PropertyMotion], from initialValue: Value, until end: Double, cache: MotionCache
  ) throws(Diagnostic) {
    try self.init(
      motions[0].property, from: initialValue, taking: motions.flatMap(\.newValues), colorCache: ColorCache())
    changes = motions.flatMap(\.changes).sorted { $0.time < $1.time }
    try replay(until: end, cache: cache)
  }

  /// The result of the changes so far.
  var motion: PropertyMotion {
    PropertyMotion(
      property: property, encoding: encoding, signals: channels.map(\.signal), newValues: newValues, changes: changes)
  }

  var endlessCycles: [Cycle] { channels.flatMap(\.endlessCycles) }

  /// Makes a change, which may be earlier than others. Returns when it comes to rest, or nil if it changes nothing.
  ///
  /// Unless it `isAwaited`, a change that would need all to be played again is left to `catchUp`, and nil is returned.
  mutating func add(_ change: TimedChange, isAwaited: Bool, cache: MotionCache) throws(Diagnostic) -> Double? {
    let index = changes.partitionPoint { $0.time > change.time + Signal.instant }
    let isLatest = index == changes.count
    let followsEndless = index > 0 && changes[index - 1].isEndless
    changes.insert(change, at: index)

    if isLatest && !followsEndless && pendingHorizon == nil {
      try playChange(at: index, until: 0, cache: cache)
    } else {
      // Later changes start from where this one leaves the value, and an endless one has yet to be played this far.
      let duration = try change.animation?.duration(cache: cache) ?? 0
      pendingHorizon = max(pendingHorizon ?? 0, change.time + duration, changes[changes.count - 1].time)
      if isAwaited { try catchUp(cache: cache) }
    }
    return changes[index].end
  }

  /// Plays the changes that `add` has left.
  mutating func catchUp(cache: MotionCache) throws(Diagnostic) {
    guard let pendingHorizon else { return }
    try cache.limiter.charge(replays: max(changes.count, pieceCount))
    try replay(until: pendingHorizon, cache: cache)
  }

  /// Plays all the changes again from the first value, with endless ones running until `horizon`.
  mutating func replay(until horizon: Double, cache: MotionCache) throws(Diagnostic) {
    cache.limiter.refund(pieces: pieceCount)
    pieceCount = 0
    pendingHorizon = nil
    channels = initialNumbers.map(Channel.init)
    for index in changes.indices {
      try playChange(at: index, until: horizon, cache: cache)
    }
  }

  private mutating func playChange(at index: Int, until horizon: Double, cache: MotionCache) throws(Diagnostic) {
    let countBefore = cache.limiter.pieceCount
    changes[index].end = try play(changes[index], until: horizon, cache: cache)
    pieceCount += cache.limiter.pieceCount - countBefore
  }

  /// Returns when the change comes to rest, or nil if it changes nothing.
  private mutating func play(
    _ timed: TimedChange, until horizon: Double, cache: MotionCache
  ) throws(Diagnostic) -> Double? {
    var targets = timed.change.values.map(encoding.numbers)
    if case .colors(let colors) = encoding {
      borrowHues(for: &targets, stops: colors.stopIndices, at: timed.time)
    }

    if !timed.change.keyframes.isEmpty {
      let keyframes = zip(timed.change.keyframes, targets).map { Keyframe($0, to: $1) }
      return try follow(keyframes, from: timed.time, cache: cache)
    }
    guard let animation = timed.animation else {
      jump(to: targets[0], at: timed.time)
      return timed.time
    }
    return try animate(to: targets[0], at: timed.time, with: animation, until: horizon, cache: cache)
  }

  private mutating func follow(
    _ keyframes: [Keyframe], from time: Double, cache: MotionCache
  ) throws(Diagnostic) -> Double {
    let current = channels.map { $0.value(at: time) }
    let pieces = try Keyframe.pieces(of: keyframes, from: current, at: time, cache: cache)
    for index in channels.indices {
      channels[index].replace(from: time, with: pieces[index])
    }
    return channels[0].restTime
  }

  private mutating func jump(to target: [Double], at time: Double) {
    for (index, number) in target.enumerated() where !channels[index].rests(on: number, at: time) {
      channels[index].hold(number, from: time)
    }
  }

  private mutating func animate(
    to target: [Double], at time: Double, with animation: Animation, until horizon: Double, cache: MotionCache
  ) throws(Diagnostic) -> Double? {
    // As in SwiftUI, setting the value that a property is already heading for starts nothing.
    guard !channels.elementsEqual(target, by: { $0.target == $1 }) else { return nil }

    var lastEnd = time
    for (index, number) in target.enumerated() {
      let end = try channels[index].animate(to: number, at: time, with: animation, horizon: horizon, cache: cache)
      lastEnd = max(lastEnd, end)
    }
    return lastEnd
  }

  /// A transparent colour has no hue of its own, and fading through its black would darken the picture. So a colour
  /// that fades out keeps the hue that it had, and one that fades in has its new hue from the start.
  private mutating func borrowHues(for targets: inout [[Double]], stops: [ColorEncoding.StopIndices], at time: Double) {
    for stop in stops {
      for index in targets.indices where targets[index][stop.alpha] == 0 {
        for axis in stop.oklab {
          targets[index][axis] = index == 0 ? channels[axis].target : targets[index - 1][axis]
        }
      }

      if channels[stop.alpha].rests(on: 0, at: time) {
        let transparentSince = channels[stop.alpha].restTime
        for axis in stop.oklab {
          channels[axis].hold(targets[0][axis], from: transparentSince)
        }
      }
    }
  }
}

extension Channel {
  fileprivate func rests(on value: Double, at time: Double) -> Bool {
    target == value && restTime <= time
  }

  fileprivate mutating func hold(_ value: Double, from time: Double) {
    replace(from: time, with: [Piece(at: time, holding: value)])
  }
}
