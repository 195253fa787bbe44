import WhorlComposition
import WhorlGeometry
import WhorlSignal

/// How far an error in each property of a layer would move drawn points. The keyer divides the tolerance by this.
///
/// Lengths are in the coordinates of the layer's parent. Every number is an upper bound over all time. A *branch* is a
/// path down the tree from this layer to one shape, and the errors along a branch add up.
struct Sensitivity {
  /// A property that moves drawn points.
  struct Term {
    enum Property {
      case position, rotation, scale, anchor, matrix
      case size, cornerRadius, weights, lineWidth, trimStart, trimEnd, trimOffset, dashes, dashOffset

      var legalValues: ClosedRange<Double> {
        switch self {
        case .position, .rotation, .scale, .anchor, .matrix, .weights, .trimOffset, .dashOffset: .anyNumber
        case .size, .cornerRadius, .lineWidth, .dashes: .lengths
        case .trimStart, .trimEnd: .fractions
        }
      }
    }

    let property: Property
    let signals: [Signal]
    /// How the errors of the signals add up.
    let norm: Norm
    /// The most that one unit of the property moves a drawn point.
    let distancePerUnit: Double
    /// The most that all of the property's motion moves a drawn point.
    let travel: Double

    init(_ property: Property, _ signals: [Signal], norm: Norm = .largest, distancePerUnit: Double) {
      self.property = property
      self.signals = signals
      self.norm = norm
      self.distancePerUnit = max(distancePerUnit, Sensitivity.negligible)
      travel = self.distancePerUnit * norm.measure(count: signals.count) { signals[$0].span }
    }

    /// A morph's index is fitted with its weights, but its jumps move nothing.
    init(_ morph: Morph, distancePerUnit: Double) {
      property = .weights
      signals = morph.components
      norm = .sum
      self.distancePerUnit = max(distancePerUnit, Sensitivity.negligible)
      travel = self.distancePerUnit * morph.weights.reduce(0) { $0 + $1.span }
    }
  }

  /// Stands in for 0 in whatever is divided by.
  static let negligible: Double = 1e-9
  /// Beyond this size or magnification, a `Double` has too few digits left for the tolerance.
  private static let limit: Double = 1e9

  /// The layer's own properties: first its placement's, then its shape's.
  private(set) var terms: [Term] = []
  /// One for each child of a group.
  private(set) var children: [Sensitivity] = []
  /// That of the layer's mask, if it has one. It is a list, since a value cannot hold another of its type.
  private(set) var mask: [Sensitivity] = []
  /// The most that the layer's own placement magnifies its content.
  let scaleFactor: Double
  /// The largest sum of travels along any branch.
  private(set) var totalTravel: Double = 0
  /// The most animated opacities along any branch.
  private(set) var fadeCount: Int = 0
  /// A rectangle that holds all that a shape ever paints, in the shape's own coordinates.
  private(set) var shapeBounds: Rect = .empty
  /// The largest product of scale factors along any branch.
  private var magnification: Double = 1
  /// A circle that holds all that the layer ever draws.
  private var circle: Circle = .init(center: .zero, radius: 0)

  var isWithinLimits: Bool {
    circle.radius + circle.center.length < Sensitivity.limit && magnification < Sensitivity.limit
  }

  init(of layer: LoweredLayer) {
    let matrixFactor = layer.placement.matrix?.singularValues.scale.x ?? 1
    scaleFactor = matrixFactor * layer.placement.scale.peak

    // First the content is measured in its own coordinates, and then the placement is taken into account.
    var shapeTerms: [Term] = []
    switch layer.content {
    case .group(let layers):
      children = layers.indices.map { Sensitivity(of: layers[$0]) }
      include(children)
    case .instance(let shared):
      include(CollectionOfOne(shared.sensitivity))
    case .image(let bitmap, let opacity):
      circle = Circle(center: bitmap.storedBounds.center, radius: bitmap.storedSize.length / 2)
      fadeCount = opacity.isAnimated ? 1 : 0
    case .shape(let lowered):
      include(lowered.shape)
      shapeTerms = lowered.terms(scaleFactor: scaleFactor)
    }
    switch layer.effect {
    case nil, .clip, .blur, .blend:
      break
    case .mask(let content, _):
      include(mask: Sensitivity(of: content))
    case .shadow(let shadow):
      circle = Circle(center: circle.center, radius: circle.radius + shadow.offset.peak * 2.0.squareRoot())
    }
    place(by: layer.placement, matrixFactor: matrixFactor)

    if !shapeTerms.isEmpty { terms += shapeTerms }
    magnification *= scaleFactor
    totalTravel = terms.reduce(totalTravel * scaleFactor) { $0 + $1.travel }
    if layer.opacity.isAnimated { fadeCount += 1 }
  }

