import Foundation

extension Path {
  /// An ellipse around the origin that runs clockwise from three o'clock, as SwiftUI's does.
  /// With four segments it strays from the true ellipse by 0.027% of the radius, and with eight by 0.0004%.
  package static func ellipse(size: Point, segments: Int = 4) -> Path {
    var contour = Contour(points: [Point(size.x / 2, 0)], isClosed: true)
    contour.addArc(on: .scale(size.x / 2, size.y / 2), from: 0, sweep: 2 * .pi, segments: segments)
    // A rounding error between the end and the start would become a closing line.
    contour.points[contour.points.count - 1] = contour.start
    return Path(contours: [contour])
  }

  /// A rectangle around the origin that runs clockwise, as SwiftUI's do: from the top left corner when it is
  /// square-cornered, and from the middle of the right edge when it is rounded.
  package static func rectangle(size: Point, cornerRadius: Double = 0) -> Path {
    let half = size * 0.5
    let radius = min(cornerRadius, half.x, half.y)
    if radius > 0 { return roundedRectangle(size: size, radius: radius) }

    var contour = Contour(points: [-half], isClosed: true)
    contour.addLine(to: Point(half.x, -half.y))
    contour.addLine(to: half)
    contour.addLine(to: Point(-half.x, half.y))
    return Path(contours: [contour])
  }

  /// A rounded rectangle that always has one structure and is linear in its arguments, so that an animated one is a
  /// blend of three paths.
  package static func roundedRectangle(size: Point, radius: Double) -> Path {
    var contour = Contour(points: [Point(size.x / 2, 0)], isClosed: true)
    let handle = radius * 4 / 3 * tan(.pi / 8)

    // Each round adds one edge and the corner at its end. `outward` points out of that edge, and `onward` along it.
    var outward = Point(1, 0)
    for _ in 0..<4 {
      let onward = outward.perpendicular
      let corner = Point((outward.x + onward.x) * size.x / 2, (outward.y + onward.y) * size.y / 2)
      let arcStart = corner - onward * radius
      let arcEnd = corner - outward * radius

      contour.addLine(to: arcStart)
      contour.addCurve(arcStart + onward * handle, arcEnd + outward * handle, arcEnd)
      outward = onward
    }
    return Path(contours: [contour])
  }

  /// The perimeter of an ellipse with these diameters, by Ramanujan's second approximation.
  package static func ellipsePerimeter(size: Point) -> Double {
    let sum = size.x + size.y
    guard sum > 0 else { return 0 }

    let h = 3 * (size.x - size.y) * (size.x - size.y) / (sum * sum)
    return .pi * sum / 2 * (1 + h / (10 + (4 - h).squareRoot()))
  }
}
