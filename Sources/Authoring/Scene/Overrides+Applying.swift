import WhorlComposition
import WhorlGeometry
import WhorlMotion
import WhorlSignal
import WhorlSupport

extension Overrides {
  /// Applies every override to an input that is finished motion, and so has no timeline to play again.
  /// - Parameter keepsFirstLayer: Whether a background goes behind a first layer that fills the canvas, not in its place.
  package func applied(to input: Composition, keepsFirstLayer: Bool = false, notes: inout [Diagnostic])
    throws(Diagnostic) -> Composition
  {
    var composition = input
    if let recolorer = Recolorer(recolorings) {
      composition.layers = try composition.layers.map { layer throws(Diagnostic) in try recolorer.recolored(layer) }
      notes += recolorer.notes
    }
    if let background {
      let hasOwnBackground = !keepsFirstLayer && composition.background != nil && composition.layers[0].id == nil
      if hasOwnBackground { composition.layers.removeFirst() }
      composition.layers.insert(try background.layer(filling: composition.metadata.size), at: 0)
    }
    return try finishing(retimed(composition, notes: &notes))
  }

  /// Applies the overrides that need nothing but the composition.
  func finishing(_ input: Composition) throws(Diagnostic) -> Composition {
    var composition = input.legibleOnBackground
    if let title { composition.metadata.title = title }
    if let description { composition.metadata.description = description }

    if let pause, composition.metadata.duration > 0 {
      composition = composition.pausing(for: pause)
      try Self.check(duration: composition.metadata.duration)
    }
    if let poster {
      try Self.check(poster: poster, end: composition.metadata.duration, at: nil)
      composition.metadata.poster = min(poster, composition.metadata.duration)
    }
    if let width {
      composition = composition.scaled(by: width / composition.metadata.size.x)
      let height = composition.metadata.size.y
      guard Scene.canvasSizes.contains(height) else {
        throw .error(
          "a width of \(width.plain) px makes the height \(height.plain) px, which is out of range",
          hint: "its limits are \(Scene.canvasSizes.lowerBound.plain) and \(Scene.canvasSizes.upperBound.plain)")
      }
    }
    return composition
  }

  static func check(poster: Double, end: Double, at place: SourceLocation?) throws(Diagnostic) {
    guard poster > end + Timeline.endTolerance else { return }
    throw .error(
      "the poster at \(poster.plain) s is after the end at \(end.plain) s", at: place,
      hint: "choose a time within the scene")
  }

  static func check(duration: Double) throws(Diagnostic) {
    guard duration > Animation.longestDuration else { return }
    throw .error(
      "the result lasts \(duration.plain) s, beyond the duration limit of \(Animation.longestDuration.plain) s",
      hint: "shorten the motion or the pause")
  }

  /// Gives finished motion its loop and its duration. Of its signals, those that have a period go on for ever.
  private func retimed(_ input: Composition, notes: inout [Diagnostic]) throws(Diagnostic) -> Composition {
    guard loop != nil || duration != nil else { return input }

    let seamless = loop == .seamless ? try input.seamlessLoop() : nil
    if seamless != nil && duration != nil { notes.append(.durationOfSeamlessLoop) }
    var composition = try input.lasting(seamless?.end ?? duration ?? input.metadata.duration)
    composition.metadata.loop = composition.metadata.duration > 0 ? loop?.loop ?? input.metadata.loop : .once
    composition = composition.dropping(before: seamless?.start ?? 0)

    composition.metadata.poster = PosterSearch(in: composition).time(preferring: composition.metadata.poster)
    guard seamless == nil && composition.metadata.loop != .once && composition.jumpsAtSeam else { return composition }

    if loop == .seamless {
      notes.append(
        .warning(
          "the picture jumps when the loop restarts, since the file does not say how all its motion repeats",
          hint: "if the file came from a scene, export that with --loop seamless; --loop forever accepts the jump"))
    } else if pause == nil {
      notes.append(.jumpAtSeam)
    }
    return composition
  }
}

extension Diagnostic {
  package static let jumpAtSeam: Diagnostic = .note(
    "the picture jumps when the loop restarts", hint: "--pause rests on the last picture first")

  package static let durationOfSeamlessLoop: Diagnostic = .note(
    "a seamless loop lasts for one period, so the duration is not used", hint: "remove the duration")
}

extension Composition {
  /// Nil unless some signals have a period, and all the others come to rest in good time.
  fileprivate func seamlessLoop() throws(Diagnostic) -> SeamlessLoop? {
    var motions: [EndlessMotion] = []
    var restTime = 0.0
    for layer in layers {
      _ = layer.rewritten(inheriting: "a node without an id") { layer, outerName in
        let name = layer.id?.quoted ?? outerName
        layer.replaceOwnSignals { signal in
          if let repetition = signal.repetition {
            motions.append(EndlessMotion(name: name, start: repetition.start, period: repetition.period))
          } else {
            restTime = max(restTime, min(signal.restTime, metadata.duration))
          }
          return signal
        }
        return name
      }
    }
    // Motion that goes on into the last period may be endless too, and would be lost as lead-in.
    let seamless = try SeamlessLoop(of: motions, restTime: restTime)
    return restTime > 0 && seamless.map { $0.end > metadata.duration } == true ? nil : seamless
  }

  /// The composition cut off at `end`, or with its periods going on until then. Any other motion stops where it did.
  fileprivate func lasting(_ end: Double) throws(Diagnostic) -> Composition {
    var pieceCount = 0
    let retimed = layers.map { layer in
      layer.mapSignals { signal in
        let result = signal.repetition == nil ? signal.stopped(at: metadata.duration) : signal.repeating(until: end)
        pieceCount += result.pieceCount
        return result
      }
    }
    try MotionCache().limiter.charge(pieces: end > metadata.duration ? pieceCount : 0)

    var composition = Composition(metadata: metadata, layers: retimed)
    composition.metadata.duration = end
    composition.metadata.poster = min(metadata.poster, end)
    composition.metadata.markers = metadata.markers.filter { $0.time <= end }.map {
      Marker(name: $0.name, time: $0.time, duration: min($0.duration, end - $0.time))
    }
    return composition
  }
}
