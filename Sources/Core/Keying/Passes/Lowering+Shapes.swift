import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

extension Lowering {
  /// The layers that draw a shape between them; usually one.
  func parts(of source: Shape, in context: Context) -> [Layer] {
    var shape: Shape = source
    shape.outline = source.outline.map(cut).settled
    // A rounded rectangle starts elsewhere than a sharp one, also at a moment when its radius is 0.
    if case .rect(_, let radius) = source.outline, source.isTrimmed && radius.isAnimated && cut(radius).constant == 0 {
      shape.outline = source.outline.withoutRect.map(cut).settled
    }
    (shape.lineWidth, shape.blur) = (cut(source.lineWidth), cut(source.blur))
    shape.trimStart = cut(source.trimStart)
    shape.trimEnd = .larger(cut(source.trimEnd), shape.trimStart)
    shape.fill = paint(source.fill, fading: context.pending)
    let isEmpty: Bool = shape.lineWidth.constant == 0 || (shape.trimEnd - shape.trimStart).constant == 0
    shape.stroke = isEmpty ? nil : paint(source.stroke, fading: context.pending * presence(of: shape))
    guard shape.fill != nil || shape.stroke != nil else { return [] }
    // SVG draws nothing of a rectangle without width, not even its stroke.
    if case .rect(let size, _) = shape.outline, shape.stroke != nil, capabilities.trim == .dashes, size.isEverFlat {
      shape.outline = shape.outline.withoutRect
    }
    if case .path(let path) = shape.outline, path.isEmpty { return [] }
    guard shape.fill?.needsOwnDarkShape == true || shape.stroke?.needsOwnDarkShape == true else {
      return choices(of: shape, in: context)
    }
    return [Appearance.light, .dark].map { appearance in
      var single: Shape = shape
      (single.fill, single.stroke) = (
        shape.fill.map { Paint($0[appearance]) }, shape.stroke.map { Paint($0[appearance]) }
      )
      let layer: Layer = Layer(children: choices(of: single, in: context))
      layer.appearance = appearance
      return layer
    }
  }

  /// 0 while an ellipse has no width or no height. SVG then draws nothing, and other players a dot or a bar.
  private func presence(of shape: Shape) -> Signal {
    guard case .ellipse(let size) = shape.outline, capabilities.trim != .dashes, size.isEverFlat
    else { return 1 }
    return size.x.rises(above: 1e-9) * size.y.rises(above: 1e-9)
  }

  private func paint(_ source: Paint?, fading factor: Signal) -> Paint? {
    guard let source: Paint else { return nil }
    let paint: Paint = (options.appearance.map { Paint(source[$0]) } ?? source).map { original in
      var brush: Brush =
        original.fixedColor == nil ? original.map(cut) : Brush(original.ink, alpha: cut(original.alpha))
      brush.alpha = brush.alpha * factor
      // Players differ on a gradient of no length. SVG's rule is its last colour.
      if case .gradient(let gradient) = brush.ink, (gradient.end - gradient.start).constant == .zero {
        let last: [Signal] = gradient.channels.suffix(4)
        brush = Brush(.solid(last.dropLast()), alpha: brush.alpha * last[3])
      }
      // A format that keeps alpha among the channels has only the stops' to keep it in.
      if case .gradient(var gradient) = brush.ink, capabilities.opacity == .nested {
        for index in stride(from: 3, to: gradient.channels.count, by: 4) {
          gradient.channels[index] = gradient.channels[index] * brush.alpha
        }
        brush = Brush(.gradient(gradient))
      }
      return brush
    }
    return paint.light.alpha.constant == 0 && paint[.dark].alpha.constant == 0 ? nil : paint
  }

  private func choices(of shape: Shape, in context: Context) -> [Layer] {
    guard case .choice(let paths, let index) = shape.outline,
      !capabilities.hasPathChoices || (shape.isTrimmed && capabilities.trim != .whole)
    else { return paints(of: shape, in: context) }
    return paths.enumerated().flatMap { number, path -> [Layer] in
      let shown: Signal = index.map { $0 == Double(number) ? 1 : 0 }
      guard shown.constant != 0 && !path.isEmpty else { return [] }
      var single: Shape = shape
      single.outline = .path(path)
      guard capabilities.opacity == .onPaint else {
        return [switched(by: shown, Layer(children: paints(of: single, in: context)))]
      }
      single.fill = shape.fill?.map { Brush($0.ink, alpha: $0.alpha * shown) }
      single.stroke = shape.stroke?.map { Brush($0.ink, alpha: $0.alpha * shown) }
      return paints(of: single, in: context)
    }
  }

  private func paints(of shape: Shape, in context: Context) -> [Layer] {
    var isRect: Bool { if case .rect = shape.outline { true } else { false } }
    guard context.inherits || (shape.isTrimmed && (capabilities.trim != .whole || isRect)),
      let (filled, stroked): (Shape, Shape) = shape.halves
    else { return trims(of: shape, in: context) }
    return [Layer(shape: filled)] + trims(of: stroked, in: context)
  }

  func switched(by shown: Signal, _ layer: Layer) -> Layer {
    (layer.opacity, layer.opacityRole) = (shown, .composited)
    return layer
  }
}

extension Vector {
  /// Whether this size ever has no width or no height.
  fileprivate var isEverFlat: Bool { min(x.range.lowerBound, y.range.lowerBound) < 1e-9 }
}

extension Paint {
  /// A style rule can swap one constant colour for another, and no more.
  fileprivate var needsOwnDarkShape: Bool {
    guard let dark: Brush else { return false }
    return light.fixedColor == nil || dark.fixedColor == nil || (light.alpha - dark.alpha).constant != 0
  }
}
