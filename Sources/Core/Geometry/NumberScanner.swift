/// Reads numbers as SVG and CSS write them in lists: `1.5.5-2e3` is three numbers.
package struct NumberScanner {
  package let bytes: [UInt8]
  package var offset: Int = 0

  package init(_ text: String) {
    var text: String = text
    bytes = text.withUTF8(Array.init)
  }

  /// Skips white space and commas, and returns the next byte without taking it.
  package mutating func peekPastSeparators() -> UInt8? {
    while offset < bytes.count && (bytes[offset] <= 0x20 || bytes[offset] == UInt8(ascii: ",")) { offset += 1 }
    return offset < bytes.count ? bytes[offset] : nil
  }

  /// Takes `character` if it comes next.
  package mutating func take(_ character: Unicode.Scalar) -> Bool {
    guard offset < bytes.count && UInt32(bytes[offset]) == character.value else { return false }
    offset += 1
    return true
  }

  /// The next finite number. If there is none, only separators are taken.
  package mutating func number() -> Double? {
    guard peekPastSeparators() != nil else { return nil }
    let start: Int = offset
    _ = take("-") || take("+")
    let whole: Bool = takeDigits()
    let fraction: Bool = take(".") && takeDigits()
    let mantissaEnd: Int = offset
    if take("e") || take("E") {
      _ = take("-") || take("+")
      if !takeDigits() { offset = mantissaEnd }
    }
    guard whole || fraction, let value: Double = Double(String(decoding: bytes[start..<offset], as: UTF8.self)),
      value.isFinite
    else {
      offset = start
      return nil
    }
    return value
  }

  private mutating func takeDigits() -> Bool {
    let start: Int = offset
    while offset < bytes.count && bytes[offset] &- 0x30 < 10 { offset += 1 }
    return offset > start
  }
}
