import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

extension Recolorer {
  /// A colour of finished motion in one appearance, once it is replaced.
  private struct Replaced {
    var color: RGB
    /// The replacement's own opacity, by which that of the paint is multiplied.
    var alpha: Signal
  }

  /// Replaces the colours that never change, or that only jump. Finished motion no longer says which colours a fade
  /// is between. A mask keeps its colours, since they say how much shows.
  func recolored(_ layer: Layer) throws(Diagnostic) -> Layer {
    try layer.rewritten(inheriting: ()) { layer, _ throws(Diagnostic) in
      for case (let index, .shadow(var shadow)) in layer.effects.enumerated() {
        shadow.paint = withPlainReplacements(shadow.paint)
        layer.effects[index] = .shadow(shadow)
      }

      guard var shape = layer.shape else { return }
      if let fill = shape.fill { shape.fill = try recolored(fill, on: shape.outline) }
      if let stroke = shape.stroke { shape.stroke = try recolored(stroke, on: shape.outline) }
      layer.content = .shape(shape)
    }
  }

  /// Only a paint that is always one colour can become a gradient.
  private func recolored(_ paint: Paint, on outline: Outline) throws(Diagnostic) -> Paint {
    guard let color = paint.light.fixedColor else { return withPlainReplacements(paint) }
    guard let replacement = replacement(for: color) else { return paint }

    let bounds = outline.path(at: 0).bounds
    return try replacement.paint { $0.located(inFrameOf: Vector(bounds.size)) + Vector(bounds.center) }
      .faded(by: paint.light.alpha)
  }

  /// The paint with each of its colours replaced by a plain one, which of a gradient is the first stop.
  private func withPlainReplacements(_ paint: Paint) -> Paint {
    guard let light = recolored(paint.light, as: \.light), let dark = recolored(paint.light, as: \.dark) else {
      return paint
    }
    return Paint(light, dark: dark == light ? nil : dark, staysLegible: isReplacedByLegible(paint.light))
  }

  /// Nil if none of the brush's colours is replaced.
  private func recolored(_ brush: Brush, as style: KeyPath<SceneColor, SceneColor.Style>) -> Brush? {
    switch brush.ink {
    case .solid(let color):
      return replaced(color, as: style).map { Brush(.solid($0.color), alpha: brush.alpha * $0.alpha) }

    case .gradient(var gradient):
      let replacements = gradient.stops.map { replaced($0.color, as: style) }
      guard replacements.contains(where: { $0 != nil }) else { return nil }

      for case (let index, let replacement?) in replacements.enumerated() {
        gradient.stops[index].color = replacement.color
        gradient.stops[index].alpha = gradient.stops[index].alpha * replacement.alpha
      }
      return Brush(.gradient(gradient), alpha: brush.alpha)
    }
  }

  /// Nil if the colour fades, or if it never takes a value that is replaced.
  private func replaced(_ color: RGB, as style: KeyPath<SceneColor, SceneColor.Style>) -> Replaced? {
    guard let jumps = ColorJumps(color) else { return nil }
    let replacements = jumps.colors.map { replacement(for: $0)?[keyPath: style].stops[0] }
    guard replacements.contains(where: { $0 != nil }) else { return nil }

    let colors = zip(replacements, jumps.colors).map { $0 ?? $1 }
    return Replaced(
      color: RGB(
        red: jumps.signal(taking: colors.map(\.red)),
        green: jumps.signal(taking: colors.map(\.green)),
        blue: jumps.signal(taking: colors.map(\.blue))),
      alpha: jumps.signal(taking: colors.map(\.alpha)))
  }

  private func isReplacedByLegible(_ brush: Brush) -> Bool {
    guard case .solid(let color) = brush.ink, let jumps = ColorJumps(color) else { return false }
    return jumps.colors.contains { replacement(for: $0)?.staysLegible == true }
  }
}

/// The values that a colour takes in turn, if it changes by jumps alone. A cycle that repeats is listed once.
private struct ColorJumps {
  private(set) var colors: [Color] = []
  private var starts: [Double] = []
  private let repetition: Repetition?

  init?(_ color: RGB) {
    guard color.channels.allSatisfy(\.isDiscrete) else { return nil }
    repetition = Repetition(commonTo: color.channels)

    let channels = repetition.map { cycle in color.channels.map { $0.folded(by: cycle) } } ?? color.channels
    Signal.forEachStretch(of: channels) { pieces, start, _ in
      colors.append(Color(red: pieces[0].base, green: pieces[1].base, blue: pieces[2].base))
      starts.append(start)
    }
  }

  /// The signal that jumps with the colour, given a value for each of `colors`.
  func signal(taking values: [Double]) -> Signal {
    let folded = Signal(pieces: zip(starts, values).map { Piece(at: $0, holding: $1) })
    return repetition.map(folded.unfolded) ?? folded
  }
}
