/// A key to be written.
package enum JSONKey: ExpressibleByStringLiteral, Sendable {
  /// A key from Whorl's own source, which needs no escapes. Half of a Lottie's bytes are such keys.
  case literal(StaticString)
  case text(String)

  package init(stringLiteral literal: StaticString) {
    self = .literal(literal)
  }
}

extension ObjectKey {
  package var key: JSONKey { .text(rawValue) }
}
