import WhorlGeometry
import WhorlKeying
import WhorlSignal

/// One of the shapes that draw a stroked rectangle between them, where players would get the whole one wrong.
struct RectPart {
  let shape: KeyedShape
  /// Nil for a part that always shows.
  var opacity: Track?
}

extension KeyedShape {
  /// ThorVG breaks the corners of a radius of 0.3, and draws those of this one.
  private static let leastSafeRadius: Double = 1
  /// A hundredth of a frame: how long corners stay square as their radius leaves 0.
  private static let squareMoment: Double = 0.01 / FrameClock.framesPerSecond
  /// That moment needs this many decimals, in frames.
  private static let squareMomentDecimals: Int = 2

  /// The shape with a round join, if it is a stroked rectangle whose corner radius gets small.
  ///
  /// Any radius rounds the stroke's outer corners, but rlottie and ThorVG take a tiny arc for a corner and join it, which
  /// squares or breaks it. A round join draws what the arc would.
  var withTinyCornersRounded: KeyedShape? {
    guard let stroke, stroke.join != .round, case .rect(_, let radius?) = outline else { return nil }
    let onlyJumps = radius.keys?.isDiscrete ?? true
    let isSafe = radius.numbers.allSatisfy { $0 >= KeyedShape.leastSafeRadius || ($0 == 0 && onlyJumps) }
    guard !isSafe else { return nil }

    var rounded = self
    rounded.stroke?.join = .round
    return rounded
  }

  /// The parts, topmost first, if the shape is a rectangle that cannot be written as one.
  var rectParts: [RectPart]? {
    guard stroke != nil, case .rect(let size, let radius) = outline else { return nil }

    // A square fill gets a tiny radius for ThorVG's sake, which the stroke must not have.
    guard let radius else { return fill == nil ? nil : [RectPart(shape: strokeOnly), RectPart(shape: fillOnly)] }

    // While the radius is 0, a second stroke with the shape's own join replaces the rounded one.
    guard let rounded = withTinyCornersRounded, let keys = radius.keys, keys.values.contains(0) else { return nil }
    var square = strokeOnly
    square.outline = .rect(size: size, cornerRadius: nil)
    var isSquare = Track(still: [radius.still[0] == 0 ? 1 : 0])
    isSquare.motion = Track.Motion(
      keys: KeyedShape.switchKeys(whereZero: keys),
      timeDecimals: max(radius.timeDecimals, KeyedShape.squareMomentDecimals))
    let isRound = isSquare.mapNumbers { numbers, index in 1 - numbers[index] }

    let strokes = [RectPart(shape: square, opacity: isSquare), RectPart(shape: rounded.strokeOnly, opacity: isRound)]
    return fill == nil ? strokes : strokes + [RectPart(shape: fillOnly)]
  }

  private var strokeOnly: KeyedShape {
    var shape = self
    shape.fill = nil
    return shape
  }

  private var fillOnly: KeyedShape {
    var shape = self
    shape.stroke = nil
    return shape
  }

  /// Keys that hold 1 while the radius is 0, and 0 otherwise.
  private static func switchKeys(whereZero radius: Keys) -> Keys {
    var result = Keys(dimension: 1)
    func hold(_ value: Double, from time: Double) {
      if value != result.values.last { result.append(Key(time: time, departure: .hold), value: [value]) }
    }

    for (index, key) in radius.enumerated() {
      hold(radius.values[index] == 0 ? 1 : 0, from: index == 0 ? 0 : key.time)
      let growsToNext = index + 1 < radius.count && key.departure != .hold && radius.values[index + 1] != 0
      if growsToNext { hold(0, from: min(key.time + squareMoment, radius[index + 1].time)) }
    }
    return result
  }
}
