import WhorlSignal
import WhorlSupport

/// Spells each easing of a file so that no player's cache takes it for another.
///
/// rlottie and ThorVG know an easing by its handles at two decimals, unless it has a name. lottie-android knows it by
/// a truncated product of its handles, and reads no name.
struct LottieEasings {
  /// x and y of `o`, then of `i`.
  private typealias Handles = SIMD4<Double>

  private struct Spelling {
    let members: String
    /// How far its progress strays from the exact easing's, sampled.
    let error: Double
  }

  private static let linear: Handles = Handles(0, 0, 1, 1)

  private var spellings: [Handles: Spelling] = [:]
  private var unnamed: Set<Handles> = []
  /// Steady motion has its key from the start, so that it is never the one to be nudged.
  private var android: [Int32: Handles] = [androidKey(linear): linear]
  private var names: Int = 0
  /// The furthest that a nudge moves a drawn point, in pixels.
  private var worstShift: Double = 0
  private let tolerance: Double
  private let isPretty: Bool

  init(tolerance: Double, isPretty: Bool) { (self.tolerance, self.isPretty) = (tolerance, isPretty) }

  var warning: Diagnostic? {
    guard worstShift > tolerance / 2 else { return nil }
    return .warning(
      "an easing was changed by up to \(worstShift.rounded(decimals: 3).plain) px, or lottie-android would mistake it "
        + "for another", hint: "make the scene's timing curves differ more, or not at all")
  }

  /// A key's `o`, `i` and perhaps `n`, as JSON. `travel` is how many pixels the segment moves a drawn point.
  mutating func members(for easing: Easing, travel: Double) -> String {
    let exact: Handles = Handles(easing.x1, easing.y1, easing.x2, easing.y2)
    let spelling: Spelling = spellings[exact] ?? enter(easing, exact)
    worstShift = max(worstShift, travel * spelling.error)
    return spelling.members
  }

  private mutating func enter(_ easing: Easing, _ exact: Handles) -> Spelling {
    let handles: Handles = nudged(exact)
    let key: Int32 = LottieEasings.androidKey(handles)
    android[key] = android[key] ?? handles
    var json: JSONWriter = JSONWriter(pretty: isPretty)
    json.object(inline: true) { json in
      for (name, handle) in [("o", handles.lowHalf), ("i", handles.highHalf)] {
        json.object(name) { json in
          json.member("x", handle.x, decimals: Double.maximumDecimals)
          json.member("y", handle.y, decimals: Double.maximumDecimals)
        }
      }
      guard !unnamed.insert(LottieEasings.hundredths(handles)).inserted else { return }
      json.member("n", String(names, radix: 36))
      names += 1
    }
    let written: Easing = Easing(handles[0], handles[1], handles[2], handles[3])
    var error: Double = 0
    for step in 1..<16 where handles != exact {
      error = max(error, abs(written.value(at: Double(step) / 16) - easing.value(at: Double(step) / 16)))
    }
    let spelling: Spelling = Spelling(
      members: String(decoding: json.bytes.dropFirst().dropLast(), as: UTF8.self), error: error)
    spellings[exact] = spelling
    return spelling
  }

  /// The nearest handles whose key on Android is free, from a millionth away to a hundredth. An easing stays as it is
  /// if the one that holds its key is nearer than that.
  private func nudged(_ exact: Handles) -> Handles {
    guard let holder: Handles = android[LottieEasings.androidKey(exact)], holder != exact else { return exact }
    let gap: Double = max((holder - exact).max(), (exact - holder).max())
    for decimals in (3...6).reversed() {
      for count in 1...9 {
        let step: Double = Double(count) / .powerOfTen(decimals)
        guard step < gap else { return exact }
        for (index, sign) in [(3, -1.0), (3, 1), (1, -1), (1, 1), (2, -1), (2, 1), (0, -1), (0, 1)] {
          var handles: Handles = exact
          handles[index] = min(max(exact[index] + sign * step, 0), 1).rounded(decimals: Double.maximumDecimals)
          if android[LottieEasings.androidKey(handles)] == nil { return handles }
        }
      }
    }
    return exact
  }

  private static func hundredths(_ handles: Handles) -> Handles {
    (Handles(SIMD4<Float>(handles)) * 100).rounded(.toNearestOrEven)
  }

  private static func androidKey(_ handles: Handles) -> Int32 {
    handles.indices.reduce(17) { handles[$1] == 0 ? $0 : Int32(Float(31 * $0) * Float(handles[$1])) }
  }
}
