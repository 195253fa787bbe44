/// A validated file, and what its format or a player could not carry.
public struct Export: Hashable, Sendable {
  /// The file's contents.
  public let bytes: [UInt8]
  /// Where the picture may not be what the scene says.
  public let warnings: [Issue]
  /// Advice, which never fails a strict export.
  public let notes: [Issue]
}
