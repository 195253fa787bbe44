import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// Overlapping discs that turn and close into one, like petals.
///
/// With n petals of radius R, and p for how far the flower is minimized, petal i has its centre at the angle
/// 240° + 90°p − 360°i/n and the distance R(1 − p)(1 − 0.7p), and has the radius R(1 − 0.7p).
///
/// That is a spiral. But drawn as a turn and a scale around a shift, each of the three is linear in p, and so follows
/// the easing of p exactly and exports with no extra keys.
enum FlowerFigure: Figure {
  static let properties: [Property] = [.petals, .diameter, .color, .minimized]

  private static let firstPetalAngle: Double = 240.0
  private static let turnWhenMinimized: Double = 90.0
  private static let shrinkingWhenMinimized: Double = 0.7

  static func defaultValue(of property: Property) -> Value? {
    property == .color ? .color(SceneColor(Color(hex: 0x00FFFF, alpha: 0.6))) : nil
  }

  static func draw(_ node: AnimatedNode, in context: FigureContext) throws(Diagnostic) -> DrawnFigure {
    let diameter = node.length(.diameter)
    let minimized = node.number(.minimized)
    let petalCount = node.number(.petals).clamped(to: 1)

    let discSize = Vector(both: diameter)
    let disc = Layer(
      shape: Shape(.ellipse(size: discSize), fill: try node.paint(.color, inFrameOf: discSize)),
      placement: Placement(position: Vector(diameter.scaled(by: 0.5) * minimized.complement, 0)))

    try context.limits.chargeShapes(petalCount.mostBegun)
    // Each petal's angle and opacity follow the count.
    try context.limits.chargeMotion(of: petalCount, copies: 2 * petalCount.mostBegun)

    let closing = Placement(
      rotation: minimized.scaled(by: turnWhenMinimized),
      scale: Vector(both: minimized.scaled(by: -shrinkingWhenMinimized, plus: 1)))
    let bloom = Layer(children: petals(of: SharedLayer(disc), count: petalCount), placement: closing)
    return DrawnFigure(layer: Layer(children: [bloom]), size: discSize.scaled(by: 2))
  }

  /// The count need not be whole: the newest petal fades in as its neighbours make room.
  private static func petals(of disc: SharedLayer, count: Signal) -> [Layer] {
    let turnsApart = count.map { 1 / $0 }

    return (0..<count.mostBegun).map { number in
      let index = Double(number)
      let angle = turnsApart.scaled(by: -360 * index, plus: firstPetalAngle)
      // The gap between the petal and the first one, as a fraction of what it will be when the petal is whole.
      let opacity = count.clamped(to: index, index + 1).map { count in
        min(max((count - index) * (index + 1) / count, 0), 1)
      }
      return Layer(content: .instance(disc), placement: Placement(rotation: angle), opacity: opacity)
    }
  }
}
