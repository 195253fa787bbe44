import WhorlSupport

extension Snippet {
  /// The picture in reStructuredText. An `image` directive makes Sphinx copy the file into the site, as HTML does not.
  ///
  /// Themes with a dark mode hide one of two images by its class. The style is for themes without one. It does not
  /// disturb Furo, whose rules are `!important`, nor PyData's theme, which marks a dark page on the `html` element.
  func sphinxImage() throws(Diagnostic) -> String {
    guard let darkPath else { return try imageDirective(for: path) }

    return """
      \(try imageDirective(for: path))
         :class: only-light

      \(try imageDirective(for: darkPath))
         :class: only-dark

      .. raw:: html

         <style>html:not([data-theme="dark"]) img.only-dark { display: none }</style>
      """
  }

  /// The alt text is one line, which reStructuredText takes as it stands. There are no entities in it, so a character
  /// that would steer a terminal is spelled out.
  private func imageDirective(for path: String) throws(Diagnostic) -> String {
    """
    .. image:: \(try Self.directiveArgument(for: path))
       :alt: \(altText.printable)
    """
  }

  /// Sphinx wants a file's path, not an address, and drops the spaces in it unless they are escaped.
  private static func directiveArgument(for path: String) throws(Diagnostic) -> String {
    let hasOtherWhitespace = path.unicodeScalars.contains { $0.properties.isWhitespace && $0 != " " }
    guard !hasOtherWhitespace && !path.unicodeScalars.contains(where: \.steersTerminal) else {
      throw .error(
        "reStructuredText cannot spell the path \(path.quoted)",
        hint: "give -o a name without control characters, and with no whitespace but ordinary spaces")
    }

    let escaped = path.unicodeScalars.map { $0 == " " || $0 == "\\" ? "\\\($0)" : String($0) }.joined()

    // Without the folder in front, `:a: b.svg` would be read as an option, and `data:a.svg` as an address.
    let needsFolder = path.utf8.contains(UInt8(ascii: ":")) && !path.hasPrefix("/")
    return needsFolder ? "./" + escaped : escaped
  }
}
