import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// One entry of a layer's `masksProperties`.
private struct LayerMask {
  /// lottie-web adds for every mode but these two.
  enum Mode {
    case add, subtract, intersect
  }

  let mode: Mode
  let outline: Outline
  let opacity: Signal
  let expansion: Signal

  /// The area in one colour.
  func layer(in color: Color) -> Layer {
    var shape = Shape(outline, fill: Paint(color).faded(by: opacity))
    shape.style.miterLimit = PropertyReader.usualMiterLimit
    if expansion.range.upperBound > 0 {
      shape.stroke = Paint(color)
      shape.lineWidth = expansion.clamped(to: 0).scaled(by: 2)
    }
    guard expansion.range.lowerBound < 0 else { return Layer(shape: shape) }

    // The area shrinks by what a stroke along its edge covers.
    var edge = Shape(outline, stroke: Paint(.white))
    edge.lineWidth = expansion.scaled(by: -2).clamped(to: 0)
    return Layer(shape: shape).with([.mask(Mask(Layer(shape: edge), mode: Mask.Mode(isInverted: true)))])
  }
}

extension LayerContent {
  /// Each mask that intersects puts all before it one level deeper.
  private static let mostIntersections: Int = 16

  /// The layer's masks, which combine in order. A first mask that subtracts or intersects starts from everything.
  var masks: [Effect] {
    let masks = json["masksProperties"].itemList.compactMap(mask)
    guard let first = masks.first, !isUnmaskedByStroke else { return [] }
    if masks.count == 1, first.mode != .subtract, first.opacity.constant == 1, first.expansion.constant == 0,
      case .path(let path) = first.outline, !path.isEmpty
    {
      return [.clip(Clip(path: path, rule: .nonzero))]
    }

    guard masks.count(where: { $0.mode == .intersect }) <= Self.mostIntersections else {
      file.log.refuse(json, "more than the limit of \(Self.mostIntersections) masks intersect", hint: "use fewer")
      return []
    }
    guard first.mode == .subtract else { return [Self.adding(masks[...])] }

    // Until one intersects, the masks draw what is hidden, since the rest has no bounds.
    let hiding = masks.prefix { $0.mode != .intersect }
    let hidden = Layer(children: hiding.map { $0.layer(in: $0.mode == .subtract ? .white : .black) })
    let rest = masks.dropFirst(hiding.count)
    return [.mask(Mask(hidden, mode: Mask.Mode(.luminance, isInverted: true)))]
      + (rest.isEmpty ? [] : [Self.adding(rest)])
  }

  /// A picture that is white where the layer shows. The first mask does not subtract.
  private static func adding(_ masks: ArraySlice<LayerMask>) -> Effect {
    var picture: [Layer] = []
    for mask in masks {
      if mask.mode == .intersect, let earlier = Layer(grouping: picture) {
        picture = [earlier.with([.mask(Mask(mask.layer(in: .white)))])]
      } else {
        picture.append(mask.layer(in: mask.mode == .subtract ? .black : .white))
      }
    }
    return .mask(Mask(Layer(children: picture), mode: Mask.Mode(.luminance)))
  }

  private func mask(_ json: JSONView) -> LayerMask? {
    let code = json["mode"]?.string
    guard code != "n", file.log.grants(1, .items, for: json) else { return nil }
    if reader.vector(json["f"]).constant != .zero {
      file.log.warn(json, "a mask's feather is left out, as it is by lottie-web", hint: "use a matte with a gradient")
    }

    // An open path covers nothing. lottie-web inverts a mask by adding a rectangle of the file's size to its path.
    let surround = json.isSet("inv") ? Clip(Rect(min: .zero, max: file.size)).path.contours : []
    let path = maskPath(json).changed(with: []) { path, _ in
      path.contours.first?.isClosed == true ? Path(contours: surround + path.contours) : Path()
    }
    return LayerMask(
      mode: code == "s" ? .subtract : code == "i" ? .intersect : .add, outline: outline(of: path, for: json),
      opacity: reader.fraction(json["o"]), expansion: reader.number(json["x"]))
  }

  func maskPath(_ mask: JSONView) -> MovingPath { reader.path(mask["pt"], oldClosedFlag: mask["cl"]?.bool) }
}
