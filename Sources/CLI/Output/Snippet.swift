import Foundation
import WhorlComposition
import WhorlSupport

/// What to paste into a page to show an exported picture.
struct Snippet {
  enum Language: String, CaseIterable { case markdown, html }

  /// The characters of a path that mean nothing else in a URL, in HTML or in Markdown.
  private static let plainInAddress: CharacterSet = .init(
    charactersIn: "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~/")

  /// The address of the only picture, or of the light one.
  private let address: String
  private let darkAddress: String?
  /// The text for those who cannot see the picture, not yet escaped.
  private let altText: String
  private let sizeAttributes: String

  /// `paths` holds one file, or the light one and the dark one.
  init(for metadata: Metadata, paths: [String]) {
    let addresses = paths.map { $0.addingPercentEncoding(withAllowedCharacters: Self.plainInAddress) ?? $0 }
    address = addresses[0]
    darkAddress = addresses.dropFirst().first
    altText = Self.altText(for: metadata)
    sizeAttributes = #"width="\#(metadata.size.x.plain)" height="\#(metadata.size.y.plain)""#
  }

  /// The picture as an image. Markdown cannot choose by appearance, so two files get HTML in either language.
  func image(in language: Language) -> String {
    let element = #"<img src="\#(address)" alt="\#(htmlAltText)" \#(sizeAttributes)>"#
    guard let darkAddress else { return language == .html ? element : "![\(markdownAltText)](\(address))" }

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

  /// The title and the description as sentences on one line.
  private static func altText(for metadata: Metadata) -> String {
    let sentences = [metadata.title, metadata.description].compactMap { $0 }.filter { !$0.isEmpty }
    let firstHasStop = sentences.first?.last.map { ".!?:".contains($0) } ?? false
    let text = sentences.joined(separator: firstHasStop ? " " : ". ")
    return text.split(whereSeparator: \.isWhitespace).joined(separator: " ")
  }

  private var htmlAltText: String {
    var escaped = TextBuffer()
    escaped.add(markupEscaping: altText)
    return escaped.string.asPrintableMarkup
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
