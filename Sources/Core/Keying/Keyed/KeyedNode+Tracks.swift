/// A property of a keyed node that can have keys.
package enum KeyedProperty: Sendable {
  package enum PaintPart: Sendable {
    case colors, opacity, gradientStart, gradientEnd
  }

  case position, rotation, scale, anchor, opacity
  case size, cornerRadius, path
  case fill(PaintPart)
  case stroke(PaintPart)
  case lineWidth, trimStart, trimEnd, trimOffset, dashes, dashOffset, blur
  case groupBlur, shadowColor, shadowBlur, shadowOffset
}

extension KeyedNode {
  /// Every track of this node, but not of its children or its mask.
  package var tracks: [(property: KeyedProperty, track: Track)] {
    var all: [(KeyedProperty, Track?)] = [
      (.position, placement.position), (.rotation, placement.rotation), (.scale, placement.scale),
      (.anchor, placement.anchor), (.opacity, opacity),
    ]
    switch effect {
    case nil, .clip, .mask, .blend:
      break
    case .blur(let deviation, _):
      all.append((.groupBlur, deviation))
    case .shadow(let shadow):
      let paints = [shadow.paint, shadow.darkPaint].compactMap { $0 }
      all += paints.flatMap(\.tracks).map { (.shadowColor, $1) }
      all += [(.shadowBlur, shadow.blur), (.shadowOffset, shadow.offset)]
    }
    if case .image(let image) = content { all.append((.opacity, image.opacity)) }
    all += shape?.tracks ?? []
    return all.compactMap { property, track in track.map { (property, $0) } }
  }
}

extension KeyedShape {
  fileprivate var tracks: [(KeyedProperty, Track?)] {
    var all: [(KeyedProperty, Track?)] =
      switch outline {
      case .ellipse(let size): [(.size, size)]
      case .rect(let size, let radius): [(.size, size), (.cornerRadius, radius)]
      case .path(let paths): [(.path, paths.track)]
      }
    if let fill {
      all += fill.paint.tracks.map { part, track in (.fill(part), track) }
    }
    if let stroke {
      all += stroke.paint.tracks.map { part, track in (.stroke(part), track) }
      all += [(.lineWidth, stroke.width), (.trimStart, stroke.trimStart), (.trimEnd, stroke.trimEnd)]
      all += [(.trimOffset, stroke.trimOffset), (.dashes, stroke.dashes), (.dashOffset, stroke.dashOffset)]
    }
    return all + [(.blur, blur)]
  }
}

extension KeyedPaint {
  fileprivate var tracks: [(KeyedProperty.PaintPart, Track?)] {
    [(.colors, colors), (.opacity, opacity), (.gradientStart, gradient?.start), (.gradientEnd, gradient?.end)]
  }
}
