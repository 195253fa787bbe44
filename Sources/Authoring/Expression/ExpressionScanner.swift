import WhorlGeometry
import WhorlSupport

/// A position in the text of an expression or an animation, which moves on as symbols, names and numbers are taken.
package struct ExpressionScanner {
  private let bytes: ArraySlice<UInt8>
  /// How many bytes at the start are ASCII. Among those, a column is found without counting.
  private let asciiCount: Int
  /// Reads the numbers, from the same bytes.
  private var numberScanner: NumberScanner

  /// How many bytes have been taken. Setting it goes back to an earlier position.
  package var offset: Int = 0

  package init(_ text: String) {
    numberScanner = NumberScanner(text)
    bytes = numberScanner.bytes
    asciiCount = bytes.firstIndex { !UTF8.isASCII($0) } ?? bytes.count
  }

  /// The position as a column of the text, on line 1.
  package var location: SourceLocation { location(at: offset) }

  /// The column, on line 1, of the byte at `offset`.
  func location(at offset: Int) -> SourceLocation {
    let continuations = bytes[min(asciiCount, offset)..<offset].count(where: UTF8.isContinuation)
    return SourceLocation(line: 1, column: offset - continuations + 1)
  }

  package var isAtEnd: Bool { offset == bytes.count }

  /// The byte at `distance` from the position, or zero past the end.
  package func peek(_ distance: Int = 0) -> UInt8 {
    offset + distance < bytes.count ? bytes[offset + distance] : 0
  }

  /// Whether a number without a sign starts here, such as `5` or `.5`.
  package var isAtNumber: Bool {
    peek() == UInt8(ascii: ".") ? peek(1).isDecimalDigit : peek().isDecimalDigit
  }

  /// Whether a call of a known function starts here, such as `max(`.
  package var isAtFunctionCall: Bool {
    var ahead = self
    return MathFunction(rawValue: ahead.take(while: \.continuesName)) != nil && ahead.take("(")
  }

  /// Whether `true` or `false` starts here.
  var isAtFlag: Bool {
    var ahead = self
    return Bool(ahead.take(while: \.continuesName)) != nil
  }

  /// Whether a `true` or a `false` that starts here is the start of a longer condition.
  package var isAtCondition: Bool {
    var ahead = self
    guard Bool(ahead.take(while: \.continuesName)) != nil else { return false }
    ahead.skipSpace()
    return "?&|".utf8.contains(ahead.peek())
  }

  /// Whether π starts here, as Swift spells it.
  package var isAtPi: Bool {
    var ahead = self
    return ahead.takePi()
  }

  /// Takes `.pi`, with or without a type such as `Double` before it.
  mutating func takePi() -> Bool {
    guard peek() == UInt8(ascii: ".") ? peek(1) == UInt8(ascii: "p") : peek().isLatinLetter else { return false }
    let start = offset
    let type = take(while: \.continuesName)
    if (type.isEmpty || MathFunction(rawValue: type) != nil) && take(".") && take(while: \.continuesName) == "pi" {
      return true
    }
    offset = start
    return false
  }

  package mutating func skipSpace() {
    while !isAtEnd && peek() <= UInt8(ascii: " ") { offset += 1 }
  }

  /// Skips space, and takes `symbol` if it comes next.
  package mutating func take(_ symbol: Unicode.Scalar) -> Bool {
    skipSpace()
    guard peek() == UInt8(ascii: symbol) else { return false }
    offset += 1
    return true
  }

  /// Skips space, and takes whichever of two symbols comes next.
  mutating func take(either first: Unicode.Scalar, or second: Unicode.Scalar) -> Unicode.Scalar? {
    if take(first) { return first }
    return take(second) ? second : nil
  }

  /// Skips space, and takes a symbol of two characters if it comes next.
  mutating func take(_ first: Unicode.Scalar, _ second: Unicode.Scalar) -> Bool {
    skipSpace()
    guard peek() == UInt8(ascii: first) && peek(1) == UInt8(ascii: second) else { return false }
    offset += 2
    return true
  }

  /// Takes the run of bytes that pass `test`, which may be empty.
  package mutating func take(while test: (UInt8) -> Bool) -> String {
    let start = offset
    while !isAtEnd && test(peek()) { offset += 1 }
    return String(decoding: bytes[start..<offset], as: UTF8.self)
  }

  /// Takes a finite number, whose digits may be grouped by underscores as in Swift. Takes nothing if there is none.
  mutating func takeNumber() -> Double? {
    let start = offset
    if peek() == UInt8(ascii: "0") && peek(1) == UInt8(ascii: "x") {
      if let number = UInt32(take(while: \.continuesName).dropFirst(2), radix: 16) { return Double(number) }
      offset = start
    }
    numberScanner.offset = start
    // `NumberScanner` reads lists, and would step over a comma.
    guard peek() != UInt8(ascii: ","), let number = numberScanner.number() else { return nil }
    offset = numberScanner.offset
    guard peek() == UInt8(ascii: "_") else { return number }

    while continuesGroupedNumber { offset += 1 }
    let digits = bytes[start..<offset].filter { $0 != UInt8(ascii: "_") }
    guard let grouped = Double(String(decoding: digits, as: UTF8.self)), grouped.isFinite else {
      offset = start
      return nil
    }
    return grouped
  }

  private var continuesGroupedNumber: Bool {
    switch Unicode.Scalar(peek()) {
    case "0"..."9", "_", ".", "e", "E": true
    case "+", "-": "eE".utf8.contains(peek(-1))
    default: false
    }
  }
}

extension UInt8 {
  package var isDecimalDigit: Bool { self >= UInt8(ascii: "0") && self <= UInt8(ascii: "9") }

  package var isLatinLetter: Bool {
    switch self {
    case UInt8(ascii: "a")...UInt8(ascii: "z"), UInt8(ascii: "A")...UInt8(ascii: "Z"): true
    default: false
    }
  }
}
