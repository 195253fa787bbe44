import WhorlSupport
import WhorlSystem

/// A value for a parameter, from the command line, a table or a file that fills in a template.
package struct Argument: Sendable {
  package var name: String
  /// Text is converted to the parameter's type.
  package var value: JSON
  /// Where its name is written.
  package var place: SourceLocation?
  package var decimalComma: DecimalCommaEvidence
  let origin: Origin

  package var file: String { origin.file }

  /// Where its value leads, if that is taken for the name of a file.
  package var path: String? { value.string.map { FilePath.joined(origin.folder, $0) } }

  /// `file` is for messages, and a value that names a file is looked for from `folder`.
  package init(
    name: String, value: JSON, file: String, place: SourceLocation?, folder: String,
    decimalComma: DecimalCommaEvidence = .absent
  ) {
    (self.name, self.value, self.place, self.decimalComma) = (name, value, place, decimalComma)
    origin = Origin(file: file, folder: folder)
  }
}

/// Where a value was written.
final class Origin: Sendable {
  let file: String
  let folder: String

  init(file: String, folder: String) {
    self.file = file
    self.folder = folder
  }
}
