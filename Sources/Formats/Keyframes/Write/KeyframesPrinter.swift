import WhorlComposition
import WhorlGeometry
import WhorlKeying
import WhorlSupport

/// Prints a keyed composition as keyframe JSON, leaving out whatever has its default.
struct KeyframesPrinter {
  /// For the numbers that no tolerance governs: a microsecond, or a millionth of a pixel.
  static let fixedDecimals: Int = 6
  private static let miterLimitDecimals: Int = 4
  /// The stated error is rounded up to a hundredth of the tolerance, or a little finer.
  private static let errorStepsPerTolerance: Double = 99.999
  /// An error that passes a step by less than this part of it does so only by rounding.
  private static let roundingError: Double = 1e-9

  let file: KeyedComposition

  func addRoot(to json: inout JSONWriter) {
    json.member(RootKey.format.key, KeyframeFormat.name)
    json.member(RootKey.version.key, Double(KeyframeFormat.version))
    add(file.metadata, to: &json)
    json.member(RootKey.tolerance.key, file.tolerance, decimals: Double.maximumDecimals)
    json.member(RootKey.error.key, statedError, decimals: Double.maximumDecimals)

    json.array(RootKey.requires.key, inline: true) { json in
      for feature in file.features { json.string(feature.rawValue) }
    }
    json.array(RootKey.markers.key) { json in
      for marker in file.metadata.markers { add(marker, to: &json) }
    }
    json.array(RootKey.paths.key) { json in
      for path in file.paths { add(path, to: &json) }
    }
    if !file.images.isEmpty {
      json.array(RootKey.images.key) { json in
        for image in file.images { json.string(image.dataURL) }
      }
    }
    json.array(RootKey.nodes.key) { add(file.nodes, to: &$0) }
  }

  private var statedError: Double {
    let finestScale = Double.powerOfTen(Double.maximumDecimals)
    var scale = 1.0
    while file.tolerance * scale < Self.errorStepsPerTolerance && scale < finestScale { scale *= 10 }
    let steps = max(file.error * scale - Self.roundingError, 0).rounded(.up)
    return min(steps / scale, file.tolerance)
  }

  private func add(_ metadata: Metadata, to json: inout JSONWriter) {
    if let title = metadata.title { json.member(RootKey.title.key, title) }
    if let description = metadata.description { json.member(RootKey.description.key, description) }
    json.key(RootKey.size.key)
    json.numbers([metadata.size.x, metadata.size.y], decimals: Self.fixedDecimals)
    json.member(RootKey.duration.key, metadata.duration, decimals: Self.fixedDecimals)

    json.key(RootKey.loop.key)
    switch metadata.loop {
    case .once: json.bool(false)
    case .forever: json.bool(true)
    case .count(let count): json.number(Double(count))
    }
    json.member(RootKey.poster.key, metadata.poster, decimals: Self.fixedDecimals)
  }

  private func add(_ marker: Marker, to json: inout JSONWriter) {
    json.object(inline: true) { json in
      json.member(MarkerKey.name.key, marker.name)
      json.member(MarkerKey.time.key, marker.time, decimals: Self.fixedDecimals)
      json.member(MarkerKey.duration.key, marker.duration, decimals: Self.fixedDecimals)
    }
  }

  private func add(_ rounded: RoundedPath, to json: inout JSONWriter) {
    json.array { json in
      for contour in rounded.path.contours {
        json.object(inline: true) { json in
          json.key(ContourKey.closed.key)
          json.bool(contour.isClosed)
          json.array(ContourKey.points.key) { json in
            for point in contour.points {
              json.number(point.x, decimals: rounded.decimals)
              json.number(point.y, decimals: rounded.decimals)
            }
          }
        }
      }
    }
  }

  private func add(_ nodes: [KeyedNode], to json: inout JSONWriter) {
    for node in nodes {
      json.object { addMembers(of: node, to: &$0) }
    }
  }

  private func addMembers(of node: KeyedNode, to json: inout JSONWriter) {
    if let id = node.id { json.member(NodeKey.id.key, id) }
    addType(of: node.content, to: &json)

    add(.position, node.placement.position, to: &json)
    add(.rotation, node.placement.rotation, to: &json)
    add(.scale, node.placement.scale, to: &json)
    add(.anchor, node.placement.anchor, to: &json)
    add(.matrix, node.placement.matrix, to: &json)
    add(node.opacityRole == .composited ? .groupOpacity : .opacity, node.opacity, to: &json)

    if let effect = node.effect { add(effect, to: &json) }

    switch node.content {
    case .group(let children): json.array(NodeKey.nodes.key) { add(children, to: &$0) }
    case .shape(let shape): addPaints(of: shape, to: &json)
    case .image(let image): json.member(NodeKey.image.key, Double(image.index))
    }
  }

