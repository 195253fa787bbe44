import Foundation

extension Path {
  /// An ellipse around the origin that runs clockwise from three o'clock, as SwiftUI's does.
  /// With four segments it strays from the true ellipse by 0.027% of the radius, and with eight by 0.0004%.
  package static func ellipse(size: Point, segments: Int = 4) -> Path {
    var contour: Contour = Contour(points: [Point(size.x / 2, 0)], isClosed: true)
    contour.addArc(on: .scale(size.x / 2, size.y / 2), from: 0, sweep: 2 * .pi, segments: segments)
    contour.points[contour.points.count - 1] = contour.start
    return Path(contours: [contour])
  }

  /// A rectangle around the origin that runs clockwise, as SwiftUI's do: from the top left corner when it is
  /// square-cornered, and from the middle of the right edge when it is rounded.
  package static func rectangle(size: Point, cornerRadius: Double = 0) -> Path {
    let radius: Double = min(cornerRadius, size.x / 2, size.y / 2)
    if radius > 0 { return roundedRectangle(size: size, radius: radius) }
    var contour: Contour = Contour(points: [size * -0.5], isClosed: true)
    for (x, y) in [(0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)] { contour.addLine(to: Point(size.x * x, size.y * y)) }
    return Path(contours: [contour])
  }

  /// Always of one structure and linear in its arguments, so that an animated one is a blend of three paths.
  package static func roundedRectangle(size: Point, radius: Double) -> Path {
    var contour: Contour = Contour(points: [Point(size.x / 2, 0)], isClosed: true)
    let handle: Double = radius * 4 / 3 * tan(.pi / 8)
    var outward: Point = Point(1, 0)
    for _ in 0..<4 {
      let onward: Point = Point(-outward.y, outward.x)
      let corner: Point = Point((outward.x + onward.x) * size.x / 2, (outward.y + onward.y) * size.y / 2)
      let (entry, exit): (Point, Point) = (corner - onward * radius, corner - outward * radius)
      contour.addLine(to: entry)
      contour.addCurve(entry + onward * handle, exit + outward * handle, exit)
      outward = onward
    }
    return Path(contours: [contour])
  }

  /// The perimeter of an ellipse with these diameters, by Ramanujan's second approximation.
  package static func ellipsePerimeter(size: Point) -> Double {
    let sum: Double = size.x + size.y
    guard sum > 0 else { return 0 }
    let h: Double = 3 * (size.x - size.y) * (size.x - size.y) / (sum * sum)
    return .pi * sum / 2 * (1 + h / (10 + (4 - h).squareRoot()))
  }
}

extension Contour {
  /// Continues along the unit circle as `frame` maps it. Angles are radians.
  package mutating func addArc(on frame: Transform, from angle: Double, sweep: Double, segments: Int) {
    let step: Double = sweep / Double(segments)
    let handle: Double = 4 / 3 * tan(step / 4)
    for index in 0..<segments {
      let from: Point = Point(cos(angle + step * Double(index)), sin(angle + step * Double(index)))
      let to: Point = Point(cos(angle + step * Double(index + 1)), sin(angle + step * Double(index + 1)))
      addCurve(
        frame.apply(to: from + Point(-from.y, from.x) * handle), frame.apply(to: to + Point(to.y, -to.x) * handle),
        frame.apply(to: to))
    }
  }
}
