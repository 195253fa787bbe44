import Foundation

extension SMIL {
  /// An ellipse as SVG strokes it: clockwise from three o'clock.
  struct Ellipse {
    var center = Point(x: 0, y: 0)
    var radii: Point

    /// A quarter of the unit circle. With this many chords, a length is right to six parts in a million.
    private static let quarter = (0...128).map { step in
      Point(x: cos(Double(step) * .pi / 256), y: sin(Double(step) * .pi / 256))
    }

    /// Eight points around the ellipse, `margin` outside it.
    func landmarks(margin: Double) -> [Point] {
      (0..<8).map { step in
        let angle = Double(step) * .pi / 4
        return Point(x: center.x + (radii.x + margin) * cos(angle), y: center.y + (radii.y + margin) * sin(angle))
      }
    }

    /// The ellipse's length, and a function that gives the point at a distance along it.
    func measured() -> (length: Double, point: (Double) -> Point) {
      let corners = Self.quarter.map { Point(x: $0.x * radii.x, y: $0.y * radii.y) }
      var distances = [0.0]
      var quarterLength = 0.0
      while distances.count < corners.count {
        quarterLength += corners[distances.count].distance(to: corners[distances.count - 1])
        distances.append(quarterLength)
      }

      func point(at distance: Double) -> Point {
        guard quarterLength > 0 else { return center }
        // The other three quarters are mirror images of the first.
        let quadrant = min(Int(distance / quarterLength), 3)
        let within = distance - Double(quadrant) * quarterLength
        let wanted = quadrant.isMultiple(of: 2) ? within : quarterLength - within

        let end = max(distances.firstIndex { $0 >= wanted } ?? distances.count - 1, 1)
        let fraction = (wanted - distances[end - 1]) / (distances[end] - distances[end - 1])
        let found = corners[end - 1].moved(towards: corners[end], by: fraction)
        return Point(
          x: center.x + found.x * [1, -1, -1, 1][quadrant], y: center.y + found.y * [1, 1, -1, -1][quadrant])
      }
      return (4 * quarterLength, point)
    }
  }

  /// The stretches of an outline that `stroke-dasharray` and `stroke-dashoffset` leave to be stroked.
  static func dashes(_ array: [Double], offset: Double, along length: Double) -> [ClosedRange<Double>] {
    let pattern = array.count.isMultiple(of: 2) ? array : array + array
    let period = pattern.reduce(0, +)
    guard period > 0 else { return [0...length] }

    var stretches: [ClosedRange<Double>] = []
    var position = (offset / period).rounded(.down) * period - offset
    var index = 0
    while position < length {
      let end = position + pattern[index % pattern.count]
      if index.isMultiple(of: 2) && end > 0 { stretches.append(max(position, 0)...min(end, length)) }
      position = end
      index += 1
    }
    return stretches
  }

  /// The ends and the middle of a cubic Bézier curve.
  static func landmarks(ofCubic points: [Point]) -> [Point] {
    let ends = points[0].moved(towards: points[3], by: 0.5)
    let handles = points[1].moved(towards: points[2], by: 0.5)
    return [points[0], ends.moved(towards: handles, by: 0.75), points[3]]
  }

  /// The ends and the middle of each segment in path data, except for the line that closes a contour.
  static func landmarks(ofPath data: String) throws -> [Point] {
    var landmarks: [Point] = []
    var start = Point(x: 0, y: 0)
    var current = start
    var lastHandle = start

    for (letter, numbers) in try commands(in: data) {
      let origin = letter.isLowercase ? current : Point(x: 0, y: 0)
      let points = stride(from: 0, to: numbers.count - 1, by: 2).map {
        Point(x: origin.x + numbers[$0], y: origin.y + numbers[$0 + 1])
      }
      func line(to end: Point) -> [Point] { [current, current, end, end] }

      var cubic: [Point] = []
      switch letter.lowercased() {
      case "m": start = points[0]
      case "l": cubic = line(to: points[0])
      case "h": cubic = line(to: Point(x: origin.x + numbers[0], y: current.y))
      case "v": cubic = line(to: Point(x: current.x, y: origin.y + numbers[0]))
      case "c": cubic = [current] + points
      case "s": cubic = [current, lastHandle.moved(towards: current, by: 2)] + points
      default: break
      }

      // A move and a close both leave the pen at the contour's start.
      current = cubic.last ?? start
      lastHandle = cubic.isEmpty ? current : cubic[2]
      if !cubic.isEmpty { landmarks += Self.landmarks(ofCubic: cubic) }
    }
    return landmarks
  }

  /// Path data as commands with one set of arguments each.
  private static func commands(in data: String) throws -> [(letter: Character, numbers: [Double])] {
    let argumentCounts = ["m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "z": 0]
    var commands: [(letter: Character, numbers: [Double])] = []
    var rest = data[...]

    while var letter = rest.popFirst() {
      let arguments = rest.prefix { !$0.isLetter }
      rest = rest.dropFirst(arguments.count)
      guard let count = argumentCounts[letter.lowercased()] else { throw Unplayable(reason: "the command \(letter)") }

      var numbers = try numbers(in: arguments)[...]
      repeat {
        commands.append((letter, Array(numbers.prefix(count))))
        numbers = numbers.dropFirst(max(count, 1))
        // Further pairs after a move are lines.
        letter = ["m": "l", "M": "L"][letter] ?? letter
      } while !numbers.isEmpty
    }
    return commands
  }
}
