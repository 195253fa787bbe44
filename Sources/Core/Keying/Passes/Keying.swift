import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// The error that a layer and its descendants may still make.
struct Budget {
  var pixels: Double
  var opacity: Double = 1 / 255
  /// The most pixels that one unit of the parent's coordinates ever covers.
  var scale: Double = 1
}

/// Turns lowered layers into nodes, handing the tolerance down each lineage.
///
/// Each property gets a share in proportion to how far it moves drawn points. Properties that follow one curve so
/// ask the same precision of it, and share one fit. What a property does not use goes to those after it.
final class Keying {
  /// A shared layer's node, and the least budget that it is good for.
  private struct Shared {
    let layer: Layer
    let node: KeyedNode
    let cost: Budget
  }

  @exclusivity(unchecked) private var shared: Shared?
  private var recentStops: [(channels: [Signal], track: Track)] = []
  private let maker: TrackMaker
  private let tolerance: Double
  private var indices: [Path: Int] = [:]
  private(set) var paths: [RoundedPath] = []
  @exclusivity(unchecked) private(set) var worstError: Double = 0

  init(maker: TrackMaker, tolerance: Double) {
    self.maker = maker
    self.tolerance = tolerance
  }

  func node(for layer: Layer, budget: Budget) throws(Diagnostic) -> KeyedNode {
    guard layer.isShared else { return try makeNode(for: layer, budget: budget) }
    if let last: Shared = shared, last.layer === layer,
      last.cost.pixels <= budget.pixels && last.cost.opacity <= budget.opacity && last.cost.scale >= budget.scale
    {
      worstError = max(worstError, tolerance - budget.pixels + last.cost.pixels)
      return last.node
    }
    // It keeps some back, as its other parents may leave it less.
    var modest: Budget = budget
    modest.pixels *= 0.9
    let before: Double = worstError
    worstError = 0
    let node: KeyedNode = try makeNode(for: layer, budget: modest)
    modest.pixels = max(0, worstError - tolerance + modest.pixels)
    worstError = max(before, tolerance - budget.pixels + modest.pixels)
    shared = Shared(layer: layer, node: node, cost: modest)
    return node
  }

  private func makeNode(for layer: Layer, budget inherited: Budget) throws(Diagnostic) -> KeyedNode {
    var budget: Budget = inherited
    var own: KeyedNode.Tracks = KeyedNode.Tracks()
    own.opacity = try opacity(layer.opacity, sharedBy: layer.demand.fades, budget: budget.opacity)
    budget.opacity -= own.opacity?.error ?? 0

    var load: Double = layer.demand.load
    var shapeTracks: [(property: Demand.Term.Property, track: Track)] = []
    for term in layer.demand.terms {
      let share: Double = load > 1e-9 ? max(0.92 * term.travel / load, 0.04) : 0.3
      let lever: Double = term.lever * max(budget.scale, 1e-9)
      var allowance: Double = budget.pixels * min(share, 0.92) / lever
      // A size that is rounded to nothing would take its stroke with it.
      for side in term.signals where term.property == .size && layer.shape?.stroke != nil {
        if side.range.lowerBound > 1e-9 { allowance = min(allowance, max(side.range.lowerBound / 2, allowance / 100)) }
      }
      // A dash that is rounded out of sight would take its caps with it.
      if term.property == .dashOffset && term.signals[0].isAnimated {
        allowance = min(allowance, max(term.signals[0].span / 8, allowance / 100))
      }
      var track: Track = try maker.track(
        term.signals, allowance: allowance, norm: term.norm,
        isOwnPeriodAllowed: term.property != .weights)
      track.lever = lever
      budget.pixels -= min(track.error * lever, budget.pixels * 0.99)
      load -= term.travel
      switch term.property {
      case .position: own.position = track.unless(0)
      case .rotation: own.rotation = track.unless(0)
      case .scale: own.scale = track.unless(1)
      case .anchor: own.anchor = track.unless(0)
      case .matrix: own.matrix = track
      default: shapeTracks.append((term.property, track))
      }
    }
    budget.scale *= layer.demand.stretch
    let clip: (path: Int, rule: FillRule)? = layer.clip.map {
      (index(of: $0.path, allowance: budget.pixels * 0.3 / max(budget.scale, 1e-9)).index, $0.rule)
    }
    var shape: KeyedShape?
    if let exact: Shape = layer.shape {
      shape = try keyed(exact, tracks: shapeTracks, budget: &budget)
      shape?.extent = layer.demand.extent
      worstError = max(worstError, tolerance - budget.pixels)
    }
    let children: [KeyedNode] = try layer.children.map { [budget] child throws(Diagnostic) in
      try node(for: child, budget: budget)
    }
    return KeyedNode(for: layer, tracks: own, clip: clip, shape: shape, children: children)
  }

