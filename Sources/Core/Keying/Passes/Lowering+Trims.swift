import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

extension Lowering {
  /// The layers that draw a shape whose stroke may be trimmed.
  func trims(of source: Shape, in context: Context) -> [Layer] {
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
    // One stroke paints a crossing once, so translucent contours are drawn opaque and then faded together.
    guard contours.count > 1, let stroke: Paint = shape.stroke, stroke.light.alpha.peak < 1 && shape.blend == .normal,
      stroke.light.alpha.isIdentical(to: stroke[.dark].alpha) && shape.mayCrossItself
    else { return layers(for: contours, of: shape) }
    shape.stroke = stroke.map { Brush($0.ink) }
    return [switched(by: stroke.light.alpha, Layer(children: layers(for: contours, of: shape)))]
  }

  private func layers(for contours: [Outline], of shape: Shape) -> [Layer] {
    // Even a dot takes its turn.
    let lengths: [Signal] = contours.map { contours.count > 1 ? $0.length.clamped(to: 1e-4) : $0.length }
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
    let share: Signal = source.trimEnd - source.trimStart
    // What is nearly all caps is there or not, and its dash would be lost in rounding.
    if shape.style.cap != .butt && length.peak <= shape.lineWidth.peak / 100 {
      return switched(by: share.rises(above: 1e-3), Layer(shape: shape))
    }
    let gap: Double = (length.peak * 1.01 + 1).rounded(.up)
    let shown: Signal = share * length
    let (lengths, offset): ([Signal], Signal) =
      source.trimStart.constant != 0
      ? ([shown, Signal(2 * gap) - shown], Signal(2 * gap) - source.trimStart * length)
      : shown.isAnimated ? ([Signal(gap)], Signal(gap) - shown) : ([shown, Signal(gap)], 0)
    // No dash is long enough to join a contour's end to its start, but dashes of no length at all mean a solid line.
    let isOpen: Signal = share.peak > 1 - 1e-7 && shape.showsOpenSeam ? share.exceeds(1 - 1e-7).complement : 1
    shape.trimDashes = (lengths.map { $0 * isOpen }, offset)
    // A dash of no length still has caps.
    guard source.trimStart.constant != 0 && shape.style.cap != .butt else { return Layer(shape: shape) }
    return switched(by: shown.rises(above: 1e-7), Layer(shape: shape))
  }
}

extension Shape {
  /// Whether its one contour is closed, and looks different with two caps at its start than with a join.
  fileprivate var showsOpenSeam: Bool {
    guard style.cap != .round || style.join != .round else { return false }
    if case .blend(let base, _, _) = outline { return base.contours[0].isClosed }
    guard case .path(let path) = outline, case let contour = path.contours[0], contour.isClosed,
      let next: Point = contour.points.first(where: { $0 != contour.start }),
      let last: Point = contour.points.last(where: { $0 != contour.start })
    else { return false }
    let (leaving, arriving): (Point, Point) = (next - contour.start, contour.start - last)
    return style.cap == .square || leaving.dot(arriving) < 0.9999 * leaving.length * arriving.length
  }

  /// Whether the strokes of two of its contours can meet, judged by their bounds.
  fileprivate var mayCrossItself: Bool {
    guard case .path(let path) = outline, path.contours.count <= 64 else { return true }
    let pen: Double = lineWidth.peak * 0.71
    let boxes: [Rect] = path.contours.map { Path(contours: [$0]).bounds.outset(by: Point(pen, pen)) }
    return boxes.indices.contains { boxes[..<$0].contains(where: boxes[$0].overlaps) }
  }
}
