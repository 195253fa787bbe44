import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

extension KeyframesReader {
  private typealias Node = KeyframeObject<NodeKey>

  func layer(_ json: JSON) -> Layer? {
    guard let node = values.object(json, with: NodeKey.self),
      let type: NodeType = values.required(.type, of: node, values.word)
    else { return nil }

    var layer = Layer(id: values.optional(.id, of: node, id), children: [], placement: placement(of: node))
    layer.opacity = values.optional(.opacity, of: node, fraction) ?? 1
    layer.isAlternative = layer.id == nil && layer.opacity.isSwitch
    let groupOpacity = optional(.groupOpacity, of: node, using: .groupOpacity, fraction)

    if type == .group {
      refuse(NodeKey.refusedOnGroups, in: node, of: type, hint: "put it on each shape")
      layer.effects = effects(of: node)
      layer.content = .group(values.required(.nodes, of: node) { values.list($0, self.layer) } ?? [])
    } else {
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

  private func effects(of node: Node) -> [Effect] {
    guard let index = optional(.clip, of: node, using: .clip, pathIndex) else { return [] }
    countPoints(ofPaths: [index], at: nil)
    let rule = values.optional(.clipRule, of: node, values.word) ?? FillRule.nonzero
    return [.clip(Clip(path: paths[index] ?? Path(), rule: rule))]
  }

  private func shapeContent(of node: Node, type: NodeType) -> Layer.Content {
    refuse(NodeKey.refusedOnShapes, in: node, of: type, hint: "put it on a group")
    if type == .rect { refuse(NodeKey.refusedOnRects, in: node, of: type, hint: "write the rect as a path") }

    let outline = outline(of: node, type: type)
    var shape = shapeWithoutOutline(node)
    shape.outline = outline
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
    shape.style.dashes = optional(.dash, of: node, using: .dash, dashes) ?? []
    shape.style.dashOffset = values.optional(.dashOffset, of: node) { values.number($0) } ?? 0
    shape.blur = optional(.blur, of: node, using: .blur, length) ?? 0
    shape.blend = optional(.blend, of: node, using: .blend, values.word) ?? .normal
    return shape
  }

  /// As in SVG, lengths that are all 0 mean a solid line, and an odd number of them is repeated.
  private func dashes(_ json: JSON) -> [Double]? {
    guard let lengths = values.numbers(json, in: ValueReader.notNegative), lengths.contains(where: { $0 > 0 }) else {
      return nil
    }
    return lengths.count.isMultiple(of: 2) ? lengths : lengths + lengths
  }

  private func fraction(_ json: JSON) -> Signal? { scalar(json, in: 0...1) }
  private func length(_ json: JSON) -> Signal? { scalar(json, in: ValueReader.notNegative) }

  /// Reads a member that belongs to a feature, which `requires` must announce.
  private func optional<Value>(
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

extension Layer {
  /// A layer has only one kind of opacity, so one that has the other kind too gets a second layer inside it.
  fileprivate func fadedAsOnePicture(by groupOpacity: Signal) -> Layer {
    var faded = opacity.constant == 1 ? self : Layer(content: content)
    faded.effects = effects
    faded.opacity = groupOpacity
    faded.opacityRole = .composited
    guard opacity.constant != 1 else { return faded }

    var outer = self
    outer.effects = []
    outer.content = .group([faded])
    return outer
  }
}
