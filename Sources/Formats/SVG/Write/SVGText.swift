import WhorlComposition
import WhorlGeometry
import WhorlKeying
import WhorlSupport

extension TextBuffer {
  /// Numbers with spaces between them.
  mutating func add(svg numbers: some Sequence<Double>, decimals: Int) {
    var isFirst: Bool = true
    for number in numbers {
      if !isFirst { add(byte: 0x20) }
      add(number, decimals: decimals, leadingZero: false)
      isFirst = false
    }
  }

  /// A clock value needs its leading digit.
  mutating func add(clock seconds: Double, decimals: Int = 6) {
    add(seconds, decimals: decimals)
    add(byte: 0x73)
  }

  mutating func add(url id: String) {
    add(literal: "url(#")
    add(id)
    add(byte: 0x29)
  }

  /// `#rgb` or `#rrggbb`, from the first three channels.
  mutating func add(svgColor channels: ArraySlice<Double>) {
    let levels: SIMD3<Int> = SIMD3(
      (SIMD3(channels[channels.startIndex], channels[channels.startIndex + 1], channels[channels.startIndex + 2]) * 255),
      rounding: .toNearestOrAwayFromZero)
    let isShort: Bool = all(levels % 17 .== 0)
    func digit(_ value: Int) -> UInt8 { UInt8(value < 10 ? 0x30 + value : 0x57 + value) }
    add(byte: 0x23)
    for index in 0..<3 {
      add(byte: digit(levels[index] >> 4))
      if !isShort { add(byte: digit(levels[index] & 15)) }
    }
  }

  /// Path data in relative commands. `isUniform` keeps every segment a `c`, since only like commands can blend.
  mutating func add(svgPath rounded: RoundedPath, isUniform: Bool = false) {
    var writer: PathWriter = PathWriter(decimals: rounded.decimals)
    var here: Point = .zero
    for contour in rounded.path.contours {
      writer.add("m", [contour.start.x - here.x, contour.start.y - here.y], to: &self)
      here = contour.start
      var mirrored: Point = here
      for index in stride(from: 1, to: contour.points.count, by: 3) {
        let (first, second, end): (Point, Point, Point) = (
          contour.points[index], contour.points[index + 1], contour.points[index + 2]
        )
        let (a, b, step): (Point, Point, Point) = (first - here, second - here, end - here)
        if isUniform || first != here || second != end {
          if !isUniform && (first - mirrored).length < 1e-9 {
            writer.add("s", [b.x, b.y, step.x, step.y], to: &self)
          } else {
            writer.add("c", [a.x, a.y, b.x, b.y, step.x, step.y], to: &self)
          }
        } else if step.y == 0 || step.x == 0 {
          writer.add(step.y == 0 ? "h" : "v", [step.y == 0 ? step.x : step.y], to: &self)
        } else {
          writer.add("l", [step.x, step.y], to: &self)
        }
        (here, mirrored) = (end, end * 2 - second)
      }
      guard contour.isClosed else { continue }
      writer.add("z", [], to: &self)
      here = contour.start
    }
    if rounded.path.isEmpty { add("m0 0") }
  }
}

private struct PathWriter {
  let decimals: Int
  var command: Unicode.Scalar = " "
  var lastHadPoint: Bool = false

  mutating func add(_ next: Unicode.Scalar, _ numbers: [Double], to text: inout TextBuffer) {
    // A command carries on by itself, except that pairs after a move are lines.
    var followsNumber: Bool = next == command && next != "m" && next != "z"
    if !followsNumber { text.add(byte: UInt8(next.value)) }
    command = next
    for number in numbers {
      let value: Double = number.rounded(decimals: decimals)
      let startsWithPoint: Bool = value > 0 && value < 1
      if followsNumber && value >= 0 && !(startsWithPoint && lastHadPoint) { text.add(byte: 0x20) }
      text.add(value, decimals: decimals, leadingZero: false)
      (followsNumber, lastHadPoint) = (true, value != value.rounded())
    }
  }
}

extension Element {
  func add(_ name: StaticString, _ number: Double, decimals: Int) {
    add(name) { $0.add(number, decimals: decimals, leadingZero: false) }
  }
}

extension String {
  static func built(by build: (inout TextBuffer) -> Void) -> String {
    var text: TextBuffer = TextBuffer()
    build(&text)
    return text.string
  }
}
