import WhorlSupport

extension Checker {
  /// One value of a property: a still value, or that of a keyframe.
  struct PropertyValue {
    let json: JSONView
    /// The first four numbers. Those that the value lacks are zero.
    var numbers: SIMD4<Double> = SIMD4<Double>.zero
    /// How many numbers the value has, or how many vertices if it is a path.
    var count: Int = 0

    /// The largest difference between corresponding numbers of two values.
    func distance(to other: PropertyValue) -> Double {
      // A path's numbers, and a gradient's, are read from the file again.
      guard json.kind != .object && count == other.count && count <= numbers.scalarCount else {
        return Self.distance(json, other.json)
      }
      return max((numbers - other.numbers).max(), (other.numbers - numbers).max())
    }

    private static func distance(_ one: JSONView, _ other: JSONView) -> Double {
      if let first = one.number, let second = other.number { return abs(first - second) }
      return zip(one.children, other.children).reduce(0) { max($0, distance($1.0, $1.1)) }
    }
  }

  /// A summary of all the values that a property takes.
  struct ValueSummary {
    /// No channel from 0 to 1 is this far out by mistake.
    private static let leastByte: Double = 2

    /// The extremes at keyframes and at whole frames.
    private(set) var lowest: Double = .infinity
    private(set) var highest: Double = -Double.infinity
    /// The lowest that an overshoot reaches at any time.
    private(set) var lowestBetweenFrames: Double = .infinity
    /// The highest number that is written in the file.
    private var highestWritten: Double = -Double.infinity
    /// Whether the two numbers of a pair ever differ in magnitude by more than a hundredth.
    private(set) var isUneven: Bool = false
    /// Whether an opacity is ever neither 0 nor full.
    var isPartial: Bool = false
    private(set) var fewestNumbers: Int = .max

    /// Whether a colour is written from 0 to 255.
    var looksLikeBytes: Bool { highestWritten >= Self.leastByte }

    /// Adds an overshoot. The two ranges are of progress, where 0 stands for `start` and 1 for `start + travel`.
    mutating func include(
      from start: Double, by travel: Double, atFrames: ClosedRange<Double>, betweenFrames: ClosedRange<Double>
    ) {
      include(start + travel * atFrames.lowerBound)
      include(start + travel * atFrames.upperBound)
      let lowestProgress = travel > 0 ? betweenFrames.lowerBound : betweenFrames.upperBound
      lowestBetweenFrames = min(lowestBetweenFrames, start + travel * lowestProgress)
    }

    private mutating func include(_ number: Double) {
      lowest = min(lowest, number)
      highest = max(highest, number)
    }

    mutating func include(_ value: PropertyValue, dimensions: Int) {
      for index in 0..<dimensions {
        include(value.numbers[index])
        highestWritten = max(highestWritten, value.numbers[index])
      }
      fewestNumbers = min(fewestNumbers, value.count)

      let x = abs(value.numbers.x)
      let y = abs(value.numbers.y)
      if abs(x - y) > max(x, y) / 100 { isUneven = true }
      if x > 0 && x < 100 { isPartial = true }
    }
  }
}
