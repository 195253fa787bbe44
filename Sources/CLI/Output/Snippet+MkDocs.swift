extension Snippet {
  /// Material hides one of two images by the fragments of their addresses, but only on a site that has a palette. These
  /// rules do the same under the switch of MkDocs's own theme, and leave the light image where there is no switch.
  private static let styleForOtherThemes: String = """
    <style>
      [data-bs-theme="dark"] img[src$="#only-light"] { display: none }
      html:not([data-bs-theme="dark"]) body:not([data-md-color-scheme]) img[src$="#only-dark"] { display: none }
    </style>
    """

  /// MkDocs moves each page into a folder of its own. It corrects the addresses in Markdown for that, but not those in
  /// HTML, so the images must be Markdown. The alt text has entities, because which characters a backslash escapes
  /// depends on the site's extensions.
  var mkDocsImage: String {
    guard let darkAddress else { return "![\(htmlAltText)](\(address))" }

    return """
      ![\(htmlAltText)](\(address)#only-light)
      ![\(htmlAltText)](\(darkAddress)#only-dark)

      \(Self.styleForOtherThemes)
      """
  }
}
