import WhorlSupport

/// The faults found in one file. A fault that occurs many times is reported once, with a count.
struct Findings {
  private struct Fault: Hashable {
    let severity: Diagnostic.Severity
    let message: String
    let players: Players
    let fix: String
  }

  /// The first case of a fault, and how many followed.
  private struct Occurrence {
    let value: JSONView
    let detail: String?
    var repeats: Int = 0

    /// What follows the fault's message, in brackets.
    var remarks: String {
      let remarks = [detail, repeats > 0 ? "and \(repeats) more like it" : nil].compactMap { $0 }
      return remarks.isEmpty ? "" : " (\(remarks.joined(separator: "; ")))"
    }
  }

  private var faults: [Fault: Occurrence] = [:]

  /// Records that the players refuse the value or draw it visibly wrongly.
  ///
  /// `message` names the same players for the reader. Whatever differs from case to case belongs in `detail`, so that
  /// repeats are recognised.
  mutating func error(_ value: JSONView, _ message: String, for players: Players, detail: String? = nil, fix: String) {
    add(.error, value, message, for: players, detail: detail, fix: fix)
  }

  /// Records that the players lack a feature that the value uses, or that a fault is too slight to notice.
  /// The parameters are as for `error`.
  mutating func warning(_ value: JSONView, _ message: String, for players: Players, detail: String? = nil, fix: String)
  {
    add(.warning, value, message, for: players, detail: detail, fix: fix)
  }

  mutating func add(
    _ severity: Diagnostic.Severity, _ value: JSONView, _ message: String, for players: Players, detail: String? = nil,
    fix: String
  ) {
    let fault = Fault(severity: severity, message: message, players: players, fix: fix)
    if faults[fault] == nil {
      faults[fault] = Occurrence(value: value, detail: detail)
    } else {
      faults[fault]?.repeats += 1
    }
  }

  /// The faults in file order. Each message starts with the path from `root` to the faulty value.
  func diagnostics(under root: JSONView, in text: [UInt8]) -> [Diagnostic] {
    var counter = LocationCounter(text)
    let ordered = faults.sorted {
      ($0.value.value, $0.key.message, $0.key.fix) < ($1.value.value, $1.key.message, $1.key.fix)
    }
    return ordered.map { fault, first in
      let message = "$\(root.path(to: first.value)): \(fault.message)\(first.remarks)"
      return Diagnostic(fault.severity, message, at: counter.location(at: first.value.offset), hint: fault.fix)
        .concerning(fault.players)
    }
  }
}
