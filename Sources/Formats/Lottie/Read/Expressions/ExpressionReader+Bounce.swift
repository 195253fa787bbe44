import WhorlSignal
import WhorlSupport

// The usual bounce finds the last key, the time since then and the velocity just before it, by a few branches that
// differ from copy to copy. It ends in one formula of those, which adds a damped sine to the value. So the two variables
// are found by what is assigned to them, and are given their meaning directly.
extension ExpressionReader {
  /// The velocity is taken this many frames before the key, over this many seconds.
  private static let leadFrames: Double = 0.1
  private static let velocitySpan: Double = 0.001

  mutating func bounce(in tokens: [Token]) -> Meaning? {
    guard !value.isEmpty, tokens.contains("nearestKey"), tokens.contains("exp"),
      let velocityName = tokens.name(assignedAt: ["velocityAtTime", "("]),
      let elapsedName = tokens.name(assignedAt: ["time", "-", "key"]) ?? tokens.name(assignedAt: ["time", ",", "key"]),
      let result = tokens.firstRange(of: ["sum", "(", "value", ","]) ?? tokens.firstRange(of: ["value", "+"])
    else { return nil }
    guard let keyed else { return .numbers(value) }

    // The amplitude, the frequency and the decay are numbers, or links to sliders.
    for index in tokens.indices.dropLast() where tokens[index + 1] == "=" && index < result.lowerBound {
      var parser = FormulaParser(tokens[(index + 2)...])
      guard let name = tokens[index].name, variables[name] == nil else { continue }
      variables[name] = parser.formula().flatMap(meaning)
    }

    let elapsed = reader.play(secondsSinceKey(of: keyed), for: property)
    var isBouncing = Signal(1)
    if let limit = tokens.firstRange(of: [.word(elapsedName), "<"]),
      case .number(let seconds) = tokens[limit.upperBound...].first
    {
      isBouncing = elapsed.exceeds(seconds).complement
    }
    let velocities = keyed.courses.map { reader.play(velocityBeforeKey(of: $0, at: keyed.keys.frames), for: property) }
    variables[elapsedName] = .numbers([elapsed])
    variables[velocityName] = .numbers(velocities.map { $0 * isBouncing })

    var parser = FormulaParser(tokens[result.lowerBound...])
    return parser.formula().flatMap(meaning)
  }

  private func secondsSinceKey(of keyed: KeyedValue) -> Course {
    let frames = keyed.keys.frames + [max(keyed.keys.lastFrame, reader.clock.frame.range.upperBound)]
    var course = Course(0)
    var seconds = 0.0
    for (start, end) in zip(frames, frames.dropFirst()) where start < end {
      seconds = (end - start) / reader.file.frameRate
      course.move(from: 0, to: seconds, over: start..<end)
    }
    course.hold(seconds, from: frames[frames.count - 1])
    return course
  }

  private func velocityBeforeKey(of value: Course, at frames: [Double]) -> Course {
    var course = Course(0)
    for frame in frames {
      let later = frame - Self.leadFrames
      let earlier = later - Self.velocitySpan * reader.file.frameRate
      course.hold((value.value(at: later) - value.value(at: earlier)) / Self.velocitySpan, from: frame)
    }
    return course
  }
}

extension [Token] {
  /// The variable whose assignment holds these tokens.
  fileprivate func name(assignedAt pattern: [Token]) -> String? {
    guard let place = firstRange(of: pattern), let equals = self[..<place.lowerBound].lastIndex(of: "=") else {
      return nil
    }
    return self[..<equals].last?.name
  }
}
