import WhorlGeometry
import WhorlSignal

/// What a layer and its descendants ask of the tolerance. Lengths are in the coordinates of the layer's parent.
package struct Demand {
  /// A property that moves drawn points.
  package struct Term {
    package enum Property {
      case position, rotation, scale, anchor, matrix
      case size, cornerRadius, weights, lineWidth, trimStart, trimEnd, dashes, dashOffset
    }

    package let property: Property
    package let signals: [Signal]
    package let norm: Norm
    /// The most that one unit of it moves a drawn point.
    package let lever: Double
    /// The most that all its motion moves a drawn point.
    package let travel: Double

    package init(_ property: Property, _ signals: [Signal], norm: Norm = .largest, lever: Double) {
      (self.property, self.signals, self.norm, self.lever) = (property, signals, norm, max(lever, 1e-9))
      travel = self.lever * norm.measure(count: signals.count) { signals[$0].span }
    }
  }

  package init() {}
  package var terms: [Term] = []
  /// A circle that holds everything it ever draws.
  package var center: Point = .zero
  package var radius: Double = 0
  /// The most that its own transform ever stretches its content, and the most of that along any lineage.
  package var stretch: Double = 1
  package var magnification: Double = 1
  /// The greatest sum of travels along any lineage.
  package var load: Double = 0
  /// The most animated opacities along any lineage.
  package var fades: Int = 0
  /// A shape's bounds over all time, in its own coordinates.
  package var extent: Rect = .empty
}

extension Signal {
  package var span: Double {
    guard isAnimated else { return 0 }
    let range: ClosedRange<Double> = range
    return range.upperBound - range.lowerBound
  }
}
