import WhorlSupport
import WhorlSystem

/// A value for a parameter, from the command line, a table or a file that fills in a template.
package struct Argument: Sendable {
  package var name: String
  /// The value as it was given. Text is later converted to the parameter's type.
  package var value: JSON
  /// Where the name is written.
  package var place: SourceLocation?
  /// What the value's table shows about whether a comma in a number is a decimal comma.
  package var decimalComma: DecimalCommaEvidence = .absent
  /// Whether a web page gave the value.
  package var isFromPage: Bool = false
  let origin: Origin

  /// `file` is for messages, and a value that names a file is looked for from `folder`.
  package init(
    name: String, value: JSON, file: String, place: SourceLocation?, folder: String,
    decimalComma: DecimalCommaEvidence = .absent
  ) {
    self.init(name: name, value: value, place: place, origin: Origin(file: file, folder: folder))
    self.decimalComma = decimalComma
  }

  init(name: String, value: JSON, place: SourceLocation?, origin: Origin) {
    self.name = name
    self.value = value
    self.place = place
    self.origin = origin
  }

  /// What messages call the place that the argument came from.
  package var file: String { origin.file }

  /// Where the value leads, if it is taken for the name of a file.
  package var path: String? { value.string.map { FilePath.joined(origin.folder, $0) } }
}
