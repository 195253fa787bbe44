/// A word or a sign of Swift source. Comments and white space make no tokens.
struct Token: Equatable {
  enum Kind {
    /// A name, a keyword or a number, with the `#` or `@` that starts it.
    case word
    /// A whole string or regular expression, with its interpolations.
    case literal
    /// One character of anything else.
    case sign
  }

  let kind: Kind
  /// Empty for a literal.
  let text: String
  /// Offsets into the source's UTF-8.
  let range: Range<Int>
  /// Whether a line ends between the token before and this one.
  let startsLine: Bool

  var opensGroup: Bool { ["(", "[", "{"].contains(text) }
  var closesGroup: Bool { [")", "]", "}"].contains(text) }
}
