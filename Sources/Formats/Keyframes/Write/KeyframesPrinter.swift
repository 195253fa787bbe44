import WhorlComposition
import WhorlGeometry
import WhorlKeying
import WhorlSignal
import WhorlSupport

/// Prints a keyed composition, leaving out whatever has its default.
struct KeyframesPrinter {
  let file: KeyedComposition

  /// For the numbers that no allowance governs: a microsecond, or a millionth of a pixel.
  private static let headerDecimals: Int = 6
  /// A period's error adds up with each cycle.
  private static let periodDecimals: Int = 9

  func root(_ json: inout JSONWriter) {
    let (metadata, decimals): (Metadata, Int) = (file.metadata, KeyframesPrinter.headerDecimals)
    json.member("format", "whorl.keyframes")
    json.member("version", 1)
    if let title: String = metadata.title { json.member("title", title) }
    if let description: String = metadata.description { json.member("description", description) }
    json.key("size")
    json.numbers([metadata.size.x, metadata.size.y], decimals: decimals)
    json.member("duration", metadata.duration, decimals: decimals)
    json.key("loop")
    if case .count(let count) = metadata.loop {
      json.number(Double(count))
    } else {
      json.bool(metadata.loop == .forever)
    }
    json.member("poster", metadata.poster, decimals: decimals)
    json.member("tolerance", file.tolerance, decimals: Double.maximumDecimals)
    json.member("error", statedError, decimals: Double.maximumDecimals)
    json.array("requires", inline: true) { json in
      for name in KeyframesFeatures(of: file.nodes).names { json.string(name) }
    }
    json.array("markers") { json in
      for marker in metadata.markers {
        json.object(inline: true) { json in
          json.member("name", marker.name)
          json.member("time", marker.time, decimals: decimals)
          json.member("duration", marker.duration, decimals: decimals)
        }
      }
    }
    json.array("paths") { json in for path in file.paths { add(path, to: &json) } }
    json.array("nodes") { json in for node in file.nodes { json.object { add(node, to: &$0) } } }
  }

  /// Rounded up, in steps of at most a hundredth of the tolerance.
  private var statedError: Double {
    var scale: Double = 1
    while file.tolerance * scale < 99.999 && scale < 1e12 { scale *= 10 }
    return min(max(file.error * scale - 1e-9, 0).rounded(.up) / scale, file.tolerance)
  }

  private func add(_ rounded: RoundedPath, to json: inout JSONWriter) {
    json.array { json in
      for contour in rounded.path.contours {
        json.object(inline: true) { json in
          json.key("closed")
          json.bool(contour.isClosed)
          json.array("points") { json in
            for point in contour.points {
              json.number(point.x, decimals: rounded.decimals)
              json.number(point.y, decimals: rounded.decimals)
            }
          }
        }
      }
    }
  }

  private func add(_ node: KeyedNode, to json: inout JSONWriter) {
    if let id: String = node.id { json.member("id", id) }
    switch node.shape?.outline {
    case nil: json.member("type", "group")
    case .ellipse(let size):
      json.member("type", "ellipse")
      add("size", size, to: &json)
    case .rect(let size, let radius):
      json.member("type", "rect")
      add("size", size, to: &json)
      add("cornerRadius", radius, to: &json)
    case .path(let index):
      json.member("type", "path")
      add("path", index, to: &json)
    }
    add("position", node.position, to: &json)
    add("rotation", node.rotation, to: &json)
    add("scale", node.scale, to: &json)
    add("anchor", node.anchor, to: &json)
    add("matrix", node.matrix, to: &json)
    add(node.opacityRole == .composited ? "groupOpacity" : "opacity", node.opacity, to: &json)
    if let shape: KeyedShape = node.shape { return addPaints(of: shape, to: &json) }
    if let clip: (path: Int, rule: FillRule) = node.clip {
      json.member("clip", Double(clip.path))
      if clip.rule != .nonzero { json.member("clipRule", clip.rule.rawValue) }
    }
    json.array("nodes") { json in for child in node.children { json.object { add(child, to: &$0) } } }
  }

  private func addPaints(of shape: KeyedShape, to json: inout JSONWriter) {
    add("fill", shape.fill, to: &json)
    if shape.fillRule != .nonzero { json.member("fillRule", shape.fillRule.rawValue) }
    add("stroke", shape.stroke, to: &json)
    add("lineWidth", shape.lineWidth, to: &json)
    if shape.cap != .butt { json.member("lineCap", shape.cap.rawValue) }
    if shape.join != .miter { json.member("lineJoin", shape.join.rawValue) }
    if shape.join == .miter && shape.miterLimit != 10 { json.member("miterLimit", shape.miterLimit, decimals: 4) }
    add("trimStart", shape.trimStart, to: &json)
    add("trimEnd", shape.trimEnd, to: &json)
    if shape.dashes != nil {
      add("dash", shape.dashes, to: &json)
      add("dashOffset", shape.dashOffset, to: &json)
    }
    add("blur", shape.blur, to: &json)
    if shape.blend != .normal { json.member("blend", shape.blend.rawValue) }
  }

  private func add(_ name: String, _ paint: KeyedPaint?, to json: inout JSONWriter) {
    guard let paint: KeyedPaint, let gradient: KeyedPaint.Gradient = paint.gradient else {
      return add(name, paint?.color, to: &json)
    }
    json.object(name) { json in
      json.member("type", gradient.isRadial ? "radial" : "linear")
      add("start", gradient.start, to: &json)
      add("end", gradient.end, to: &json)
      add("stops", paint.color, to: &json) { channels, json in
        json.array(inline: true) { json in
          for (stop, offset) in gradient.offsets.enumerated() {
            json.array { json in
              json.number(offset, decimals: KeyframesPrinter.headerDecimals)
              for channel in channels.dropFirst(stop * 4).prefix(4) {
                json.number(channel, decimals: paint.color.decimals)
              }
            }
          }
        }
      }
    }
  }

  private func add(_ name: String, _ track: Track?, to json: inout JSONWriter) {
    guard let track: Track else { return }
    add(name, track, to: &json) { value, json in
      guard value.count == 1 else { return json.numbers(value, decimals: track.decimals) }
      json.number(value[value.startIndex], decimals: track.decimals)
    }
  }

  private func add(
    _ name: String, _ track: Track, to json: inout JSONWriter, value: (ArraySlice<Double>, inout JSONWriter) -> Void
  ) {
    json.key(name)
    guard let keys: Keys = track.keys else { return value(track.still[...], &json) }
    let duration: Double = file.metadata.duration.rounded(decimals: KeyframesPrinter.headerDecimals)
    json.object { json in
      if let period: Double = track.period { json.member("period", period, decimals: KeyframesPrinter.periodDecimals) }
      json.array("keys") { json in
        for (index, key) in keys.keys.enumerated() {
          json.object(inline: true) { json in
            // A key that rounding pushed past the end would never be reached.
            let decimals: Int = key.time > duration ? KeyframesPrinter.headerDecimals : track.timeDecimals
            json.member("t", min(key.time, duration), decimals: decimals)
            json.key("v")
            value(keys.value(ofKey: index), &json)
            if index + 1 < keys.keys.count { add(key.departure, to: &json) }
          }
        }
      }
    }
  }

  private func add(_ departure: Departure, to json: inout JSONWriter) {
    switch departure {
    case .linear: break
    case .hold: json.member("ease", "hold")
    case .eased(let easing):
      json.key("ease")
      json.numbers([easing.x1, easing.y1, easing.x2, easing.y2], decimals: Double.maximumDecimals)
    }
  }
}
