import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// All that moves an element as a whole: its transforms, their origin, and its paths of motion.
extension ArtworkImporter {
  /// The box that percentages in an element's transforms refer to, and the origin that those have without a stated one.
  struct TransformBox {
    let corner: Vector
    let size: Vector
    var defaultOrigin: Point = .zero
  }

  /// The properties that move an element besides `transform`. Only CSS sets them.
  static let movingProperties: [StaticString] = ["translate", "rotate", "scale", "offset-path"]
  /// Each may become a layer around the element.
  private static let transformLimit: Int = 32

  /// Gives the node of an element the motion of that element. `content` is what the element draws.
  func addMotion(to node: inout ArtworkNode, around content: ArtworkNode, _ context: ElementContext) throws(Diagnostic)
  {
    let style = context.style
    var placements: [Placement] = []
    if context.tag != root && style.mayMove {
      let box = try transformBox(around: content, context)
      let moving = try self.placements(of: context, in: box, inner: position(of: context))
      let isStill = !moving.contains(where: \.isAnimated)
      node.transform = isStill ? NodeMotion(placements: moving).transform(at: 0) : .identity
      placements = isStill ? [] : moving
    }

    // A clip path takes only outlines, so an opacity means nothing to it.
    var opacity: Signal = 1
    if let moving = try movingNumber("opacity", of: style, base: style.opacity), !context.isClip {
      node.opacity = 1
      opacity = moving.clamped(to: 0, 1)
    }
    if opacity != 1 || !placements.isEmpty { node.motion = NodeMotion(placements: placements, opacity: opacity) }
  }

  /// The element's transforms, outermost first. `inner` applies before all of them.
  func placements(
    of context: ElementContext, in box: TransformBox, inner: [MovingFunction] = []
  ) throws(Diagnostic) -> [Placement] {
    let style = context.style
    let reader = CSSTransformReader(fonts: style.inherited.fonts, boxSize: box.size.value(at: 0))
    let origin = try origin(of: style, in: box)

    var own: [MovingFunction] = []
    for name in ["translate", "rotate", "scale"] { own += try functions(ofProperty: XMLText(name), reader, context) }
    own += try offsetFunctions(of: context)
    own += try transformFunctions(of: context, reader)

    let pivoted = own.isEmpty ? [] : [.translation(origin)] + own + [.translation(.zero - origin)]
    let functions = try travelFunctions(of: context) + pivoted + inner
    guard functions.count <= Self.transformLimit else {
      throw context.tag.error(
        "an element has more than the limit of \(Self.transformLimit) transforms", hint: "merge those that do not move")
    }
    return functions.placements
  }

  // MARK: The box and the origin

  private func transformBox(around content: ArtworkNode, _ context: ElementContext) throws(Diagnostic) -> TransformBox {
    guard context.style.transformsInOwnBox else { return TransformBox(corner: .zero, size: Vector(context.viewport)) }

    if case .shape(let shape) = content.content, let moving = shape.motion?.outline, let size = moving.size {
      return TransformBox(corner: moving.center - size.mapSignals { $0.scaled(by: 0.5) }, size: size)
    }

    let signals = content.placingSignals
    try motion?.ledger.spend(following: signals, pointCount: content.pointCount, at: context.tag)
    func side(_ measure: @escaping @Sendable (Rect) -> Double) -> Signal {
      .following(signals) { measure(content.bounds(under: .identity, at: $0)) }
    }
    let size = Vector(side(\.size.x), side(\.size.y))
    return TransformBox(
      corner: Vector(side { $0.isEmpty ? 0 : $0.min.x }, side { $0.isEmpty ? 0 : $0.min.y }), size: size)
  }

  private func origin(of style: ComputedStyle, in box: TransformBox) throws(Diagnostic) -> Vector {
    // An origin is so many pixels from the corner, and so many times the box's size.
    func numbers(of origin: TransformOrigin) -> KeyValue {
      let pixels = origin.resolved(in: .zero)
      let fractions = origin.resolved(in: Point(1, 1)) - pixels
      return .numbers([pixels.x, pixels.y, fractions.x, fractions.y])
    }

    let base = style.origin.map(numbers) ?? .numbers([0, 0, box.defaultOrigin.x, box.defaultOrigin.y])
    let track = try track(XMLText("transform-origin"), of: style.motion, base: base) { text, _ in
      TransformOrigin(text, fonts: style.inherited.fonts).map(numbers)
    }
    let parts = base.components.enumerated().map { track?.signal(at: $0) ?? Signal($1) }
    return box.corner + Vector(parts[0], parts[1]) + Vector(parts[2], parts[3]) * box.size
  }

