/// One cell of CSV, as it is written.
struct CSVCell {
  enum Quoting {
    case unquoted, closed
    /// The opening quote has no partner.
    case unclosed
    /// Something other than space follows the closing quote.
    case followedByText
  }

  /// Where the cell starts, after any spaces.
  let offset: Int
  /// The cell's bytes, inside the quotes if there are any.
  let content: ArraySlice<UInt8>
  let quoting: Quoting
  let endsRow: Bool

  /// What the cell says, without the space around it.
  var text: String {
    String(decoding: quoting == .unquoted ? content : unescapedContent[...], as: UTF8.self).unpadded
  }

  var isBlank: Bool {
    guard let first = content.first else { return true }
    return !first.isVisibleASCII && text.isEmpty
  }

  func checkQuoting(at place: SourceLocation) throws(Diagnostic) {
    let hint = "put the whole cell in double quotes, and double each quote inside it"
    switch quoting {
    case .unquoted, .closed: return
    case .unclosed: throw .error("this quote is never closed", at: place, hint: hint)
    case .followedByText: throw .error("text follows the quote that closes this cell", at: place, hint: hint)
    }
  }

  /// The content of a quoted cell, with doubled quotes made single and every line end made LF.
  private var unescapedContent: [UInt8] {
    let quote = UInt8(ascii: "\"")
    let lineFeed = UInt8(ascii: "\n")

    var bytes: [UInt8] = []
    bytes.reserveCapacity(content.count)
    var rest = content
    while let byte = rest.popFirst() {
      let isReturn = byte == UInt8(ascii: "\r")
      bytes.append(isReturn ? lineFeed : byte)
      if byte == quote && rest.first == quote { rest.removeFirst() }
      if isReturn && rest.first == lineFeed { rest.removeFirst() }
    }
    return bytes
  }
}
