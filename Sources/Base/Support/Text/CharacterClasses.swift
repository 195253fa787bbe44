extension Unicode.Scalar {
  /// Whether a terminal would obey the character, or XML cannot carry it.
  package var isControl: Bool { isTerminalControl || self == "\u{FFFE}" || self == "\u{FFFF}" }

  /// Whether the character is refused in titles and labels. Tabs and line breaks are white space to XML, so they pass.
  package var isUnwritable: Bool { isControl && self != "\t" && self != "\n" && self != "\r" }

  /// Whether the character is a control, ends a line, or changes the direction of the text around it.
  package var steersTerminal: Bool {
    switch value {
    case 0x061C, 0x200E, 0x200F, 0x2028...0x202E, 0x2066...0x2069: true
    default: isTerminalControl
    }
  }

  /// Whether the character is one of the C0 and C1 controls, or delete.
  var isTerminalControl: Bool { self < " " || ("\u{7F}"..."\u{9F}").contains(self) }
}

extension UInt8 {
  var isASCIIDigit: Bool { self >= UInt8(ascii: "0") && self <= UInt8(ascii: "9") }
}

extension String {
  /// A search of the bytes in place, which is several times quicker than a search of `utf8`.
  @inlinable package func hasByte(where test: (UInt8) -> Bool) -> Bool {
    var text = self
    return text.withUTF8 { $0.contains(where: test) }
  }
}
