import WhorlComposition
import WhorlGeometry
import WhorlRecording
import WhorlScene
import WhorlSignal

extension DrawingContext {
  private static let fullTurn: Double = 360
  /// A part of a gradient's length that is too small to see.
  private static let leastShift: Double = 1e-3

  /// The paint of a shape in a frame of this size, whose origin is in its middle or else at its top left.
  func paint(_ recorded: RecordedPaint, size: Vector, isCentered: Bool) -> Paint {
    func point(_ id: Track.ID, from first: Int = 0) -> Vector {
      let unitPoint = vector(id, from: first)
      return isCentered ? unitPoint.located(inFrameOf: size) : unitPoint * size
    }
    guard recorded.offsets.count > 1 else { return solidPaint(recorded.colors) }

    let stops = stops(of: recorded)
    let gradient: Gradient
    switch recorded.kind {
    case .solid: return solidPaint(recorded.colors)
    case .linear(let id): gradient = Gradient(.linear, start: point(id), end: point(id, from: 2), stops: stops)
    case .radial(let id): gradient = radial(stops, around: point(id), radii: vector(id, from: 2).clampedToZero)
    case .angular(let id): gradient = angular(stops, around: point(id), from: self[id][2], to: self[id][3], size: size)
    }
    return Paint(Brush(.gradient(gradient)))
  }

  func solidPaint(_ id: Track.ID) -> Paint {
    let color = color(id)
    return Paint(Brush(.solid(color.rgb), alpha: color.clampedAlpha))
  }

  private func stops(of recorded: RecordedPaint) -> [Gradient.Stop] {
    var stops: [Gradient.Stop] = []
    for index in recorded.offsets.indices.dropLast() {
      let low = min(max(recorded.offsets[index], stops.last?.offset ?? 0), 1)
      let high = min(max(recorded.offsets[index + 1], low), 1)
      let written = color(recorded.colors, stop: index)
      let next = color(recorded.colors, stop: index + 1)
      let first = written.takingHueIfClear(from: next)
      let last = next.takingHueIfClear(from: written)

      if stops.isEmpty || written.alpha.constant == 0 { stops.append(first.stop(at: low)) }
      let amounts = high > low ? blending.amounts(after: index, of: recorded.colors, in: played) : [1]
      stops += amounts.dropLast().map { first.mixed(with: last, by: $0).stop(at: low + (high - low) * $0) }
      stops.append(last.stop(at: high))
    }
    return stops
  }

  /// The model's radial gradients start at their centre, so a start radius moves the stops outwards.
  private func radial(_ stops: [Gradient.Stop], around center: Vector, radii: Vector) -> Gradient {
    let runsOutwards = radii.y.peak >= radii.x.peak
    let inner = runsOutwards ? radii.x : radii.y
    let outer = runsOutwards ? radii.y : radii.x
    let share = outer.peak > 0 ? inner.peak / outer.peak : 0
    if (inner - outer.scaled(by: share)).peak > outer.peak * Self.leastShift {
      warn(
        "a radial gradient's start radius keeps its proportion to the end radius, since stops cannot move",
        hint: "animate both radii alike, or scale the view")
    }

    let moved = (runsOutwards ? stops : stops.mirrored).mapOffsets { share + $0 * (1 - share) }
    return Gradient(.radial, start: center, end: center + Vector(outer, 0), stops: moved)
  }

  /// The model's angular gradients make one full turn. As in SwiftUI, the two outer colours share what a shorter
  /// gradient leaves of the turn, and of a longer one only the last turn shows.
  private func angular(
    _ stops: [Gradient.Stop], around center: Vector, from start: Signal, to end: Signal, size: Vector
  ) -> Gradient {
    let sweeps = (end - start).range
    let widest = -sweeps.lowerBound > sweeps.upperBound ? sweeps.lowerBound : sweeps.upperBound
    if sweeps.upperBound - sweeps.lowerBound > Self.fullTurn * Self.leastShift {
      warn(
        "an angular gradient keeps its widest sweep of \(abs(widest).rounded().plain)°, since stops cannot move",
        hint: "animate both angles alike, or trim the shape")
    }

    let sweep = abs(widest) < Self.leastShift ? Self.fullTurn : widest
    let turns = abs(sweep) / Self.fullTurn
    let margin = turns < 1 ? (1 - turns) / 2 : 1 - turns
    let moved = stops.mapOffsets { margin + $0 * turns }.fromZero

    let angle = start.scaled(by: 1, plus: -margin * Self.fullTurn * (sweep < 0 ? -1 : 1))
    let ray = Vector(Point(max(size.x.peak / 2, size.y.peak / 2, 1), 0)).rotated(byDegrees: angle)
    return Gradient(.angular, start: center, end: center + ray, stops: sweep < 0 ? moved.mirrored : moved)
  }
}

extension AnimatedColor {
  /// Clear is black, towards which a gradient would otherwise darken.
  fileprivate func takingHueIfClear(from neighbour: AnimatedColor) -> AnimatedColor {
    alpha.constant == 0 ? AnimatedColor(oklab: neighbour.oklab, alpha: 0) : self
  }
}

extension [Gradient.Stop] {
  fileprivate var mirrored: [Gradient.Stop] { Array(reversed()).mapOffsets { 1 - $0 } }

  fileprivate func mapOffsets(_ transform: (Double) -> Double) -> [Gradient.Stop] {
    map { Gradient.Stop(offset: Swift.min(transform($0.offset), 1), color: $0.color, alpha: $0.alpha) }
  }

  /// The same gradient without the stops before 0.
  fileprivate var fromZero: [Gradient.Stop] {
    self[0].offset < 0 ? [stop(at: 0)] + filter { $0.offset > 0 } : self
  }

  /// A stop that changes nothing if it is added at this offset.
  func stop(at offset: Double) -> Gradient.Stop {
    let next = partitionPoint { $0.offset > offset }
    let low = self[Swift.max(next - 1, 0)]
    let high = self[Swift.min(next, count - 1)]
    let amount = high.offset > low.offset ? (offset - low.offset) / (high.offset - low.offset) : 0
    return Gradient.Stop(
      offset: offset, color: low.color.mixed(with: high.color, by: amount),
      alpha: low.alpha.mixed(with: high.alpha, by: Signal(amount)))
  }
}
