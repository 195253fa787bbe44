import WhorlSupport

/// A function that a scene's expression can call on a list or a text as a whole.
enum ListFunction: String {
  case count, join

  /// The function's value, or nil if it does not take such arguments.
  func apply(to arguments: [JSON.Value], among variables: any Variables) throws(Diagnostic) -> JSON.Value? {
    switch (self, arguments.count, arguments.first, arguments.last) {
    case (.count, 1, .array(let items), _):
      return .number(Double(items.count))

    case (.count, 1, .string(let text), _):
      try variables.visit(items: text.utf8.count)
      return .number(Double(text.count))

    case (.join, 2, .array(let items), .string(let separator)):
      let texts = items.compactMap(\.plainText)
      guard texts.count == items.count else { return nil }
      try variables.visit(items: texts.reduce(0) { $0 + $1.utf8.count + separator.utf8.count + 1 })
      return .string(texts.joined(separator: separator))

    default:
      return nil
    }
  }
}
