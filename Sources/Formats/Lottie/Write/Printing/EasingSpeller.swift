import WhorlKeying
import WhorlSignal
import WhorlSupport

/// Spells each easing of a file so that no player's cache takes it for another.
///
/// rlottie and ThorVG know an easing by its handles at two decimals, unless it has a name. lottie-android knows it by a
/// truncated product of its handles, and reads no name. So an easing that clashes gets a name, or its handles are nudged.
/// Where every key nearby is taken, it is written as the nearest easing that has one.
struct EasingSpeller {
  /// The x and y of Lottie's `o`, then of its `i`.
  private typealias Handles = SIMD4<Double>

  private struct Spelling {
    let members: String
    /// How far the written easing's progress strays from the exact one's, by sampling.
    let error: Double
  }

  private static let linear: Handles = .init(0, 0, 1, 1)
  private static let errorSamples: Int = 16
  /// The sizes of nudge to try: from one millionth to nine, and so on up to nine thousandths.
  private static let nudgeSizes: [Double] = (3...6).reversed().flatMap { decimals in
    (1...9).map { Double($0) / .powerOfTen(decimals) }
  }
  /// An easing may share Android's key with another that strays from it by at most this share of the way. The validator
  /// takes a little more for an error.
  private static let mostSharedError: Double = 0.004
  /// An easing that is changed by more than this share of the way is a loss, even if it moves no point.
  private static let mostSilentError: Double = 0.02
  /// The handles' numbers in the order in which they are nudged: each y before each x.
  private static let nudgeOrder: [Int] = [3, 1, 2, 0]

  private let tolerance: Double
  private let isPretty: Bool
  private var spellings: [Handles: Spelling] = [:]
  /// The handles of the easings without a name, in hundredths.
  private var unnamed: Set<Handles> = []
  private var nameCount: Int = 0
  /// The handles that hold each of lottie-android's keys. Steady motion has its key from the start, so that it is never
  /// the one to be nudged.
  private var androidCache: [Int32: Handles] = [androidKey(linear): linear]
  /// The furthest that a nudge moves a drawn point, in pixels.
  private var worstShift: Double = 0
  /// The most that a written easing strays from the exact one, as a share of the way.
  private var worstError: Double = 0

  init(tolerance: Double, isPretty: Bool) {
    self.tolerance = tolerance
    self.isPretty = isPretty
  }

  /// Nil unless a change so far has moved a point by more than half the tolerance, or has plainly changed a curve.
  var loss: Loss? {
    let amount: String
    if worstShift > tolerance / 2 {
      amount = "\(worstShift.rounded(decimals: 3).plain) px"
    } else if worstError > EasingSpeller.mostSilentError {
      amount = "\((worstError * 100).rounded(decimals: 1).plain)% of its way"
    } else {
      return nil
    }
    return Loss(
      .nudgedEasing, message: "an easing was changed by up to \(amount), or lottie-android would mistake it for another"
    )
  }

  /// A key's `o`, `i` and perhaps `n`, as JSON. `travel` is how many pixels the key's segment moves a drawn point.
  mutating func members(for easing: Easing, travel: Double) -> String {
    let exact = Handles(easing.x1, easing.y1, easing.x2, easing.y2)
    let spelling = spellings[exact] ?? addSpelling(for: exact)
    worstShift = max(worstShift, travel * spelling.error)
    return spelling.members
  }

  private mutating func addSpelling(for exact: Handles) -> Spelling {
    let handles = nudged(exact)
    let key = EasingSpeller.androidKey(handles)
    androidCache[key] = androidCache[key] ?? handles

    var name: String?
    if !unnamed.insert(EasingSpeller.hundredths(handles)).inserted {
      name = String(nameCount, radix: 36)
      nameCount += 1
    }

    let spelling = Spelling(members: members(handles, name: name), error: EasingSpeller.error(of: handles, from: exact))
    spellings[exact] = spelling
    worstError = max(worstError, spelling.error)
    return spelling
  }

  private func members(_ handles: Handles, name: String?) -> String {
    var json = JSONWriter(pretty: isPretty)
    json.object(inline: true) { json in
      for (key, handle) in [(JSONKey("o"), handles.lowHalf), ("i", handles.highHalf)] {
        json.object(key) { json in
          json.member("x", handle.x, decimals: Double.maximumDecimals)
          json.member("y", handle.y, decimals: Double.maximumDecimals)
        }
      }
      if let name { json.member("n", name) }
    }
    let withoutBraces = json.bytes.dropFirst().dropLast()
    return String(decoding: withoutBraces, as: UTF8.self)
  }

  /// The nearest handles whose key on Android is free. An easing stays as it is if the one that holds its key is nearer
  /// and will do in its place. Failing both, it becomes the nearest easing that was met on the way.
  private func nudged(_ exact: Handles) -> Handles {
    guard let holder = androidCache[EasingSpeller.androidKey(exact)], holder != exact else { return exact }
    let distanceToHolder = EasingSpeller.distance(holder, exact)

    var nearest = holder
    for size in EasingSpeller.nudgeSizes where size < distanceToHolder {
      for index in EasingSpeller.nudgeOrder {
        for nudge in [-size, size] {
          var handles = exact
          handles[index] = min(max(exact[index] + nudge, 0), 1).rounded(decimals: Double.maximumDecimals)
          guard let other = androidCache[EasingSpeller.androidKey(handles)] else { return handles }
          if EasingSpeller.distance(other, exact) < EasingSpeller.distance(nearest, exact) { nearest = other }
        }
      }
    }
    return EasingSpeller.error(of: holder, from: exact) <= EasingSpeller.mostSharedError ? exact : nearest
  }

  private static func distance(_ one: Handles, _ other: Handles) -> Double {
    max((one - other).max(), (other - one).max())
  }

  private static func error(of written: Handles, from exact: Handles) -> Double {
    guard written != exact else { return 0 }
    let writtenEasing = Easing(written[0], written[1], written[2], written[3])
    let exactEasing = Easing(exact[0], exact[1], exact[2], exact[3])
    return (1..<errorSamples).reduce(0) { worst, sample in
      let time = Double(sample) / Double(errorSamples)
      return max(worst, abs(writtenEasing.value(at: time) - exactEasing.value(at: time)))
    }
  }

  /// As rlottie and ThorVG print them: in single precision, at two decimals.
  private static func hundredths(_ handles: Handles) -> Handles {
    (Handles(SIMD4<Float>(handles)) * 100).rounded(.toNearestOrEven)
  }

  /// lottie-android starts at 17, and multiplies by 31 and by each number that is not 0, truncating each time.
  /// The validator works this out again by itself, as an independent check.
  private static func androidKey(_ handles: Handles) -> Int32 {
    var key: Int32 = 17
    for index in handles.indices where handles[index] != 0 {
      key = Int32(Float(31 * key) * Float(handles[index]))
    }
    return key
  }
}
