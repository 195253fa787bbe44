import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// A progress ring: a track, an arc on it for each lap, and perhaps a label in the middle.
struct RingFigure: Figure {
  static let properties: [Property] = [
    .size, .lineWidth, .progress, .color, .trackColor, .lapColor, .startAngle, .clockwise, .label, .showLabel,
    .labelColor, .font, .decimals,
  ]

  /// More laps than this are most likely a percentage that was written without its sign.
  private static let plausibleLaps: Int = 12
  /// The label's font size, as a fraction of the diameter.
  private static let labelSize: Double = 0.24
  /// However thick the stroke, the label may take this fraction of the diameter, which has room for 100% and 10:00.
  private static let smallestHole: Double = 0.7

  static func defaultValue(of property: Property) -> Value? {
    switch property {
    case .size: .pair(Point(220, 220))
    case .lineWidth: .number(12)
    case .color: .color(.cyan)
    default: nil
    }
  }

  static func draw(_ node: AnimatedNode, in context: FigureContext) throws(Diagnostic) -> DrawnFigure {
    let ring = RingFigure(node, in: context)
    var layers = try [ring.track()] + ring.arcs()
    if node.flag(.showLabel) {
      layers += try ring.label()
    }
    return DrawnFigure(layer: Layer(children: layers), size: ring.size)
  }

  private let node: AnimatedNode
  private let context: FigureContext
  private let size: Vector
  private let diameter: Signal
  private let lineWidth: Signal
  /// In laps.
  private let progress: Signal

  private init(_ node: AnimatedNode, in context: FigureContext) {
    self.node = node
    self.context = context
    size = node.size
    diameter = .smaller(size.x, size.y)
    lineWidth = node.length(.lineWidth)
    progress = node.length(.progress)
  }

  private func circle(strokedWith paint: Paint) -> Shape {
    var circle = Shape(.ellipse(size: Vector(both: diameter)), stroke: paint)
    circle.lineWidth = lineWidth
    return circle
  }

  private func track() throws(Diagnostic) -> Layer {
    Layer(shape: circle(strokedWith: try node.paint(.trackColor, inFrameOf: size)))
  }

  private func arcs() throws(Diagnostic) -> [Layer] {
    let laps = progress.mostBegun
    try context.limits.chargeShapes(laps)
    if laps > Self.plausibleLaps {
      context.warnings.warn(
        "\(node.name) is filled \(laps) times over", at: node.place(of: .progress),
        hint: "1 is a full ring: write a percentage as 62% or 0.62")
    }
    return try (0..<laps).map(arc)
  }

  private func arc(ofLap lap: Int) throws(Diagnostic) -> Layer {
    if lap > 0 {
      try context.limits.chargeMotion(of: progress)
    }

    // An ellipse's stroke runs clockwise from three o'clock, so the arc is turned to its start and may be mirrored.
    let startAngle = node.number(.startAngle)
    let mirror = Vector(1, node.flag(.clockwise) ? 1 : -1)
    // A gradient must stay as it is in the frame, so its ends are turned and mirrored back.
    let paint = try node.paint(lap > 0 && node.has(.lapColor) ? .lapColor : .color) { unitPoint in
      unitPoint.located(inFrameOf: size).rotated(byDegrees: startAngle.scaled(by: -1)) * mirror
    }

    var arc = circle(strokedWith: paint)
    arc.style.cap = .round
    arc.trimEnd = progress.scaled(by: 1, plus: -Double(lap)).clamped(to: 0, 1)
    return Layer(shape: arc, placement: Placement(rotation: startAngle, scale: mirror))
  }

  /// The `label` text or, while that is empty, the progress as a percentage.
  private func label() throws(Diagnostic) -> [Layer] {
    let hole = max(Self.smallestHole, 1 - lineWidth.peak / max(diameter.peak, Vector.leastSize))
    let lettering = try Lettering(
      node, weight: .semibold, fontSize: diameter.scaled(by: Self.labelSize), color: .labelColor,
      circleToFit: hole / Self.labelSize, in: context)
    return try lettering.texts(of: .label, whenEmpty: Counter(progress, format: .percent, of: node)).layers
  }
}
