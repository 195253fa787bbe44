/// Reads the numbers, words and lists inside an attribute's value without allocating.
package struct ValueScanner {
  package let text: XMLText
  package var offset: Int = 0

  package init(_ text: XMLText) { self.text = text }

  /// The next byte, or zero at the end.
  package var next: UInt8 { text[offset] }
  package var isAtEnd: Bool { offset >= text.count }
  package var rest: XMLText { text.part(from: offset) }

  package mutating func skipSpace() {
    while next &- 1 < 0x20 { offset += 1 }
  }

  /// White space with at most one comma in it.
  package mutating func skipSeparator() {
    skipSpace()
    if take(",") { skipSpace() }
  }

  package mutating func take(_ character: Unicode.Scalar) -> Bool {
    guard UInt32(next) == character.value else { return false }
    offset += 1
    return true
  }

  /// The ASCII letters that come next, if any.
  package mutating func letters() -> XMLText {
    let start: Int = offset
    while (next | 0x20) &- 0x61 < 26 { offset += 1 }
    return text.part(from: start, to: offset)
  }

  /// The finite number that comes next, good to a few units in the last place. If there is none, nothing is taken.
  package mutating func number() -> Double? {
    let start: Int = offset
    let isNegative: Bool = takeSign()
    var value: Double = 0
    var (digits, exponent): (Int, Int) = (takeDigits(into: &value), 0)
    if next == UInt8(ascii: ".") && text[offset + 1] &- 0x30 < 10 {
      offset += 1
      exponent = -takeDigits(into: &value)
      digits -= exponent
    }
    if next | 0x20 == UInt8(ascii: "e") {
      let mantissaEnd: Int = offset
      offset += 1
      let shrinks: Bool = takeSign()
      var power: Double = 0
      if takeDigits(into: &power) == 0 { offset = mantissaEnd }
      exponent += Int(min(power, 400)) * (shrinks ? -1 : 1)
    }
    var scale: Double = 1
    for _ in 0..<min(abs(exponent), 400) { scale *= 10 }
    value = exponent < 0 ? value / scale : value * scale
    guard digits > 0 && value.isFinite else {
      offset = start
      return nil
    }
    return isNegative ? -value : value
  }

  /// Reads as many numbers as come next, and returns how many there were and the first eight.
  package mutating func numbers() -> (count: Int, values: SIMD8<Double>) {
    var (count, values): (Int, SIMD8<Double>) = (0, .zero)
    skipSpace()
    while let value: Double = number() {
      if count < 8 { values[count] = value }
      count += 1
      skipSeparator()
    }
    return (count, values)
  }

  private mutating func takeSign() -> Bool { !take("+") && take("-") }

  private mutating func takeDigits(into value: inout Double) -> Int {
    let start: Int = offset
    while next &- 0x30 < 10 {
      value = value * 10 + Double(next - 0x30)
      offset += 1
    }
    return offset - start
  }
}

extension XMLText {
  /// The trimmed parts between semicolons. A final semicolon opens no further part.
  package struct Items: Sequence, IteratorProtocol {
    fileprivate var rest: XMLText

    package mutating func next() -> XMLText? {
      guard !rest.isEmpty else { return nil }
      let end: Int = rest.find(";") ?? rest.count
      defer { rest = rest.part(from: end + 1) }
      return rest.part(from: 0, to: end).trimmed
    }
  }

  package var items: Items { Items(rest: trimmed) }

  /// The text as one number and nothing else.
  package var number: Double? {
    var scanner: ValueScanner = ValueScanner(trimmed)
    let value: Double? = scanner.number()
    return scanner.isAtEnd ? value : nil
  }

  /// For text that starts with `url(`: the address without its quotes, and what follows the bracket.
  package var url: (address: XMLText, rest: XMLText)? {
    guard hasPrefix("url("), let close: Int = find(")") else { return nil }
    let inside: XMLText = part(from: 4, to: close).trimmed
    let isQuoted: Bool = inside[0] == UInt8(ascii: "\"") || inside[0] == UInt8(ascii: "'")
    return (isQuoted ? inside.part(from: 1, to: inside.count - 1) : inside, part(from: close + 1).trimmed)
  }

  /// The id in an address of the form `#id`.
  package var fragment: XMLText? { self[0] == UInt8(ascii: "#") ? part(from: 1) : nil }
}
