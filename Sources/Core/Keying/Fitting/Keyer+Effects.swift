import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

extension Keyer {
  /// A clip's path may be rounded by this part of the tolerance. Its error adds to no other, and is not reported.
  private static let clipPart: Double = 0.3
  /// A blur's σ may stray by this part of the whole tolerance, and so may a shadow's offset. They move no drawn point, so
  /// their errors add to no other.
  private static let blurPart: Double = 0.5

  /// `remaining` is what is left for the layer's content.
  mutating func effect(
    of layer: LoweredLayer, sensitivity: Sensitivity, within remaining: RemainingTolerance
  ) throws(Diagnostic) -> KeyedEffect? {
    switch layer.effect {
    case nil:
      return nil
    case .clip(let clip):
      let added = paths.add(still: clip.path, tolerance: remaining.pixels * Keyer.clipPart / remaining.pixelsPerUnit)
      return .clip(KeyedClip(path: added.index, rule: clip.rule))
    case .mask(let content, let mode):
      let node = try node(for: content, sensitivity: sensitivity.mask[0], within: remaining)
      return .mask(KeyedMask(content: node, mode: mode, bounds: layer.effectBounds))
    case .blur(let deviation):
      return .blur(try blurTrack(deviation, within: remaining), bounds: layer.effectBounds)
    case .shadow(let shadow):
      return .shadow(try keyed(shadow, bounds: layer.effectBounds, within: remaining))
    case .blend(let mode):
      return .blend(mode)
    }
  }

  func blurTrack(_ deviation: Signal, within remaining: RemainingTolerance) throws(Diagnostic) -> Track {
    try trackMaker.track([deviation], in: .lengths, tolerance: blurTolerance(within: remaining))
  }

  private func blurTolerance(within remaining: RemainingTolerance) -> Double {
    tolerance * Keyer.blurPart / remaining.pixelsPerUnit
  }

  private mutating func keyed(
    _ shadow: Shadow, bounds: Rect, within remaining: RemainingTolerance
  ) throws(Diagnostic) -> KeyedShadow {
    let lengthTolerance = blurTolerance(within: remaining)
    let polar = shadow.offset.polar
    let lengthPerDegree = max(polar.distance.peak * .pi / 180, Sensitivity.negligible)

    return KeyedShadow(
      paint: try keyed(Paint(shadow.paint.light), within: remaining),
      darkPaint: try shadow.paint.dark.map { brush throws(Diagnostic) in try keyed(Paint(brush), within: remaining) },
      blur: try blurTrack(shadow.blur, within: remaining),
      offset: try trackMaker.track(shadow.offset.components, tolerance: lengthTolerance, norm: .euclidean),
      heading: try trackMaker.track([polar.heading], tolerance: lengthTolerance / 2 / lengthPerDegree),
      distance: try trackMaker.track([polar.distance], tolerance: lengthTolerance / 2),
      bounds: bounds)
  }
}
