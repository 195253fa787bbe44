import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport
import WhorlText

/// The values of a text's `textAlign` property.
enum TextAlignment: String, CaseIterable {
  case leading, center, trailing

  /// The part of a line's spare room that lies to its left.
  var share: Double {
    switch self {
    case .leading: 0
    case .center: 0.5
    case .trailing: 1
    }
  }
}

/// Sets a node's text around the origin, with the capitals centred on it.
///
/// Outlines stay in face units under a layer's scale. There, their coordinates are short and the same at every size.
struct Lettering {
  /// Text that has been set.
  struct SetText {
    let layers: [Layer]
    /// The size of the lines, in pixels.
    let size: Vector
  }

  /// Text that has to shrink to fit its circle takes this fraction of the circle's diameter, which leaves a margin.
  /// The size of the margin is a matter of taste.
  private static let shrunkFraction: Double = 0.88

  private let node: AnimatedNode
  private let face: Typeface
  private let pixelsPerUnit: Signal
  private let color: Property
  private let alignment: TextAlignment
  /// In face units.
  private let lineHeight: Double
  /// The diameter of the circle that each text must fit in, in face units.
  private let circleDiameter: Double
  private let limits: SceneLimits
  private let missingCharacters: MissingCharacters

  /// - Parameters:
  ///   - weight: The weight of the typeface, unless the node names a font file.
  ///   - color: The property of the node that paints the text.
  ///   - circleToFit: The diameter of a circle that each text must fit in, in font sizes.
  init(
    _ node: AnimatedNode, weight: FontWeight, fontSize: Signal, color: Property, circleToFit: Double = .infinity,
    in context: FigureContext
  ) throws(Diagnostic) {
    self.node = node
    self.color = color
    limits = context.limits
    missingCharacters = context.missingCharacters
    face = try node.typeface(weight: weight)
    pixelsPerUnit = fontSize.scaled(by: 1 / Typeface.em)
    alignment = node.word(.textAlign) ?? .center
    lineHeight = node.initialValue(of: .lineHeight)?.number.map { $0 * Typeface.em } ?? face.lineHeight
    circleDiameter = circleToFit * Typeface.em
  }

  // MARK: Texts

  /// Each text that the property takes, fading as it comes and goes. The size fits them all, except for the counter
  /// that stands in for an empty text.
  func texts(of property: Property, whenEmpty counter: Counter? = nil) throws(Diagnostic) -> SetText {
    let choices = node.choices(property)
    let blocks = try choices.map { choice throws(Diagnostic) in
      let text = choice.value.text ?? ""
      return TextBlock(text, lines: try lines(of: text, from: property), lineHeight: lineHeight, alignment: alignment)
    }
    let sizes = zip(choices, blocks).filter { counter == nil || $0.0.value.text != "" }.map(\.1.size)
    let largest = sizes.reduce(Point.zero) { Point(max($0.x, $1.x), max($0.y, $1.y)) }

    var layers: [Layer] = []
    for (choice, block) in zip(choices, blocks) {
      var layer: Layer
      if choice.value.text == "", let counter {
        layer = Layer(children: try digits(of: counter).layers)
      } else {
        layer = try self.layer(for: block, frameWidth: largest.x)
      }
      layer.opacity = choice.weight.clamped(to: 0, 1)
      layers.append(layer)
    }
    return SetText(layers: layers, size: Vector(largest).scaled(by: pixelsPerUnit))
  }

  private func lines(of text: String, from property: Property) throws(Diagnostic) -> [TextLine] {
    try limits.chargeShapes(text.unicodeScalars.count)
    let maxWidth = node.initialValue(of: .maxWidth)?.number.map { $0 / pixelsPerUnit.peak } ?? .infinity
    do {
      let lines = try face.lines(of: text, maxWidth: maxWidth)
      missingCharacters.add(lines.flatMap(\.missing), of: face, at: node.place(of: property, text: text) ?? node.place)
      return lines
    } catch {
      throw error.placed(at: node.place(of: property, text: text))
    }
  }

