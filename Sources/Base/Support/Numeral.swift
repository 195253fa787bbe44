/// A number as people and spreadsheets write it, in any of the common locales.
struct Numeral {
  static let comma: UInt8 = UInt8(ascii: ",")
  static let point: UInt8 = UInt8(ascii: ".")
  /// Stands for every space and apostrophe that groups digits.
  private static let gap: UInt8 = UInt8(ascii: " ")

  /// Correctly rounded, so that `62%` is exactly `0.62`. Infinite if it is too large.
  let value: Double
  let decimalMark: UInt8?
  /// Whether the decimal mark could as well separate thousands, as in `1,234`.
  let isAmbiguous: Bool

  init?(_ text: String) {
    guard var rest: ArraySlice<UInt8> = Numeral.simplified(text) else { return nil }
    var exponent: Int = 0
    if rest.last == UInt8(ascii: "%") { (exponent, rest) = (-2, Numeral.trimmed(rest.dropLast())) }
    let sign: String = rest.first == UInt8(ascii: "-") ? "-" : ""
    if !sign.isEmpty || rest.first == UInt8(ascii: "+") { rest.removeFirst() }
    let letter: Int? = rest.firstIndex(of: UInt8(ascii: "e"))
    if let letter: Int {
      guard let power: Int32 = Int32(String(decoding: rest[(letter + 1)...], as: UTF8.self)) else { return nil }
      (exponent, rest) = (exponent + Int(power), rest[..<letter])
    }
    var (whole, fraction, mark): (ArraySlice<UInt8>, ArraySlice<UInt8>, UInt8?) = (rest, [], nil)
    if let last: Int = rest.lastIndex(where: { $0 == Numeral.comma || $0 == Numeral.point }),
      !rest[..<last].contains(rest[last])
    {
      (whole, fraction, mark) = (rest[..<last], rest[(last + 1)...], rest[last])
    }
    let digits: [UInt8] = whole.filter(Numeral.isDigit) + fraction
    guard fraction.allSatisfy(Numeral.isDigit), Numeral.isWellGrouped(whole), !digits.isEmpty,
      let value: Double = Double("\(sign)\(String(decoding: digits, as: UTF8.self))e\(exponent - fraction.count)")
    else { return nil }
    self.value = value
    decimalMark = mark
    isAmbiguous = letter == nil && fraction.count == 3 && (1...3).contains(whole.count) && whole.first != 0x30
  }

  private static func isDigit(_ byte: UInt8) -> Bool { byte &- 0x30 < 10 }

  /// Plain digits, or groups of three under one separator. India's groups of two may lead up to the last.
  private static func isWellGrouped(_ whole: ArraySlice<UInt8>) -> Bool {
    guard let separator: UInt8 = whole.first(where: { !isDigit($0) }) else { return true }
    let groups: [ArraySlice<UInt8>] = whole.split(separator: separator, omittingEmptySubsequences: false)
    return [comma, point, gap].contains(separator) && groups.joined().allSatisfy(isDigit) && whole.first != 0x30
      && (1...3).contains(groups[0].count) && groups.last?.count == 3
      && groups.dropFirst().allSatisfy { $0.count == 3 || ($0.count == 2 && separator == comma) }
  }

  /// The text in ASCII, with one spelling for each sign. Nil if it holds anything that no number does.
  private static func simplified(_ text: String) -> ArraySlice<UInt8>? {
    var bytes: [UInt8] = []
    for scalar in text.unicodeScalars {
      switch scalar {
      case "0"..."9", ".", ",", "+", "-", "%", "e": bytes.append(UInt8(ascii: scalar))
      case "E": bytes.append(UInt8(ascii: "e"))
      case "\u{2212}", "\u{2013}": bytes.append(UInt8(ascii: "-"))
      case " ", "\t", "\u{A0}", "\u{2009}", "\u{202F}", "'", "’": bytes.append(gap)
      default: return nil
      }
    }
    return trimmed(bytes[...])
  }

  private static func trimmed(_ bytes: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
    var rest: ArraySlice<UInt8> = bytes.drop { $0 == gap }
    while rest.last == gap { rest.removeLast() }
    return rest
  }
}
