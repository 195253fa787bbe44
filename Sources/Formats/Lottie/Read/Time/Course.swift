import WhorlSignal

/// A number as a function of a composition's frame.
///
/// It is made of pieces, as a signal is. But it reaches back before 0, since keys may lie there and a clock may show them.
struct Course: Sendable {
  /// Their times are frames. The first is a constant that has always held, and the last is a constant too.
  var pieces: [Piece]

  init(_ value: Double) {
    pieces = [Piece(at: -.infinity, holding: value)]
  }

  /// Of two pieces that start together, the later holds.
  mutating func append(_ piece: Piece) {
    if let last = pieces.last, piece.start <= last.start { pieces.removeLast() }
    pieces.append(piece)
  }

  mutating func hold(_ value: Double, from frame: Double) {
    let last = pieces[pieces.count - 1]
    if last.curve != nil || last.base != value { append(Piece(at: frame, holding: value)) }
  }

  /// Goes from one value to another between two frames. What follows must be appended at the later one.
  mutating func move(from first: Double, to last: Double, over frames: Range<Double>, along curve: Curve = .linear) {
    guard first != last else { return hold(first, from: frames.lowerBound) }
    let rate = 1 / (frames.upperBound - frames.lowerBound)
    append(Piece(at: frames.lowerBound, base: first, gain: last - first, curve: curve, rate: rate))
  }

  func value(at frame: Double) -> Double { pieces[pieces.index(at: frame)].value(at: frame) }

  /// The course as the clock plays it. At the clock's end it rests on the value that it has reached, and so leaves out a
  /// jump at that very moment.
  /// - Parameter grant: Is asked for the pieces as they are made. If it refuses, the result is of no use.
  func signal(on clock: Clock, curves: CurveTable, grant: (Int) -> Bool) -> Signal {
    guard pieces.count > 1 else { return Signal(pieces[0].base) }
    guard clock.start < clock.end else { return Signal(value(at: clock.frame.value(at: clock.start))) }

    let ticks = clock.frame.pieces(from: clock.start, to: clock.end)
    var played: [Piece] = []
    for (index, tick) in ticks.enumerated() {
      var isGranted = true
      tick.forEachRun(until: index + 1 < ticks.count ? ticks[index + 1].start : clock.end) { start, end in
        guard isGranted else { return }
        let run = pieces(following: tick, from: start, to: end, curves: curves)
        isGranted = grant(run.count)
        played += run
      }
      guard isGranted else { return 0 }
    }

    let before = Piece(at: 0, holding: played[0].value(at: clock.start))
    let after = Piece(at: clock.end, holding: played[played.count - 1].value(at: clock.end))
    return Signal(pieces: [before] + played + [after])
  }

  /// The pieces for a stretch of seconds in which the clock runs only one way.
  private func pieces(following tick: Piece, from start: Double, to end: Double, curves: CurveTable) -> [Piece] {
    let first = tick.value(at: start)
    let last = tick.value(at: end)
    guard abs(last - first) > Signal.instant else { return [Piece(at: start, holding: value(at: first))] }

    let passed = pieces.playing(from: min(first, last), to: max(first, last))
    let bounds = passed.map(\.start) + [max(first, last)]
    let isSteady = tick.curve === Curve.linear
    let speed = tick.gain * tick.rate
    func time(of frame: Double) -> Double {
      isSteady ? tick.origin + (frame - tick.base) / speed : tick.crossing(of: frame, from: start, to: end)
    }

    var times = bounds.map { min(max(time(of: $0), start), end) }
    if last < first { times.reverse() }
    times[0] = start

    let ordered = last < first ? passed.reversed() : passed
    return ordered.enumerated().map { index, piece in
      guard let curve = piece.curve else { return Piece(at: times[index], holding: piece.base) }

      if isSteady && speed > 0 { return piece.retimed(speed: speed, delay: time(of: 0)).starting(at: times[index]) }
      if isSteady, let easing = curve.easing {
        let reversed = Piece(
          at: time(of: piece.origin + 1 / piece.rate), base: piece.base + piece.gain, gain: -piece.gain,
          curve: curves.curve(for: easing.reversed), rate: -piece.rate * speed)
        return reversed.starting(at: times[index])
      }
      if curve === Curve.linear {
        let slope = piece.gain * piece.rate
        return tick.scaled(by: slope, plus: piece.base - slope * piece.origin).starting(at: times[index])
      }

      let seconds = times[index + 1] - times[index]
      guard seconds > Signal.instant else { return Piece(at: times[index], holding: piece.value(at: piece.start)) }
      // An eased clock passes frames up to a few times faster than its average.
      let resolution = curve.resolution / piece.rate * (end - start) / abs(last - first) / 2
      return Piece(from: times[index], to: times[index + 1], resolution: resolution, cost: piece.cost + tick.cost) {
        piece.value(at: tick.value(at: $0))
      }
    }
  }
}

extension Easing {
  /// The easing as it looks when it is played backwards.
  fileprivate var reversed: Easing { Easing(1 - x2, 1 - y2, 1 - x1, 1 - y1) }
}
