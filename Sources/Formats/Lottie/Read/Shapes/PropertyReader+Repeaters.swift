import Foundation
import WhorlComposition
import WhorlSignal
import WhorlSupport

extension PropertyReader {
  private static let mostCopies: Double = 10_000
  /// The `m` of a repeater whose first copy is on top.
  private static let firstOnTopCode: Int = 1
  /// A copy's scale is held within this, since it grows as a power.
  private static let largestScale: Double = 1e6

  /// What a repeater does to each copy, starting with the one on top. Its count is rounded up.
  func copies(of item: JSONView) -> [ShapeTree.Wrapping] {
    let wanted = number(item["c"], or: 1).clamped(to: 0)
    guard wanted.peak <= Self.mostCopies else {
      log.refuse(item, "the repeater makes more than the limit of \(Self.mostCopies.plain) copies", hint: "use fewer")
      return []
    }

    let transform = item["tr"]
    let offset = number(item["o"])
    let step = Placement(
      position: vector(transform?["p"]), rotation: number(transform?["r"]),
      scale: vector(transform?["s"], or: .init(100, 100)).mapSignals(\.percent), anchor: vector(transform?["a"]))
    let topOpacity = fraction(transform?["so"])
    let bottomOpacity = fraction(transform?["eo"])
    let isFirstOnTop = (item.code("m") ?? Self.firstOnTopCode) == Self.firstOnTopCode

    let most = Int(wanted.peak.rounded(.up))
    let signals = step.signals + [wanted, offset, topOpacity, bottomOpacity]
    guard log.grants(most * signals.reduce(0) { $0 + $1.pieceCount }, .pieces, for: item),
      let count = wanted.scaled(by: -1).floored(limit: ReadingLog.Resource.items.limit)?.scaled(by: -1),
      log.grants(most * count.pieceCount, .pieces, for: item)
    else { return [] }

    let copies = (0..<most).map { number in
      let depth = count.map { count in
        let fromTop = isFirstOnTop ? Double(number) : count - 1 - Double(number)
        return count > 1 ? min(max(fromTop / (count - 1), 0), 1) : 0
      }
      return ShapeTree.Wrapping(
        placements: Self.placements(ofCopy: Double(number), offset: offset, step: step),
        opacity: topOpacity.mixed(with: bottomOpacity, by: depth), presence: count.exceeds(Double(number)))
    }
    return isFirstOnTop ? copies : copies.reversed()
  }

  /// Rotation, scale and position each add up by themselves, and apply in that order.
  private static func placements(ofCopy number: Double, offset: Signal, step: Placement) -> [Placement] {
    let steps = offset.scaled(by: 1, plus: number)
    let scale = step.scale.mapSignals { factor in
      factor.constant == 1 ? 1 : .combine(factor, offset) { Self.scale(by: $0, times: number, offset: $1) }
    }
    let position = step.position * Vector(both: steps) + step.anchor
    let rotation = step.rotation * steps

    let placements =
      step.scale.x == step.scale.y
      ? [Placement(position: position, rotation: rotation, scale: Vector(both: scale.x), anchor: step.anchor)]
      : [Placement(position: position, scale: scale), Placement(rotation: rotation, anchor: step.anchor)]
    return placements.filter { !$0.isIdle }
  }

  /// The fractional part of an offset scales by that part of the way to the factor.
  private static func scale(by factor: Double, times count: Double, offset: Double) -> Double {
    let whole = abs(offset).rounded(.down)
    let byOffset = pow(factor, whole) * (1 + (factor - 1) * (abs(offset) - whole))
    let scale = pow(factor, count) * (offset < 0 ? 1 / byOffset : byOffset)
    return scale.isNaN ? 0 : min(max(scale, -largestScale), largestScale)
  }
}
