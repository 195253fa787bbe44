import WhorlSupport

/// Animation elements that wait for one another. Their timing is played through until it ends or comes round again.
struct SyncbaseGroup {
  /// An entry of one element's `begin` or `end` that names another element.
  private struct Dependent {
    let index: Int
    let syncbase: SMILTiming.Syncbase
    let isEnd: Bool
  }

  /// The most steps for all the groups of a file. A step looks at one element or one time.
  static let workLimit: Int = 20_000_000
  /// Timing that has not come round after this many restarts, and after the longest loop, is taken to be irregular.
  private static let restartLimit: Int = 2000
  /// A new time is put in its place in a list. That takes some steps, and more for the times that make room.
  private static let workPerTime: Int = 20
  private static let timesMovedPerStep: Int = 8

  private var elements: [TimedElement]
  /// For each element, the entries that name it.
  private var dependents: [[Dependent]]
  /// The elements whose times have changed since their interval was worked out.
  private var unsettled: [Int]
  private var now: Double = -.infinity
  private var restartCount: Int = 0
  private(set) var workLeft: Int

  /// The groups of a file, each in document order. `ids` are the file's elements by id.
  static func groups(of timings: [SMILTiming], ids: [XMLText: XMLTag]) -> [[SMILTiming]] {
    let indices = Dictionary(uniqueKeysWithValues: zip(timings.map(\.tag), timings.indices))
    var neighbors = Array(repeating: [Int](), count: timings.count)
    for (index, timing) in timings.enumerated() {
      for syncbase in timing.begins.syncbases + timing.ends.syncbases {
        guard let other = ids.element(referredToAs: syncbase.id).flatMap({ indices[$0] }) else { continue }
        neighbors[index].append(other)
        neighbors[other].append(index)
      }
    }

    var taken: Set<Int> = []
    return timings.indices.compactMap { first in
      let members = taken.insertAll(reachedFrom: [first]) { neighbors[$0] }
      return members.isEmpty ? nil : members.sorted().map { timings[$0] }
    }
  }

  init(_ timings: [SMILTiming], ids: [XMLText: XMLTag], workLeft: Int) throws(Diagnostic) {
    elements = timings.map(TimedElement.init)
    dependents = Array(repeating: [], count: timings.count)
    unsettled = timings.indices.reversed()
    self.workLeft = workLeft

    let indices = Dictionary(uniqueKeysWithValues: zip(timings.map(\.tag), timings.indices))
    // The elements whose begin does not hang on the group alone.
    var entries: [Int] = []
    for (index, timing) in timings.enumerated() {
      func link(_ syncbase: SMILTiming.Syncbase, isEnd: Bool) -> Bool {
        guard let source = ids.element(referredToAs: syncbase.id).flatMap({ indices[$0] }) else { return false }
        dependents[source].append(Dependent(index: index, syncbase: syncbase, isEnd: isEnd))
        return true
      }
      for syncbase in timing.ends.syncbases { _ = link(syncbase, isEnd: true) }
      let linkCount = timing.begins.syncbases.count { link($0, isEnd: false) }
      let begins = timing.begins
      if linkCount == 0 || linkCount < begins.times.count + begins.syncbases.count + begins.events.count {
        entries.append(index)
      }
    }
    try requireReachable(from: entries)
  }

  private func requireReachable(from entries: [Int]) throws(Diagnostic) {
    var reached: Set<Int> = []
    reached.insertAll(reachedFrom: entries) { dependents[$0].filter { !$0.isEnd }.map(\.index) }
    guard let stuck = elements.indices.first(where: { !reached.contains($0) }) else { return }
    throw .error(
      "this waits for animations that wait for each other in a circle, so none of them ever begins",
      at: elements[stuck].timing.tag.location(ofAttribute: XMLText("begin")),
      hint: "give one of them a time too, as in begin=\"0s;other.end\"")
  }

  // MARK: Playing

