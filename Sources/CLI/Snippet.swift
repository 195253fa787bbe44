import WhorlComposition
import WhorlSupport

/// What to paste into a page to show an SVG.
package enum Snippet: String, CaseIterable, Sendable {
  case markdown, html

  /// `paths` holds one file, or the light one and the dark one. An interactive file gets HTML in any case.
  package func text(for metadata: Metadata, paths: [String], isInteractive: Bool) -> String {
    let parts: [String] = [metadata.title, metadata.description].compactMap { $0 }.filter { !$0.isEmpty }
    let joint: String = parts.first?.last.map(".!?:".contains) == true ? " " : ". "
    let alt: String = parts.joined(separator: joint).split(whereSeparator: \.isWhitespace).joined(separator: " ")
    let addresses: [String] = paths.map(Snippet.address)
    var escaped: TextBuffer = TextBuffer()
    escaped.add(markupEscaping: alt)
    let size: String = #"width="\#(metadata.size.x.plain)" height="\#(metadata.size.y.plain)""#
    let image: String = #"<img src="\#(addresses[0])" alt="\#(escaped.string)" \#(size)>"#
    // An image takes no clicks.
    if isInteractive {
      let label: String = escaped.string
      func object(_ address: String, _ more: String = "") -> String {
        #"<object type="image/svg+xml" data="\#(address)"\#(more) aria-label="\#(label)" \#(size)>\#(label)</object>"#
      }
      guard addresses.count > 1 else { return object(addresses[0]) }
      return """
        <style>
          @media (prefers-color-scheme: dark) { .whorl-light { display: none } }
          @media not all and (prefers-color-scheme: dark) { .whorl-dark { display: none } }
        </style>
        \(object(addresses[0], #" class="whorl-light""#))
        \(object(addresses[1], #" class="whorl-dark""#))
        """
    }
    if addresses.count > 1 {
      let dark: String = #"<source media="(prefers-color-scheme: dark)" srcset="\#(addresses[1])">"#
      return "<picture>\n  \(dark)\n  \(image)\n</picture>"
    }
    return self == .html ? image : "![\(Snippet.markdownText(alt))](\(addresses[0]))"
  }

  private static func address(of path: String) -> String {
    path.utf8.reduce(into: "") { address, byte in
      let character: Character = Character(Unicode.Scalar(byte))
      if byte < 0x80 && (character.isLetter || character.isNumber || "-._~/".contains(character)) {
        address.append(character)
      } else {
        address += (byte < 16 ? "%0" : "%") + String(byte, radix: 16, uppercase: true)
      }
    }
  }

  /// Angle brackets become entities, because not every dialect lets a backslash escape them.
  private static func markdownText(_ text: String) -> String {
    text.unicodeScalars.reduce(into: "") { result, scalar in
      switch scalar {
      case "&": result += "&amp;"
      case "<": result += "&lt;"
      case ">": result += "&gt;"
      case "\"": result += "&quot;"
      case "\\", "[", "]", "`", "*", "_", "|": result += "\\\(scalar)"
      default: result.unicodeScalars.append(scalar)
      }
    }
  }
}
