import WhorlSupport

extension ProgramText {
  /// Moves a diagnostic from a place as the compiler and the program count it to the place in the user's file. One in
  /// the expression of `--view` has no file, and says so.
  func relocating(_ diagnostic: Diagnostic) -> Diagnostic {
    var moved = diagnostic
    if let file = files.first(where: { $0.alias == diagnostic.file }) {
      moved.file = file.path
      moved.place = diagnostic.place.map(file.location(ofCompilers:))
    } else if diagnostic.file == Self.expressionAlias || (diagnostic.file == Self.addedCodeAlias && root.isExpression) {
      moved.file = nil
      moved.place = nil
      moved.message = "in --view: \(diagnostic.message)"
    } else if diagnostic.file == Self.addedCodeAlias {
      moved.file = files[root.file].path
      moved.place = files[root.file].location(of: root.offset)
    }
    return moved
  }

  /// Every name that the compiler may give to a file of this program.
  var aliases: [String] { files.map(\.alias) + [Self.expressionAlias, Self.addedCodeAlias] }
}
