/// A value in a JSON text, read in place. Unlike a `JSON` tree, it takes no allocation for each list and object, which
/// suits files that are large or checked by the thousand.
///
/// Two views of one text are equal if they show the same place, and are ordered as they are written.
package struct JSONView: Sendable {
  fileprivate final class Document: Sendable {
    let tokens: [JSONToken]
    let characters: [UInt8]

    init(_ reader: JSONReader) {
      tokens = reader.tokens
      characters = reader.characters
    }
  }

  fileprivate let document: Document
  fileprivate let index: Int

  private var content: JSONToken.Content { document.tokens[index].content }

  /// Where the value starts in the text, in bytes. A `LocationCounter` turns that into a line and a column.
  package var offset: Int { Int(document.tokens[index].offset) }

  package var kind: JSON.Kind {
    switch content {
    case .null: .null
    case .bool: .bool
    case .integer, .float: .number
    case .string: .string
    case .array: .array
    case .object: .object
    }
  }

  package func isOfKind(_ expected: JSON.Kind) -> Bool { kind == expected }

  package var bool: Bool? { if case .bool(let bool) = content { bool } else { nil } }

  package var number: Double? {
    switch content {
    case .integer(let number), .float(let number): number
    default: nil
    }
  }

  /// Whether a number is written with a point or an exponent. Some Lottie players tell `4.0` from `4`.
  package var isWrittenAsFloat: Bool { if case .float = content { true } else { false } }

  package var string: String? {
    guard case .string(let range) = content else { return nil }
    return String(decoding: document.characters[range], as: UTF8.self)
  }

  /// Whether the value is a string of exactly these bytes.
  package func spells(_ text: StaticString) -> Bool { document.spells(text, at: index) }

  /// The value of an object's first member with this key.
  package subscript(key: StaticString) -> JSONView? {
    document.indexOfValue(for: key, inObjectAt: index).map { JSONView(document: document, index: $0) }
  }

  /// The items of a list. Any other value has none.
  package var items: Children { kind == .array ? children : Children(of: self, among: 0..<0) }

  package var firstItem: JSONView? {
    guard case .array(let end) = content, index + 1 < end else { return nil }
    return JSONView(document: document, index: index + 1)
  }

  /// For a list that holds only numbers: the first four, with zeros for any that it lacks, and how many there are.
  package var leadingNumbers: (numbers: SIMD4<Double>, count: Int)? {
    guard case .array(let end) = content else { return nil }
    var numbers = SIMD4<Double>.zero
    let count = Int(end) - index - 1
    for position in 0..<count {
      guard let number = JSONView(document: document, index: index + 1 + position).number else { return nil }
      if position < numbers.scalarCount { numbers[position] = number }
    }
    return (numbers, count)
  }

  /// The items of a list, or the values of an object's members.
  package var children: Children { Children(of: self, among: index + 1..<document.tokens.end(ofValueAt: index)) }

  /// The members of an object, whose keys are strings. Any other value has none.
  package var members: some Collection<(key: JSONView, value: JSONView)> {
    let values = kind == .object ? children : Children(of: self, among: 0..<0)
    return values.lazy.map { (JSONView(document: $0.document, index: $0.index - 1), $0) }
  }
}

extension JSONView {
  /// Reads UTF-8 text as players do: strictly by RFC 8259, and keeping a repeated key.
  package init(utf8 bytes: [UInt8]) throws(Diagnostic) {
    var reader = JSONReader(bytes, dialect: .strict)
    try reader.readDocument()
    self.init(document: Document(reader), index: 0)
  }

  /// The values directly inside a list or an object. Counting them takes a walk along them.
  package struct Children: Collection {
    private let document: Document
    /// How many tokens stand before each value: an object's key, or none.
    private let keyCount: Int
    package let startIndex: Int
    package let endIndex: Int

    fileprivate init(of parent: JSONView, among tokens: Range<Int>) {
      document = parent.document
      keyCount = parent.kind == .object ? 1 : 0
      startIndex = tokens.lowerBound
      endIndex = tokens.upperBound
    }

    package subscript(position: Int) -> JSONView { JSONView(document: document, index: position + keyCount) }

    package func index(after position: Int) -> Int { document.tokens.end(ofValueAt: position + keyCount) }

    package var last: JSONView? { indices.reduce(nil) { $1 }.map { self[$0] } }
  }
}

extension JSONView: Hashable, Comparable {
  package static func == (a: JSONView, b: JSONView) -> Bool { a.index == b.index }

  package static func < (a: JSONView, b: JSONView) -> Bool { a.index < b.index }

  package func hash(into hasher: inout Hasher) { hasher.combine(index) }
}

extension JSONView.Document {
  fileprivate func indexOfValue(for key: StaticString, inObjectAt index: Int) -> Int? {
    let initial = key.utf8Start.pointee
    guard case .object(let end, let initials) = tokens[index].content, initials.mayContain(initial) else { return nil }

    var next = index + 1
    while next < end {
      // Nearly every other key differs in its first byte.
      if tokens[next].initial == initial && spells(key, at: next) { return next + 1 }
      next = tokens.end(ofValueAt: next + 1)
    }
    return nil
  }

  fileprivate func spells(_ text: StaticString, at index: Int) -> Bool {
    guard case .string(let range) = tokens[index].content else { return false }
    let start = Int(range.lowerBound)
    guard Int(range.upperBound) - start == text.utf8CodeUnitCount else { return false }
    return (0..<text.utf8CodeUnitCount).allSatisfy { characters[start + $0] == text.utf8Start[$0] }
  }
}
