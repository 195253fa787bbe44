import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

extension KeyframesReader {
  /// A group's effects, in the order in which they apply.
  func effects(of node: Node) -> [Effect] {
    let effects: [Effect?] = [
      clip(of: node).map(Effect.clip),
      later(.groupBlur, of: node, using: .groupBlur, length).map(Effect.blur),
      later(.shadow, of: node, using: .shadow, shadow).map(Effect.shadow),
      later(.mask, of: node, using: .mask, mask).map(Effect.mask),
    ]
    return effects.compactMap { $0 }
  }

  private func clip(of node: Node) -> Clip? {
    guard let index = optional(.clip, of: node, using: .clip, pathIndex) else { return nil }
    countPoints(ofPaths: [index], at: nil)
    return Clip(path: paths[index] ?? Path(), rule: values.optional(.clipRule, of: node, values.word) ?? .nonzero)
  }

  private func shadow(_ json: JSON) -> Shadow? {
    guard let shadow = values.object(json, with: ShadowKey.self) else { return nil }
    return Shadow(
      paint: values.required(.color, of: shadow, color) ?? Paint(.black),
      blur: values.optional(.blur, of: shadow, length) ?? 0,
      offset: values.optional(.offset, of: shadow) { vector($0) } ?? .zero)
  }

  private func mask(_ json: JSON) -> Mask? {
    guard let mask = values.object(json, with: MaskKey.self) else { return nil }
    let layers = values.required(.nodes, of: mask) { values.list($0, layer) } ?? []
    let mode = Mask.Mode(
      values.optional(.channel, of: mask, values.word) ?? .alpha,
      isInverted: values.optional(.inverted, of: mask, values.flag) ?? false)
    return Mask((layers.count == 1 ? layers[0] : Layer(children: layers)).withoutNames, mode: mode)
  }
}
