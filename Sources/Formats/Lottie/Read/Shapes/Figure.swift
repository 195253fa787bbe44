import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// The geometry of one shape item, under the modifiers that have reached it so far.
struct Figure {
  /// An ellipse or a rectangle, which formats write more briefly than its path.
  struct Primitive {
    let outline: Outline
    let center: Vector
    let isReversed: Bool
  }

  /// Without the trim.
  let path: MovingPath
  var primitive: Primitive?
  /// The last modifier, if that is a trim. A stroke can take it as it is.
  var trim: Trim?

  /// The part of the path that the trim leaves.
  var cutPath: MovingPath { trim?.cutting(path) ?? path }

  func trimmed(by next: Trim) -> Figure {
    guard !next.isWhole else { return self }
    guard let trim else { return Figure(path: path, primitive: primitive, trim: next) }
    guard next.offset.constant == 0 else { return Figure(path: cutPath, trim: next) }
    return Figure(path: path, primitive: primitive, trim: trim.followed(by: next))
  }

  /// The same stroke, drawn from the other end if only the trim's start moves. Formats without trims measure a dash from
  /// the path's start, and roughly, so they would lose a short stroke at its end.
  var startingAtFixedEnd: Figure {
    guard let trim, trim.start.isAnimated, trim.end.constant == 1, trim.offset.constant == 0 else { return self }
    let reversed = path.changed(with: []) { path, _ in
      Path(contours: path.contours.reversed().map { Contour(points: $0.points.reversed(), isClosed: $0.isClosed) })
    }
    return Figure(
      path: reversed,
      primitive: primitive.map { Primitive(outline: $0.outline, center: $0.center, isReversed: !$0.isReversed) },
      trim: Trim(start: 0, end: trim.start.complement))
  }

  func withCornersRounded(by radius: Signal) -> Figure {
    guard radius.constant != 0 && !(primitive?.outline.isEllipse == true && trim == nil) else { return self }
    return Figure(path: cutPath.changed(with: [radius]) { path, numbers in path.withCornersRounded(by: numbers[0]) })
  }
}

extension PropertyReader {
  /// The `d` of a figure that runs anticlockwise.
  private static let reversedCode: Int = 3
  private static let starCode: Int = 1
  private static let mostStarPoints: Double = 1000
  /// Each number of points that a star passes is a path of its own, which is held this often on its way to a file.
  private static let copiesOfEachPath: Int = 8

  /// Nil for an item that is no figure.
  func figure(_ item: JSONView, ofType type: String) -> Figure? {
    switch type {
    case "sh": Figure(path: path(item["ks"], oldClosedFlag: item["closed"]?.bool))
    case "el": ellipse(item)
    case "rc": rectangle(item)
    case "sr": star(item)
    default: nil
    }
  }

  /// An ellipse starts at its top.
  private func ellipse(_ item: JSONView) -> Figure {
    let center = vector(item["p"])
    let size = vector(item["s"])
    let isReversed = item.code("d") == Self.reversedCode

    let path = MovingPath(of: center.signals + size.signals) { numbers in
      let middle = Point(numbers[0], numbers[1])
      let across = Point(numbers[2] / 2, 0)
      let down = Point(0, numbers[3] / 2)
      let vertices = [(-down, across), (across, down), (down, -across), (-across, -down)].map { outward, onward in
        Vertex(middle + outward, arriving: onward * -Vertex.roundness, leaving: onward * Vertex.roundness)
      }
      return Path(isReversed ? vertices.turnedRound : vertices, isClosed: true)
    }

    guard size.allSignals(satisfy: { $0.range.lowerBound >= 0 }) else { return Figure(path: path) }
    return Figure(path: path, primitive: .init(outline: .ellipse(size: size), center: center, isReversed: isReversed))
  }

  /// A rectangle starts at the top of its right side. lottie-web reverses one that has no direction.
  private func rectangle(_ item: JSONView) -> Figure {
    let center = vector(item["p"])
    let size = vector(item["s"])
    let isReversed = !(1..<Self.reversedCode).contains(item.code("d") ?? 0)
    let written = number(item["r"])
    let isUpright = size.allSignals { $0.range.lowerBound >= 0 }
    let isRounded = written.constant != 0 || !isUpright
    let radius = isRounded ? Signal.smaller(written, .smaller(size.x, size.y).scaled(by: 0.5)) : 0

    let path = MovingPath(of: center.signals + size.signals + [radius]) { numbers in
      let middle = Point(numbers[0], numbers[1])
      let sides = [Point(1, 0), Point(0, 1), Point(-1, 0), Point(0, -1)]
      let vertices = sides.enumerated().flatMap { index, outward in
        let onward = sides[(index + 1) % sides.count]
        func corner(_ direction: Point) -> Point {
          middle + Point(direction.x * numbers[2], direction.y * numbers[3]) * 0.5
        }
        guard isRounded else { return [Vertex(corner(outward - onward))] }

        let cut = onward * numbers[4]
        return [
          Vertex(corner(outward - onward) + cut, arriving: cut * -Vertex.roundness),
          Vertex(corner(outward + onward) - cut, leaving: cut * Vertex.roundness),
        ]
      }
      return Path(isReversed ? vertices.turnedRound : vertices, isClosed: true)
    }

    guard isUpright && radius.range.lowerBound >= 0 else { return Figure(path: path) }
    let outline = Outline.rect(size: size, cornerRadius: radius)
    return Figure(path: path, primitive: .init(outline: outline, center: center, isReversed: isReversed))
  }

  /// A star or a polygon starts at its top point. The number of points is rounded down.
  private func star(_ item: JSONView) -> Figure {
    let points = number(item["pt"]).clamped(to: 0)
    guard points.peak <= Self.mostStarPoints, let count = points.floored(limit: ReadingLog.Resource.items.limit) else {
      log.refuse(item, "the star has more than the limit of \(Self.mostStarPoints.plain) points", hint: "use fewer")
      return Figure(path: MovingPath(Path()))
    }

    let mostPoints = 2 * Int(points.peak) * Path.pointsPerSegment
    guard log.grants(mostPoints * (1 + Self.copiesOfEachPath * count.pieceCount), .points, for: item) else {
      return Figure(path: MovingPath(Path()))
    }

    // A star has two rings of vertices, and a polygon one. Each ring has a radius and a roundness.
    let isStar = (item.code("sy") ?? (item.has("ir") ? Self.starCode : 0)) == Self.starCode
    let outer = [number(item["or"]), number(item["os"]).percent]
    let rings = isStar ? outer + [number(item["ir"]), number(item["is"]).percent] : outer
    let direction = item.code("d") == Self.reversedCode ? -1.0 : 1.0

    let path = MovingPath(of: [count, number(item["r"])] + vector(item["p"]).signals + rings) { numbers in
      let pointCount = numbers[0]
      let vertexCount = Int(pointCount) * (isStar ? 2 : 1)
      let vertices = (0..<vertexCount).map { index in
        let ring = numbers.suffix(isStar && index.isMultiple(of: 2) ? 4 : 2).prefix(2)
        let radius = ring[ring.startIndex]
        let angle = numbers[1] - 90 + direction * 360 * Double(index) / Double(vertexCount)
        let handle =
          Point(degrees: angle + 90) * (direction * ring[ring.startIndex + 1] * radius * .pi / 2 / pointCount)
        return Vertex(
          Point(numbers[2], numbers[3]) + Point(degrees: angle) * radius, arriving: -handle, leaving: handle)
      }
      return Path(vertices, isClosed: true)
    }
    return Figure(path: path)
  }
}
