import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

extension PropertyReader {
  private static let mostStops: Int = 256
  private static let mostMovingStops: Int = 32

  /// The list of a gradient has `p` colour stops of four numbers, and then opacity stops of two.
  func gradient(_ item: JSONView) -> Brush.Ink {
    let property = item["g"]?["k"]
    let value = property.map(file.filled)?["k"]
    let length = (value?.firstItem?["s"] ?? value)?.items.count ?? 0
    let colorCount = min(item["g"]?.code("p") ?? 0, length / Ramp.colorWidth)
    guard colorCount > 0 else {
      log.warn(item, "the gradient has no colours, so it is black", hint: "export the animation again")
      return .solid(RGB(.black))
    }
    guard length <= Self.mostStops * (Ramp.colorWidth + Ramp.opacityWidth) else {
      log.refuse(item, "the gradient has more than the limit of \(Self.mostStops) stops", hint: "use fewer")
      return .solid(RGB(.black))
    }

    let numbers = numbers(property, or: Array(repeating: 0, count: length)).map { $0.clamped(to: 0, 1) }
    let colors = Ramp(numbers.prefix(colorCount * Ramp.colorWidth), width: Ramp.colorWidth)
    let opacities = Ramp(numbers.dropFirst(colorCount * Ramp.colorWidth), width: Ramp.opacityWidth)
    guard colors.movingStopCount + opacities.movingStopCount <= Self.mostMovingStops else {
      log.refuse(
        item, "more than the limit of \(Self.mostMovingStops) of the gradient's stops move", hint: "move fewer")
      return .solid(RGB(.black))
    }
    let stops = colors.stops(with: opacities) { log.grants($0, .pieces, for: item) }

    return .gradient(Gradient(kind(of: item), start: vector(item["s"]), end: vector(item["e"]), stops: stops))
  }

  private func kind(of item: JSONView) -> Gradient.Kind {
    guard item["t"]?.looseNumber != LottieCode.linearGradient else { return .linear }
    let lengths = Gradient.Highlight.lengths
    let length = number(item["h"]).percent.clamped(to: lengths.lowerBound, lengths.upperBound)
    guard length.constant != 0 else { return .radial }

    let angle = number(item["a"])
    if length.isAnimated || angle.isAnimated {
      log.warn(item, "a radial gradient's highlight stays where it starts", hint: "move the gradient instead")
    }
    return .highlighted(Gradient.Highlight(length: length.value(at: 0), angle: angle.value(at: 0)))
  }
}

/// The colour stops or the opacity stops of a gradient.
private struct Ramp {
  static let colorWidth: Int = 4
  static let opacityWidth: Int = 2
  /// lottie-web rounds offsets to whole percents.
  private static let percents: Double = 100
  /// The model's stops stay where they are. So where Lottie's move, there is a fixed stop at every few percents.
  private static let percentsBetweenFixedStops: Double = 4

  /// They never fall.
  private var offsets: [Signal] = []
  private var values: [[Signal]] = []

  /// Each stop is `width` numbers, of which the first is its offset.
  init(_ numbers: ArraySlice<Signal>, width: Int) {
    for start in stride(from: numbers.startIndex, through: numbers.endIndex - width, by: width) {
      let written = numbers[start]
      let offset = written.constant.map { Signal(($0 * Self.percents).rounded() / Self.percents) } ?? written
      offsets.append(.larger(offset, offsets.last ?? 0))
      values.append(Array(numbers[start + 1..<start + width]))
    }
  }

  var movingStopCount: Int { offsets.count(where: \.isAnimated) }

  /// The stops of both ramps as one list. `grant` is asked for the keys that they need.
  func stops(with opacities: Ramp, grant: (Int) -> Bool) -> [Gradient.Stop] {
    let all = offsets + opacities.offsets
    let places = Set(all.flatMap(Self.fixedPlaces)).sorted()
    let signals = all + values.joined() + opacities.values.joined()
    let weight = all.contains(where: \.isAnimated) ? places.count * all.count : 1
    guard grant(weight * signals.reduce(0) { $0 + $1.pieceCount }) else {
      return [Gradient.Stop(offset: 0, color: RGB(.black), alpha: 1)]
    }

    return places.flatMap { place in
      let sides = [false, true].map { isAfter in
        let channels = value(at: place, isAfter: isAfter)
        let alpha = opacities.value(at: place, isAfter: isAfter).first ?? 1
        return Gradient.Stop(offset: place, color: RGB { channels[$0] }, alpha: alpha)
      }
      return hasEdge(at: place) || opacities.hasEdge(at: place) ? sides : [sides[0]]
    }
  }

  private static func fixedPlaces(for offset: Signal) -> [Double] {
    let first = (offset.range.lowerBound * percents).rounded()
    let last = (offset.range.upperBound * percents).rounded()
    let step = percentsBetweenFixedStops
    return ([first, last] + stride(from: (first / step).rounded(.up) * step, to: last, by: step)).map { $0 / percents }
  }

  /// Whether two stops lie at the place, which makes a hard edge.
  private func hasEdge(at place: Double) -> Bool { offsets.count { $0.constant == place } > 1 }

  /// The value just before a place, or just after it. A ramp without stops has no value.
  private func value(at place: Double, isAfter: Bool) -> [Signal] {
    guard var result = values.first else { return [] }
    for next in offsets.indices.dropFirst() {
      let start = offsets[next - 1]
      let end = offsets[next]
      let isPassed = start.constant == place && end.constant == place ? isAfter : end.range.upperBound <= place
      if isPassed {
        result = values[next]
      } else if start.range.lowerBound < place {
        let share = (Signal(place) - start).divided(by: end - start, atLeast: 1 / Self.percents).clamped(to: 0, 1)
        result = zip(result, values[next]).map { $0.blended(with: $1, by: share).clamped(to: 0, 1) }
      }
    }
    return result
  }
}
