import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport
import WhorlText

extension Stage {
  func text(_ actor: Actor) throws(Diagnostic) -> Figure {
    guard actor.has(.text) != actor.has(.value) else {
      throw .error("\(actor.node.name) needs either 'text' or 'value'", hint: "'value' is a number that can count")
    }
    guard actor.has(.value) || !actor.has(.format) else {
      throw .error("'format' needs a 'value'", at: actor.node.place(of: .format), hint: "replace 'text' by 'value'")
    }
    let lettering: Lettering = Lettering(
      actor, weight: actor.word(.weight, or: .regular), fontSize: actor.number(.fontSize).clamped(to: 0), color: .fill,
      stage: self)
    let (layers, size): ([Layer], Vector) =
      actor.has(.text)
      ? try lettering.layers(for: .text, whenEmpty: nil)
      : try lettering.counter(actor.number(.value), format: actor.word(.format, or: .integer))
    return Figure(layer: Layer(children: layers), size: size)
  }
}

/// Sets text around the origin, with the capitals centred. Outlines stay in the face's units under a scale, where
/// they are short and the same at every size.
struct Lettering {
  let actor: Actor
  let face: Typeface
  /// Pixels for each unit of the face.
  let unit: Signal
  let color: Property
  let stage: Stage
  /// The diameter of the circle that each text must fit in, in the face's units.
  private let room: Double

  /// `room` is in font sizes.
  init(_ actor: Actor, weight: FontWeight, fontSize: Signal, color: Property, room: Double = .infinity, stage: Stage) {
    (self.actor, self.color, self.room, self.stage) = (actor, color, room * Typeface.em, stage)
    face = if case .font(let face)? = actor.node[.font] { face } else { .builtIn(weight: weight) }
    unit = fontSize.scaled(by: 1 / Typeface.em)
  }

  /// The unit for lines of this size. What would not fit the room shrinks to leave a margin there.
  func unit(fitting size: Point) -> Signal {
    let diagonal: Double = Point(size.x, size.y - face.lineHeight + face.capHeight).length
    return diagonal > room ? unit.scaled(by: 0.88 * room / diagonal) : unit
  }

  /// Each text that the property takes, fading as it comes and goes, and a frame that fits them all.
  func layers(
    for property: Property, whenEmpty fallback: (value: Signal, format: CounterFormat)?
  ) throws(Diagnostic) -> (layers: [Layer], size: Vector) {
    var (layers, widest): ([Layer], Point) = ([], .zero)
    for (value, weight) in actor.choices(property) {
      let text: String = value.text ?? ""
      var layer: Layer
      if text.isEmpty, let fallback: (value: Signal, format: CounterFormat) {
        layer = Layer(children: try counter(fallback.value, format: fallback.format).layers)
      } else {
        let size: Point
        do { (layer, size) = try block(text) } catch {
          throw error.placed(at: actor.place(of: property, text: text))
        }
        widest = Point(max(widest.x, size.x), max(widest.y, size.y))
      }
      layer.opacity = weight.clamped(to: 0, 1)
      layers.append(layer)
    }
    return (layers, Vector(widest).scaled(by: unit))
  }

  /// Centred lines as one path, and their size in the face's units.
  private func block(_ text: String) throws(Diagnostic) -> (Layer, Point) {
    try stage.count(marks: text.unicodeScalars.count, for: actor)
    let lines: [TextLine] = try text.split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r\n" }
      .map { line throws(Diagnostic) in try face.shape(String(line)) }
    let size: Point = Point(lines.reduce(0) { max($0, $1.width) }, face.lineHeight * Double(lines.count))
    var path: Path = Path()
    for (index, line) in lines.enumerated() {
      let start: Point = Point((size.x - line.width) / 2, face.lineHeight * Double(index))
      for glyph in line.glyphs { path.contours += glyph.path.mapPoints { $0 + glyph.position + start }.contours }
    }
    let origin: Vector = Vector(Point(-size.x / 2, (face.capHeight + face.lineHeight - size.y) / 2))
    var layer: Layer = Layer(shape: try shape(.path(path), at: origin, in: size))
    let unit: Signal = unit(fitting: size)
    (layer.position, layer.scale) = (origin.scaled(by: unit), Vector(both: unit))
    return (layer, size)
  }

  /// An outline whose origin is at `origin` from the middle of a frame of `size`, all in the face's units.
  func shape(_ outline: Outline, at origin: Vector, in size: Point) throws(Diagnostic) -> Shape {
    let paint: Paint = try actor.paint(color) { $0.located(in: Vector(size)) - origin }
    guard let width: Double = face.strokeWidth else { return Shape(outline, fill: paint) }
    var shape: Shape = Shape(outline, stroke: paint)
    (shape.lineWidth, shape.style) = (Signal(width), StrokeStyle(cap: .round, join: .round))
    return shape
  }
}
