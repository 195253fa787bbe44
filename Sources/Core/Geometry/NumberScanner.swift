/// A cursor over UTF-8 text that reads numbers as SVG and CSS write them in lists: `1.5.5-2e3` is three numbers.
package struct NumberScanner {
  /// A decimal of at most this many digits is a whole number divided by a power of ten, and a `Double` holds both
  /// exactly. So one division gives the correctly rounded value.
  private static let exactDigitCount: Int = 15

  package let bytes: ArraySlice<UInt8>
  /// The index in `bytes` of the next byte to read. For a scanner made from a string, indices start at 0.
  package var offset: Int

  package init(_ bytes: ArraySlice<UInt8>) {
    self.bytes = bytes
    offset = bytes.startIndex
  }

  package init(_ text: String) {
    self.init(Array(text.utf8)[...])
  }

  package var isAtEnd: Bool { offset >= bytes.endIndex }

  /// The next byte, which is not taken.
  package var next: UInt8? { isAtEnd ? nil : bytes[offset] }

  /// Takes `character` if it comes next.
  package mutating func take(_ character: Unicode.Scalar) -> Bool {
    guard let next, UInt32(next) == character.value else { return false }
    offset += 1
    return true
  }

  // MARK: Separators

  package mutating func skipSpace() {
    while let next, next <= UInt8(ascii: " ") { offset += 1 }
  }

  /// Skips what may stand between two numbers: white space with at most one comma in it.
  package mutating func skipSeparator() {
    skipSpace()
    if take(",") { skipSpace() }
  }

  /// Skips white space and any number of commas, and returns the next byte without taking it.
  package mutating func peekPastSeparators() -> UInt8? {
    repeat { skipSpace() } while take(",")
    return next
  }

  // MARK: Numbers

  /// Reads the next finite number leniently: white space and commas may come before it, and it may end in a point, as
  /// SVG 1.1 allows. If there is no number, only the separators are taken.
  package mutating func number() -> Double? {
    guard peekPastSeparators() != nil else { return nil }
    return number(mayEndInPoint: true)
  }

  /// Reads a finite number as browsers do: it starts right here, and a point has a digit after it. If there is no such
  /// number, nothing is taken.
  package mutating func strictNumber() -> Double? {
    number(mayEndInPoint: false)
  }

  private mutating func number(mayEndInPoint: Bool) -> Double? {
    let start = offset
    let sign = takeSign()
    var digits = Digits()
    takeDigits(into: &digits)

    var divisor = 1.0
    if take(".") {
      divisor = takeDigits(into: &digits)
      if divisor == 1 && !mayEndInPoint { offset -= 1 }
    }

    if digits.count > 0 {
      // A number takes 120 instructions this way and 1,050 through a string, and an export validates hundreds.
      if !takeExponent() && digits.count <= Self.exactDigitCount { return sign * digits.value / divisor }
      if let value = Double(String(decoding: bytes[start..<offset], as: UTF8.self)), value.isFinite { return value }
    }
    offset = start
    return nil
  }

  /// The digits of a number so far, read as a whole number.
  private struct Digits {
    var value: Double = 0.0
    var count: Int = 0
  }

  /// Returns ten to the power of the number of digits taken.
  @discardableResult
  private mutating func takeDigits(into digits: inout Digits) -> Double {
    var power = 1.0
    while let next, next >= UInt8(ascii: "0"), next <= UInt8(ascii: "9") {
      digits.value = digits.value * 10 + Double(next - UInt8(ascii: "0"))
      digits.count += 1
      power *= 10
      offset += 1
    }
    return power
  }

  @discardableResult
  private mutating func takeSign() -> Double {
    if take("+") { return 1 }
    return take("-") ? -1 : 1
  }

  /// An `e` without digits is not taken, since it may start a unit such as `em`.
  private mutating func takeExponent() -> Bool {
    let start = offset
    guard take("e") || take("E") else { return false }

    var digits = Digits()
    takeSign()
    takeDigits(into: &digits)
    if digits.count == 0 { offset = start }
    return digits.count > 0
  }
}
