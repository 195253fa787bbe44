import WhorlSupport

typealias Node = JSONTape.Node

/// The faults found in one file. Paths and lines are worked out only at the end, and only for a fault's first case.
struct Findings {
  private struct Fault: Hashable {
    let severity: Diagnostic.Severity
    let message: String
    let fix: String
  }

  private struct Occurrence {
    let node: Node
    let detail: String?
    var repeats: Int = 0
  }

  private var faults: [Fault: Occurrence] = [:]

  /// `message` names the players affected. Whatever differs from case to case belongs in `detail`, so that repeats
  /// are recognised.
  @inline(never) mutating func error(_ node: Node, _ message: String, detail: String? = nil, fix: String) {
    add(Fault(severity: .error, message: message, fix: fix), Occurrence(node: node, detail: detail))
  }

  @inline(never) mutating func warning(_ node: Node, _ message: String, detail: String? = nil, fix: String) {
    add(Fault(severity: .warning, message: message, fix: fix), Occurrence(node: node, detail: detail))
  }

  private mutating func add(_ fault: Fault, _ occurrence: Occurrence) {
    if faults[fault] == nil { faults[fault] = occurrence } else { faults[fault]?.repeats += 1 }
  }

  func diagnostics(in tape: JSONTape) -> [Diagnostic] {
    var counter: PlaceCounter = PlaceCounter()
    let ordered: [(key: Fault, value: Occurrence)] = faults.sorted {
      ($0.value.node.range.lowerBound, $0.key.message, $0.key.fix)
        < ($1.value.node.range.lowerBound, $1.key.message, $1.key.fix)
    }
    return ordered.map { fault, first in
      let notes: [String] = [first.detail, first.repeats > 0 ? "and \(first.repeats) more like it" : nil].compactMap {
        $0
      }
      let tail: String = notes.isEmpty ? "" : " (\(notes.joined(separator: "; ")))"
      var diagnostic: Diagnostic = .error(
        "\(tape.path(to: first.node)): \(fault.message)\(tail)",
        at: counter.place(at: first.node.range.lowerBound, in: tape.text), hint: fault.fix)
      diagnostic.severity = fault.severity
      return diagnostic
    }
  }
}
