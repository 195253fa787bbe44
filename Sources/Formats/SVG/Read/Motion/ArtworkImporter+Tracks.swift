import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// Reading the values of an element's animations into tracks.
extension ArtworkImporter {
  /// Reads one value of an animation. Nil if it cannot be read.
  typealias KeyReader = (_ text: XMLText, _ animation: WrittenAnimation) -> KeyValue?

  /// The track of a property, if the element animates it. `outer` is the track that the element inherits, if any.
  func track(
    _ property: XMLText, of element: ElementMotion?, base: @autoclosure () -> KeyValue,
    over outer: PropertyTrack? = nil,
    read: KeyReader
  ) throws(Diagnostic) -> PropertyTrack? {
    guard let motion, let element, element.animates(property) else { return nil }
    motion.used.insert(.init(tag: element.tag, property: property))

    let base = outer?.base ?? base()
    var animations: [PropertyAnimation] = []
    for written in element.animations where written.property == property {
      if let animation = try animation(written, base: base, read: read) { animations.append(animation) }
    }
    guard !animations.isEmpty else { return nil }
    let track = try PropertyTrack(base: base, levels: (outer?.levels ?? []) + [animations], ledger: motion.ledger)

    // Each number of a value may become a signal.
    let mostNumbers = track.values.reduce(0) { max($0, $1.components.count) }
    try motion.ledger.spend(work: track.stretches.count * mostNumbers, at: track.tag)
    return track
  }

  /// A length that places or sizes the element, if it is animated.
  func movingLength(
    _ name: StaticString, along axis: SVGLength.Axis, in context: ElementContext, default initial: Double = 0
  ) throws(Diagnostic) -> Signal? {
    let fonts = context.style.inherited.fonts
    return try track(
      XMLText(name.description), of: context.style.motion,
      base: .number(length(name, along: axis, in: context) ?? initial)
    ) { text, _ in
      SVGLength(text, fonts: fonts).map { .number($0.resolved(along: axis, in: context.viewport)) }
    }?.signal()
  }

  /// A number or a percentage of the element, if it is animated.
  func movingNumber(_ name: StaticString, of style: ComputedStyle, base: Double) throws(Diagnostic) -> Signal? {
    try track(XMLText(name.description), of: style.motion, base: .number(base)) { text, _ in
      text.numberOrPercentage.map(KeyValue.number)
    }?.signal()
  }

  /// As in browsers, a value that cannot be read costs CSS that keyframe, and SMIL the whole animation.
  private func animation(
    _ source: WrittenAnimation, base: KeyValue, read: KeyReader
  ) throws(Diagnostic) -> PropertyAnimation? {
    var written = source
    written.keys = []
    var operands: [PropertyAnimation.Operand] = []

    for (index, key) in source.keys.enumerated() {
      let texts = key.values ?? []
      try limits.spend(work: texts.reduce(1) { $0 + $1.count }, at: source.tag)
      let values = texts.map { read($0, source) }
      for case let value? in values { try requireBounded(value, at: source.tag) }

      var operand = key.values.map { _ in values.compactMap(\.self) }
      if let unread = values.firstIndex(of: nil) {
        warnings.addUnreadable(texts[unread], of: source.property, at: source.tag)
        guard source.isCSS else { return nil }
        guard index == 0 || index == source.keys.count - 1 else { continue }
        operand = nil
      }
      written.keys.append(key)
      operands.append(operand)
    }
    return PropertyAnimation(written, operands: operands, base: base)
  }

  private func requireBounded(_ value: KeyValue, at tag: XMLTag) throws(Diagnostic) {
    try ImportLimits.requireBounded(value.components.reduce(0) { $0 + abs($1) }, at: tag)
    guard case .outline(let outline) = value else { return }
    try limits.spend(points: outline.pointCountInMorph, at: tag)
    try ImportLimits.requireBounded(outline.path.largestCoordinate(under: .identity), at: tag)
  }
}
