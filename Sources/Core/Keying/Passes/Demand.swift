import WhorlComposition
import WhorlGeometry
import WhorlSignal

extension Vector {
  /// A rectangle that it never leaves.
  fileprivate var territory: Rect {
    let (across, down): (ClosedRange<Double>, ClosedRange<Double>) = (x.range, y.range)
    return Rect(min: Point(across.lowerBound, down.lowerBound), max: Point(across.upperBound, down.upperBound))
  }
}

extension Layer {
  func measureDemand() {
    guard !isShared || demand.terms.isEmpty else { return }
    var result: Demand = Demand()
    let inner: Double = matrix?.singularValues.scale.x ?? 1
    let outer: Double = max(scale.x.peak, scale.y.peak)
    result.stretch = inner * outer
    var (box, below): (Rect, Double) = (.empty, 0)
    for child in children {
      child.measureDemand()
      box = box.union(Rect(center: child.demand.center, size: Point(2, 2) * child.demand.radius))
      (below, result.fades) = (max(below, child.demand.load), max(result.fades, child.demand.fades))
      result.magnification = max(result.magnification, child.demand.magnification)
    }
    result.magnification *= result.stretch
    var center: Point = box.center
    var radius: Double = children.reduce(0) { max($0, ($1.demand.center - center).length + $1.demand.radius) }
    var shapeTerms: [Demand.Term]?
    if let shape: Shape {
      (result.extent, radius) = shape.territory
      center = result.extent.center
      shapeTerms = shape.terms(stretch: result.stretch)
      result.fades = shape.fill?.light.alpha.isAnimated == true || shape.stroke?.light.alpha.isAnimated == true ? 1 : 0
    }
    if opacity.isAnimated { result.fades += 1 }

    let (anchors, positions): (Rect, Rect) = (anchor.territory, position.territory)
    let offset: Point = (matrix?.apply(to: center) ?? center) - anchors.center
    let girth: Double = radius * inner + anchors.size.length / 2
    let arm: Double = offset.length + girth
    func add(_ term: Demand.Term) { result.terms.append(term) }
    if position.constant != .zero { add(Demand.Term(.position, [position.x, position.y], norm: .euclidean, lever: 1)) }
    if rotation.constant != 0 { add(Demand.Term(.rotation, [rotation], lever: arm * outer * .pi / 180)) }
    if scale.constant != Point(1, 1) { add(Demand.Term(.scale, [scale.x, scale.y], lever: arm)) }
    if anchor.constant != .zero { add(Demand.Term(.anchor, [anchor.x, anchor.y], norm: .euclidean, lever: outer)) }
    if let m: Transform = matrix {
      let numbers: [Signal] = [m.a, m.b, m.c, m.d, m.e, m.f].map { Signal($0) }
      add(Demand.Term(.matrix, numbers, lever: 2 * outer * (center.length + radius + 1)))
    }
    if let shapeTerms: [Demand.Term] { result.terms = result.terms.isEmpty ? shapeTerms : result.terms + shapeTerms }
    result.load = result.terms.reduce(below * result.stretch) { $0 + $1.travel }

    if rotation.constant == 0, let factors: Point = scale.constant {
      result.center = positions.center + Point(offset.x * factors.x, offset.y * factors.y)
      result.radius = girth * outer + positions.size.length / 2
    } else {
      (result.center, result.radius) = (positions.center, arm * outer + positions.size.length / 2)
    }
    demand = result
  }
}

extension Shape {
  /// How far the stroke reaches from the outline, for each unit of its width.
  private var penReach: Double {
    switch outline {
    case .ellipse, .rect: style.cap == .square || style.join == .miter && !isEllipse ? 0.71 : 0.5
    default: style.join == .miter ? max(0.71, style.miterLimit / 2) : style.cap == .square ? 0.71 : 0.5
    }
  }

  private var isEllipse: Bool { if case .ellipse = outline { true } else { false } }

  /// A rectangle, and the radius of a circle around its centre, that each hold all that it ever paints.
  fileprivate var territory: (Rect, radius: Double) {
    let box: Rect
    switch outline {
    case .ellipse(let size), .rect(let size, _): box = Rect(center: .zero, size: Point(size.x.peak, size.y.peak))
    case .path(let path): box = path.hull
    case .choice(let paths, _): box = paths.reduce(.empty) { $0.union($1.hull) }
    case .blend(let base, let deltas, let weights):
      let margin: Double = zip(deltas, weights).reduce(0) { $0 + $1.0.reach * $1.1.peak }
      box = base.hull.outset(by: Point(margin, margin))
    }
    let pen: Double = stroke == nil ? 0 : lineWidth.peak * penReach
    return (box.outset(by: Point(pen, pen)), (isEllipse ? max(box.size.x, box.size.y) : box.size.length) / 2 + pen)
  }

  fileprivate func terms(stretch: Double) -> [Demand.Term] {
    var terms: [Demand.Term] = []
    // A change of outline moves a dash along it as well as across.
    let slide: Double = trimDashes != nil ? 2 * .pi + 1 : 1
    switch outline {
    case .ellipse(let size): terms = [Demand.Term(.size, [size.x, size.y], lever: stretch * slide / 2)]
    case .rect(let size, let radius):
      terms = [Demand.Term(.size, [size.x, size.y], lever: stretch * 0.71)]
      if radius.constant != 0 { terms.append(Demand.Term(.cornerRadius, [radius], lever: stretch / 2)) }
    case .blend(_, let deltas, let weights):
      let reach: Double = deltas.reduce(0) { max($0, $1.reach + (isTrimmed || slide > 1 ? $1.length : 0)) }
      terms = [Demand.Term(.weights, weights, norm: .sum, lever: stretch * reach)]
    case .path, .choice: break
    }
    guard stroke != nil else { return terms }
    if lineWidth.constant != 1 { terms.append(Demand.Term(.lineWidth, [lineWidth], lever: stretch * penReach)) }
    if isTrimmed {
      let length: Double = outline.length.peak * stretch
      if trimStart.constant != 0 { terms.append(Demand.Term(.trimStart, [trimStart], lever: length)) }
      if trimEnd.constant != 1 { terms.append(Demand.Term(.trimEnd, [trimEnd], lever: length)) }
    }
    if let (lengths, offset): ([Signal], Signal) = trimDashes {
      terms.append(Demand.Term(.dashes, lengths, lever: stretch * (offset.constant == 0 ? 1 : 2)))
      if offset.constant != 0 { terms.append(Demand.Term(.dashOffset, [offset], lever: stretch)) }
    } else if !style.dashes.isEmpty {
      let repeats: Double = outline.length.peak / max(style.dashes.reduce(0, +), 1e-6) + 1
      terms.append(Demand.Term(.dashes, style.dashes.map { Signal($0) }, norm: .sum, lever: stretch * repeats))
      if style.dashOffset != 0 { terms.append(Demand.Term(.dashOffset, [Signal(style.dashOffset)], lever: stretch)) }
    }
    return terms
  }
}

extension Path {
  /// The bounds of its points and handles: cheap, and never too small.
  fileprivate var hull: Rect {
    var box: Rect = .empty
    for contour in contours { for point in contour.points { box.include(point) } }
    return box
  }
}
