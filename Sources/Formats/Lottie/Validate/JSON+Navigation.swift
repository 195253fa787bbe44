import WhorlSupport

// No two values of a file start at the same location, so the validator tells values apart, and orders them, by that.
extension JSON {
  /// Where the value starts. Every value that was read from text has a location.
  var start: SourceLocation { place ?? SourceLocation(line: 1) }

  /// The items of a list. Any other value has none.
  var items: [JSON] { array ?? [] }

  /// The items of a list, or the values of an object's members.
  var children: [JSON] { array ?? members?.map(\.value) ?? [] }

  func has(_ key: String) -> Bool { self[key] != nil }

  /// Whether this value is written before the other one. Several players depend on the order of keys.
  func precedes(_ other: JSON) -> Bool { start < other.start }

  /// Whether two values say the same, in the same order, wherever they are written.
  func hasSameContents(as other: JSON) -> Bool {
    let isAlikeAtTop = kind == other.kind && bool == other.bool && number == other.number && string == other.string
    return isAlikeAtTop
      && members?.map(\.key) == other.members?.map(\.key)
      && children.elementsEqual(other.children) { $0.hasSameContents(as: $1) }
  }

  /// The way from this value down to the one that starts at `target`, such as `.layers[0].ks`.
  func path(to target: SourceLocation) -> String {
    let longestKey = 80
    if let member = members?.last(where: { $0.value.start <= target }) {
      return ".\(member.key.prefix(longestKey))" + member.value.path(to: target)
    }
    if let index = items.lastIndex(where: { $0.start <= target }) {
      return "[\(index)]" + items[index].path(to: target)
    }
    return ""
  }
}

extension [JSON] {
  /// A value from which following `successors` leads back to itself.
  ///
  /// The search is depth-first. It keeps its own stack, as a chain may be too long for recursion.
  func firstInCycle(successors: (JSON) -> [JSON]) -> JSON? {
    var entered: Set<SourceLocation> = []
    var finished: Set<SourceLocation> = []
    var stack = reversed().map(SearchStep.enter)
    while let step = stack.popLast() {
      switch step {
      case .enter(let value) where !finished.contains(value.start):
        guard entered.insert(value.start).inserted else { return value }
        stack.append(.finish(value.start))
        stack += successors(value).map(SearchStep.enter)
      case .enter: continue
      case .finish(let location): finished.insert(location)
      }
    }
    return nil
  }
}

private enum SearchStep {
  case enter(JSON)
  case finish(SourceLocation)
}
