extension JSON {
  /// What a reader accepts beyond RFC 8259.
  package enum Dialect: Sendable {
    /// Nothing, as in players. A repeated key is kept.
    case strict
    /// JSON as people write it, with `//` and `/* */` comments and trailing commas. A repeated key is an error.
    case relaxed
    /// All that either of the others accepts, for a first look at a file.
    case lenient
  }

  /// Lists and objects may lie this deep inside each other.
  package static let maximumDepth: Int = 200

  /// Reads UTF-8 text, which begins at `start` in its file.
  package init(
    utf8 bytes: [UInt8], dialect: Dialect, from start: SourceLocation = SourceLocation(line: 1)
  ) throws(Diagnostic) {
    var reader = JSONReader(bytes, dialect: dialect, from: start)
    try reader.readDocument()
    var builder = JSONTreeBuilder(bytes, dialect: dialect, from: start)
    self = try builder.value(in: reader)
  }

  /// Checks all of the text in the lenient dialect, but keeps only its top level: the lists and objects inside the root
  /// come back empty. That is enough to tell what kind of file it is, and takes little memory.
  package init(outlineOf bytes: [UInt8]) throws(Diagnostic) {
    var reader = JSONReader(bytes, dialect: .lenient, keptDepth: 1)
    try reader.readDocument()
    var builder = JSONTreeBuilder(bytes, dialect: .lenient)
    self = try builder.value(in: reader)
  }

  /// Reads a list one item at a time, so that a long list is never in memory whole. `body` gets each item and the
  /// bytes that it spans.
  /// - Returns: The root without its items, which shows whether the text was a list at all.
  package static func forEachItem(
    in bytes: [UInt8], dialect: Dialect, _ body: (JSON, Range<Int>) throws(Diagnostic) -> Void
  ) throws(Diagnostic) -> JSON {
    var reader = JSONReader(bytes, dialect: dialect)
    var builder = JSONTreeBuilder(bytes, dialect: dialect)
    try reader.readDocument { reader, range throws(Diagnostic) in try body(builder.value(in: reader), range) }
    return try builder.value(in: reader)
  }

  /// The offset at which the root value starts, after any white space and comments.
  package static func rootOffset(in bytes: [UInt8]) throws(Diagnostic) -> Int {
    var reader = JSONReader(bytes, dialect: .lenient)
    try reader.skipSpace()
    return reader.offset
  }
}