  private func opacity(_ signal: Signal, sharedBy fades: Int, budget: Double) throws(Diagnostic) -> Track? {
    guard signal.constant != 1 else { return nil }
    // A partial fade asks the same of its curve as a whole one, within reason, so that the two share a fit.
    let share: Double =
      signal.isAnimated ? 0.9 * max(signal.span, 0.35) / Double(max(fades, 1)) : fades == 0 ? 0.4 : 0.1
    return try maker.track([signal], allowance: budget * share).unless(1)
  }

  private func keyed(
    _ shape: Shape, tracks: [(property: Demand.Term.Property, track: Track)], budget: inout Budget
  ) throws(Diagnostic) -> KeyedShape {
    func track(_ property: Demand.Term.Property) -> Track? { tracks.first { $0.property == property }?.track }
    let scale: Double = max(budget.scale, 1e-9)
    let outline: KeyedShape.Outline
    switch (shape.outline, track(.size)) {
    case (.ellipse, let size?): outline = .ellipse(size: size)
    case (.rect, let size?): outline = .rect(size: size, cornerRadius: track(.cornerRadius)?.unless(0))
    default:
      // Rounding a path also changes its length, which moves a dash or a trim along it.
      let slide: Double = track(.dashes) != nil || shape.isTrimmed ? 8 : 1
      let (indices, error): (Track, Double) = try pathTrack(
        shape.outline, weights: track(.weights), allowance: budget.pixels * 0.7 / scale / slide)
      budget.pixels -= error * scale * slide
      outline = .path(indices)
    }
    let result: KeyedShape = KeyedShape(outline)
    if let fill: Paint = shape.fill {
      (result.fill, result.fillRule) = (try keyed(fill, budget: budget), shape.fillRule)
    }
    if let stroke: Paint = shape.stroke {
      (result.stroke, result.lineWidth) = (try keyed(stroke, budget: budget), track(.lineWidth)?.unless(1))
      (result.cap, result.join, result.miterLimit) = (shape.style.cap, shape.style.join, shape.style.miterLimit)
      (result.trimStart, result.trimEnd) = (track(.trimStart)?.unless(0), track(.trimEnd)?.unless(1))
      (result.dashes, result.dashOffset) = (track(.dashes), track(.dashOffset)?.unless(0))
    }
    if shape.blur.constant != 0 {
      result.blur = try maker.track([shape.blur], allowance: tolerance / 2 / scale).unless(0)
    }
    result.blend = shape.blend
    return result
  }

