import Foundation

extension SMIL {
  /// An `animate` or `animateTransform` element that begins at time 0.
  struct Animation {
    let attribute: String
    /// The function that an `animateTransform` animates, such as `rotate`.
    let transformType: String?
    let isAdditive: Bool

    private let values: [Value]
    private let keyTimes: [Double]
    /// Four numbers for each interval, or nothing unless `calcMode` is `spline`.
    private let keySplines: [[Double]]
    private let isDiscrete: Bool
    /// The length of one repetition, and of all of them.
    private let simpleDuration: Double
    private let activeDuration: Double
    private let freezes: Bool

    private static let knownAttributes: Set = [
      "attributeName", "type", "additive", "values", "keyTimes", "keySplines", "calcMode", "dur", "repeatCount",
      "repeatDur", "fill",
    ]

    init(_ texts: [String: String]) throws {
      let mode = texts["calcMode"] ?? "linear"
      guard Self.knownAttributes.isSuperset(of: texts.keys), ["linear", "discrete", "spline"].contains(mode),
        let name = texts["attributeName"], let list = texts["values"], let duration = try texts["dur"].map(Self.seconds)
      else { throw Unplayable(reason: "the animation \(texts)") }

      attribute = name
      transformType = texts["type"]
      isAdditive = texts["additive"] == "sum"
      isDiscrete = mode == "discrete"
      freezes = texts["fill"] == "freeze"
      values = list.split(separator: ";").map { Value(String($0), of: name) }

      // Without `keyTimes`, the intervals are equal. A discrete animation has one for each value.
      let intervals = Double(isDiscrete ? values.count : max(values.count - 1, 1))
      keyTimes = try texts["keyTimes"].map(Self.lists)?.flatMap(\.self) ?? values.indices.map { Double($0) / intervals }
      keySplines = mode == "spline" ? try Self.lists(in: texts["keySplines"] ?? "") : []

      simpleDuration = duration
      let limits = [
        try texts["repeatCount"].map { try Self.seconds($0) * duration }, try texts["repeatDur"].map(Self.seconds),
      ]
      activeDuration = limits.compactMap(\.self).min() ?? duration

      // A browser drops an animation that breaks one of these rules.
      let hasTimeForEachValue = keyTimes.count == values.count && keyTimes == keyTimes.sorted()
      let spansDuration = keyTimes.first == 0 && (isDiscrete || keyTimes.last == 1)
      let hasEverySpline = mode != "spline" || keySplines.map(\.count) == values.dropFirst().map { _ in 4 }
      let hasLegalHandles = keySplines.joined().allSatisfy { (0...1).contains($0) }
      guard hasTimeForEachValue, spansDuration, hasEverySpline, hasLegalHandles else {
        throw Unplayable(reason: "the lists of \(texts)")
      }
    }

    /// The animated value, or nil once the animation has ended without freezing.
    func value(at time: Double) throws -> Value? {
      guard let progress = progress(at: time), let index = keyTimes.lastIndex(where: { $0 <= progress }) else {
        return nil
      }
      if isDiscrete || index == values.count - 1 { return values[index] }

      guard let from = values[index].numbers, let to = values[index + 1].numbers, from.count == to.count else {
        throw Unplayable(reason: "blending \(values[index]) with \(values[index + 1])")
      }
      let elapsed = (progress - keyTimes[index]) / (keyTimes[index + 1] - keyTimes[index])
      let fraction = keySplines.isEmpty ? elapsed : Self.eased(elapsed, by: keySplines[index])
      return .numbers(zip(from, to).map { $0 + ($1 - $0) * fraction })
    }

    /// How far the current repetition has come, from 0 to 1.
    private func progress(at time: Double) -> Double? {
      if time < activeDuration { return time.truncatingRemainder(dividingBy: simpleDuration) / simpleDuration }
      guard freezes else { return nil }

      // After whole repetitions, the end of the last one is frozen and not the start of another.
      let repetitions = activeDuration / simpleDuration
      return abs(repetitions - repetitions.rounded()) < 1e-9 ? 1 : repetitions - repetitions.rounded(.down)
    }

    /// The y at `x` of the Bézier curve from (0, 0) to (1, 1) with these two handles, by bisection.
    private static func eased(_ x: Double, by handles: [Double]) -> Double {
      func coordinate(_ first: Double, _ second: Double, at u: Double) -> Double {
        3 * (1 - u) * (1 - u) * u * first + 3 * (1 - u) * u * u * second + u * u * u
      }
      var u = 0.5
      var step = 0.25
      while step > 1e-10 {
        u += coordinate(handles[0], handles[2], at: u) < x ? step : -step
        step /= 2
      }
      return coordinate(handles[1], handles[3], at: u)
    }

    private static func lists(in text: String) throws -> [[Double]] {
      try text.split(separator: ";").map { try SMIL.numbers(in: $0) }
    }

    /// A clock value in seconds, a count, or `indefinite`.
    private static func seconds(_ text: String) throws -> Double {
      if text == "indefinite" { return .infinity }
      guard let number = Double(text.hasSuffix("s") ? text.dropLast() : text[...]) else {
        throw Unplayable(reason: "the time '\(text)'")
      }
      return number
    }
  }
}
