import WhorlGeometry
import WhorlKeying
import WhorlSupport

extension TextBuffer {
  /// Path data in relative commands. `isBlendable` keeps every segment a `c`, since only like commands can blend.
  mutating func add(svgPath rounded: RoundedPath, isBlendable: Bool = false) {
    guard !rounded.path.isEmpty else { return add(literal: "m0 0") }
    var writer = PathDataWriter(decimals: rounded.decimals, isBlendable: isBlendable)
    for contour in rounded.path.contours {
      writer.add(contour, to: &self)
    }
  }
}

/// Writes each segment with its shortest command, and leaves out every separator that the grammar can do without.
private struct PathDataWriter {
  /// Points this close are the same but for rounding errors.
  private static let roundingError: Double = 1e-9

  private let decimals: Int
  private let isBlendable: Bool
  private var here: Point = .zero
  /// Where the shorthand `s` would put the next segment's first handle.
  private var mirroredHandle: Point = .zero
  private var lastCommand: Unicode.Scalar?
  private var lastNumberHadPoint: Bool = false

  init(decimals: Int, isBlendable: Bool) {
    self.decimals = decimals
    self.isBlendable = isBlendable
  }

  mutating func add(_ contour: Contour, to text: inout TextBuffer) {
    add("m", [contour.start.x - here.x, contour.start.y - here.y], to: &text)
    here = contour.start
    mirroredHandle = here

    let points = contour.points
    for index in stride(from: 1, to: points.count, by: 3) {
      addSegment(first: points[index], second: points[index + 1], end: points[index + 2], to: &text)
    }
    if contour.isClosed {
      add("z", [], to: &text)
      here = contour.start
    }
  }

  /// `first` and `second` are the cubic's handles.
  private mutating func addSegment(first: Point, second: Point, end: Point, to text: inout TextBuffer) {
    let toFirst = first - here
    let toSecond = second - here
    let step = end - here

    if !isBlendable && first == here && second == end {
      addLine(by: step, to: &text)
    } else if !isBlendable && (first - mirroredHandle).length < PathDataWriter.roundingError {
      add("s", [toSecond.x, toSecond.y, step.x, step.y], to: &text)
    } else {
      add("c", [toFirst.x, toFirst.y, toSecond.x, toSecond.y, step.x, step.y], to: &text)
    }
    here = end
    mirroredHandle = end * 2 - second
  }

  private mutating func addLine(by step: Point, to text: inout TextBuffer) {
    if step.y == 0 {
      add("h", [step.x], to: &text)
    } else if step.x == 0 {
      add("v", [step.y], to: &text)
    } else {
      add("l", [step.x, step.y], to: &text)
    }
  }

  private mutating func add(_ command: Unicode.Scalar, _ numbers: [Double], to text: inout TextBuffer) {
    // A command carries on by itself, except that pairs after a move are lines.
    var followsNumber = command == lastCommand && command != "m" && command != "z"
    if !followsNumber { text.add(byte: UInt8(ascii: command)) }
    lastCommand = command

    for number in numbers {
      // A minus sign ends the number before it, and so does a second decimal point.
      let value = number.rounded(decimals: decimals)
      let startsWithPoint = value > 0 && value < 1
      let separatesItself = value < 0 || (startsWithPoint && lastNumberHadPoint)
      if followsNumber && !separatesItself { text.add(literal: " ") }

      text.add(svg: value, decimals: decimals)
      followsNumber = true
      lastNumberHadPoint = value != value.rounded()
    }
  }
}
