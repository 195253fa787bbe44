// How text and sizes are spelled inside a message.

extension StringProtocol {
  /// The text with its control and direction-changing characters spelled out, so that it cannot steer a terminal.
  package var printable: String {
    unicodeScalars.map { $0.steersTerminal ? $0.escaped(asASCII: true) : String($0) }.joined()
  }

  /// The text in single quotes, cut short if it is longer than a line.
  package var quoted: String {
    let head = prefix(80)
    return head.endIndex == endIndex ? "'\(self)'" : "'\(head)…'"
  }
}

extension Int {
  /// A size in the largest unit that states it exactly: "16 MiB", "20 MB", "1500 bytes".
  package var asByteCount: String {
    for (unit, name) in [(1_000_000, "MB"), (1 << 20, "MiB")] where self > 0 && isMultiple(of: unit) {
      return "\(self / unit) \(name)"
    }
    return "\(self) bytes"
  }
}

extension [String] {
  /// The words as a sentence lists alternatives: "a, b or c".
  package var asAlternatives: String {
    guard let last, count > 1 else { return joined() }
    return dropLast().joined(separator: ", ") + " or " + last
  }
}