  /// The move that `x` and `y` give an element which is no shape. All but `use` are drawn at their plain values.
  private func position(of context: ElementContext) throws(Diagnostic) -> [MovingFunction] {
    let tag = context.tag
    guard tag.name.isOne(of: ["use", "image", "svg", "text", "foreignObject"]) else { return [] }
    // A part of a text that has a place of its own does not move with the text.
    guard tag.name != "text" || !tag.subtree.dropFirst().contains(where: { $0["x"] != nil || $0["y"] != nil }) else {
      return []
    }

    let x = try movingLength("x", along: .x, in: context)
    let y = try movingLength("y", along: .y, in: context)
    guard tag.name == "use" || x != nil || y != nil else { return [] }
    let plain = Vector(point("x", "y", in: context))
    return [.translation(Vector(x ?? plain.x, y ?? plain.y) - (tag.name == "use" ? .zero : plain))]
  }

  // MARK: Transform lists

  private func transformFunctions(
    of context: ElementContext, _ reader: CSSTransformReader
  ) throws(Diagnostic) -> [MovingFunction] {
    var base: [TransformOperation] = []
    for declaration in context.style.declarations where declaration.name == "transform" {
      let text = declaration.value
      if text.matchesIgnoringCase("inherit") {
        base = [TransformOperation(matrix: context.style.transform)]
      } else if let list = declaration.isAttribute
        ? .init(attribute: text) : reader.functions(in: text.withCalculations)
      {
        base = list
      } else if !text.isEmpty {
        warnings.addUnreadable(text, of: declaration.name, at: context.tag)
      }
    }
    return try functions(ofList: "transform", of: context.style.motion, base: base, reader: reader)
  }

  /// The functions of an attribute that holds a transform list, moving or not.
  func functions(
    ofList name: String, of source: ElementMotion?, base: [TransformOperation], reader: CSSTransformReader?
  ) throws(Diagnostic) -> [MovingFunction] {
    let element = source.map { ElementMotion(tag: $0.tag, animations: $0.animations.map { $0.withStart(from: base) }) }
    // To CSS, a rotation about a point is a matrix.
    let isInCSS = element?.animations.contains { $0.isCSS && $0.property == XMLText(name) } == true
    let start = base.map { isInCSS && $0.kind == .rotate && $0.numbers[1...] != [0, 0] ? $0.asMatrix : $0 }

    let track = try track(XMLText(name), of: element, base: .transform(start)) { text, animation in
      // What a keyframe would inherit is not known here, unless that is nothing.
      if text.matchesIgnoringCase("inherit") && element?.tag.parent?["transform"] != nil { return nil }
      let list = animation.isCSS ? reader?.functions(in: text) : .init(attribute: "\(animation.transformType)(\(text))")
      return list.map(KeyValue.transform)
    }
    return track?.transforms ?? (base.isEmpty ? [] : [MovingFunction(TransformOperation(matrix: base.product))])
  }

  /// The function of the property `translate`, `rotate` or `scale`, if the element has it.
  private func functions(
    ofProperty name: XMLText, _ reader: CSSTransformReader, _ context: ElementContext
  ) throws(Diagnostic) -> [MovingFunction] {
    func read(_ text: XMLText) -> [TransformOperation]? {
      var words = text.withCalculations.lowercased.words
      guard words.first?.isOne(of: ["none", "initial", "unset"]) != true else { return [] }
      let axis = name == "rotate" && words.count == 2 ? words.removeFirst().string : words.count == 3 ? "3d" : ""
      return reader.function(XMLText("\(name)\(axis)"), arguments: words).map { [$0] }
    }

    let stated = context.style.declarations.last { $0.name == name && !$0.isAttribute }?.value
    if let stated, read(stated) == nil { warnings.addUnreadable(stated, of: name, at: context.tag) }
    let base = stated.flatMap(read) ?? []

    // To SMIL, `rotate` is the attribute that turns the letters of a text.
    let element = context.style.motion.map { ElementMotion(tag: $0.tag, animations: $0.animations.filter(\.isCSS)) }
    let track = try track(name, of: element, base: .transform(base)) { text, _ in read(text).map(KeyValue.transform) }
    return track?.transforms ?? base.map(MovingFunction.init)
  }
}

extension ComputedStyle {
  /// Whether the element may be placed in a way that a still drawing does not know.
  var mayMove: Bool {
    motion != nil
      || declarations.contains { $0.name == "transform" || $0.name.isOne(of: ArtworkImporter.movingProperties) }
  }
}

extension [TransformOperation] {
  fileprivate init?(attribute text: String) {
    self.init(attribute: XMLText(text))
  }
}

extension WrittenAnimation {
  /// The `type` of an `animateTransform`.
  fileprivate var transformType: XMLText { tag["type"]?.trimmed ?? XMLText("translate") }

  /// An `animateTransform` that has only `to` starts from the element's first transform if that is of its type, and
  /// otherwise from zeros.
  fileprivate func withStart(from base: [TransformOperation]) -> WrittenAnimation {
    guard tag.name == "animateTransform", keys[0].values == nil,
      let zero = [TransformOperation](attribute: "\(transformType)(0)")?.first
    else { return self }

    let start = base.first.flatMap { $0.kind == zero.kind ? $0 : nil } ?? zero
    var animation = self
    animation.keys[0].values = [XMLText(start.numbers.map { String($0) }.joined(separator: " "))]
    return animation
  }
}
