import WhorlRecording

/// One use that a layer makes of a track.
struct TrackUse {
  enum Meaning {
    /// The first number is an angle.
    case angle
    /// The centre of an angular gradient, and then its two angles.
    case gradientAngles
    /// A line's width, the phase of its dashes, and their lengths.
    case strokeMeasures
    case other
  }

  /// Oklab's three, and alpha.
  static let numbersInColor: Int = 4

  let id: Track.ID
  /// How many numbers the track must have at least.
  let count: Int
  let meaning: Meaning

  fileprivate init(_ id: Track.ID, count: Int, as meaning: Meaning = .other) {
    self.id = id
    self.count = count
    self.meaning = meaning
  }

  fileprivate init(frame id: Track.ID) { self.init(id, count: 4) }
  fileprivate init(color id: Track.ID) { self.init(id, count: Self.numbersInColor) }
}

extension RecordedLayer {
  /// The tracks that the layer itself draws with.
  var trackUses: [TrackUse] {
    switch content {
    case .group, .compositingGroup, .mask, .blend: []
    case .shape(let shape), .clip(let shape): shape.trackUses
    case .picture(_, let frame, let tint): [TrackUse(frame: frame)] + (tint?.trackUses ?? [])
    case .transform(let transform, let frame): [transform.trackUse, TrackUse(frame: frame)]
    case .opacity(let amount), .blur(let amount): [TrackUse(amount, count: 1)]
    case .shadow(let color, let geometry): [TrackUse(color: color), TrackUse(geometry, count: 3)]
    case .filter(.multiply, let color): [TrackUse(color: color)]
    case .filter(.hueRotation, let angle): [TrackUse(angle, count: 1, as: .angle)]
    case .filter(.invert, _): []
    case .filter(_, let amount): [TrackUse(amount, count: 1)]
    }
  }

  /// An index into the recording's `pathTracks`.
  var pathTrack: Int? {
    switch content {
    case .shape(let shape), .clip(let shape): if case .pathTrack(let index) = shape.outline { index } else { nil }
    default: nil
    }
  }
}

extension RecordedTransform {
  fileprivate var trackUse: TrackUse {
    switch self {
    case .offset(let id): TrackUse(id, count: 2)
    case .rotation(let id): TrackUse(id, count: 3, as: .angle)
    case .scale(let id): TrackUse(id, count: 4)
    case .rotation3D(let id): TrackUse(id, count: 7, as: .angle)
    case .matrix(let id): TrackUse(id, count: 6)
    }
  }
}

extension RecordedShape {
  fileprivate var trackUses: [TrackUse] {
    var uses = [TrackUse(frame: frame)] + (paint?.trackUses ?? [])
    if let inset { uses.append(TrackUse(inset, count: 1)) }
    if case .rounded(let radius?, _) = outline { uses.append(TrackUse(radius, count: 1)) }
    if let stroke { uses.append(TrackUse(stroke.measures, count: 2, as: .strokeMeasures)) }
    if let trim = stroke?.trim { uses.append(TrackUse(trim, count: 2)) }
    return uses
  }
}

extension RecordedPaint {
  var trackUses: [TrackUse] {
    let stops = TrackUse(colors, count: max(offsets.count, 1) * TrackUse.numbersInColor)
    switch kind {
    case .solid: return [stops]
    case .linear(let id), .radial(let id): return [stops, TrackUse(id, count: 4)]
    case .angular(let id): return [stops, TrackUse(id, count: 4, as: .gradientAngles)]
    }
  }
}
