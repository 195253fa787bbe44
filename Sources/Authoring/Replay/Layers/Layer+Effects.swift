import WhorlComposition
import WhorlSignal

// SwiftUI's effects apply to each shape by itself, as far down as the next compositing group.
extension Layer {
  var isImage: Bool {
    if case .image = content { true } else { false }
  }

  var isClipped: Bool {
    effects.contains { if case .clip = $0 { true } else { false } }
  }

  /// Whether this layer or one inside it passes the test. The layers of masks do not count.
  func contains(where test: (Layer) -> Bool) -> Bool {
    test(self) || children.contains { $0.contains(where: test) }
  }

  /// The layer as one picture.
  var composited: Layer {
    var layer = opacity.constant == 1 && blend == nil ? self : Layer(children: [self])
    layer.opacityRole = .composited
    layer.blend = .normal
    return layer
  }

  /// The layer without the clear surfaces of compositing groups in which nothing blends. They would change nothing.
  var withoutIdleSurfaces: Layer {
    rewritten { layer in
      guard layer.blend == .normal else { return }
      let holdsBlend = layer.contains { ($0.blend ?? .normal) != .normal || ($0.shape?.blend ?? .normal) != .normal }
      if !holdsBlend { layer.blend = nil }
    }
  }

  func faded(by factor: Signal) -> Layer {
    guard factor.constant != 1 else { return self }

    var layer = self
    if opacityRole == .multiplied && contains(where: { $0.opacityRole == .composited }) {
      // The model's opacity would multiply down through a compositing group.
      layer.content = .group(children.map { $0.faded(by: factor) })
    } else {
      layer.opacity = opacity * factor
    }
    return layer
  }

  /// The layer while a signal that only switches is 1.
  func shown(while isPresent: Signal) -> Layer {
    var layer = self
    layer.opacity = opacity * isPresent
    return layer
  }

  /// A group that turns or scales its content casts one shadow, since the shadow must not turn with it.
  func casting(_ shadow: Shadow) -> Layer {
    let onlyShifts = placement.rotation.constant == 0 && placement.scale == .one && placement.matrix == nil
    guard onlyShifts && blend == nil else { return Layer(children: [self]).with([.shadow(shadow)]) }

    var layer = self
    if case .group(let children) = content, effects.isEmpty {
      layer.content = .group(children.map { $0.casting(shadow) })
    } else {
      layer.effects.append(.shadow(shadow))
    }
    return layer
  }

  /// A copy with every fill, stroke and shadow changed. Masks keep their paints.
  func mapPaints(_ change: (Paint) -> Paint) -> Layer {
    rewritten { layer in
      if let shape = layer.shape { layer.content = .shape(shape.mapPaints(change)) }
      for case (let index, .shadow(let shadow)) in layer.effects.enumerated() {
        layer.effects[index] = .shadow(Shadow(paint: change(shadow.paint), blur: shadow.blur, offset: shadow.offset))
      }
    }
  }
}
