import WhorlSupport

/// Text in which `$name` and `$(expression)` stand for their values, and `$$` for a dollar sign.
package struct Interpolation {
  private let text: String
  private let variables: any Variables
  /// The most bytes that the result may have.
  private let sizeLimit: Int

  package init(_ text: String, variables: any Variables, sizeLimit: Int) {
    self.text = text
    self.variables = variables
    self.sizeLimit = sizeLimit
  }

  /// The text with its values inserted. An error's place is a column of the text, on line 1.
  package func result() throws(Diagnostic) -> String {
    var parser = makeParser()
    var result = TextBuffer(capacity: text.utf8.count)
    while !parser.scanner.isAtEnd {
      try expandNext(from: &parser, into: &result)
    }
    return result.string
  }

  /// Where in the text a column of the result came from. All of an inserted value comes from its `$`.
  package func source(ofColumn column: Int) throws(Diagnostic) -> SourceLocation {
    var parser = makeParser()
    var result = TextBuffer()
    while !parser.scanner.isAtEnd && result.count < column - 1 {
      let start = parser.scanner.offset
      try expandNext(from: &parser, into: &result)
      if result.count >= column { return parser.scanner.location(at: start) }
    }
    return parser.scanner.location
  }

  private func makeParser() -> ExpressionParser {
    ExpressionParser(ExpressionScanner(text), in: .scene(variables))
  }

  /// Adds one byte of plain text, or one value.
  private func expandNext(from parser: inout ExpressionParser, into result: inout TextBuffer) throws(Diagnostic) {
    let dollar = UInt8(ascii: "$")
    let byte = parser.scanner.peek()
    let following = parser.scanner.peek(1)
    if byte == dollar && (following.startsName || following == UInt8(ascii: "(")) {
      return try insertValue(from: &parser, into: &result)
    }

    result.add(byte: byte)
    parser.scanner.offset += byte == dollar && following == dollar ? 2 : 1
  }

  private func insertValue(from parser: inout ExpressionParser, into result: inout TextBuffer) throws(Diagnostic) {
    let start = parser.scanner.offset
    switch try parser.operand() {
    case .number(let number): result.add(number, decimals: Double.maximumDecimals)
    case .string(let text): result.add(text)
    case .bool(let flag): result.add(String(flag))
    case .null, .array, .object:
      throw .error(
        "a list or an object cannot be inserted in text", at: parser.scanner.location(at: start),
        hint: "use it as the whole value")
    }

    guard result.count <= sizeLimit else {
      throw .error("this text grows beyond the file size limit", at: parser.scanner.location, hint: "insert less")
    }
  }
}
