import WhorlMotion
import WhorlSignal
import WhorlSupport

/// An animation in the terms of CSS: a delay, and then some iterations that each follow one easing function.
struct CSSTiming {
  /// Durations are written finely, since their error adds up over the iterations.
  private static let decimals: Int = 9
  /// Of two points at 0%, Chromium shows the second even during the delay. So a jump at the start ends here.
  private static let justAfterStart: String = "0.000001%"

  private let duration: Double
  private let easingFunction: String
  private let delay: Double
  private let iterations: CSSIterations

  init(_ animation: Animation) throws(Diagnostic) {
    let retiming = Retiming(of: animation)

    // CSS can wait, or start part of the way in, but cannot do both. Then the cut goes into the easing function.
    if retiming.wait > 0 && retiming.skipped > 0 {
      iterations = CSSIterations(whole: retiming.core.modified(by: .delay(-retiming.skipped)))
      delay = retiming.wait
    } else {
      iterations = try CSSIterations(of: retiming.core)
      delay = retiming.wait - retiming.skipped / retiming.speed
    }

    if let (easing, seconds) = iterations.pass.asBezier {
      duration = seconds / retiming.speed
      easingFunction = Self.bezierFunction(easing)
    } else {
      let curve = try FittedCurve(iterations.pass, isLinear: true)
      duration = curve.duration / retiming.speed
      easingFunction = curve.duration > 0 ? Self.linearFunction(curve, waits: delay > 0) : "linear"
    }

    try FittedCurve.check(seconds: duration)
    try FittedCurve.check(seconds: delay)
  }

  /// The values in the order of the `animation` shorthand, without those that CSS has by default.
  var text: String {
    var words = [Self.number(duration) + "s", easingFunction]
    if Self.number(delay) != "0" { words.append(Self.number(delay) + "s") }
    if iterations.count != 1 { words.append(iterations.count.isFinite ? Self.number(iterations.count) : "infinite") }
    if iterations.alternates { words.append("alternate") }
    return words.spaced
  }

  private static func bezierFunction(_ easing: Easing) -> String {
    guard !easing.isLinear else { return "linear" }
    let handles = [easing.x1, easing.y1, easing.x2, easing.y2].map { number($0) }
    return "cubic-bezier(\(handles.joined(separator: ", ")))"
  }

  private static func linearFunction(_ curve: FittedCurve, waits: Bool) -> String {
    let onePercent = curve.duration / 100
    let percentDecimals = curve.timeDecimals(forUnit: onePercent)

    let points = curve.keys.indices.map { index in
      let value = number(curve.keys.values[index], decimals: FittedCurve.valueDecimals)
      // CSS puts the first point at 0% and the last at 100%.
      if index == curve.keys.count - 1 { return value }
      guard index == 0 else {
        return "\(value) \(number(curve.keys[index].time / onePercent, decimals: percentDecimals))%"
      }

      // During the delay, CSS shows the value at 0%, and SwiftUI shows 0.
      return waits && value != "0" ? "0, \(value) \(justAfterStart)" : value
    }
    return "linear(\(points.joined(separator: ", ")))"
  }

  private static func number(_ value: Double, decimals: Int = CSSTiming.decimals) -> String {
    var text = TextBuffer()
    text.add(value, decimals: decimals)
    return text.string
  }
}
