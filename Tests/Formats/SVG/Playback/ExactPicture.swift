import WhorlComposition
import WhorlGeometry
import WhorlSignal

extension Composition {
  /// The exact picture in the light appearance, in the terms of the SMIL player.
  /// It reads the layers and not `frame(at:)`, so that ellipses and their trims reach the player's own geometry.
  func exactPicture(at time: Double) throws -> [SMIL.Painting] {
    func paintings(of layer: Layer, transform outer: Transform, opacity inherited: Double) throws -> [SMIL.Painting] {
      let transform = outer * layer.placement.transform(at: time)
      let opacity = inherited * layer.opacity.value(at: time)
      return try layer.shape?.paintings(at: time, transform: transform, opacity: opacity)
        ?? layer.children.flatMap { try paintings(of: $0, transform: transform, opacity: opacity) }
    }
    return try layers.flatMap { try paintings(of: $0, transform: .identity, opacity: 1) }
  }
}

extension Shape {
  fileprivate func paintings(at time: Double, transform: Transform, opacity: Double) throws -> [SMIL.Painting] {
    let origin = transform.apply(to: .zero)
    let xAxis = transform.apply(to: Point(1, 0)) - origin
    let yAxis = transform.apply(to: Point(0, 1)) - origin
    let matrix = SMIL.Matrix(a: xAxis.x, b: xAxis.y, c: yAxis.x, d: yAxis.y, e: origin.x, f: origin.y)

    return try [(fill, nil), (stroke, lineWidth.value(at: time))].compactMap { paint, lineWidth in
      guard let brush = paint?.light else { return nil }
      guard case .solid(let rgb) = brush.ink else { throw SMIL.Unplayable(reason: "a gradient") }
      let color = rgb.channels.map { $0.value(at: time) } + [opacity * brush.alpha.value(at: time)]
      return SMIL.Painting(exactOutline(at: time), lineWidth: lineWidth, color: color, matrix: matrix)
    }
  }

  private func exactOutline(at time: Double) -> SMIL.Painting.Outline {
    switch outline {
    case .ellipse(let size):
      let start = trimStart.value(at: time)
      let end = trimEnd.value(at: time)
      let ellipse = SMIL.Ellipse(radii: SMIL.Point(size.value(at: time) * 0.5))
      return .ellipse(ellipse) { length in start < end ? [start * length...end * length] : [] }
    case .rect(let size, _):
      let half = size.value(at: time) * 0.5
      return .landmarks([-half.y, half.y].flatMap { y in [-half.x, half.x].map { SMIL.Point(x: $0, y: y) } })
    default:
      return .landmarks(
        outline.path(at: time).contours.flatMap { contour in
          stride(from: 0, to: contour.points.count - 3, by: 3).flatMap { start in
            SMIL.landmarks(ofCubic: contour.points[start...start + 3].map(SMIL.Point.init))
          }
        })
    }
  }
}

extension SMIL.Point {
  fileprivate init(_ point: WhorlGeometry.Point) {
    self.init(x: point.x, y: point.y)
  }
}