  private func layer(for block: TextBlock, frameWidth: Double) throws(Diagnostic) -> Layer {
    let size = block.size
    let left = -size.x / 2 + (frameWidth - size.x) * (alignment.share - 0.5)
    let origin = Vector(Point(left, (face.capHeight + lineHeight - size.y) / 2))
    let placement = placement(origin: origin, scale: scale(fitting: size))
    let layers = try painter(frameSize: size).contents(of: block, origin: origin).map {
      Layer(content: $0, placement: placement)
    }
    return layers.count == 1 ? layers[0] : Layer(children: layers)
  }

  // MARK: Counters

  /// Digits that count. The frame fits the widest count, and each count is aligned in it.
  func digits(of counter: Counter) throws(Diagnostic) -> SetText {
    guard let counts = counter.counts else {
      throw .error(
        "the digits of \(node.name) need more than the limit of \(Counter.jumpLimit) keys, or of 15 places",
        hint: "count less far, or for less time")
    }
    let digits = try CounterColumns(counts: counts, of: counter, face: face)
    // A jump to another count costs far less than a shape. The ratio is a rough guess.
    let jumpsPerShape = 10
    try limits.chargeShapes(digits.columns.count + counts.pieces.count / jumpsPerShape)

    let prefix = try line(counter.prefix, from: .prefix)
    let unit = try line(counter.unit, from: .unit)
    let minus = counter.signLeadsPrefix && counts.range.lowerBound < 0 ? try line("-", from: .prefix) : nil
    let isNegative =
      minus == nil ? 0 : Signal(pieces: counts.pieces.map { Piece(at: $0.start, holding: $0.base < 0 ? 1 : 0) })
    let signedWidth = digits.width + isNegative.scaled(by: minus?.width ?? 0)
    let size = Point(prefix.width + signedWidth.peak + unit.width, lineHeight)

    // The origin is on the baseline, at the right end of the digits.
    let spare = (size.x - prefix.width - unit.width) * alignment.share
    let right = signedWidth.scaled(by: 1 - alignment.share, plus: prefix.width + spare - size.x / 2)
    let painter = painter(frameSize: size)
    let origin = Vector(right, Signal(face.capHeight / 2))
    var columns = try digits.columns.reversed().map { column throws(Diagnostic) in
      let position = Vector(Point(-column.distanceFromRight, 0))
      let shape = try painter.shape(column.outline, origin: origin + position)
      return Layer(shape: shape, placement: Placement(position: position))
    }

    func add(_ line: TextLine, at x: Signal, opacity: Signal = 1) throws(Diagnostic) {
      guard !line.glyphs.isEmpty else { return }
      let position = Vector(x, 0)
      let outline = Outline.path(Path(contours: line.contours(movedBy: .zero)))
      var layer = Layer(
        shape: try painter.shape(outline, origin: origin + position), placement: Placement(position: position))
      layer.opacity = opacity
      columns.append(layer)
    }
    try add(prefix, at: digits.width.scaled(by: -1, plus: -prefix.width))
    try add(unit, at: 0)
    if let minus {
      try add(minus, at: digits.width.scaled(by: -1, plus: -prefix.width - minus.width), opacity: isNegative)
    }

    let scale = scale(fitting: size)
    let row = Layer(children: columns, placement: placement(origin: origin, scale: scale))
    return SetText(layers: [row], size: Vector(size).scaled(by: scale))
  }

  private func line(_ text: String, from property: Property) throws(Diagnostic) -> TextLine {
    let lines = try lines(of: text, from: property)
    guard lines.count == 1 else {
      throw .error("'\(property.rawValue)' takes one line", at: node.place(of: property), hint: "shorten it")
    }
    return lines[0]
  }

  // MARK: Painting and scaling

  private func painter(frameSize: Point) -> TextPainter {
    TextPainter(node: node, face: face, color: color, frameSize: frameSize, limits: limits)
  }

  /// The pixels for each face unit, for lines of this size. Lines that would not fit the circle are made smaller.
  private func scale(fitting size: Point) -> Signal {
    let inkHeight = size.y - lineHeight + face.capHeight
    let diagonal = Point(size.x, inkHeight).length
    guard diagonal > circleDiameter else { return pixelsPerUnit }
    return pixelsPerUnit.scaled(by: Self.shrunkFraction * circleDiameter / diagonal)
  }

  private func placement(origin: Vector, scale: Signal) -> Placement {
    Placement(position: origin.scaled(by: scale), scale: Vector(both: scale))
  }
}
