import Foundation
import WhorlComposition
import WhorlSupport

/// What to paste into a page to show an exported picture.
struct Snippet {
  /// The values of `--snippet`.
  enum Language: String, CaseIterable {
    case markdown, html, mkdocs, sphinx

    /// Whether the snippet is for a site generator, whose themes choose between light and dark themselves.
    var isForThemedSite: Bool { self == .mkdocs || self == .sphinx }
  }

  /// The characters of a path that mean nothing else in a URL, in HTML or in Markdown.
  private static let plainInAddress: CharacterSet = .init(
    charactersIn: "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~/")

  /// What starts markup in Python-Markdown and its usual extensions, which look for it even inside an HTML attribute.
  private static let markdownPunctuation: Set<Unicode.Scalar> = Set(#"\`[]{}$*_|~^=+"#.unicodeScalars)

  /// The path of the only picture, or of the light one.
  let path: String
  let darkPath: String?
  /// The text for those who cannot see the picture, not yet escaped.
  let altText: String
  private let sizeAttributes: String

  /// `paths` holds one file, or the light one and the dark one.
  init(for metadata: Metadata, paths: [String]) {
    path = paths[0]
    darkPath = paths.dropFirst().first
    altText = Self.altText(for: metadata)
    sizeAttributes = #"width="\#(metadata.size.x.plain)" height="\#(metadata.size.y.plain)""#
  }

  var address: String { Self.address(of: path) }
  var darkAddress: String? { darkPath.map(Self.address) }

  /// The picture as an image. Throws if the language cannot spell its path.
  func image(in language: Language) throws(Diagnostic) -> String {
    switch language {
    case .markdown: markdownImage
    case .html: htmlImage
    case .mkdocs: mkDocsImage
    case .sphinx: try sphinxImage()
    }
  }

  /// Markdown cannot choose by appearance, so two files get HTML.
  private var markdownImage: String {
    darkPath == nil ? "![\(markdownAltText)](\(address))" : htmlImage
  }

  private var htmlImage: String {
    let element = #"<img src="\#(address)" alt="\#(htmlAltText)" \#(sizeAttributes)>"#
    guard let darkAddress else { return element }

    return """
      <picture>
        <source media="(prefers-color-scheme: dark)" srcset="\(darkAddress)">
        \(element)
      </picture>
      """
  }

  /// The picture as an HTML object, which takes clicks where an image does not.
  var interactiveObject: String {
    guard let darkAddress else { return object(at: address) }

    return """
      <style>
        @media (prefers-color-scheme: dark) { .whorl-light { display: none } }
        @media not all and (prefers-color-scheme: dark) { .whorl-dark { display: none } }
      </style>
      \(object(at: address, className: "whorl-light"))
      \(object(at: darkAddress, className: "whorl-dark"))
      """
  }

  private func object(at address: String, className: String? = nil) -> String {
    let classAttribute = className.map { #" class="\#($0)""# } ?? ""
    let attributes = #"data="\#(address)"\#(classAttribute) aria-label="\#(htmlAltText)" \#(sizeAttributes)"#
    return #"<object type="image/svg+xml" \#(attributes)>\#(htmlAltText)</object>"#
  }

  private static func address(of path: String) -> String {
    path.addingPercentEncoding(withAllowedCharacters: plainInAddress) ?? path
  }

  /// The title and the description as sentences on one line.
  private static func altText(for metadata: Metadata) -> String {
    let sentences = [metadata.title, metadata.description].compactMap { $0 }.filter { !$0.isEmpty }
    let firstHasStop = sentences.first?.last.map { ".!?:".contains($0) } ?? false
    let text = sentences.joined(separator: firstHasStop ? " " : ". ")
    return text.split(whereSeparator: \.isWhitespace).joined(separator: " ")
  }

  /// The alt text with an entity for each character that HTML or Markdown would read as markup.
  var htmlAltText: String {
    var escaped = TextBuffer()
    escaped.add(markupEscaping: altText)

    let pieces = escaped.string.unicodeScalars.map { scalar in
      Self.markdownPunctuation.contains(scalar) ? "&#\(scalar.value);" : String(scalar)
    }
    return pieces.joined().asPrintableMarkup
  }

  /// Angle brackets become entities, because not every dialect lets a backslash escape them.
  private var markdownAltText: String {
    altText.unicodeScalars.map { scalar in
      switch scalar {
      case "&": "&amp;"
      case "<": "&lt;"
      case ">": "&gt;"
      case "\"": "&quot;"
      case "\\", "[", "]", "`", "*", "_", "|": "\\\(scalar)"
      default: String(scalar)
      }
    }.joined().asPrintableMarkup
  }
}
