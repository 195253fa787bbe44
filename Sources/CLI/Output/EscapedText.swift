import WhorlSupport

/// Results that are printed for other programs to read. What would steer a terminal is escaped in their own syntax, so
/// that they mean the same as before.
extension String {
  /// For JSON, whose writer has already escaped what lies below the space.
  var asPrintableJSON: String {
    escapingTerminalControls { digits in "\\u" + String(repeating: "0", count: 4 - digits.count) + digits }
  }

  /// For HTML and Markdown.
  var asPrintableMarkup: String {
    escapingTerminalControls { digits in "&#x\(digits);" }
  }

  /// `escape` gets a character's code in hex. Line feeds stay.
  private func escapingTerminalControls(_ escape: (String) -> String) -> String {
    guard unicodeScalars.contains(where: \.needsEscape) else { return self }
    return unicodeScalars.map { $0.needsEscape ? escape(String($0.value, radix: 16)) : String($0) }.joined()
  }
}

extension Unicode.Scalar {
  fileprivate var needsEscape: Bool { steersTerminal && self != "\n" }
}
