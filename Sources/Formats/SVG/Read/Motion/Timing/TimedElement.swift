import WhorlSignal

/// One animation element while SMIL's timing is played through. Times are those of `SMILTiming`.
struct TimedElement {
  let timing: SMILTiming
  /// The intervals that are over.
  private(set) var past: [Playback.Interval] = []
  /// The interval that is running, or else the next one as far as it is known.
  private(set) var current: Playback.Interval?
  private(set) var isRunning: Bool = false
  /// The times that `begin` and `end` have come to so far, in rising order.
  private var begins: [Double]
  private var ends: [Double]

  init(_ timing: SMILTiming) {
    self.timing = timing
    begins = Set(timing.begins.times).sorted()
    ends = Set(timing.ends.times).sorted()
  }

  /// The intervals that have begun.
  var intervals: [Playback.Interval] { past + (isRunning ? current.map { [$0] } ?? [] : []) }

  var timeCount: Int { begins.count + ends.count }

  /// When the current interval begins, ends, or is cut short by a restart.
  var nextChange: Double {
    guard let current else { return .infinity }
    guard isRunning else { return current.begin }
    return timing.restart == .always ? min(current.end, begins.after(current.begin).first ?? .infinity) : current.end
  }

  /// Takes in a time that a syncbase has come to. Returns whether it is new.
  mutating func add(_ time: Double, toEnds: Bool) -> Bool {
    toEnds ? ends.insertInOrder(time) : begins.insertInOrder(time)
  }

  /// Works out the current interval from the times so far. Returns it, if it has changed.
  mutating func revise() -> Playback.Interval? {
    let revised = isRunning ? current.map { interval(from: $0.begin) ?? $0 } : nextInterval
    defer { current = revised }
    return revised == current ? nil : revised
  }

  /// Goes through the `nextChange`. Returns the interval, if a restart has given it a new end.
  mutating func advance() -> Playback.Interval? {
    guard isRunning, let running = current else {
      isRunning = true
      return nil
    }
    let finished = Playback.Interval(begin: running.begin, end: nextChange)
    past.append(finished)
    current = nil
    isRunning = false
    return finished == running ? nil : finished
  }

  /// All that decides the element's future, counted from `now`. Where this comes again, so does that future.
  func outlook(from now: Double) -> [Double] {
    let separator = -Double.infinity
    let pending = current.map { isRunning ? [$0.end] : [$0.begin, $0.end] } ?? []
    let isSpent = timing.restart == .never && !past.isEmpty
    let times = pending + [separator] + (isSpent ? [] : begins.after(now)) + [separator] + ends.after(now)
    return times.map { $0 - now } + [separator]
  }

  private var nextInterval: Playback.Interval? {
    guard let last = past.last else {
      // An interval that is over before the file starts does not count.
      return begins.lazy.compactMap(interval(from:)).first { $0.end > 0 }
    }
    guard timing.restart != .never else { return nil }
    return begins.after(max(last.begin, last.end - 1)).first.flatMap(interval(from:))
  }

  /// Nil if all the times in `end` lie before `begin`, and no others can come.
  private func interval(from begin: Double) -> Playback.Interval? {
    let cut = ends.after(begin).first
    guard cut != nil || ends.isEmpty || timing.ends.isOpen else { return nil }
    return Playback.Interval(begin: begin, end: timing.end(ofIntervalFrom: begin, cut: cut ?? .infinity))
  }
}

extension [Double] {
  /// Of times in rising order, those that are later than `time`.
  fileprivate func after(_ time: Double) -> ArraySlice<Double> { self[partitionPoint { $0 > time }...] }

  /// Returns false, and does nothing, if the time is there already.
  fileprivate mutating func insertInOrder(_ time: Double) -> Bool {
    let index = partitionPoint { $0 >= time }
    guard index == count || self[index] != time else { return false }
    insert(time, at: index)
    return true
  }
}
