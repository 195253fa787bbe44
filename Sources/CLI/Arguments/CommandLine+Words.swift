import WhorlSupport

extension CommandLine {
  /// The arguments after the program's name. One that is not UTF-8 is refused: `arguments` replaces its stray bytes,
  /// which makes it the name of another file.
  static func words() throws(Diagnostic) -> [String] {
    let words = arguments
    for index in words.indices.dropFirst() {
      guard let bytes = unsafeArgv[index], String(validatingCString: bytes) == nil else { continue }
      throw .error(
        "the argument \(words[index].quoted) is not UTF-8",
        hint: "if it names a file or a folder, rename that; otherwise set the terminal to UTF-8")
    }
    return Array(words.dropFirst())
  }
}
