/// A writing system, such as Latin or Hebrew.
struct Script: Hashable, Sendable {
  static let latin: Script = .init(tag: "Latn", isRightToLeft: false)

  /// The script's code in ISO 15924.
  let tag: Tag
  let isRightToLeft: Bool

  /// Whether the bidirectional algorithm counts the script's letters as Arabic ones: Arabic, Syriac and Thaana.
  var hasArabicLetters: Bool { ["Arab", "Syrc", "Thaa"].contains(tag) }
}
