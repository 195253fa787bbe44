/// The sign between the whole part of a number and its decimals.
enum DecimalMark: Unicode.Scalar {
  case comma = ","
  case point = "."
}

/// A number as people and spreadsheets write it, in any of the common locales.
struct Numeral {
  /// The value is correctly rounded, so that `62%` is exactly `0.62`. It is infinite if the number is too large.
  let value: Double
  let decimalMark: DecimalMark?
  /// Whether the decimal mark could as well separate thousands, as in `1,234`.
  let isAmbiguous: Bool

  init?(_ text: String) {
    guard let parts = Parts(text) else { return nil }
    let digits = parts.whole.filter(\.isASCIIDigit) + parts.fraction
    guard !digits.isEmpty, parts.fraction.allSatisfy(\.isASCIIDigit), Self.isWellGrouped(parts.whole) else {
      return nil
    }

    let sign = parts.isNegative ? "-" : ""
    let exponent = (parts.exponent ?? 0) - (parts.isPercentage ? 2 : 0) - parts.fraction.count
    guard let value = Double("\(sign)\(String(decoding: digits, as: UTF8.self))e\(exponent)") else { return nil }

    self.value = value
    decimalMark = parts.mark
    isAmbiguous = parts.exponent == nil && Self.canLeadGroups(parts.whole) && parts.fraction.count == 3
  }

  /// Whether the digits could stand before the first thousands separator of a number.
  private static func canLeadGroups(_ digits: ArraySlice<UInt8>) -> Bool {
    (1...3).contains(digits.count) && digits.first != UInt8(ascii: "0")
  }

  /// Whether the whole part is plain digits, or groups of three under one separator. India's groups of two, as in
  /// `12,34,567`, may lead up to the last group.
  private static func isWellGrouped(_ whole: ArraySlice<UInt8>) -> Bool {
    guard let separator = whole.first(where: { !$0.isASCIIDigit }) else { return true }
    guard ",. ".utf8.contains(separator) else { return false }

    let groups = whole.split(separator: separator, omittingEmptySubsequences: false)
    let innerLengths = separator == UInt8(ascii: ",") ? 2...3 : 3...3
    return groups.joined().allSatisfy(\.isASCIIDigit)
      && canLeadGroups(groups[0])
      && groups.dropFirst().allSatisfy { innerLengths.contains($0.count) }
      && groups.last?.count == 3
  }
}

/// The text of a number, cut into its parts. The digits are not yet checked.
private struct Parts {
  /// A space stands for every kind of space and apostrophe that groups digits.
  private static let space: UInt8 = UInt8(ascii: " ")

  var isNegative: Bool = false
  var whole: ArraySlice<UInt8> = []
  var mark: DecimalMark?
  var fraction: ArraySlice<UInt8> = []
  var exponent: Int?
  var isPercentage: Bool = false

  init?(_ text: String) {
    guard var rest = Self.simplified(text) else { return nil }

    isPercentage = rest.last == UInt8(ascii: "%")
    if isPercentage { rest = Self.trimmed(rest.dropLast()) }

    isNegative = rest.first == UInt8(ascii: "-")
    if isNegative || rest.first == UInt8(ascii: "+") { rest.removeFirst() }

    if let letter = rest.firstIndex(of: UInt8(ascii: "e")) {
      guard let power = Int32(String(decoding: rest[(letter + 1)...], as: UTF8.self)) else { return nil }
      exponent = Int(power)
      rest = rest[..<letter]
    }

    // The last comma or point is the decimal mark, unless it is repeated, as in `1,234,567`.
    whole = rest
    if let last = rest.lastIndex(where: ",.".utf8.contains), !rest[..<last].contains(rest[last]) {
      whole = rest[..<last]
      mark = DecimalMark(rawValue: Unicode.Scalar(rest[last]))
      fraction = rest[(last + 1)...]
    }
  }

  /// The text in ASCII, with one spelling for each sign. Nil if the text holds anything that no number does.
  private static func simplified(_ text: String) -> ArraySlice<UInt8>? {
    var bytes: [UInt8] = []
    for scalar in text.unicodeScalars {
      switch scalar {
      case "0"..."9", ".", ",", "+", "-", "%", "e": bytes.append(UInt8(ascii: scalar))
      case "E": bytes.append(UInt8(ascii: "e"))
      // The minus sign and the en dash.
      case "\u{2212}", "\u{2013}": bytes.append(UInt8(ascii: "-"))
      // The no-break, thin and narrow no-break spaces, and Switzerland's apostrophes.
      case " ", "\t", "\u{A0}", "\u{2009}", "\u{202F}", "'", "’": bytes.append(space)
      default: return nil
      }
    }
    return trimmed(bytes[...])
  }

  private static func trimmed(_ bytes: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
    var rest = bytes.drop { $0 == space }
    while rest.last == space { rest.removeLast() }
    return rest
  }
}
