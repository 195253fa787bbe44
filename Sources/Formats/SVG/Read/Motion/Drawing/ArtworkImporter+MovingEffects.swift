import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// Blurs, shadows, clips and viewports that are animated.
extension ArtworkImporter {
  // MARK: Filter elements

  /// The one effect of a filter, if that is animated. `effects` are what the filter's plain values come to.
  func movingEffects(of filter: XMLTag, plain effects: [ArtworkEffect]) throws(Diagnostic) -> [ArtworkEffect]? {
    guard motion != nil else { return nil }
    // A style takes note of its element's animations, so that those which are left out get a warning.
    let styles = try filter.subtree.map { tag throws(Diagnostic) in try style(ofDefinition: tag) }
    let elements = Array(zip(filter.subtree, styles))
    guard styles.contains(where: { $0.motion != nil }), filter["primitiveUnits"] == nil else { return nil }

    /// The style of the one primitive that has one of these names.
    func only(_ names: [StaticString]) -> ComputedStyle? {
      let found = elements.filter { $0.0.name.isOne(of: names) }
      return found.count == 1 ? found[0].1 : nil
    }
    func number(_ name: StaticString, of style: ComputedStyle?, plain: Double) throws(Diagnostic) -> Signal {
      let track = try track(XMLText(name.description), of: style?.motion, base: .number(plain)) { text, _ in
        guard let numbers = text.numbers, numbers.count == 1 || (numbers.count == 2 && numbers[0] == numbers[1]) else {
          return nil
        }
        return .number(numbers[0])
      }
      return track?.signal() ?? Signal(plain)
    }

    let blurring = only(["feGaussianBlur", "feDropShadow"])
    guard effects.count == 1, case .shadow(let color, let deviation, let offset) = effects[0] else {
      guard filter.children.count(where: { _ in true }) == 1, only(["feGaussianBlur"]) != nil else { return nil }
      let plain = if case .blur(let deviation) = effects.first { deviation } else { 0.0 }
      return [.moving(.blur(try number("stdDeviation", of: blurring, plain: plain).clamped(to: 0)))]
    }

    let shifting = only(["feOffset", "feDropShadow"])
    let shadow = Shadow(
      paint: try floodPaint(of: only(["feFlood", "feDropShadow"])) ?? Paint(color),
      blur: try number("stdDeviation", of: blurring, plain: deviation).clamped(to: 0),
      offset: Vector(try number("dx", of: shifting, plain: offset.x), try number("dy", of: shifting, plain: offset.y)))
    return [.moving(.shadow(shadow))]
  }

  /// Nil unless the flood's colour or opacity is animated.
  private func floodPaint(of style: ComputedStyle?) throws(Diagnostic) -> Paint? {
    guard let style, ["flood-color", "flood-opacity"].contains(where: { style.motion?.animates(XMLText($0)) == true })
    else { return nil }

    let color = style.value("flood-color").flatMap { PaintSource($0, scheme: style.inherited.colorScheme) }
    let plainOpacity = style.value("flood-opacity")?.fraction ?? 1
    let opacity = try movingNumber("flood-opacity", of: style, base: plainOpacity)?.clamped(to: 0, 1)
    return Paint(try movingColor("flood-color", of: style, base: color ?? .color(.black)))
      .faded(by: opacity ?? Signal(plainOpacity))
  }

  // MARK: The filter property

  /// The effects of a `filter` property that is animated between values of at most one blur and one drop shadow.
  func movingFilter(of context: ElementContext) throws(Diagnostic) -> [ArtworkEffect]? {
    let name = XMLText("filter")
    guard let element = context.style.motion, element.animates(name),
      let plain = filterValues(context.style.filter ?? XMLText("none"), context)
    else { return nil }

    let lengths = try track(name, of: element, base: plain.lengths) { text, _ in filterValues(text, context)?.lengths }
    let colors = try track(name, of: element, base: plain.color) { text, _ in filterValues(text, context)?.color }
    guard let lengths, let colors else { return nil }

    let offset = Vector(lengths.signal(at: 2), lengths.signal(at: 3))
    let shadow = Shadow(paint: Paint(colors.brush), blur: lengths.signal(at: 1).clamped(to: 0), offset: offset)
    let blur = lengths.signal(at: 0).clamped(to: 0)
    return (blur == 0 ? [] : [.moving(.blur(blur))]) + (shadow.paint.light.alpha == 0 ? [] : [.moving(.shadow(shadow))])
  }

