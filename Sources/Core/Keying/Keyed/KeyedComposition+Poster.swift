extension KeyedComposition {
  /// The poster as a still picture, in the very numbers that the tracks have for it. A file that holds both pictures
  /// can therefore share all that does not move, and compresses well.
  package var poster: KeyedComposition {
    var still = self
    still.nodes = nodes.compactMap(\.atPoster)
    return still
  }
}

extension KeyedNode {
  /// Nil for a node that does not show then.
  fileprivate var atPoster: KeyedNode? {
    guard opacity?.still != [0], let content = content.atPoster else { return nil }

    var effect = effect
    switch effect {
    case nil, .clip, .blend:
      break
    case .mask(let mask):
      effect = mask.content.atPoster.map { .mask(KeyedMask(content: $0, mode: mask.mode, bounds: mask.bounds)) }
      if effect == nil && !mask.mode.isInverted { return nil }
    case .blur(let deviation, let bounds):
      effect = .blur(deviation.atPoster, bounds: bounds)
    case .shadow(let shadow):
      effect = .shadow(shadow.atPoster)
    }

    let placement = KeyedPlacement(
      position: placement.position?.atPoster.unless(0), rotation: placement.rotation?.atPoster.unless(0),
      scale: placement.scale?.atPoster.unless(1), anchor: placement.anchor?.atPoster.unless(0), matrix: placement.matrix
    )
    return KeyedNode(
      id: id, isShared: false, placement: placement, opacity: opacity?.atPoster.unless(1), opacityRole: opacityRole,
      effect: effect, appearance: appearance, reducedMotionPose: nil, content: content)
  }
}

extension KeyedNode.Content {
  fileprivate var atPoster: KeyedNode.Content? {
    switch self {
    case .group(let children):
      let shown = children.compactMap(\.atPoster)
      return shown.isEmpty ? nil : .group(shown)
    case .shape(let shape):
      return shape.atPoster.map(KeyedNode.Content.shape)
    case .image(let image):
      return .image(KeyedImage(index: image.index, opacity: image.opacity?.atPoster.unless(1)))
    }
  }
}

extension KeyedShape {
  fileprivate var atPoster: KeyedShape? {
    var shape = self
    shape.outline =
      switch outline {
      case .ellipse(let size): .ellipse(size: size.atPoster)
      case .rect(let size, let radius): .rect(size: size.atPoster, cornerRadius: radius?.atPoster.unless(0))
      case .path(let paths): .path(PathTrack(constant: paths.stillIndex))
      }
    shape.fill = fill.flatMap { $0.paint.isClearAtPoster ? nil : KeyedFill(paint: $0.paint.atPoster, rule: $0.rule) }
    shape.stroke = stroke.flatMap { $0.paint.isClearAtPoster ? nil : $0.atPoster }
    shape.blur = blur?.atPoster.unless(0)
    return shape.fill == nil && shape.stroke == nil ? nil : shape
  }
}

extension KeyedStroke {
  fileprivate var atPoster: KeyedStroke {
    KeyedStroke(
      paint: paint.atPoster, width: width?.atPoster.unless(1), cap: cap, join: join, miterLimit: miterLimit,
      trimStart: trimStart?.atPoster, trimEnd: trimEnd?.atPoster, trimOffset: trimOffset?.atPoster,
      dashes: dashes?.atPoster.unless(0), dashOffset: dashOffset?.atPoster.unless(0))
  }
}

extension KeyedShadow {
  fileprivate var atPoster: KeyedShadow {
    KeyedShadow(
      paint: paint.atPoster, darkPaint: darkPaint?.atPoster, blur: blur.atPoster, offset: offset.atPoster,
      heading: heading.atPoster, distance: distance.atPoster, bounds: bounds)
  }
}

extension KeyedPaint {
  fileprivate var isClearAtPoster: Bool { opacity?.still == [0] }

  fileprivate var atPoster: KeyedPaint {
    let ink: Ink =
      switch ink {
      case .solid(let color, let dark): .solid(color.atPoster, dark: dark)
      case .gradient(let gradient): .gradient(gradient.atPoster)
      }
    return KeyedPaint(ink, opacity: opacity?.atPoster.unless(1))
  }
}

extension KeyedGradient {
  fileprivate var atPoster: KeyedGradient {
    var kind = kind
    if case .radial(let radius) = kind { kind = .radial(radius: radius.atPoster) }
    return KeyedGradient(
      kind: kind, start: start.atPoster, end: end.atPoster,
      highlight: highlight.map { Highlight(place: $0.place, point: $0.point.atPoster) }, offsets: offsets,
      colors: colors.atPoster)
  }
}

extension Track {
  fileprivate var atPoster: Track { Track(still: still, decimals: decimals) }
}
