import Foundation

/// Plays an exported SVG as the SVG 1.1 and SMIL specifications say, and yields numbers instead of pixels.
///
/// Only `ExactPicture.swift` and the tests import anything of Whorl's. The XML reading, the matrices and the Bézier
/// solving here are separate on purpose, so that a mistake in the sources cannot hide itself.
enum SMIL {
  /// The file is malformed, or uses something that this player lacks and so must not silently ignore.
  struct Unplayable: Error {
    let reason: String
  }

  struct Point {
    var x: Double
    var y: Double

    func distance(to other: Point) -> Double { hypot(x - other.x, y - other.y) }

    func moved(towards other: Point, by fraction: Double) -> Point {
      Point(x: x + (other.x - x) * fraction, y: y + (other.y - y) * fraction)
    }
  }

  /// SVG's `matrix(a b c d e f)`.
  struct Matrix {
    var a = 1.0
    var b = 0.0
    var c = 0.0
    var d = 1.0
    var e = 0.0
    var f = 0.0

    func apply(to point: Point) -> Point {
      Point(x: a * point.x + c * point.y + e, y: b * point.x + d * point.y + f)
    }

    /// The matrix that applies `inner` first.
    static func * (outer: Matrix, inner: Matrix) -> Matrix {
      Matrix(
        a: outer.a * inner.a + outer.c * inner.b, b: outer.b * inner.a + outer.d * inner.b,
        c: outer.a * inner.c + outer.c * inner.d, d: outer.b * inner.c + outer.d * inner.d,
        e: outer.a * inner.e + outer.c * inner.f + outer.e, f: outer.b * inner.e + outer.d * inner.f + outer.f)
    }
  }

  /// The numbers in a list or in path data, where a sign or a second point starts the next number.
  static func numbers(in text: some StringProtocol) throws -> [Double] {
    var words = [""]
    for character in text {
      let word = words[words.count - 1]
      let isSign = character == "-" && !word.hasSuffix("e")
      let isSecondPoint = character == "." && word.contains(".")
      let isSeparator = character.isWhitespace || character == ","
      if isSign || isSecondPoint || isSeparator { words.append("") }
      if !isSeparator { words[words.count - 1].append(character) }
    }
    return try words.filter { !$0.isEmpty }.map { word in
      guard let number = Double(word) else { throw Unplayable(reason: "'\(word)' is not a number") }
      return number
    }
  }
}

extension SMIL.Matrix {
  /// One item of a transform list, such as `rotate(90)`.
  init(function: some StringProtocol, arguments: [Double]) throws {
    switch (String(function), arguments.count) {
    case ("translate", 1): self.init(e: arguments[0])
    case ("translate", 2): self.init(e: arguments[0], f: arguments[1])
    case ("scale", 1): self.init(a: arguments[0], d: arguments[0])
    case ("scale", 2): self.init(a: arguments[0], d: arguments[1])
    case ("rotate", 1):
      let angle = arguments[0] * .pi / 180
      self.init(a: cos(angle), b: sin(angle), c: -sin(angle), d: cos(angle))
    case ("rotate", 3):
      let turn = try Self(function: "rotate", arguments: [arguments[0]])
      self = Self(e: arguments[1], f: arguments[2]) * turn * Self(e: -arguments[1], f: -arguments[2])
    case ("matrix", 6):
      self.init(a: arguments[0], b: arguments[1], c: arguments[2], d: arguments[3], e: arguments[4], f: arguments[5])
    default: throw SMIL.Unplayable(reason: "the transform \(function) of \(arguments)")
    }
  }

  /// The value of a `transform` attribute.
  init(list: String) throws {
    self.init()
    for item in list.split(separator: ")") {
      let parts = item.split(separator: "(")
      let function = parts[0].trimmingCharacters(in: [" ", ","])
      self = try self * Self(function: function, arguments: SMIL.numbers(in: parts[parts.count - 1]))
    }
  }
}
