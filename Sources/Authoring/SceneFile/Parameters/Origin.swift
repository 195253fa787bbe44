/// Where a value was written. An origin has an identity, so that the reader can tell a scene's own values from others.
final class Origin: Sendable {
  /// What messages call the file, or whatever else the value came from.
  let file: String
  /// The folder from which a value that names a file is looked for.
  let folder: String

  init(file: String, folder: String) {
    self.file = file
    self.folder = folder
  }
}