  private func keyed(_ paint: Paint, budget: Budget) throws(Diagnostic) -> KeyedPaint {
    let brush: Brush = paint.light
    let joinsAlpha: Bool = maker.capabilities.opacity == .nested
    var result: KeyedPaint
    switch brush.ink {
    case .solid(let channels):
      result = KeyedPaint(
        color: try maker.color(joinsAlpha ? channels + [brush.alpha] : channels, budget: budget.opacity))
      if let dark: Color = paint.dark?.fixedColor, dark != brush.fixedColor { result.dark = dark }
    case .gradient(let gradient):
      let axis: Vector = gradient.end - gradient.start
      let length: Signal = .combine([axis.x, axis.y]) { Point($0[0], $0[1]).length }
      // Moving an end by this much changes no channel by more than a small part of a level.
      let allowance: Double = max(length.peak * 2e-4, 1e-7)
      result = KeyedPaint(color: try stops(gradient.channels, budget: budget.opacity))
      result.gradient = KeyedPaint.Gradient(
        isRadial: gradient.isRadial,
        start: try maker.track([gradient.start.x, gradient.start.y], allowance: allowance, norm: .euclidean),
        end: try maker.track([gradient.end.x, gradient.end.y], allowance: allowance, norm: .euclidean),
        radius: gradient.isRadial ? try maker.track([length], allowance: allowance) : nil,
        offsets: gradient.offsets.map { $0.rounded(decimals: 5) })
    }
    if !joinsAlpha {
      result.opacity = try opacity(brush.alpha, sharedBy: brush.alpha.isAnimated ? 1 : 0, budget: budget.opacity)
    }
    return result
  }

  /// Stops are costly to fit, and a flower's petals all have the same ones.
  private func stops(_ channels: [Signal], budget: Double) throws(Diagnostic) -> Track {
    let allowance: Double = maker.colorAllowance(budget: budget)
    for (known, track) in recentStops
    where track.error <= allowance && known.elementsEqual(channels, by: { $0.isIdentical(to: $1) }) {
      return track
    }
    let track: Track = try maker.color(channels, budget: budget)
    recentStops = recentStops.suffix(3) + [(channels, track)]
    return track
  }

  /// A track of indices into the paths, and the furthest that rounding moved a point.
  private func pathTrack(_ outline: Outline, weights: Track?, allowance: Double) throws(Diagnostic) -> (Track, Double) {
    var track: Track
    let drawing: ([Double]) -> Path
    if case .choice(let choices, let index) = outline {
      (track, drawing) = (try maker.track([index], allowance: 0.01), { choices[Int($0[0])] })
    } else if case .blend(let base, let deltas, _) = outline, let weights: Track {
      (track, drawing) = (weights, { Path.blend([base] + deltas, weights: [1] + $0) })
    } else {
      (track, drawing) = (Track(still: [], decimals: 0), { _ in outline.path(at: 0) })
    }
    var worst: Double = 0
    var known: [[Double]: Double] = [:]
    func number(for values: [Double]) -> Double {
      if let number: Double = known[values] { return number }
      let (index, error): (Int, Double) = index(of: drawing(values), allowance: allowance)
      (worst, known[values]) = (max(worst, error), Double(index))
      return Double(index)
    }
    if let source: Keys = track.keys {
      var keys: Keys = Keys(dimension: 1)
      keys.keys = source.keys
      keys.values = source.keys.indices.map { number(for: Array(source.value(ofKey: $0))) }
      track.motion = Track.Motion(keys: keys, period: track.period, timeDecimals: track.timeDecimals)
    }
    (track.still, track.decimals) = ([number(for: track.still)], 0)
    return (track, worst)
  }

  private func index(of path: Path, allowance: Double) -> (index: Int, error: Double) {
    let numbers: [Double] = path.contours.flatMap { $0.points.flatMap { [$0.x, $0.y] } }
    let (decimals, error): (Int, Double) = TrackMaker.decimals(
      count: numbers.count, dimension: 2, norm: .euclidean, allowance: allowance
    ) { numbers[$0] }
    let rounded: Path = path.mapPoints {
      Point($0.x.rounded(decimals: decimals) + 0, $0.y.rounded(decimals: decimals) + 0)
    }
    if let known: Int = indices[rounded] { return (known, error) }
    indices[rounded] = paths.count
    paths.append(RoundedPath(path: rounded, decimals: decimals))
    return (paths.count - 1, error)
  }
}

extension Track {
  /// Nil for a constant that is the default.
  fileprivate func unless(_ fallback: Double) -> Track? {
    !isAnimated && still.allSatisfy { $0 == fallback } ? nil : self
  }
}
