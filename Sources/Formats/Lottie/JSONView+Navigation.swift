import WhorlSupport

extension JSONView {
  func has(_ key: StaticString) -> Bool { self[key] != nil }

  /// Whether this value is written before the other one. Several players depend on the order of keys.
  func precedes(_ other: JSONView) -> Bool { self < other }

  /// Whether two values say the same, in the same order, wherever they are written.
  func hasSameContents(as other: JSONView) -> Bool {
    let isAlikeAtTop = kind == other.kind && bool == other.bool && number == other.number && string == other.string
    return isAlikeAtTop
      && members.elementsEqual(other.members) { $0.key.string == $1.key.string }
      && children.elementsEqual(other.children) { $0.hasSameContents(as: $1) }
  }

  /// The way from this value down to `target`, such as `.layers[0].ks`.
  func path(to target: JSONView) -> String {
    let longestKey = 80
    if let (key, value) = Array(members.prefix { $0.value <= target }).last {
      return ".\((key.string ?? "").prefix(longestKey))" + value.path(to: target)
    }
    let passed = Array(items.prefix { $0 <= target })
    return passed.last.map { "[\(passed.count - 1)]" + $0.path(to: target) } ?? ""
  }
}

extension JSONView.Children {
  /// A value from which following `successors` leads back to itself.
  ///
  /// The search is depth-first. It keeps its own stack, as a chain may be too long for recursion.
  func firstInCycle(successors: (JSONView) -> [JSONView]) -> JSONView? {
    var entered: Set<JSONView> = []
    var finished: Set<JSONView> = []
    var stack = reversed().map(SearchStep.enter)
    while let step = stack.popLast() {
      switch step {
      case .enter(let value) where !finished.contains(value):
        guard entered.insert(value).inserted else { return value }
        stack.append(.finish(value))
        stack += successors(value).map(SearchStep.enter)
      case .enter: continue
      case .finish(let value): finished.insert(value)
      }
    }
    return nil
  }
}

private enum SearchStep {
  case enter(JSONView)
  case finish(JSONView)
}
