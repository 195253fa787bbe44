/// The lists and clock values of SMIL, the language of SVG's animation elements.
extension XMLText {
  /// The entries of a list such as `values`.
  struct Entries: Sequence, IteratorProtocol {
    fileprivate var rest: XMLText

    mutating func next() -> XMLText? {
      guard !rest.isEmpty else { return nil }
      let end = rest.firstIndex(of: UInt8(ascii: ";")) ?? rest.endIndex
      defer { rest = rest[Swift.min(end + 1, rest.endIndex)...] }
      return rest[..<end].trimmed
    }
  }

  /// The trimmed parts between semicolons. A final semicolon opens no further part.
  var entries: Entries { Entries(rest: trimmed) }

  /// How many `entries` there are.
  var entryCount: Int {
    let list = trimmed
    return list.isEmpty ? 0 : list.dropLast().count { $0 == UInt8(ascii: ";") } + 1
  }

  /// The seconds in a clock value: `1.5`, `1.5s`, `20ms`, `2min`, `1h`, `01:30` or `1:02:03.5`.
  var clockSeconds: Double? {
    contains(UInt8(ascii: ":")) ? secondsOnClockFace : secondsWithUnit
  }

  private var secondsWithUnit: Double? {
    let digits = prefix(while: \.isDigitOrPoint)
    guard let count = digits.number else { return nil }
    switch self[digits.endIndex...] {
    case "", "s": return count
    case "ms": return count / 1000
    case "min": return count * 60
    case "h": return count * 3600
    default: return nil
    }
  }

  /// Reads minutes and seconds, with or without hours before them.
  private var secondsOnClockFace: Double? {
    var parts = split(separator: UInt8(ascii: ":"), omittingEmptySubsequences: false)
    guard parts.count <= 3, let seconds = parts.popLast()?.sixtieths else { return nil }
    guard parts.allSatisfy({ $0.allSatisfy(\.isDigit) }), let minutes = parts.popLast()?.sixtieths else { return nil }
    guard let hours = parts.isEmpty ? 0 : parts[0].number else { return nil }
    return (hours * 60 + minutes) * 60 + seconds
  }

  /// A number below 60 that has two digits before any point.
  private var sixtieths: Double? {
    guard allSatisfy(\.isDigitOrPoint), prefix(while: \.isDigit).count == 2, let number, number < 60 else { return nil }
    return number
  }
}

extension UInt8 {
  var isDigitOrPoint: Bool { isDigit || self == UInt8(ascii: ".") }
}

extension XMLTag {
  /// Whether this is one of SMIL's animation elements.
  var isAnimation: Bool {
    switch name {
    case "animate", "animateTransform", "set", "animateMotion", "animateColor": true
    default: false
    }
  }
}
