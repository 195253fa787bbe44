import WhorlGeometry
import WhorlSignal

/// Chooses the time that stands for a composition whose input names none.
package struct PosterSearch {
  /// How many evenly spaced times are tried. Many steps start on one of them, since it has many divisors.
  private static let sampleCount: Int = 48
  /// A shape shows if it has at least this opacity, and this many square pixels on the canvas.
  private static let faintestOpacity: Double = 0.05
  private static let smallestArea: Double = 1
  /// Of the times that show at least this part of the most that any does, the first is taken.
  private static let nearlyAll: Double = 0.99

  private let layers: [Layer]
  private let canvas: Rect
  private let duration: Double

  package init(in composition: Composition) {
    layers = composition.layers
    canvas = Rect(min: .zero, max: composition.metadata.size)
    duration = composition.metadata.duration
  }

  /// `preferred`, unless nothing but a background shows then. In that case, the first time at which the most shows.
  package func time(preferring preferred: Double) -> Double {
    guard duration > 0 && ink(of: layers, at: preferred, stopsAtFirst: true) == 0 else { return preferred }

    let times = (0...Self.sampleCount).map { duration * Double($0) / Double(Self.sampleCount) }
    let amounts = times.map { ink(of: layers, at: $0, stopsAtFirst: false) }
    guard let most = amounts.max(), most > 0, let best = amounts.firstIndex(where: { $0 >= most * Self.nearlyAll })
    else { return preferred }
    return times[best]
  }

  /// A rough measure of how much shows: the area of each shape's bounds on the canvas, times its opacity.
  ///
  /// Every export asks whether anything shows, so this builds no `Frame`, and can stop at the first shape that does.
  private func ink(
    of layers: [Layer], at time: Double, under outer: Transform = .identity, opacity inherited: Double = 1,
    stopsAtFirst: Bool
  ) -> Double {
    var total = 0.0
    for index in layers.indices {
      let opacity = inherited * layers[index].opacity.value(at: time)
      guard opacity >= Self.faintestOpacity else { continue }

      let transform = outer * layers[index].placement.transform(at: time)
      if case .shape(let shape) = layers[index].content {
        total += ink(of: shape, at: time, under: transform, opacity: opacity)
      } else {
        total += ink(
          of: layers[index].children, at: time, under: transform, opacity: opacity, stopsAtFirst: stopsAtFirst)
      }
      if stopsAtFirst && total > 0 { break }
    }
    return total
  }

  private func ink(of shape: Shape, at time: Double, under transform: Transform, opacity: Double) -> Double {
    let lineWidth = shape.stroke == nil ? 0 : shape.lineWidth.value(at: time)
    let covered = lineWidth > 0 ? max(shape.trimEnd.value(at: time) - shape.trimStart.value(at: time), 0) : 0
    let fillAlpha = opacity * (shape.fill?.light.alpha.value(at: time) ?? 0)
    let strokeAlpha = covered > 0 ? opacity * (shape.stroke?.light.alpha.value(at: time) ?? 0) : 0
    guard max(fillAlpha, strokeAlpha) >= Self.faintestOpacity else { return 0 }

    let own = shape.outline.roughBounds(at: time)
    guard !own.isEmpty else { return 0 }
    let reach = Point(lineWidth, lineWidth) * 0.5
    let bounds = own.outset(by: reach).transformed(by: transform)
    let visible = bounds.intersection(canvas)
    let isBackground = shape.outline.isRect && bounds.holds(canvas)
    guard !visible.isEmpty && !isBackground else { return 0 }

    let area = visible.size.x * visible.size.y
    return area < Self.smallestArea ? 0 : area * (fillAlpha + strokeAlpha * covered)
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

extension Rect {
  /// The bounds of the rectangle after a transform.
  fileprivate func transformed(by transform: Transform) -> Rect {
    let across = abs(transform.a) * size.x + abs(transform.c) * size.y
    let down = abs(transform.b) * size.x + abs(transform.d) * size.y
    return Rect(center: transform.apply(to: center), size: Point(across, down))
  }
}
