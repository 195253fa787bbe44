import WhorlSupport

extension Diagnostic {
  static func malformedXML(_ reason: String, at location: SourceLocation) -> Diagnostic {
    .error(
      "not well-formed XML: \(reason)", at: location,
      hint: "look for an unclosed tag or quote, a bare '&' or '<', or a prefix without its xmlns")
  }
}

extension String {
  /// libxml2 quotes names in full, and a name can be as long as the file.
  private static let libraryMessageLimit: Int = 300

  /// A message of libxml2 as a part of one of ours: its first line, starting in lower case unless it starts with an
  /// abbreviation.
  var asLibraryMessage: String {
    let line = String(prefix { $0 != "\n" }.prefix(Self.libraryMessageLimit))
    let startsWithAbbreviation = line.dropFirst().first?.isUppercase == true
    return startsWithAbbreviation ? line : line.prefix(1).lowercased() + line.dropFirst()
  }
}

extension [Diagnostic] {
  /// The diagnostics by line and column. Those at one place keep their order.
  var inFileOrder: [Diagnostic] {
    let start = SourceLocation(line: 1)
    return sorted { $0.place ?? start < $1.place ?? start }
  }
}
