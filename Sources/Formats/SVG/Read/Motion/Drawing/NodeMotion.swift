import WhorlComposition
import WhorlGeometry
import WhorlSignal

/// How a node of an animated file moves and fades. It lies outside all else that the node has, its transform too.
///
/// This is a class so that nodes stay small in the stack frames of the recursions over them.
final class NodeMotion: Sendable {
  /// Outermost first.
  let placements: [Placement]
  let opacity: Signal

  init(placements: [Placement] = [], opacity: Signal = 1) {
    self.placements = placements
    self.opacity = opacity
  }

  func transform(at time: Double) -> Transform { placements.reduce(.identity) { $0 * $1.transform(at: time) } }

  /// A map that takes no point less far from the origin than the placements ever do, give or take a small factor.
  var furthestTransform: Transform {
    placements.reduce(.identity) { outer, placement in
      let scale = max(placement.scale.x.peak, placement.scale.y.peak)
      let position = Transform.translation(Point(placement.position.x.peak, placement.position.y.peak))
      let anchor = Transform.translation(Point(placement.anchor.x.peak, placement.anchor.y.peak))
      return outer * position * .scale(scale, scale) * anchor * (placement.matrix ?? .identity)
    }
  }
}

/// How a shape of an animated file changes. What is nil here is as the shape has it.
final class ShapeMotion: Sendable {
  /// How a fill or a stroke changes.
  struct PaintChange {
    /// Replaces the paint's colour.
    var brush: Brush?
    /// Multiplies the paint's alpha.
    var opacity: Signal = 1
  }

  let outline: MovingOutline?
  let fill: PaintChange
  let stroke: PaintChange
  let lineWidth: Signal?
  let dashes: Dashes?

  init(
    outline: MovingOutline?, fill: PaintChange = .init(), stroke: PaintChange = .init(), lineWidth: Signal? = nil,
    dashes: Dashes? = nil
  ) {
    self.outline = outline
    self.fill = fill
    self.stroke = stroke
    self.lineWidth = lineWidth
    self.dashes = dashes
  }

  /// The motion of the shape's fill, when the shape is transformed by a map that leaves the origin where it is.
  func ofFill(transformedBy map: Transform) -> ShapeMotion {
    let outline = map == .identity ? outline : outline?.transformed(by: map)
    return ShapeMotion(outline: outline, fill: fill)
  }
}

/// The outline of a shape whose geometry is animated.
final class MovingOutline: Sendable {
  let outline: Outline
  /// Where the outline's origin lies in the element's space.
  let center: Vector
  /// The size of the bounding box, for a shape whose box has that centre.
  let size: Vector?
  /// 0 while the shape has no area, if it then has no stroke either. Otherwise 1.
  let strokeVisibility: Signal

  init(_ outline: Outline, center: Vector = .zero, size: Vector? = nil, strokeVisibility: Signal = 1) {
    self.outline = outline
    self.center = center
    self.size = size
    self.strokeVisibility = strokeVisibility
  }

  var signals: [Signal] { outline.signals + center.signals }

  func path(at time: Double) -> Path { outline.path(at: time).transformed(by: .translation(center.value(at: time))) }

  func bounds(at time: Double) -> Rect {
    size.map { Rect(center: center.value(at: time), size: $0.value(at: time)) } ?? path(at: time).bounds
  }

  /// The path at a time when it is large, which stands for the outline wherever a plain one is needed.
  var largestPath: Path {
    let paths = Course.sampleTimes(of: signals).map(path(at:))
    return paths.max { $0.controlBounds.size.length < $1.controlBounds.size.length } ?? path(at: 0)
  }

  /// The map must leave the origin where it is.
  fileprivate func transformed(by map: Transform) -> MovingOutline {
    var source = outline.withRectAsPath
    if case .ellipse(let size) = outline {
      source = .linear(in: [size.x, size.y]) { .ellipse(size: Point($0[0], $0[1])) }
    }
    let mapped: Outline =
      switch source {
      case .morph(let morph): .morph(morph.mapPaths { $0.transformed(by: map) })
      case .choice(let paths, let index): .choice(paths.map { $0.transformed(by: map) }, index: index)
      case .path, .ellipse, .rect: .path(source.path(at: 0).transformed(by: map))
      }
    let x = center.x.scaled(by: map.a) + center.y.scaled(by: map.c)
    let y = center.x.scaled(by: map.b) + center.y.scaled(by: map.d)
    return MovingOutline(mapped, center: Vector(x, y))
  }
}

extension ArtworkNode {
  /// Whether anything in the node changes at all.
  var isAnimated: Bool {
    if case .shape(let shape) = content, shape.motion != nil { return true }
    return motion != nil || children.contains(where: \.isAnimated)
  }

  /// The signals that its bounding box depends on, as far as they move.
  var placingSignals: [Signal] {
    var own = motion?.placements.flatMap(\.signals) ?? []
    if case .shape(let shape) = content { own += shape.motion?.outline?.signals ?? [] }
    return own.filter(\.isAnimated) + children.flatMap(\.placingSignals)
  }

  /// The box around the node's bounding boxes at all times, as found by sampling.
  var sweptBounds: Rect {
    Course.sampleTimes(of: placingSignals).reduce(.empty) { $0.union(bounds(under: .identity, at: $1)) }
  }
}
