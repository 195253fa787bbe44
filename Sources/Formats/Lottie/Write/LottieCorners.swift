import WhorlComposition
import WhorlKeying
import WhorlSignal

/// A stroked rectangle whose corner radius gets small. Any radius rounds the stroke's outer corners, but rlottie and
/// ThorVG take a tiny arc for a corner and join it, which squares or breaks it. A round join draws what the arc would.
struct LottieCorners {
  /// ThorVG breaks the corners of a radius of 0.3.
  private static let leastSafeRadius: Double = 1
  /// A hundredth of a frame: how long corners stay square as their radius leaves 0.
  private static let moment: Double = 0.01 / LottieClock.rate

  /// The shape with a round join.
  let rounded: KeyedShape
  /// If the radius is ever 0: the stroke with its own join, and an opacity that is 1 while it replaces the rounded one.
  private(set) var square: (shape: KeyedShape, opacity: Track)?

  init?(of shape: KeyedShape) {
    guard shape.stroke != nil && shape.join != .round, case .rect(let size, let radius?) = shape.outline else {
      return nil
    }
    let jumps: Bool = radius.keys?.isDiscrete ?? true
    guard !radius.allValues({ $0.allSatisfy { $0 >= LottieCorners.leastSafeRadius || $0 == 0 && jumps } }) else {
      return nil
    }
    rounded = shape.copy()
    rounded.join = .round
    guard let keys: Keys = radius.keys, keys.values.contains(0) else { return }
    let stroke: KeyedShape = shape.copy()
    (stroke.outline, stroke.fill) = (.rect(size: size, cornerRadius: nil), nil)
    var opacity: Track = Track(still: [radius.still[0] == 0 ? 1 : 0], decimals: 0)
    opacity.motion = Track.Motion(keys: LottieCorners.zeros(of: keys), timeDecimals: max(radius.timeDecimals, 2))
    square = (stroke, opacity)
  }

  /// Keys that hold 1 while the radius is 0, and 0 otherwise.
  private static func zeros(of radius: Keys) -> Keys {
    var result: Keys = Keys(dimension: 1)
    func hold(_ value: Double, from time: Double) {
      if value != result.values.last { result.append(Key(time: time, departure: .hold), value: [value]) }
    }
    for (index, key) in radius.keys.enumerated() {
      hold(radius.values[index] == 0 ? 1 : 0, from: index == 0 ? 0 : key.time)
      guard index + 1 < radius.keys.count && key.departure != .hold && radius.values[index + 1] != 0 else { continue }
      hold(0, from: min(key.time + moment, radius.keys[index + 1].time))
    }
    return result
  }
}
