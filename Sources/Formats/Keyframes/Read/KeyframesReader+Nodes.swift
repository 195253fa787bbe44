import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

extension KeyframesReader {
  typealias Node = KeyframeObject<NodeKey>

  func layer(_ json: JSON) -> Layer? {
    guard let node = values.object(json, with: NodeKey.self),
      let type: NodeType = values.required(.type, of: node, values.word)
    else { return nil }

    var layer = Layer(id: values.optional(.id, of: node, id), children: [], placement: placement(of: node))
    layer.opacity = values.optional(.opacity, of: node, fraction) ?? 1
    layer.isAlternative = layer.id == nil && layer.opacity.isSwitch
    let groupOpacity = optional(.groupOpacity, of: node, using: .groupOpacity, fraction)

    switch type {
    case .group:
      refuse(NodeKey.refusedOnGroups, in: node, of: type, hint: "put it on each shape")
      layer.effects = effects(of: node)
      layer.blend = later(.groupBlend, of: node, using: .groupBlend, values.word)
      layer.content = .group(values.required(.nodes, of: node) { values.list($0, self.layer) } ?? [])
    case .image:
      use(.image, at: json.place)
      refuse(NodeKey.refusedOnImages, in: node, of: type, hint: "put it on a shape or a group")
      layer.content = values.required(.image, of: node, imageContent) ?? .group([])
    case .ellipse, .rect, .path:
      layer.content = shapeContent(of: node, type: type)
    }
    return groupOpacity.map(layer.fadedAsOnePicture) ?? layer
  }

  private func id(_ json: JSON) -> String? {
    guard let id = values.text(json) else { return nil }
    if !ids.insert(id).inserted {
      values.report("the id \(id.quoted) is used twice", at: json.place, hint: "rename one")
    }
    return id
  }

  private func placement(of node: Node) -> Placement {
    Placement(
      position: values.optional(.position, of: node) { vector($0) } ?? .zero,
      rotation: values.optional(.rotation, of: node) { scalar($0) } ?? 0,
      scale: values.optional(.scale, of: node) { vector($0) } ?? .one,
      anchor: values.optional(.anchor, of: node) { vector($0) } ?? .zero,
      matrix: optional(.matrix, of: node, using: .matrix, matrix))
  }

  private func matrix(_ json: JSON) -> Transform? {
    values.numbers(json, count: 6).map { Transform($0[0], $0[1], $0[2], $0[3], $0[4], $0[5]) }
  }

  private func imageContent(_ json: JSON) -> Layer.Content? {
    guard let index = values.wholeNumber(json, in: ValueReader.notNegative) else { return nil }
    guard index < images.count else {
      values.report("there is no image \(index)", at: json.place, hint: "'images' has \(images.count), counted from 0")
      return nil
    }
    return images[index].map { $0.orientation == nil ? .image($0) : .group([Layer(image: $0)]) }
  }

  private func shapeContent(of node: Node, type: NodeType) -> Layer.Content {
    refuse(NodeKey.refusedOnShapes, in: node, of: type, hint: "put it on a group")
    if type == .rect { refuse(NodeKey.refusedOnRects, in: node, of: type, hint: "write the rect as a path") }

    let outline = outline(of: node, type: type)
    var shape = shapeWithoutOutline(node)
    shape.outline = shape.dashes == nil ? outline : outline.startingAtTopLeft
    return .shape(shape)
  }

  private func outline(of node: Node, type: NodeType) -> Outline {
    guard type != .path else { return values.required(.path, of: node, pathOutline) ?? .path(Path()) }

    let size = values.required(.size, of: node) { vector($0, in: ValueReader.notNegative) } ?? .zero
    guard type == .rect else { return .ellipse(size: size) }

    var radius = Signal(0)
    if let written = values.optional(.cornerRadius, of: node, length) {
      radius = .smaller(written, Signal.smaller(size.x, size.y).scaled(by: 0.5))
    }
    return .rect(size: size, cornerRadius: radius)
  }

