import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// One entry of a layer's `ef`. Its values are told apart by their order.
struct LayerEffect {
  /// Those that lottie-web draws.
  enum Kind: Int {
    case tint = 20
    case fill = 21
    case stroke = 22
    case tritone = 23
    case levels = 24
    case shadow = 25
    case matte = 28
    case blur = 29
    case transform = 35
  }

  let json: JSONView
  private let reader: PropertyReader
  private let values: [JSONView]

  fileprivate init(_ json: JSONView, reader: PropertyReader) {
    self.json = json
    self.reader = reader
    values = json["ef"].itemList
  }

  var kind: Kind? { json.code("ty").flatMap(Kind.init) }

  /// Whether the effect only holds values for expressions.
  fileprivate var isControl: Bool {
    guard let name = json["mn"]?.string else { return json.code("ty") == 5 }
    return name.hasSuffix(" Control") || name.hasPrefix("Pseudo/")
  }

  func number(_ index: Int, or fallback: Double = 0) -> Signal { reader.number(value(index), or: fallback) }
  func vector(_ index: Int) -> Vector { reader.vector(value(index)) }
  func color(_ index: Int) -> RGB { reader.color(value(index)) }

  /// The value of a menu or a checkbox.
  func code(_ index: Int) -> Int { Int(number(index).clamped(to: -1, Double(Int32.max)).value(at: 0)) }

  private func value(_ index: Int) -> JSONView? { index < values.count ? values[index]["v"] : nil }
}

extension PropertyReader {
  /// Each effect adds a group or a copy of all the layer's colours.
  private static let mostEffects: Int = 16

  fileprivate var effects: [LayerEffect] {
    let effects = layer["ef"].itemList.map { LayerEffect($0, reader: self) }.filter { $0.kind != nil || !$0.isControl }
    guard effects.count <= Self.mostEffects else {
      log.refuse(layer, "the layer has more than the limit of \(Self.mostEffects) effects", hint: "use fewer")
      return []
    }
    return effects
  }

  var shadowCount: Int { effects.count { $0.kind == .shadow } }

  /// The layer that a "set matte" effect names.
  var matteFromEffects: (source: JSONView, mode: Mask.Mode)? {
    let source = effects.last { $0.kind == .matte }.flatMap { siblings.layer(withIndex: $0.code(0)) }
    return source == layer ? nil : source.map { ($0, Mask.Mode()) }
  }

  /// Those of "transform" effects, outermost first.
  var placementsFromEffects: [Placement] {
    effects.filter { $0.kind == .transform }.reversed().flatMap { effect in
      let anchor = effect.vector(0)
      let position = effect.vector(1)
      let isUniform = effect.code(2) == 1
      let height = effect.number(3, or: 100).percent
      let width = isUniform ? height : effect.number(4, or: 100).percent
      let skew = Placement.skew(by: effect.number(5), axis: effect.number(6) + 90)
      let turn = Placement(rotation: effect.number(7))
      return Placement.chain(skew + [turn], position: position, scale: Vector(width, height), anchor: anchor)
    }
  }

  var opacityFromEffects: Signal {
    effects.filter { $0.kind == .transform }.reduce(1) { $0 * $1.number(8, or: 100).percent.clamped(to: 0, 1) }
  }
}

extension LayerContent {
  /// The place of a stroke effect's style among its values, and the styles that do not draw over the content.
  private static let strokeStyle: Int = 10
  private static let strokeAloneCode: Int = 2
  private static let revealingStrokeCode: Int = 3

  /// Whether an effect draws a line along the masks.
  var hasStrokeEffect: Bool {
    reader.effects.contains { $0.kind == .stroke && $0.code(Self.strokeStyle) != Self.revealingStrokeCode }
  }

  /// Under such an effect, lottie-web drops the masks unless they all simply add.
  var isUnmaskedByStroke: Bool {
    hasStrokeEffect
      && json["masksProperties"].itemList.contains { !["a", "n"].contains($0["mode"]?.string) || $0.isSet("inv") }
  }

  func applyingEffects(to content: Layer) -> Layer {
    let effects = reader.effects
    let drawn = applying(effects, to: content)
    guard let last = effects.last(where: { $0.kind == .shadow || $0.kind == .blur }), last.kind == .shadow else {
      return drawn
    }
    return drawn.with([shadowRegion(of: content, for: last)].compactMap(\.self))
  }

