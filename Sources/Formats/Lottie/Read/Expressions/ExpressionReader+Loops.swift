import WhorlSignal
import WhorlSupport

extension ExpressionReader {
  /// In frames. `continue` goes on at the speed over this long.
  private static let speedSpan: Double = 0.001

  /// `loopOut(kind, count)` repeats that many of the last steps after the last key, and `loopIn` the first before the
  /// first. Without a count, they repeat all the steps.
  func loop(_ name: String, with arguments: [Meaning]) -> [Signal]? {
    var kind = "cycle"
    var count = 0.0
    if case .text(let text) = arguments.first { kind = text.lowercased() }
    if case .numbers(let numbers) = arguments.last { count = numbers[0].value(at: 0) }

    let isOut = name == "loopOut" || name == "loop_out"
    guard isOut || name == "loopIn" || name == "loop_in", !value.isEmpty else { return nil }
    guard let keyed else { return value }

    let frames = keyed.keys.frames
    let steps = count >= 1 && count < Double(frames.count) ? Int(count) : frames.count - 1
    let edge = isOut ? frames[frames.count - 1] : frames[0]
    let otherEnd = isOut ? frames[frames.count - 1 - steps] : frames[steps]
    let shown = reader.clock.frame.range
    let furthest = isOut ? shown.upperBound : shown.lowerBound
    guard abs(edge - otherEnd) > Signal.instant, isOut ? furthest > edge : furthest < edge else { return value }

    if kind == "continue" { return continued(keyed, beyond: edge, isOut: isOut) }
    let laps = ((furthest - edge) / (edge - otherEnd)).rounded(.up)
    guard reader.log.grants(Int(min(laps, Double(Int32.max))), .pieces, for: property) else { return nil }

    let cycle = Cycle(edge: edge, otherEnd: otherEnd, laps: Int(laps), reverses: kind == "pingpong")
    let folded = reader.on(reader.clock.showing(reader.play(cycle.frames(within: shown), for: property)))
    let lap = kind == "offset" ? reader.play(cycle.lapNumbers, for: property) : 0
    return keyed.courses.map { course in
      folded.play(course, for: property) + lap.scaled(by: course.value(at: edge) - course.value(at: otherEnd))
    }
  }

  private func continued(_ keyed: KeyedValue, beyond edge: Double, isOut: Bool) -> [Signal] {
    let beyond = reader.clock.frame.scaled(by: isOut ? 1 : -1, plus: isOut ? -edge : edge).clamped(to: 0)
    let inside = edge + (isOut ? -Self.speedSpan : Self.speedSpan)
    return zip(value, keyed.courses).map { own, course in
      own + beyond.scaled(by: (course.value(at: edge) - course.value(at: inside)) / Self.speedSpan)
    }
  }
}

/// The frames between two keys, which repeat beyond the one at the `edge`.
private struct Cycle {
  let edge: Double
  let otherEnd: Double
  let laps: Int
  let reverses: Bool

  /// The laps in the order of time. Lap 1 is next to the edge.
  private var spans: [(lap: Int, frames: Range<Double>)] {
    let spans = (1..<laps + 1).map { lap in
      let near = edge + Double(lap - 1) * (edge - otherEnd)
      let far = edge + Double(lap) * (edge - otherEnd)
      return (lap: lap, frames: min(near, far)..<max(near, far))
    }
    return edge > otherEnd ? spans : spans.reversed()
  }

  /// The frame of the keys that each frame shows. `shown` holds all the frames that matter.
  func frames(within shown: ClosedRange<Double>) -> Course {
    let first = min(edge, otherEnd)
    let last = max(edge, otherEnd)
    var runs = spans.map { lap, frames in
      let isBackwards = reverses && !lap.isMultiple(of: 2)
      return (frames: frames, from: isBackwards ? last : first, to: isBackwards ? first : last)
    }

    let own = edge > otherEnd ? min(shown.lowerBound, first)..<edge : edge..<max(shown.upperBound, last)
    runs.insert((own, own.lowerBound, own.upperBound), at: edge > otherEnd ? 0 : runs.count)

    var course = Course(runs[0].from)
    for run in runs where !run.frames.isEmpty { course.move(from: run.from, to: run.to, over: run.frames) }
    course.hold(runs[runs.count - 1].to, from: runs[runs.count - 1].frames.upperBound)
    return course
  }

  /// The lap at each frame, which is 0 among the keys.
  var lapNumbers: Course {
    var course = Course(edge > otherEnd ? 0 : Double(laps))
    for span in spans { course.hold(Double(span.lap), from: span.frames.lowerBound) }
    if edge < otherEnd { course.hold(0, from: edge) }
    return course
  }
}