  /// One playback for each element.
  mutating func playbacks() throws(Diagnostic) -> [Playback] {
    var timesByOutlook: [[Double]: Double] = [:]
    var lastRestartCount = 0

    while try step() {
      guard restartCount > lastRestartCount && now >= 0 else { continue }
      lastRestartCount = restartCount

      let outlook = elements.flatMap { $0.outlook(from: now) }
      try spend(outlook.count)
      if let earlier = timesByOutlook.updateValue(now, forKey: outlook) {
        return try playbacks(repeatingAfter: earlier, period: now - earlier)
      }
      if restartCount > Self.restartLimit && now > Course.longestLoop * SMILTiming.ticksPerSecond {
        return elements.map { Playback($0.timing, intervals: $0.intervals, isIrregular: true) }
      }
    }
    return elements.map { Playback($0.timing, intervals: $0.intervals) }
  }

  private mutating func playbacks(repeatingAfter start: Double, period: Double) throws(Diagnostic) -> [Playback] {
    // The last intervals of the cycle find their ends in the next one.
    while now < start + 2 * period, try step() {}

    return elements.map { element in
      let intervals = element.intervals.filter { $0.begin <= start + period }
      var playback = Playback(element.timing, intervals: intervals)
      playback.cycle = intervals.firstIndex { $0.begin > start }.map { ($0, period / SMILTiming.ticksPerSecond) }
      return playback
    }
  }

  /// Goes through all that happens at the next time at which anything does. Returns false if nothing ever does.
  private mutating func step() throws(Diagnostic) -> Bool {
    try settle()
    let next = elements.reduce(.infinity) { min($0, $1.nextChange) }
    guard next < .infinity else { return false }
    now = max(now, next)

    while case let due = elements.indices.filter({ elements[$0].nextChange <= now }), !due.isEmpty {
      try spend(3 * elements.count)
      for index in due {
        if !elements[index].isRunning && !elements[index].past.isEmpty { restartCount += 1 }
        if let shortened = elements[index].advance() { try announce(shortened, of: index) }
        unsettled.append(index)
      }
      try settle()
    }
    return true
  }

  private mutating func settle() throws(Diagnostic) {
    while let index = unsettled.popLast() {
      try spend(1 + elements[index].timing.begins.times.count)
      if let interval = elements[index].revise() { try announce(interval, of: index) }
    }
  }

  /// Hands the moments of an interval to the elements that wait for them.
  private mutating func announce(_ interval: Playback.Interval, of index: Int) throws(Diagnostic) {
    for dependent in dependents[index] {
      try spend(Self.workPerTime + elements[dependent.index].timeCount / Self.timesMovedPerStep)
      let moment: Double
      switch dependent.syncbase.moment {
      case .begin: moment = interval.begin
      case .end: moment = interval.end
      case .iteration(let number):
        moment = interval.begin + (number * elements[index].timing.duration).rounded()
        guard moment < interval.end else { continue }
      }
      if moment.isFinite && elements[dependent.index].add(moment + dependent.syncbase.offset, toEnds: dependent.isEnd) {
        unsettled.append(dependent.index)
      }
    }
  }

  private mutating func spend(_ work: Int) throws(Diagnostic) {
    workLeft -= work
    guard workLeft < 0 else { return }
    throw elements[0].timing.tag.error(
      "working out when the animations begin takes more than the limit of \(Self.workLimit) steps",
      hint: "look for animations that begin one another earlier and earlier, or use repeatCount")
  }
}

extension Playback {
  fileprivate init(_ timing: SMILTiming, intervals: [Interval], isIrregular: Bool = false) {
    let ticks = SMILTiming.ticksPerSecond
    self.init(
      intervals: intervals.map { Interval(begin: $0.begin / ticks, end: $0.end / ticks) }, isIrregular: isIrregular,
      duration: timing.duration / ticks, activeDuration: timing.activeDuration / ticks,
      fillsForwards: timing.tag["fill"]?.trimmed.string == "freeze")

    // Periods such as 1/3 s have a common multiple only as they are written, before they are rounded to ticks.
    if duration < .infinity && activeDuration == .infinity && intervals.map(\.end) == [.infinity] {
      duration = timing.tag["dur"]?.trimmed.clockSeconds ?? duration
    }
  }
}

extension Set<Int> {
  /// Inserts all that `next` leads to, step by step, without passing what is in the set. Returns what was inserted.
  @discardableResult
  fileprivate mutating func insertAll(reachedFrom starts: [Int], next: (Int) -> [Int]) -> [Int] {
    var inserted: [Int] = []
    var pending = starts
    while let member = pending.popLast() {
      guard insert(member).inserted else { continue }
      inserted.append(member)
      pending += next(member)
    }
    return inserted
  }
}