  private func applying(_ effects: [LayerEffect], to content: Layer) -> Layer {
    effects.reduce(content) { layer, effect in
      switch effect.kind {
      case .tint, .fill, .tritone, .levels:
        return recolored(layer, by: effect)
      case .stroke:
        return stroked(layer, by: effect)
      case .shadow:
        return layer.with([.shadow(shadow(effect))])
      case .blur:
        return layer.with([.blur(deviation(ofBlur: effect, on: layer))])
      case .matte, .transform:
        return layer
      case nil:
        guard effect.json["en"]?.looseNumber != 0 else { return layer }
        file.log.warn(
          effect.json, "an effect is left out, as it is by lottie-web", detail: effect.json["nm"]?.string?.quoted,
          hint: "draw it as shapes")
        return layer
      }
    }
  }

  private func shadow(_ effect: LayerEffect) -> Shadow {
    let color = effect.color(0)
    let opacity = effect.number(1).scaled(by: 1 / LottieCode.shadowOpacityPerUnit).clamped(to: 0, 1)
    // The direction counts from the top.
    let direction = effect.number(2) - 90
    let distance = effect.number(3)
    let blur = effect.number(4).scaled(by: 1 / LottieCode.softnessPerDeviation).clamped(to: 0)
    return Shadow(
      paint: Paint(Brush(.solid(color), alpha: opacity)), blur: blur,
      offset: Vector(direction.cosine, direction.sine) * Vector(both: distance))
  }

  private func deviation(ofBlur effect: LayerEffect, on content: Layer) -> Signal {
    if content.hasSeveralColors && effect.number(0).constant != 0 {
      file.log.warn(
        effect.json, "a blur mixes colours in sRGB, but lottie-web mixes their light, which looks brighter",
        hint: "blur each colour in a layer of its own")
    }
    if effect.code(1) > 1 {
      file.log.warn(effect.json, "a blur in one direction is drawn in both", hint: "blur in both directions")
    }
    return effect.number(0).scaled(by: 1 / LottieCode.blurrinessPerDeviation).clamped(to: 0)
  }

  /// A line along the layer's masks, which is drawn over the content, drawn alone, or reveals the content.
  private func stroked(_ content: Layer, by effect: LayerEffect) -> Layer {
    let masks = json["masksProperties"].itemList
    let maskNumber = effect.code(0)
    let followsAll = effect.code(1) == 1
    let color = effect.color(3)
    let radius = effect.number(4).clamped(to: 0)
    let opacity = effect.number(6, or: 1).clamped(to: 0, 1)
    let ends = [effect.number(7), effect.number(8, or: 100)].map { $0.percent.clamped(to: 0, 1) }

    let followed = followsAll ? masks[...] : masks.dropFirst(max(maskNumber - 1, 0)).prefix(1)
    let lines = followed.map { mask in
      var line = Shape(outline(of: maskPath(mask), for: mask), stroke: Paint(Brush(.solid(color))))
      line.lineWidth = radius.scaled(by: 2)
      line.style = StrokeStyle(cap: .round, join: .round)
      line.trimStart = .smaller(ends[0], ends[1])
      line.trimEnd = .larger(ends[0], ends[1])
      return Layer(shape: line)
    }
    let drawing = Layer(children: lines).faded(to: opacity)

    switch effect.code(Self.strokeStyle) {
    case Self.strokeAloneCode: return drawing
    case Self.revealingStrokeCode: return content.with([.mask(Mask(drawing))])
    default: return Layer(children: [content, drawing])
    }
  }
}

extension Layer {
  fileprivate var hasSeveralColors: Bool {
    var first: Brush.Ink?
    func differs(_ layer: Layer) -> Bool {
      if case .image = layer.content { return true }
      guard let shape = layer.shape else { return layer.children.contains(where: differs) }
      let inks = [shape.fill, shape.stroke].compactMap { $0?.light.alpha.constant == 0 ? nil : $0?.light.ink }
      first = first ?? inks.first
      return !shape.isSolid || inks.contains { $0 != first }
    }
    return differs(self)
  }
}
