import WhorlSignal

/// How an animation gets from one key to the next: a row of easings and jumps.
struct TimingFunction {
  /// A part of the time between the keys, in which a part of the way is covered. All numbers are fractions.
  struct Part {
    let start: Double
    let end: Double
    let from: Double
    let to: Double
    var easing: Easing = .linear
  }

  /// More steps than this cannot be told from a straight line.
  private static let stepLimit: Double = 1000
  /// A handle further out than this would fling whatever it moves beyond all limits.
  private static let largestHandle: Double = 1000

  static let linear: TimingFunction = .init(.linear)
  static let ease: TimingFunction = .init(Easing(0.25, 0.1, 0.25, 1))
  /// Stays at the first key until the time of the next.
  static let hold: TimingFunction = .init(parts: [Part(start: 0, end: 1, from: 0, to: 0)])

  let parts: [Part]

  init(parts: [Part]) {
    self.parts = parts
  }

  init(_ easing: Easing) {
    parts = [Part(start: 0, end: 1, from: 0, to: 1, easing: easing)]
  }

  /// Reads one value of `animation-timing-function`.
  init?(css written: XMLText) {
    let text = written.lowercased
    switch text {
    case "linear": self = .linear
    case "ease": self = .ease
    case "ease-in": self.init(Easing(0.42, 0, 1, 1))
    case "ease-out": self.init(Easing(0, 0, 0.58, 1))
    case "ease-in-out": self.init(Easing(0.42, 0, 0.58, 1))
    case "step-start": self.init(steps: [XMLText("1"), XMLText("start")])
    case "step-end": self = .hold
    default:
      guard let name = text.cut(at: "(")?.before,
        let arguments = text.dropFirst(name.count).arguments(ofFunction: "")?.splitOutsideBrackets(at: ",")
      else { return nil }
      switch name {
      case "cubic-bezier": self.init(handles: arguments)
      case "steps": self.init(steps: arguments)
      case "linear": self.init(points: arguments)
      default: return nil
      }
    }
  }

  private init?(handles: [XMLText]) {
    let numbers = handles.compactMap(\.number).filter { abs($0) <= Self.largestHandle }
    guard handles.count == 4, numbers.count == 4, (0...1).contains(numbers[0]), (0...1).contains(numbers[2]) else {
      return nil
    }
    self.init(Easing(numbers[0], numbers[1], numbers[2], numbers[3]))
  }

  private init?(steps arguments: [XMLText]) {
    guard (1...2).contains(arguments.count), let count = arguments[0].number, count >= 1, count == count.rounded()
    else { return nil }

    let jumps: (atStart: Double, inAll: Double)
    switch arguments.count == 2 ? arguments[1] : XMLText("end") {
    case "end", "jump-end": jumps = (0, count)
    case "start", "jump-start": jumps = (1, count)
    case "jump-both": jumps = (1, count + 1)
    case "jump-none" where count > 1: jumps = (0, count - 1)
    default: return nil
    }
    guard count <= Self.stepLimit else {
      self = .linear
      return
    }
    parts = stride(from: 0, to: count, by: 1).map { step in
      let share = (step + jumps.atStart) / jumps.inAll
      return Part(start: step / count, end: (step + 1) / count, from: share, to: share)
    }
  }

  /// Reads the arguments of `linear()`, each of which is a share of the way and up to two percentages of the time.
  private init?(points arguments: [XMLText]) {
    var shares: [Double] = []
    var times: [Double?] = []
    for words in arguments.map(\.words) {
      let numbers = words.compactMap(\.number)
      let percentages = words.filter { $0.hasSuffix("%") }.compactMap(\.fraction)
      guard numbers.count == 1, abs(numbers[0]) <= Self.largestHandle, percentages.count == words.count - 1 else {
        return nil
      }
      times += percentages.isEmpty ? [nil] : percentages
      shares += Array(repeating: numbers[0], count: times.count - shares.count)
    }
    guard shares.count > 1 else { return nil }

    let points = Array(zip([0] + Self.spread(times) + [1], [shares[0]] + shares + [shares[shares.count - 1]]))
    parts = zip(points, points.dropFirst())
      .map { Part(start: $0.0, end: $1.0, from: $0.1, to: $1.1) }
      .filter { $0.end > $0.start }
  }

  /// Times that never fall, where those that are missing lie evenly between their neighbours.
  private static func spread(_ stated: [Double?]) -> [Double] {
    var times = [stated[0] ?? 0]
    for index in stated.indices.dropFirst() {
      guard let time = stated[index] ?? (index == stated.count - 1 ? 1 : nil) else { continue }
      let last = times[times.count - 1]
      let gapCount = index + 1 - times.count
      times += (1...gapCount).map { last + max(time - last, 0) * Double($0) / Double(gapCount) }
    }
    return times
  }
}