  /// The blur's σ, the shadow's σ and its offset; and the shadow's colour.
  private func filterValues(_ list: XMLText, _ context: ElementContext) -> (lengths: KeyValue, color: KeyValue)? {
    var effects =
      list.matchesIgnoringCase("none") ? [] : list.wordsOutsideBrackets.map { effect(ofFunction: $0, context) }
    var lengths = [0.0, 0, 0, 0]
    var color = Color.clear
    if case .blur(let deviation)?? = effects.first {
      lengths[0] = deviation
      effects.removeFirst()
    }
    if case .shadow(let tint, let deviation, let offset)?? = effects.first {
      lengths[1...] = [deviation, offset.x, offset.y]
      color = tint.light
      effects.removeFirst()
    }
    return effects.isEmpty ? (.numbers(lengths), .color(color, blendsByAlpha: true)) : nil
  }

  // MARK: Clips

  /// What a clip path covers, as the content of a mask, if anything in it moves. `map` is the clip path's plain one.
  func movingClip(
    of nodes: [ArtworkNode], units: Transform, _ context: ElementContext
  ) throws(Diagnostic) -> ArtworkNode? {
    guard context.style.motion != nil || nodes.contains(where: \.isAnimated) else { return nil }

    var content = ArtworkNode.group(nodes.map(\.silhouette))
    content.transform = units
    var placed = ArtworkNode.group([content])
    let box = TransformBox(corner: .zero, size: Vector(context.viewport))
    placed.motion = NodeMotion(placements: try placements(of: context, in: box))
    return placed
  }

  /// For a mask whose region cuts nothing: an animation that only makes the region larger changes nothing either.
  /// Whorl writes such a one to make browsers draw a mask again.
  func passOverGrowth(ofRegion mask: ElementContext) throws(Diagnostic) {
    let sides: [(StaticString, SVGLength.Axis)] = [("width", .x), ("height", .y)]
    for (name, axis) in sides {
      guard let side = try movingLength(name, along: axis, in: mask) else { continue }
      if side.range.lowerBound < length(name, along: axis, in: mask) ?? .infinity {
        motion?.used.remove(.init(tag: mask.tag, property: XMLText(name.description)))
      }
    }
  }

  // MARK: Viewports

  /// The nodes in a frame, if the element's `viewBox` is animated.
  func movingViewport(
    of nodes: [ArtworkNode], in frame: Rect, isClipped: Bool, _ context: ElementContext
  ) throws(Diagnostic) -> ArtworkNode? {
    func value(of box: Rect) -> KeyValue { .numbers([box.min.x, box.min.y, box.size.x, box.size.y]) }

    let plain = viewBox(of: context.tag) ?? Rect(min: .zero, max: frame.size)
    let track = try track(XMLText("viewBox"), of: context.style.motion, base: value(of: plain)) { text, _ in
      text.viewBox.map(value(of:))
    }
    guard let track else { return nil }

    let numbers = (0..<4).map(track.signal(at:))
    let aspectRatio = context.tag["preserveAspectRatio"]
    // A box without area would be magnified without end.
    let smallest = frame.size * 1e-4
    func entry(_ entry: @escaping @Sendable (Transform) -> Double) -> Signal {
      .following(numbers) { time in
        let corner = Point(numbers[0].value(at: time), numbers[1].value(at: time))
        let size = Point(max(numbers[2].value(at: time), smallest.x), max(numbers[3].value(at: time), smallest.y))
        return entry(Transform(fitting: Rect(min: corner, max: corner + size), into: frame, aspectRatio: aspectRatio))
      }
    }

    var content = ArtworkNode.group(nodes)
    let placement = Placement(position: Vector(entry(\.e), entry(\.f)), scale: Vector(entry(\.a), entry(\.d)))
    content.motion = NodeMotion(placements: [placement])
    return ArtworkNode(clip: isClipped ? ArtworkClip(frame) : nil, content: .group([content]))
  }
}

extension ArtworkNode {
  /// A child of a clip path, with its outlines filled and nothing faded.
  fileprivate var silhouette: ArtworkNode {
    var node = self
    node.opacity = 1
    node.blend = nil
    switch content {
    case .shape(var shape):
      shape.fill = .color(ArtworkColor(.white))
      node.content = .shape(shape)
    case .group(let nodes):
      node.content = .group(nodes.map(\.silhouette))
    case .image:
      break
    }
    return node
  }
}
