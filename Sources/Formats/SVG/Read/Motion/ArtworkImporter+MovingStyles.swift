import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// The animated properties that elements hand down to the shapes inside them.
///
/// A style holds a track for each, and a *stand-in* as its plain value: an opaque colour, a full opacity, the widest
/// line. So a shape is drawn with every paint that it ever has, and its `ShapeMotion` then says how those change.
extension ArtworkImporter {
  /// An inherited property that can move.
  private enum Inheritable: String, CaseIterable {
    case color, fill, stroke
    case fillOpacity = "fill-opacity"
    case strokeOpacity = "stroke-opacity"
    case lineWidth = "stroke-width"
    case dashes = "stroke-dasharray"
    case dashOffset = "stroke-dashoffset"
  }

  /// The style with the element's animations.
  func moving(
    _ still: ComputedStyle, of tag: XMLTag, parent: ComputedStyle, in motion: FileMotion
  ) throws(Diagnostic) -> ComputedStyle {
    guard let element = try animations(of: tag, style: still, in: motion) else { return still }

    var tracks = still.inherited.tracks
    var standIns: [CSSDeclaration] = []
    for property in Inheritable.allCases {
      let name = XMLText(property.rawValue)
      let base = value(of: property, in: still.inherited, viewport: motion.viewport)
      let track = try track(name, of: element, base: base, over: tracks[name]) { text, animation in
        let declaration = CSSDeclaration(name: name, value: text)
        return keyValue(of: declaration, as: property, for: animation, on: still, parent: parent, in: motion)
      }
      guard let track else { continue }

      // A gradient cannot be a part of a moving colour. The element may still be drawn once with each paint.
      guard !track.values.contains(where: { if case .word(let word) = $0 { word != "none" } else { false } }) else {
        motion.used.remove(.init(tag: tag, property: name))
        continue
      }
      warnIfBlendsWithNone(track)
      tracks[name] = track
      if let standIn = standIn(for: property, track: track) { standIns.append(.init(name: name, value: standIn)) }
    }
    return ComputedStyle(still, parent: parent, adding: standIns, motion: element, tracks: tracks)
  }

  private func warnIfBlendsWithNone(_ track: PropertyTrack) {
    guard track.values.contains(.word(XMLText("none"))) else { return }
    for animation in track.levels.joined().map(\.written) where !animation.isCSS && !animation.onlyJumps {
      let startsFromNone = animation.keys[0].values == nil && track.base == .word(XMLText("none"))
      guard startsFromNone || animation.keys.contains(where: { $0.values == [XMLText("none")] }) else { continue }
      warnings.add(
        "browsers differ on the way between 'none' and a colour, which here is a jump at its middle", at: animation.tag,
        hint: "animate the paint's opacity instead")
    }
  }

  /// Reads a key as the style would read the same declaration.
  private func keyValue(
    of declaration: CSSDeclaration, as property: Inheritable, for animation: WrittenAnimation, on style: ComputedStyle,
    parent: ComputedStyle, in motion: FileMotion
  ) -> KeyValue? {
    // What is added to a value may be negative or large, where the value itself may not.
    if property != .dashes, let length = SVGLength(declaration.value, fonts: style.inherited.fonts) {
      switch property {
      case .color, .fill, .stroke, .dashes: return nil
      case .fillOpacity, .strokeOpacity: return .number(length.number)
      case .lineWidth, .dashOffset: return .number(length.resolved(along: .diagonal, in: motion.viewport))
      }
    }

    let isInherited = declaration.value.matchesIgnoringCase("inherit")
    let declared = ComputedStyle(parent: isInherited ? parent : style, declarations: [declaration])
    guard declared.unreadable.isEmpty && !declaration.value.isEmpty else { return nil }
    let value = value(of: property, in: declared.inherited, viewport: motion.viewport)
    guard case .color(let color, _) = value else { return value }
    return .color(color, blendsByAlpha: animation.isCSS)
  }

  private func value(of property: Inheritable, in style: ComputedStyle.Inherited, viewport: Point) -> KeyValue {
    func pixels(_ length: SVGLength) -> Double { length.resolved(along: .diagonal, in: viewport) }

    return switch property {
    case .color: KeyValue(.currentColor, in: style)
    case .fill: KeyValue(style.fill, in: style)
    case .stroke: KeyValue(style.stroke, in: style)
    case .fillOpacity: .number(style.fillOpacity)
    case .strokeOpacity: .number(style.strokeOpacity)
    case .lineWidth: .number(pixels(style.lineWidth))
    case .dashes: .dashes(style.dashes.map(pixels))
    case .dashOffset: .number(pixels(style.dashOffset))
    }
  }

  private func standIn(for property: Inheritable, track: PropertyTrack) -> XMLText? {
    switch property {
    case .color, .fill, .stroke: XMLText("black")
    case .fillOpacity, .strokeOpacity: XMLText("1")
    case .lineWidth: XMLText(String(max(track.signal().range.upperBound, 0)))
    case .dashes, .dashOffset: nil
    }
  }
}

extension KeyValue {
  /// A colour, or a word for any other paint.
  init(_ paint: PaintSource, in style: ComputedStyle.Inherited, blendsByAlpha: Bool = false) {
    switch paint {
    case .color(let color): self = .color(color.light, blendsByAlpha: blendsByAlpha)
    case .currentColor: self = .color(style.color?.light ?? .black, blendsByAlpha: blendsByAlpha)
    case .none: self = .word(XMLText("none"))
    case .reference(let address, _): self = .word(address)
    case .contextFill, .contextStroke: self = .word(XMLText("context"))
    }
  }
}
