/// One command of SVG path data, with its numbers as they are written.
package enum PathCommand {
  /// The numbers of an elliptical arc.
  package struct Arc {
    package let radii: Point
    /// The turn of the ellipse's x axis, in degrees.
    package let tilt: Double
    package let isLarge: Bool
    package let isClockwise: Bool
    package let end: Point
  }

  case move(to: Point)
  case line(to: Point)
  case horizontalLine(to: Double)
  case verticalLine(to: Double)
  /// Without a first handle, the curve mirrors the last handle of the cubic before it.
  case cubic(firstHandle: Point?, secondHandle: Point, end: Point)
  /// Without a handle, the curve mirrors the handle of the quadratic before it.
  case quadratic(handle: Point?, end: Point)
  case arc(Arc)
  case close
}

/// The grammar of SVG's `d` attribute. Drawing a path and validating one both read it through this type.
package struct PathCommandReader {
  package enum Purpose {
    /// Forgives stray commas and numbers such as `1.`, and refuses coordinates that are too large to draw.
    case drawing
    /// Accepts only what browsers accept.
    case validating
  }

  /// What is wrong at the reader's `offset`.
  package struct Fault: Error {
    let message: String
  }

  /// Far beyond any real drawing, and small enough that products of coordinates stay finite.
  private static let largestCoordinate: Double = 1e9

  private var scanner: NumberScanner
  private let purpose: Purpose
  /// The letter of the last command, in lower case. A command whose letter is left out repeats the one before it.
  package private(set) var letter: Unicode.Scalar?
  /// Whether the last command's points count from the end of the command before it.
  package private(set) var isRelative: Bool = false

  package init(_ scanner: NumberScanner, for purpose: Purpose) {
    self.scanner = scanner
    self.purpose = purpose
  }

  /// The index of the next byte to read.
  package var offset: Int { scanner.offset }

  /// The next command, or nil at the end of the data.
  package mutating func next() throws(Fault) -> PathCommand? {
    guard let byte = peek() else { return nil }
    try readLetter(byte)

    switch letter {
    case "m": return .move(to: try point())
    case "l": return .line(to: try point())
    case "h": return .horizontalLine(to: try number())
    case "v": return .verticalLine(to: try number())
    case "c": return try .cubic(firstHandle: point(), secondHandle: point(), end: point())
    case "s": return try .cubic(firstHandle: nil, secondHandle: point(), end: point())
    case "q": return try .quadratic(handle: point(), end: point())
    case "t": return try .quadratic(handle: nil, end: point())
    case "a": return try .arc(.init(radii: point(), tilt: number(), isLarge: flag(), isClockwise: flag(), end: point()))
    default: return .close
    }
  }

  private mutating func readLetter(_ byte: UInt8) throws(Fault) {
    let lowercase = Unicode.Scalar(byte.asciiLowercased)
    guard ("a"..."z").contains(lowercase) else {
      guard letter != nil && letter != "z" else { throw Fault(message: "expected a path command") }
      // Further pairs after a move are lines.
      if letter == "m" { letter = "l" }
      return
    }

    guard letter != nil || lowercase == "m" else { throw Fault(message: "path data must start with M") }
    switch lowercase {
    case "m", "l", "h", "v", "c", "s", "q", "t", "a", "z": letter = lowercase
    default: throw Fault(message: "'\(Unicode.Scalar(byte))' is not a path command")
    }
    isRelative = byte == byte.asciiLowercased
    scanner.offset += 1
    scanner.skipSpace()
  }

  private mutating func point() throws(Fault) -> Point {
    try Point(number(), number())
  }

  private mutating func number() throws(Fault) -> Double {
    let value = purpose == .drawing ? scanner.number() : scanner.strictNumber()
    guard let value else { throw Fault(message: "expected a number") }
    if purpose == .drawing && abs(value) > Self.largestCoordinate {
      throw Fault(message: "a coordinate is beyond 1,000,000,000")
    }
    scanner.skipSeparator()
    return value
  }

  /// An arc's flag is a single digit, which the next number may follow without a separator.
  private mutating func flag() throws(Fault) -> Bool {
    let isSet = peek() == UInt8(ascii: "1")
    guard scanner.take(isSet ? "1" : "0") else { throw Fault(message: "expected an arc flag, 0 or 1") }
    scanner.skipSeparator()
    return isSet
  }

  private mutating func peek() -> UInt8? {
    purpose == .drawing ? scanner.peekPastSeparators() : scanner.next
  }
}

extension UInt8 {
  /// The lower-case form of an ASCII letter. Any other byte stays as it is.
  package var asciiLowercased: UInt8 {
    let isUppercase = self >= UInt8(ascii: "A") && self <= UInt8(ascii: "Z")
    return isUppercase ? self - UInt8(ascii: "A") + UInt8(ascii: "a") : self
  }
}
