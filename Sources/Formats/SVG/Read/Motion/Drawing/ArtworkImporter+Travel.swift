import WhorlComposition
import WhorlGeometry
import WhorlSignal
import WhorlSupport

/// Motion along a path: SMIL's `animateMotion`, and CSS's `offset-path`.
extension ArtworkImporter {
  /// Which way an element points on its path.
  private struct Orientation {
    var followsPath: Bool
    /// Degrees, which are added to the path's heading.
    var turn: Double = 0
  }

  /// The move and the turn that the element's `animateMotion`s give it, if it has any.
  func travelFunctions(of context: ElementContext) throws(Diagnostic) -> [MovingFunction] {
    let property = WrittenAnimation.motionProperty
    let track = try track(property, of: context.style.motion, base: .word(XMLText("none"))) { text, animation in
      text.number.map { .place(share: min(max($0, 0), 1), on: animation.tag) }
    }
    guard let track else { return [] }

    var position = Vector.zero
    var heading: Signal = 0
    for animation in track.levels[0].map(\.written) {
      guard let route = animation.route else { continue }
      try motion?.ledger.spend(pieces: track.stretches.count, at: animation.tag)
      func share(of value: KeyValue) -> Double? {
        if case .place(let share, animation.tag) = value { share } else { nil }
      }

      // A motion that accumulates adds its last place once for each round that is over.
      let weight = track.signal { share(of: $0) == nil ? 0 : 1 }
      let rounds = weight.scaled(by: 1, plus: -1).clamped(to: 0)
      let lastShare = animation.keys[animation.keys.count - 1].values?.first?.number ?? 1
      let progress = track.signal { share(of: $0) ?? 0 } - rounds.scaled(by: lastShare)

      let orientation = Self.orientation(of: animation.tag["rotate"]?.trimmed)
      let journey = try journey(along: route, progress: progress, orientation, at: animation.tag)
      let lastPlace = try self.journey(along: route, progress: Signal(lastShare), orientation, at: animation.tag)
      let isApplied = weight.exceeds(0.5)
      position = position + journey.position * Vector(both: isApplied) + lastPlace.position * Vector(both: rounds)
      heading = heading + journey.heading * isApplied
    }
    return [.translation(position), .rotation(heading)]
  }

  /// The move and the turn that the element's `offset-path` gives it, if it has one.
  func offsetFunctions(of context: ElementContext) throws(Diagnostic) -> [MovingFunction] {
    let style = context.style
    guard let stated = style.value("offset-path"), !stated.matchesIgnoringCase("none") else { return [] }
    guard let data = stated.quotedPathData, let route = try? Path(data: data.string),
      style.keyword("offset-anchor")?.isOne(of: ["auto"]) != false
    else {
      warnings.addUnreadable(stated, of: "offset-path", at: context.tag)
      return []
    }

    let length = max(route.length, ImportLimits.smallestLength)
    func share(_ text: XMLText) -> Double? {
      SVGLength(text, fonts: style.inherited.fonts).map { $0.resolved(against: length) / length }
    }
    let base = style.value("offset-distance").flatMap(share) ?? 0
    let track = try track(XMLText("offset-distance"), of: style.motion, base: .number(base)) { text, _ in
      share(text).map(KeyValue.number)
    }

    let words = style.keyword("offset-rotate")?.words ?? [XMLText("auto")]
    let orientation = Orientation(
      followsPath: words.contains { $0 == "auto" || $0 == "reverse" },
      turn: words.reduce(0) { $0 + ($1 == "reverse" ? 180 : $1.degrees ?? 0) })

    // A closed path is lapped, and an open one is not left.
    let progress = track?.signal() ?? Signal(base)
    try ImportLimits.requireBounded(progress.peak, at: context.tag)
    let isClosed = route.contours.allSatisfy(\.isClosed)
    let journey = try journey(
      along: route, progress: isClosed ? progress : progress.clamped(to: 0, 1), orientation, at: context.tag)
    return [.translation(journey.position), .rotation(journey.heading)]
  }

  private static func orientation(of rotate: XMLText?) -> Orientation {
    guard let rotate else { return Orientation(followsPath: false) }
    if rotate == "auto" { return Orientation(followsPath: true) }
    if rotate == "auto-reverse" { return Orientation(followsPath: true, turn: 180) }
    return Orientation(followsPath: false, turn: rotate.number ?? rotate.degrees ?? 0)
  }

  private func journey(
    along route: Path, progress: Signal, _ orientation: Orientation, at tag: XMLTag
  ) throws(Diagnostic) -> (position: Vector, heading: Signal) {
    try limits.spend(points: route.pointCount, at: tag)
    try ImportLimits.requireBounded(route.largestCoordinate(under: .identity) + abs(orientation.turn), at: tag)
    // A path without length is a place to stand.
    guard let path = try? MotionPath(route) else {
      return (Vector(route.contours.first?.start ?? .zero), Signal(orientation.turn))
    }

    do {
      let journey = try path.journey(progress: progress)
      return (journey.position, (orientation.followsPath ? journey.heading : 0) + Signal(orientation.turn))
    } catch {
      throw error.placed(at: tag.location)
    }
  }
}