  private func add(_ effect: KeyedEffect, to json: inout JSONWriter) {
    switch effect {
    case .clip(let clip):
      json.member(NodeKey.clip.key, Double(clip.path))
      if clip.rule != .nonzero { json.member(NodeKey.clipRule.key, clip.rule.rawValue) }
    case .mask(let mask):
      json.object(NodeKey.mask.key) { json in
        if mask.mode.channel != .alpha { json.member(MaskKey.channel.key, mask.mode.channel.rawValue) }
        if mask.mode.isInverted {
          json.key(MaskKey.inverted.key)
          json.bool(true)
        }
        json.array(MaskKey.nodes.key) { add([mask.content], to: &$0) }
      }
    case .blur(let deviation, _):
      add(.groupBlur, deviation, to: &json)
    case .shadow(let shadow):
      json.object(NodeKey.shadow.key) { json in
        for (key, track) in [(ShadowKey.color, shadow.paint.colors), (.blur, shadow.blur), (.offset, shadow.offset)] {
          json.key(key.key)
          add(track, to: &json)
        }
      }
    case .blend(let mode):
      json.member(NodeKey.groupBlend.key, mode.rawValue)
    }
  }

  private func addType(of content: KeyedNode.Content, to json: inout JSONWriter) {
    switch content {
    case .group: json.member(NodeKey.type.key, NodeType.group.rawValue)
    case .image: json.member(NodeKey.type.key, NodeType.image.rawValue)
    case .shape(let shape): addTypeAndOutline(shape.outline, to: &json)
    }
  }

  private func addTypeAndOutline(_ outline: KeyedShape.Outline, to json: inout JSONWriter) {
    switch outline {
    case .ellipse(let size):
      json.member(NodeKey.type.key, NodeType.ellipse.rawValue)
      add(.size, size, to: &json)
    case .rect(let size, let radius):
      json.member(NodeKey.type.key, NodeType.rect.rawValue)
      add(.size, size, to: &json)
      add(.cornerRadius, radius, to: &json)
    case .path(let paths):
      json.member(NodeKey.type.key, NodeType.path.rawValue)
      add(.path, paths.track, to: &json)
    }
  }

  private func addPaints(of shape: KeyedShape, to json: inout JSONWriter) {
    if let fill = shape.fill {
      add(.fill, fill.paint, to: &json)
      if fill.rule != .nonzero { json.member(NodeKey.fillRule.key, fill.rule.rawValue) }
    }
    if let stroke = shape.stroke { add(stroke, to: &json) }
    add(.blur, shape.blur, to: &json)
    if shape.blend != .normal { json.member(NodeKey.blend.key, shape.blend.rawValue) }
  }

  private func add(_ stroke: KeyedStroke, to json: inout JSONWriter) {
    add(.stroke, stroke.paint, to: &json)
    add(.lineWidth, stroke.width, to: &json)
    if stroke.cap != .butt { json.member(NodeKey.lineCap.key, stroke.cap.rawValue) }
    if stroke.join != .miter {
      json.member(NodeKey.lineJoin.key, stroke.join.rawValue)
    } else if stroke.miterLimit != KeyframeFormat.defaultMiterLimit {
      json.member(NodeKey.miterLimit.key, stroke.miterLimit, decimals: Self.miterLimitDecimals)
    }

    add(.trimStart, stroke.trimStart, to: &json)
    add(.trimEnd, stroke.trimEnd, to: &json)
    add(.trimOffset, stroke.trimOffset, to: &json)
    if stroke.dashes != nil {
      add(.dash, stroke.dashes, to: &json)
      add(.dashOffset, stroke.dashOffset, to: &json)
    }
  }

  private func add(_ key: NodeKey, _ paint: KeyedPaint, to json: inout JSONWriter) {
    switch paint.ink {
    case .solid(let color, _):
      add(key, color, to: &json)
    case .gradient(let gradient):
      json.object(key.key) { json in
        json.member(GradientKey.type.key, gradient.type.rawValue)
        json.key(GradientKey.start.key)
        add(gradient.start, to: &json)
        json.key(GradientKey.end.key)
        add(gradient.end, to: &json)
        if let place = gradient.highlight?.place {
          json.array(GradientKey.highlight.key, inline: true) { json in
            for number in [place.length, place.angle] { json.number(number, decimals: KeyedGradient.highlightDecimals) }
          }
        }
        json.key(GradientKey.stops.key)
        add(gradient.colors, to: &json) { colors, json in addStops(of: gradient, colors: colors, to: &json) }
      }
    }
  }

  /// Each stop is its offset, then red, green, blue and alpha.
  private func addStops(of gradient: KeyedGradient, colors: ArraySlice<Double>, to json: inout JSONWriter) {
    let channelCount = KeyedGradient.channelsPerStop
    json.array(inline: true) { json in
      for (stop, offset) in gradient.offsets.enumerated() {
        json.array { json in
          json.number(offset, decimals: Self.fixedDecimals)
          for channel in colors.dropFirst(stop * channelCount).prefix(channelCount) {
            json.number(channel, decimals: gradient.colors.decimals)
          }
        }
      }
    }
  }

  private func add(_ key: NodeKey, _ track: Track?, to json: inout JSONWriter) {
    guard let track else { return }
    json.key(key.key)
    add(track, to: &json)
  }
}
