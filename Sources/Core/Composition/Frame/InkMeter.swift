import WhorlGeometry
import WhorlSignal

/// A rough measure of how much shows at one time: the area of each shape's bounds on the canvas, times how much it
/// stands out.
///
/// Every export asks whether anything shows, so this builds no `Frame`, and can stop at the first shape that does.
struct InkMeter {
  /// A shape shows if it stands out by at least this much, on this many square pixels of the canvas.
  private static let faintest: Double = 0.05
  private static let smallestArea: Double = 1

  private let time: Double
  private let canvas: Rect
  private let background: Color?
  private let stopsAtFirst: Bool
  /// The part of the canvas that the masks around the current layer leave.
  private var window: Rect
  private var total: Double = 0
  /// How much the rectangles that cover the canvas have let through so far, from the top down.
  private var transparency: Double = 1

  static func amount(in composition: Composition, at time: Double, stopsAtFirst: Bool) -> Double {
    let canvas = Rect(min: .zero, max: composition.metadata.size)
    var meter = InkMeter(
      time: time, canvas: canvas, background: composition.background?.light.fixedColor, stopsAtFirst: stopsAtFirst,
      window: canvas)
    meter.add(composition.layers, under: .identity, opacity: 1)
    return meter.total
  }

  private mutating func add(_ layers: [Layer], under outer: Transform, opacity inherited: Double) {
    for index in layers.indices.reversed() {
      let opacity = inherited * layers[index].opacity.value(at: time)
      guard opacity >= Self.faintest else { continue }

      let transform = outer * layers[index].placement.transform(at: time)
      let outerWindow = window
      for case .mask(let mask) in layers[index].effects where !mask.mode.isInverted {
        window = window.intersection(
          mask.content.frameItems(at: time, appearance: .light, under: transform).visibleBounds)
      }

      switch layers[index].content {
      case .shape(let shape):
        add(shape, under: transform, opacity: opacity)
      case .image(let bitmap):
        let visible = bitmap.storedBounds.transformed(by: transform).intersection(window).size
        total += visible.x * visible.y * opacity * transparency
      case .group, .instance:
        add(layers[index].children, under: transform, opacity: opacity)
      }
      window = outerWindow
      if stopsAtFirst && total > 0 { return }
    }
  }

  private mutating func add(_ shape: Shape, under transform: Transform, opacity: Double) {
    let own = shape.outline.roughBounds(at: time)
    guard !own.isEmpty else { return }

    let lineWidth = shape.stroke == nil ? 0 : shape.lineWidth.value(at: time)
    let stroked = own.outset(by: Point(lineWidth, lineWidth) * 0.5)
    let bounds = stroked.transformed(by: transform)
    if shape.outline.isRect && window == canvas && own.transformed(by: transform).holds(canvas) {
      if shape.blend == .normal { transparency *= 1 - opacity * (shape.fill?.light.alpha.value(at: time) ?? 0) }
      return
    }

    let visible = bounds.intersection(window)
    guard !visible.isEmpty && visible.size.x * visible.size.y >= Self.smallestArea else { return }
    if shape.outline.isEllipse && !ellipse(ofSize: stroked.size, reachesCanvasUnder: transform) { return }

    let covered = lineWidth > 0 ? max(shape.trimEnd.value(at: time) - shape.trimStart.value(at: time), 0) : 0
    let fill = opacity * transparency * prominence(of: shape.fill)
    let stroke = covered > 0 ? opacity * transparency * prominence(of: shape.stroke) : 0
    guard max(fill, stroke) >= Self.faintest else { return }
    total += visible.size.x * visible.size.y * (fill + stroke * covered)
  }

  /// From 0 for a paint that is clear or looks like the background, to 1.
  private func prominence(of paint: Paint?) -> Double {
    guard let brush = paint?.light else { return 0 }
    let alpha = brush.alpha.value(at: time)
    guard let background, case .solid(let ink) = brush.ink else { return alpha }

    let color = ink.value(at: time)
    let difference = max(
      abs(color.red - background.red), abs(color.green - background.green), abs(color.blue - background.blue))
    // The root lets even a pale card count.
    return alpha * difference.squareRoot()
  }

  /// Near a corner of the canvas, an ellipse may lie outside although its bounds do not.
  private func ellipse(ofSize size: Point, reachesCanvasUnder transform: Transform) -> Bool {
    let center = transform.apply(to: .zero)
    let nearest = Point(min(max(center.x, 0), canvas.max.x), min(max(center.y, 0), canvas.max.y))
    guard let local = transform.inverse?.apply(to: nearest) else { return false }
    return Point(local.x / size.x, local.y / size.y).length < 0.5
  }
}

extension Outline {
  fileprivate func roughBounds(at time: Double) -> Rect {
    switch self {
    case .ellipse(let size), .rect(let size, _): Rect(center: .zero, size: size.value(at: time))
    case .path, .choice, .morph: path(at: time).controlBounds
    }
  }
}
