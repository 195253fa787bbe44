import Foundation
import WhorlComposition
import WhorlGeometry
import WhorlSignal

extension Vector {
  /// A vector stays on a line if it never strays further from it than this part of its length.
  private static let straightness: Double = 1e-9

  var length: Signal { .combine(x, y) { Point($0, $1).length } }

  /// The vector's direction, in degrees clockwise from the right. It jumps by a whole turn where it points left.
  var heading: Signal {
    let angle = Signal.combine(x, y) { abs(atan2($1, $0)) * 180 / .pi }
    return angle * y.exceeds(0).scaled(by: 2, plus: -1)
  }

  /// A heading and a distance. A vector that stays on one line through the origin keeps its heading, and so its curves.
  var polar: (heading: Signal, distance: Signal) {
    for corner in sweptBounds.corners.sorted(by: { $0.length > $1.length }) where corner.length > Vector.leastSize {
      let unit = corner * (1 / corner.length)
      let across = y.scaled(by: unit.x) - x.scaled(by: unit.y)
      if across.peak <= corner.length * Self.straightness {
        return (Vector(unit).heading, x.scaled(by: unit.x) + y.scaled(by: unit.y))
      }
    }
    return (heading, length)
  }
}
