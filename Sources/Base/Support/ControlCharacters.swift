extension Unicode.Scalar {
  /// XML cannot carry it, or a terminal would obey it.
  package var isControl: Bool { value < 0x20 || (0x7F...0x9F).contains(value) || value | 1 == 0xFFFF }

  /// Refused in titles and labels. Tabs and line breaks are white space to XML, so they pass.
  package var isUnwritable: Bool { isControl && self != "\t" && self != "\n" && self != "\r" }
}
