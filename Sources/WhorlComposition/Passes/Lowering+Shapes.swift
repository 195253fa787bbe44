import WhorlGeometry
import WhorlSignal
import WhorlSyntax

extension Lowering {
  /// The layers that draw a shape between them; usually one.
  func parts(of source: Shape, in context: Context) -> [Layer] {
    var shape: Shape = source
    shape.outline = source.outline.map(cut).settled
    (shape.lineWidth, shape.blur) = (cut(source.lineWidth), cut(source.blur))
    shape.trimStart = cut(source.trimStart)
    shape.trimEnd = .larger(cut(source.trimEnd), shape.trimStart)
    shape.fill = paint(source.fill, fading: context.pending)
    let isEmpty: Bool = shape.lineWidth.constant == 0 || (shape.trimEnd - shape.trimStart).constant == 0
    shape.stroke = isEmpty ? nil : paint(source.stroke, fading: context.pending)
    guard shape.fill != nil || shape.stroke != nil else { return [] }
    // SVG draws nothing of a rectangle without width, not even its stroke.
    if case .rect(let size, _) = shape.outline, shape.stroke != nil, capabilities.trim == .dashes,
      min(size.x.range.lowerBound, size.y.range.lowerBound) < 1e-9
    {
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

  private func paint(_ source: Paint?, fading factor: Signal) -> Paint? {
    guard let source: Paint else { return nil }
    let paint: Paint = (options.appearance.map { Paint(source[$0]) } ?? source).map { original in
      var brush: Brush =
        original.fixedColor == nil ? original.map(cut) : Brush(original.ink, alpha: cut(original.alpha))
      brush.alpha = brush.alpha * factor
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
    guard shape.fill != nil && shape.stroke != nil,
      context.inherits || (shape.isTrimmed && (capabilities.trim != .whole || isRect))
    else { return trims(of: shape, in: context) }
    var (filled, stroked): (Shape, Shape) = (shape, shape)
    (filled.stroke, stroked.fill) = (nil, nil)
    return [Layer(shape: filled)] + trims(of: stroked, in: context)
  }

  private func trims(of source: Shape, in context: Context) -> [Layer] {
    guard source.isTrimmed else { return [Layer(shape: source)] }
    var shape: Shape = source
    shape.outline = source.outline.withoutRect
    guard capabilities.trim != .whole else { return [Layer(shape: shape)] }
    if capabilities.trim == .dashes && !shape.style.dashes.isEmpty {
      let warning: Diagnostic = .warning(
        "\(context.owner?.quoted ?? "a shape") is both dashed and trimmed, which SVG cannot say: it is drawn solid",
        hint: "remove the dashes or the trim")
      if !warnings.contains(warning) { warnings.append(warning) }
      shape.style.dashes = []
    }
    let contours: [Outline] = shape.outline.contours
    let lengths: [Signal] = contours.map(\.length)
    let total: Signal = lengths.reduce(0, +)
    var before: Signal = 0
    return zip(contours, lengths).compactMap { contour, length in
      var part: Shape = shape
      part.outline = contour
      if contours.count > 1 {
        part.trimStart = (shape.trimStart * total - before).divided(by: length).clamped(to: 0, 1)
        part.trimEnd = (shape.trimEnd * total - before).divided(by: length).clamped(to: 0, 1)
        before = before + length
      }
      guard (part.trimEnd - part.trimStart).constant != 0 else { return nil }
      return capabilities.trim == .dashes && part.isTrimmed ? dashed(part, length: length) : Layer(shape: part)
    }
  }

  /// One dash, in real lengths, since viewers disagree about `pathLength`. The gap outlasts the path, or Chromium
  /// would draw the next dash's cap at its end.
  private func dashed(_ source: Shape, length: Signal) -> Layer {
    var shape: Shape = source
    (shape.trimStart, shape.trimEnd) = (0, 1)
    let gap: Double = (length.peak * 1.01 + 1).rounded(.up)
    let shown: Signal = (source.trimEnd - source.trimStart) * length
    guard source.trimStart.constant != 0 else {
      shape.trimDashes = shown.isAnimated ? ([Signal(gap)], Signal(gap) - shown) : ([shown, Signal(gap)], 0)
      return Layer(shape: shape)
    }
    shape.trimDashes = ([shown, Signal(2 * gap) - shown], Signal(2 * gap) - source.trimStart * length)
    // A dash of no length still has caps.
    return shape.style.cap == .butt ? Layer(shape: shape) : switched(by: shown.rises(above: 1e-7), Layer(shape: shape))
  }

  private func switched(by shown: Signal, _ layer: Layer) -> Layer {
    (layer.opacity, layer.opacityRole) = (shown, .composited)
    return layer
  }
}

extension Paint {
  /// A style rule can swap one constant colour for another, and no more.
  fileprivate var needsOwnDarkShape: Bool {
    guard let dark: Brush else { return false }
    return light.fixedColor == nil || dark.fixedColor == nil || (light.alpha - dark.alpha).constant != 0
  }
}
