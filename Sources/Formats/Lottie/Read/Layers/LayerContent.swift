import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// Draws one layer by itself: its content, then its effects and masks, and then its opacity and transform.
struct LayerContent {
  private enum Kind: Int {
    case precomposition = 0
    case solid = 1
    case image = 2
    case shapes = 4
    case text = 5
  }

  /// Each shadow doubles the work of drawing all that casts it.
  private static let mostShadows: Int = 8

  let reader: PropertyReader
  /// The coordinates of the content.
  let stage: Stage
  private let placements: [Placement]

  var json: JSONView { reader.layer }
  var file: LottieFile { reader.file }

  init(reader: PropertyReader, outer: Stage) {
    self.reader = reader
    placements = reader.placements + reader.placementsFromEffects
    var inner = outer.inside(placements)
    inner.shadowCount += reader.shadowCount
    stage = inner

    if stage.shadowCount > Self.mostShadows {
      file.log.refuse(json, "more than the limit of \(Self.mostShadows) shadows fall on one layer", hint: "use fewer")
    }
  }

  /// Nil if the layer draws nothing.
  var layer: Layer? {
    let opacity = reader.fraction(json["ks"]?["o"]) * reader.opacityFromEffects
    // An effect may draw a line on a layer that has nothing else.
    guard opacity.constant != 0, let content = content ?? (hasStrokeEffect ? Layer(children: []) : nil) else {
      return nil
    }

    if json["sy"]?.firstItem != nil {
      file.log.warn(
        json, "layer styles are left out, as they are by lottie-web", hint: "draw them as shapes or effects")
    }
    let effects = masks + [precompositionClip].compactMap(\.self)
    return applyingEffects(to: content).with(effects).faded(to: opacity).placed(by: placements)
  }

  private var kind: Kind? { json.code("ty").flatMap(Kind.init) }

  private var content: Layer? {
    switch kind {
    case .precomposition:
      return precomposition
    case .solid:
      return solid
    case .image:
      return image
    case .shapes:
      let tree = ShapeTree(items: json["shapes"], reader: reader)
      return ShapePainter(reader: reader, tolerance: stage.tolerance).layer(for: tree.root)
    case .text:
      return TextPainter(reader: reader, tolerance: stage.tolerance).layer
    case nil:
      file.log.warn(json, "a layer of an unknown type is left out", hint: "check its 'ty'")
      return nil
    }
  }

  private var solid: Layer? {
    guard let width = json["sw"]?.looseNumber, let height = json["sh"]?.looseNumber else {
      file.log.warn(json, "the solid has no size, so it is left out", hint: "check its 'sw' and 'sh'")
      return nil
    }

    // A browser fills with black where it cannot read the colour.
    let color = json["sc"]?.string.flatMap { Color(css: $0) } ?? .black
    let size = Point(max(width, 0), max(height, 0))
    let shape = Shape(.rect(size: Vector(size), cornerRadius: 0), fill: Paint(color))
    return Layer(shape: shape, placement: Placement(position: Vector(size * 0.5)))
  }

  /// A precomposition is cut to its size, unless nothing beyond that is seen anyway.
  private var precompositionClip: Effect? {
    guard kind == .precomposition, let size = json.size else { return nil }
    let frame = Rect(min: .zero, max: size)
    if let visible = stage.visibleArea, frame.outset(by: Point(1, 1) * stage.tolerance).holds(visible) { return nil }
    return .clip(Clip(frame))
  }

  func outline(of path: MovingPath, for culprit: JSONView) -> Outline {
    PathSampler.outline(of: path, tolerance: stage.tolerance, log: file.log, culprit: culprit)
  }
}

extension JSONView {
  /// The `w` and `h` of a precomposition or an image.
  var size: Point? {
    guard let width = self["w"]?.looseNumber, let height = self["h"]?.looseNumber else { return nil }
    return Point(max(width, 0), max(height, 0))
  }
}

extension Clip {
  init(_ rect: Rect) {
    self.init(path: Path(rect.corners.map { Vertex($0) }, isClosed: true).withoutClosingLines, rule: .nonzero)
  }
}