  private mutating func include(_ children: some Collection<Sensitivity>) {
    var bounds = Rect.empty
    for child in children {
      bounds = bounds.union(Rect(center: child.circle.center, size: Point(2, 2) * child.circle.radius))
      totalTravel = max(totalTravel, child.totalTravel)
      fadeCount = max(fadeCount, child.fadeCount)
      magnification = max(magnification, child.magnification)
    }

    let center = bounds.center
    let radius = children.reduce(0) { max($0, ($1.circle.center - center).length + $1.circle.radius) }
    circle = Circle(center: center, radius: radius)
  }

  /// A mask's edges show only within the content, so the circle stays as it is.
  private mutating func include(mask content: Sensitivity) {
    mask = [content]
    totalTravel = max(totalTravel, content.totalTravel)
    fadeCount = max(fadeCount, content.fadeCount)
    magnification = content.isWithinLimits ? max(magnification, content.magnification) : .infinity
  }

  private mutating func include(_ shape: Shape) {
    let swept = shape.sweptArea
    shapeBounds = swept.bounds
    circle = Circle(center: swept.bounds.center, radius: swept.radius)
    if shape.fill?.light.alpha.isAnimated == true || shape.stroke?.light.alpha.isAnimated == true { fadeCount = 1 }
  }

  /// Adds the placement's terms, and moves the circle from the content's coordinates to the parent's.
  private mutating func place(by placement: Placement, matrixFactor: Double) {
    let content = circle
    let largestScale = placement.scale.peak
    let anchors = placement.anchor.sweptBounds
    let positions = placement.position.sweptBounds

    // The content as seen from the anchor, which it turns and scales about.
    let offset = (placement.matrix?.apply(to: content.center) ?? content.center) - anchors.center
    let radius = content.radius * matrixFactor + anchors.size.length / 2
    let pivotDistance = offset.length + radius

    if placement.position.constant != .zero {
      terms.append(Term(.position, placement.position.components, norm: .euclidean, distancePerUnit: 1))
    }
    if placement.rotation.constant != 0 {
      terms.append(Term(.rotation, [placement.rotation], distancePerUnit: pivotDistance * largestScale * .pi / 180))
    }
    if placement.scale.constant != Point(1, 1) {
      terms.append(Term(.scale, placement.scale.components, distancePerUnit: pivotDistance))
    }
    if placement.anchor.constant != .zero {
      terms.append(Term(.anchor, placement.anchor.components, norm: .euclidean, distancePerUnit: largestScale))
    }
    if let matrix = placement.matrix {
      // Each coordinate of a point gets the errors of three numbers, multiplied by x, y and 1.
      let numbers = [matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f].map { Signal($0) }
      let distance = 2 * largestScale * (content.center.length + content.radius + 1)
      terms.append(Term(.matrix, numbers, distancePerUnit: distance))
    }

    let positionRadius = positions.size.length / 2
    if placement.rotation.constant == 0, let scale = placement.scale.constant {
      let center = positions.center + Point(offset.x * scale.x, offset.y * scale.y)
      circle = Circle(center: center, radius: radius * largestScale + positionRadius)
    } else {
      circle = Circle(center: positions.center, radius: pivotDistance * largestScale + positionRadius)
    }
  }
}

private struct Circle {
  let center: Point
  let radius: Double
}

extension Signal {
  /// The distance between the lowest and the highest value.
  var span: Double {
    guard isAnimated else { return 0 }
    return range.upperBound - range.lowerBound
  }
}

extension Vector {
  var components: [Signal] { [x, y] }

  /// The largest magnitude that either component takes.
  fileprivate var peak: Double { max(x.peak, y.peak) }

  /// A rectangle that the point never leaves.
  var sweptBounds: Rect {
    let across = x.range
    let down = y.range
    return Rect(min: Point(across.lowerBound, down.lowerBound), max: Point(across.upperBound, down.upperBound))
  }
}