  private func shapeWithoutOutline(_ node: Node) -> Shape {
    let miterLimits = 1...ValueReader.anyNumber.upperBound
    let laps = -Shape.mostTrimLaps...Shape.mostTrimLaps

    var shape = Shape(.path(Path()))
    shape.fill = values.optional(.fill, of: node, paint)
    shape.stroke = values.optional(.stroke, of: node, paint)
    shape.fillRule = values.optional(.fillRule, of: node, values.word) ?? .nonzero
    shape.lineWidth = values.optional(.lineWidth, of: node, length) ?? 1
    shape.style.cap = values.optional(.lineCap, of: node, values.word) ?? .butt
    shape.style.join = values.optional(.lineJoin, of: node, values.word) ?? .miter
    shape.style.miterLimit =
      values.optional(.miterLimit, of: node) { values.number($0, in: miterLimits) } ?? KeyframeFormat.defaultMiterLimit
    shape.trimStart = values.optional(.trimStart, of: node, fraction) ?? 0
    shape.trimEnd = values.optional(.trimEnd, of: node, fraction) ?? 1
    shape.trimOffset = later(.trimOffset, of: node, using: .trimOffset) { scalar($0, in: laps) } ?? 0
    shape.dashes = dashes(of: node)
    shape.blur = optional(.blur, of: node, using: .blur, length) ?? 0
    shape.blend = optional(.blend, of: node, using: .blend, values.word) ?? .normal
    if shape.blend.needsBlendModes { use(.blendModes, at: node[.blend]?.place) }
    return shape
  }

  private func dashes(of node: Node) -> Dashes? {
    for key in [NodeKey.dash, .dashOffset] where node[key]?.members != nil {
      use(.animatedDash, at: node[key]?.place)
    }
    let lengths = optional(.dash, of: node, using: .dash) { json in
      let written = track(json) { value, earlier in
        values.numbers(value, count: earlier?.dimension, in: ValueReader.notNegative).flatMap { $0.isEmpty ? nil : $0 }
      }
      return written.map { signals(of: $0, at: json.place) }
    }
    return Dashes(repeating: lengths ?? [], offset: values.optional(.dashOffset, of: node) { scalar($0) } ?? 0)
  }

  private func fraction(_ json: JSON) -> Signal? { scalar(json, in: 0...1) }
  func length(_ json: JSON) -> Signal? { scalar(json, in: ValueReader.notNegative) }

  /// Reads a member that belongs to a feature, which `requires` must announce.
  func optional<Value>(
    _ key: NodeKey, of node: Node, using feature: KeyframeFeature, _ read: (JSON) -> Value?
  ) -> Value? {
    values.optional(key, of: node) { json in
      use(feature, at: json.place)
      return read(json)
    }
  }

  private func refuse(_ keys: [NodeKey], in node: Node, of type: NodeType, hint: String) {
    for key in keys {
      values.optional(key, of: node) {
        values.report("a node of type '\(type)' cannot have it", at: $0.place, hint: hint)
      }
    }
  }
}

extension Outline {
  /// The format's rounded rectangle starts where SVG's does, after its top left corner, and the model's on its right.
  fileprivate var startingAtTopLeft: Outline {
    guard case .rect(let size, let radius) = self, radius.constant != 0 else { return self }

    return .linear(in: [size.x, size.y, radius]) { numbers in
      let points = Path.roundedRectangle(size: Point(numbers[0], numbers[1]), radius: numbers[2]).contours[0].points
      // The top left corner is the third, and each takes a line and a curve.
      let start = 3 * 2 * Path.pointsPerSegment
      var contour = Contour(points: Array(points[start...]), isClosed: true)
      contour.addLine(to: points[Path.pointsPerSegment])
      contour.points += points[(Path.pointsPerSegment + 1)...start]
      return Path(contours: [contour])
    }
  }
}

extension Layer {
  /// A layer has only one kind of opacity, so one that has the other kind too gets a second layer inside it.
  fileprivate func fadedAsOnePicture(by groupOpacity: Signal) -> Layer {
    var faded = opacity.constant == 1 ? self : Layer(content: content)
    faded.effects = effects
    faded.blend = blend
    faded.opacity = groupOpacity
    faded.opacityRole = .composited
    guard opacity.constant != 1 else { return faded }

    var outer = self
    outer.effects = []
    outer.blend = nil
    outer.content = .group([faded])
    return outer
  }
}
