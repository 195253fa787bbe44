import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// Draws a text layer, with a layer for each letter.
struct TextPainter {
  /// Each animator adds to the work of every sample of a letter's motion.
  private static let mostAnimators: Int = 16
  /// The height by which `m.a` moves the letters' pivots, in font sizes.
  private static let pivotHeight: Double = 1.2 * 0.714

  let reader: PropertyReader
  /// How far a sampled outline may stray.
  let tolerance: Double

  private var text: JSONView? { reader.layer["t"] }

  /// Each key of a text is a document, which shows until the next.
  var layer: Layer? {
    guard let property = text?["d"].map(reader.file.filled) else { return nil }
    if property.has("x") {
      reader.log.warn(property, "a text's expression is left out", hint: "convert the expression to keyframes")
    }
    if text?["p"]?.has("m") == true {
      reader.log.warn(reader.layer, "text on a path is set in a straight line", hint: "turn the text into shapes")
    }

    // Before version 4.4.14, a text has one document and no keys.
    let keys = property["k"].itemList
    guard !keys.isEmpty else { return draw(property, by: reader) }

    let starts =
      [-Double.infinity] + keys.dropFirst().map { $0["t"]?.looseNumber ?? 0 } + [JSONView.numberRange.upperBound]
    let documents = keys.enumerated().compactMap { index, key -> Layer? in
      let isShown = reader.isWithin(max(starts[index], JSONView.numberRange.lowerBound), starts[index + 1], for: key)
      guard let document = key["s"], let clock = reader.clock.limited(to: isShown) else { return nil }
      return draw(document, by: reader.on(clock))?.faded(to: isShown)
    }
    return Layer(grouping: documents)
  }

  private func draw(_ document: JSONView, by reader: PropertyReader) -> Layer? {
    guard reader.log.grants(document["t"]?.string?.utf8.count ?? 0, .items, for: document) else { return nil }
    let grouping = text?["m"]?.code("g").flatMap(TextLayout.Grouping.init)
    let layout = TextLayout(document, grouping: grouping, fonts: reader.file.fonts)
    let animators = animators(for: layout, by: reader)
    let looks = looks(of: layout, in: document, under: animators)
    let slides = Self.slides(of: looks, in: layout, fullTracking: animators.reduce(0) { $0 + $1.tracking })
    let pivotShift = reader.vector(text?["m"]?["a"]).mapSignals(\.percent)

    let letters = zip(layout.letters, zip(looks, slides)).compactMap { letter, motion -> Layer? in
      let (look, slide) = motion
      guard let glyph = draw(letter.glyph, size: layout.fontSize, look: look, for: document) else { return nil }
      let pivot =
        Vector(Point(letter.pivot, 0)) + pivotShift
        * Vector(Point(letter.groupWidth / 2, layout.fontSize * Self.pivotHeight))
      let position = Vector(letter.origin) + pivot + look.shift + Vector(slide, 0)
      let placements = Placement.chain(look.turns, position: position, scale: look.scale, anchor: pivot + look.anchor)
      return glyph.faded(to: look.opacity.clamped(to: 0, 1)).placed(by: placements)
    }
    return Layer(grouping: letters)
  }

  private func animators(for layout: TextLayout, by reader: PropertyReader) -> [TextAnimator] {
    let written = text?["a"].itemList ?? []
    if written.count > Self.mostAnimators {
      reader.log.refuse(
        reader.layer, "the text has more than the limit of \(Self.mostAnimators) animators", hint: "use fewer")
    }
    return reader.log.isRefused ? [] : written.map { TextAnimator($0, letters: layout.letters, reader: reader) }
  }

  private func looks(of layout: TextLayout, in document: JSONView, under animators: [TextAnimator]) -> [LetterLook] {
    func color(_ key: StaticString) -> RGB? {
      guard let channels = document[key]?.looseNumbers.completed(by: [0, 0, 0]) else { return nil }
      return RGB { Signal(channels[$0]).clamped(to: 0, 1) }
    }
    let plain = LetterLook(fill: color("fc"), stroke: color("sc"), lineWidth: Signal(document["sw"]?.looseNumber ?? 0))

    return layout.letters.indices.map { index in
      var look = plain
      for animator in animators where !reader.log.isRefused && !layout.letters[index].isBreak {
        _ = reader.log.grants(animator.apply(to: &look, ofLetter: index), .pieces, for: document)
      }
      return look
    }
  }

  /// How far the animators' tracking moves each letter to the right. Each line stays aligned.
  private static func slides(of looks: [LetterLook], in layout: TextLayout, fullTracking: Signal) -> [Signal] {
    var slides = Array(repeating: Signal(0), count: looks.count)
    for line in looks.indices.split(whereSeparator: { layout.letters[$0].isBreak }) {
      var total = Signal(0)
      for index in line {
        if index != line.first || layout.alignment != 0 { total = (total + looks[index].tracking).quickToSample }
        slides[index] = total
      }
      // lottie-web centres a tracked line as if it had one more letter, which every animator covers.
      let first = layout.alignment == 0.5 ? fullTracking * total.magnitude.exceeds(0) : 0
      let realignment = (total + first).scaled(by: layout.alignment)
      for index in line { slides[index] = slides[index] - realignment }
    }
    return slides
  }

  private func draw(_ glyph: FontTable.Glyph, size: Double, look: LetterLook, for document: JSONView) -> Layer? {
    var shape = Shape(.path(Path()), fill: look.fill.map { Paint(Brush(.solid($0))) })
    shape.stroke = look.stroke.map { Paint(Brush(.solid($0))) }
    shape.lineWidth = look.lineWidth.clamped(to: 0)
    shape.style.join = .round

    let path: MovingPath
    switch glyph.drawing {
    case .nothing:
      return nil
    case .shapes(let items):
      var reader = reader
      reader.readsGlyph = true
      path = ShapeTree(items: items, reader: reader).path.scaled(by: size / FontTable.glyphSize)
    case .lettered(let lettered):
      path = MovingPath(lettered.path).scaled(by: size)
      if case .stroke(let width) = lettered.ink {
        shape.stroke = shape.fill.take() ?? shape.stroke
        shape.lineWidth = Signal(width * size)
        shape.style.cap = .round
      }
    }
    shape.outline = PathSampler.outline(of: path, tolerance: tolerance, log: reader.log, culprit: document)
    return Layer(shape: shape)
  }
}

extension MovingPath {
  fileprivate func scaled(by factor: Double) -> MovingPath { placed(by: [Placement(matrix: .scale(factor, factor))]) }
}
