import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

extension Reader {
  private enum Kind: String, CaseIterable { case group, ellipse, rect, path }
  private enum GradientKind: String, CaseIterable { case linear, radial }

  func layer(_ json: JSON) -> Layer? {
    guard isObject(json, of: .node), let kind: Kind = needed("type", of: json, word) else { return nil }
    var layer: Layer = Layer(id: member("id", of: json, id), children: [])
    layer.position = member("position", of: json) { vector($0) } ?? .zero
    layer.rotation = member("rotation", of: json) { scalar($0) } ?? 0
    layer.scale = member("scale", of: json) { vector($0) } ?? .one
    layer.anchor = member("anchor", of: json) { vector($0) } ?? .zero
    layer.matrix = member("matrix", of: json, needs: .matrix) { numbers($0, count: 6) }
      .map { Transform($0[0], $0[1], $0[2], $0[3], $0[4], $0[5]) }
    layer.opacity = member("opacity", of: json) { scalar($0, in: 0...1) } ?? 1
    layer.isAlternative = layer.id == nil && layer.opacity.isSwitch
    let fade = member("groupOpacity", of: json, needs: .groupOpacity) { scalar($0, in: 0...1) }
    // A layer has only one kind of opacity.
    let isNested = fade != nil && layer.opacity.constant != 1
    var content = isNested ? Layer(children: []) : layer
    if let fade { (content.opacity, content.opacityRole) = (fade, .composited) }
    if kind == .group { readGroup(json, into: &content) } else { readShape(json, kind: kind, into: &content) }
    guard isNested else { return content }
    layer.content = .group([content])
    return layer
  }

  private func id(_ json: JSON) -> String? {
    guard let id: String = text(json) else { return nil }
    if !ids.insert(id).inserted { report("the id \(id.quoted) is used twice", at: json.place, hint: "rename one") }
    return id
  }

  /// Ignoring these, like keys that are not known at all, would draw another picture than was meant.
  private func refuse(_ keys: [String], in json: JSON, kind: Kind, hint: String) {
    for key in keys {
      member(key, of: json) { report("a node of type '\(kind)' cannot have it", at: $0.place, hint: hint) }
    }
  }

  private func readGroup(_ json: JSON, into layer: inout Layer) {
    refuse(["fill", "stroke", "blur", "blend"], in: json, kind: .group, hint: "put it on each shape")
    if let index: Int = member("clip", of: json, needs: .clip, pathIndex) {
      layer.clip = Clip(path: paths[index], rule: member("clipRule", of: json, word) ?? .nonzero)
    }
    layer.content = .group(needed("nodes", of: json) { list($0, self.layer) } ?? [])
  }

  private func readShape(_ json: JSON, kind: Kind, into layer: inout Layer) {
    refuse(["nodes", "clip"], in: json, kind: kind, hint: "put it on a group")
    if kind == .rect { refuse(["trimStart", "trimEnd"], in: json, kind: kind, hint: "write the rect as a path") }
    let outlines: [ShownOutline] =
      kind == .path ? needed("path", of: json, outlines) ?? [] : [ShownOutline(outline: figure(json, kind: kind))]
    var shape: Shape = paints(json)
    let parts: [Layer] = outlines.map {
      shape.outline = $0.outline
      var part: Layer = Layer(shape: shape)
      (part.opacity, part.isAlternative) = ($0.opacity, true)
      return part
    }
    layer.content = parts.count == 1 ? .shape(shape) : .group(parts)
  }

  private func figure(_ json: JSON, kind: Kind) -> Outline {
    let size: Vector = needed("size", of: json) { vector($0, in: Reader.notNegative) } ?? .zero
    guard kind == .rect else { return .ellipse(size: size) }
    guard let radius: Signal = member("cornerRadius", of: json, { scalar($0, in: Reader.notNegative) }) else {
      return .rect(size: size, cornerRadius: 0)
    }
    return .rect(size: size, cornerRadius: .smaller(radius, Signal.smaller(size.x, size.y).scaled(by: 0.5)))
  }

  /// A shape with all but its outline.
  private func paints(_ json: JSON) -> Shape {
    var shape: Shape = Shape(
      .path(Path()), fill: member("fill", of: json, paint), stroke: member("stroke", of: json, paint))
    shape.fillRule = member("fillRule", of: json, word) ?? .nonzero
    shape.lineWidth = member("lineWidth", of: json) { scalar($0, in: Reader.notNegative) } ?? 1
    shape.style.cap = member("lineCap", of: json, word) ?? .butt
    shape.style.join = member("lineJoin", of: json, word) ?? .miter
    shape.style.miterLimit = member("miterLimit", of: json) { number($0, in: 1...Reader.anyNumber.upperBound) } ?? 10
    shape.trimStart = member("trimStart", of: json) { scalar($0, in: 0...1) } ?? 0
    shape.trimEnd = member("trimEnd", of: json) { scalar($0, in: 0...1) } ?? 1
    let dashes: [Double] = member("dash", of: json, needs: .dash) { numbers($0, in: Reader.notNegative) } ?? []
    if dashes.contains(where: { $0 > 0 }) { shape.style.dashes = dashes.count % 2 == 0 ? dashes : dashes + dashes }
    shape.style.dashOffset = member("dashOffset", of: json) { number($0) } ?? 0
    shape.blur = member("blur", of: json, needs: .blur) { scalar($0, in: Reader.notNegative) } ?? 0
    shape.blend = member("blend", of: json, needs: .blend, word) ?? .normal
    return shape
  }

  private func paint(_ json: JSON) -> Paint? {
    guard json["type"] != nil else {
      return components(json, count: 4, in: 0...1).map { all in Paint(Brush(.solid(RGB { all[$0] }), alpha: all[3])) }
    }
    use(.gradient, at: json.place)
    guard isObject(json, of: .gradient), let kind: GradientKind = member("type", of: json, word) else { return nil }
    let start: Vector = needed("start", of: json) { vector($0) } ?? .zero
    let end: Vector = needed("end", of: json) { vector($0) } ?? .zero
    guard let stops: Property = needed("stops", of: json, { property($0, value: stops) }) else { return nil }
    let numbers: [Signal] = signals(of: stops, at: json.place)
    let gradient: Gradient = Gradient(
      kind == .radial ? .radial : .linear, start: start, end: end,
      stops: offsets(in: stops.keys.value(ofKey: 0)).enumerated().map { index, offset in
        Gradient.Stop(offset: offset, color: RGB { numbers[index * 5 + 1 + $0] }, alpha: numbers[index * 5 + 4])
      })
    return Paint(Brush(.gradient(gradient)))
  }

  /// Five numbers for each stop.
  private func stops(_ json: JSON, earlier: Keys?) -> [Double]? {
    guard let rows: [[Double]] = list(json, { numbers($0, count: 5, in: 0...1) }) else { return nil }
    let own: [Double] = rows.map { $0[0] }
    if own.isEmpty || own != own.sorted() {
      report("the offsets \(own.isEmpty ? "are missing" : "fall")", at: json.place, hint: "give stops from 0 to 1")
    } else if let earlier: Keys, offsets(in: earlier.value(ofKey: 0)) != own {
      report("the offsets differ from the first key's", at: json.place, hint: "only the stops' colours can change")
    } else {
      return rows.flatMap { $0 }
    }
    return nil
  }

  private func offsets(in stops: ArraySlice<Double>) -> [Double] {
    stride(from: stops.startIndex, to: stops.endIndex, by: 5).map { stops[$0] }
  }
}
