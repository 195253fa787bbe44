/// The pairs of the built-in face that are set closer together. The amounts are a matter of taste.
enum Kerning {
  /// Any character of `left` followed by any character of `right` is moved by `adjustment` face units.
  private struct Rule {
    let left: String
    let right: String
    let adjustment: Double

    func matches(_ first: Unicode.Scalar, _ second: Unicode.Scalar) -> Bool {
      left.utf8.contains { $0 == first.value } && right.utf8.contains { $0 == second.value }
    }
  }

  /// No rule has a digit, so that digits stay in their columns as they count.
  private static let rules: [Rule] = [
    Rule(left: "AL", right: "TVWY'\"", adjustment: -7),
    Rule(left: "A", right: "vwy", adjustment: -4),
    Rule(left: "A", right: "CGOQU", adjustment: -2),
    Rule(left: "L", right: "y", adjustment: -4),
    Rule(left: "FPTVWY", right: "A", adjustment: -6),
    Rule(left: "FPTVWY", right: ".,", adjustment: -8),
    Rule(left: "FPT", right: "J", adjustment: -6),
    Rule(left: "TY", right: "acdegoqs", adjustment: -8),
    Rule(left: "TY", right: "mnpruvwxyz", adjustment: -5),
    Rule(left: "FVW", right: "acdegoqs", adjustment: -4),
    Rule(left: "P", right: "acdego", adjustment: -2),
    Rule(left: "DO", right: "ATVXY", adjustment: -2),
    Rule(left: "KX", right: "CGOQ", adjustment: -3),
    Rule(left: "Kk", right: "cdeo", adjustment: -2),
    Rule(left: "r", right: ".,", adjustment: -6),
    Rule(left: "vwy", right: ".,", adjustment: -4),
    Rule(left: "fr", right: "acdegoq", adjustment: -1),
    Rule(left: "bepo", right: "vwxy", adjustment: -1),
    Rule(left: "vwxy", right: "acdeo", adjustment: -1),
  ]

  /// How far `second` moves to the right when it follows `first`.
  static func adjustment(between first: Unicode.Scalar, and second: Unicode.Scalar) -> Double {
    rules.first { $0.matches(first, second) }?.adjustment ?? 0
  }
}
