/// The name of an element or an attribute that is to be written.
///
/// Names are always literals, so they need no escaping, and a tree copies them without counting references.
package struct XMLName: ExpressibleByStringLiteral, Equatable, CustomStringConvertible, Sendable {
  let text: StaticString

  package init(stringLiteral text: StaticString) {
    self.text = text
  }

  var byteCount: Int { text.utf8CodeUnitCount }
  package var description: String { text.description }

  package static func == (a: XMLName, b: XMLName) -> Bool {
    a.byteCount == b.byteCount && (0..<a.byteCount).allSatisfy { a.text.utf8Start[$0] == b.text.utf8Start[$0] }
  }
}
