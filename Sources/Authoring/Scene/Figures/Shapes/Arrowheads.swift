import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// Which ends of a stroke have an arrowhead.
enum ArrowEnds: String, CaseIterable {
  case none, start, end, both
}

/// Triangles whose tips lie on the ends of a stroke, and travel with its trim. The stroke stops inside them.
struct Arrowheads {
  /// A head is this much as wide as it is long.
  private static let widthPerLength: Double = 0.9
  /// The stroke reaches into this part of a head's length, so that no seam shows.
  private static let overlap: Double = 0.1

  private let shape: Shape
  private let stroke: Paint
  private let path: Path
  private let hasStart: Bool
  private let hasEnd: Bool
  /// Of one head. It grows from 0 while the stroke is too short to hold it.
  private let length: Signal
  private let place: SourceLocation?

  /// The length of a head that has no `arrowSize`.
  static func length(forLineWidth width: Double) -> Double { 3 * width + 4 }

  /// Nil if the node has none.
  init?(of node: AnimatedNode, on shape: Shape) throws(Diagnostic) {
    guard let ends: ArrowEnds = node.word(.arrowhead), ends != .none, let stroke = shape.stroke else { return nil }
    place = node.place(of: .arrowhead)
    guard !shape.outline.isAnimated else {
      throw .error(
        "\(node.name) changes its outline, so it cannot have an arrowhead", at: place,
        hint: "animate its trim, offset, rotation or scale instead")
    }
    path = shape.outline.path(at: 0)
    guard path.length > Vector.leastSize else { return nil }

    self.shape = shape
    self.stroke = stroke
    hasStart = ends != .end
    hasEnd = ends != .start
    let room = (shape.trimEnd - shape.trimStart).clamped(to: 0).scaled(by: path.length / (ends == .both ? 2 : 1))
    length = .smaller(node.length(.arrowSize), room)
  }

  /// The shape with its heads.
  func layer() throws(Diagnostic) -> Layer {
    let span = length.scaled(by: 1 / path.length)
    var line = shape
    var heads: [Layer] = []
    if hasStart {
      line.trimStart = (shape.trimStart + span.scaled(by: 1 - Self.overlap)).clamped(to: 0, 1)
      heads.append(try head(standingAt: shape.trimStart + span, pointsBack: true))
    }
    if hasEnd {
      line.trimEnd = (shape.trimEnd - span.scaled(by: 1 - Self.overlap)).clamped(to: 0, 1)
      heads.append(try head(standingAt: shape.trimEnd - span, pointsBack: false))
    }
    return Layer(children: [Layer(shape: line.withFixedTrimCutOff)] + heads)
  }

  /// `progress` is where along the outline the middle of the head's base lies.
  private func head(standingAt progress: Signal, pointsBack: Bool) throws(Diagnostic) -> Layer {
    let shifted = shape.trimOffset.constant == 0 ? progress : (progress + shape.trimOffset).fractionalPart
    let journey: MotionPath.Journey
    do {
      journey = try MotionPath(path).journey(progress: shifted)
    } catch {
      throw error.placed(at: place)
    }

    let longest = max(length.peak, Vector.leastSize)
    var triangle = Contour(points: [Point(longest, 0)], isClosed: true)
    triangle.addLine(to: Point(0, longest * Self.widthPerLength / 2))
    triangle.addLine(to: Point(0, -longest * Self.widthPerLength / 2))

    let placement = Placement(
      position: journey.position, rotation: journey.heading + (pointsBack ? 180 : 0),
      scale: Vector(both: length.scaled(by: 1 / longest)))
    let paint = stroke.mapBrushes { $0.endColor(isFirst: pointsBack) }
    return Layer(shape: Shape(.path(Path(contours: [triangle])), fill: paint), placement: placement)
  }
}

extension Brush {
  /// The brush if it is solid, and otherwise its first or its last stop.
  fileprivate func endColor(isFirst: Bool) -> Brush {
    guard case .gradient(let gradient) = ink else { return self }
    let stop = gradient.stops[isFirst ? 0 : gradient.stops.count - 1]
    return Brush(.solid(stop.color), alpha: alpha * stop.alpha)
  }
}

extension Shape {
  /// A line whose trim never moves is as well cut short, which every player draws alike.
  fileprivate var withFixedTrimCutOff: Shape {
    guard fill == nil, trimOffset.constant == 0, let start = trimStart.constant, let end = trimEnd.constant else {
      return self
    }
    var cut = self
    cut.outline = .path(outline.path(at: 0).trimmed(from: start, to: end))
    cut.trimStart = 0
    cut.trimEnd = 1
    return cut
  }
}
