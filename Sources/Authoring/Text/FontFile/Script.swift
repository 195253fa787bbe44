/// A writing system, such as Latin or Hebrew.
struct Script: Hashable, Sendable {
  static let latin: Script = .init(tag: "Latn")

  /// The script's code in ISO 15924.
  let tag: Tag
}
