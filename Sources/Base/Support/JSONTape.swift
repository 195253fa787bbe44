/// JSON as one flat run of tokens, for walking a file quickly: no value is decoded or allocated until it is asked for.
///
/// It accepts what `JSON` accepts, except that it never objects to a repeated key; the first one counts.
@usableFromInline package struct JSONTape {
  /// One value. The tokens of its contents follow it.
  @usableFromInline struct Token {
    /// The `fingerprint` of the key, for a member of an object.
    @usableFromInline var key: UInt32
    var keyStart: UInt32
    @usableFromInline var start: UInt32
    @usableFromInline var end: UInt32
    /// This token and all those inside it.
    @usableFromInline var span: UInt32
  }

  package let text: UnsafeBufferPointer<UInt8>
  package let root: Node

  /// Calls `body` with the tape of UTF-8 text. Neither the tape nor any of its nodes may outlive the call.
  package static func read<Result>(
    _ bytes: [UInt8], dialect: JSON.Dialect = .strict, _ body: (JSONTape) -> Result
  ) throws(Diagnostic) -> Result {
    guard bytes.count <= Int32.max else { throw .error("the file size is over the limit of 2 GB", hint: "split it") }
    // A token takes two bytes or more, unless it is a bracket still open. Pages that stay unused cost no memory.
    let tokens: UnsafeMutableBufferPointer<Token> = .allocate(capacity: bytes.count / 2 + JSON.maximumDepth + 2)
    defer { tokens.deallocate() }
    let result: Result? = bytes.withUnsafeBufferPointer { text in
      var scanner: JSONTapeScanner = JSONTapeScanner(text: text, tokens: tokens, isRelaxed: dialect == .relaxed)
      guard scanner.scan(), let start: UnsafePointer<UInt8> = text.baseAddress,
        let first: UnsafeMutablePointer<Token> = tokens.baseAddress
      else { return nil }
      return body(JSONTape(text: text, root: Node(text: start, token: first)))
    }
    if let result: Result { return result }
    // The scanner only knows that something is wrong; the slower reader can say what.
    _ = try JSON(utf8: bytes, dialect: dialect)
    throw .error("this is not valid JSON", at: SourceLocation(line: 1), hint: "check its commas, quotes and brackets")
  }

  /// Takes time in proportion to the text before the node.
  package func place(of node: Node) -> SourceLocation {
    var counter: PlaceCounter = PlaceCounter()
    return counter.place(at: node.range.lowerBound, in: text)
  }

  /// The way from the root to a node, such as `$.layers[0].ks`.
  package func path(to node: Node) -> String {
    var (path, parent): (String, Node) = ("$", root)
    while let (index, child) = parent.enumerated().first(where: { $0.element.range.contains(node.range.lowerBound) }) {
      path += parent.kind == .array ? "[\(index)]" : "." + child.key.prefix(80)
      parent = child
    }
    return path
  }

  /// FNV-1a. Keys are compared by this alone: two that differ pass for equal once in four billion times.
  @inlinable static func fingerprint(_ bytes: UnsafeBufferPointer<UInt8>) -> UInt32 {
    var code: UInt32 = 0x811C_9DC5
    for byte in bytes { code = (code ^ UInt32(byte)) &* 0x0100_0193 }
    return code
  }

  @inlinable package static func fingerprint(_ literal: StaticString) -> UInt32 {
    fingerprint(UnsafeBufferPointer(start: literal.utf8Start, count: literal.utf8CodeUnitCount))
  }

  /// The fingerprint of what a string says, given with its quotes.
  static func fingerprint(quoted bytes: UnsafeBufferPointer<UInt8>) -> UInt32 {
    guard bytes.contains(0x5C) else { return fingerprint(UnsafeBufferPointer(rebasing: bytes.dropFirst().dropLast())) }
    return Array((decoded(bytes)?.string ?? "").utf8).withUnsafeBufferPointer { fingerprint($0) }
  }

  /// For the rare values that take work: strings with escapes, and numbers with exponents or many digits.
  static func decoded(_ bytes: UnsafeBufferPointer<UInt8>) -> JSON? { try? JSON(utf8: Array(bytes), dialect: .strict) }
}
