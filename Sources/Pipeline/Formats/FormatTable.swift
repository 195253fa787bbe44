import WhorlSupport

/// A list of formats, and the ways to look one up.
package struct FormatTable: Sendable {
  /// The formats in the order in which help and messages list them.
  package let all: [FileFormat]

  package init(_ formats: [FileFormat]) {
    precondition(!formats.isEmpty, "a table needs a default format")
    all = formats
  }

  /// The format that is written when none is asked for.
  package var defaultFormat: FileFormat { all[0] }

  package var names: [String] { all.map(\.name) }

  /// The formats that can stand wherever a scene does.
  package var readable: [FileFormat] { all.filter { $0.read != nil } }

  package func formats(with traits: FileFormat.Traits) -> [FileFormat] {
    all.filter { $0.traits.contains(traits) }
  }

  /// The format whose ending the path has, in any letter case.
  package func format(forEndingOf path: String) -> FileFormat? {
    guard path.utf8.contains(UInt8(ascii: ".")) else { return nil }

    let lowercased = path.lowercased()
    return all.first { lowercased.hasSuffix($0.ending) }
  }

  /// Reads names in any letter case, with commas, spaces or the like between them. Each format comes once.
  package func formats(namedIn list: String) throws(Diagnostic) -> [FileFormat] {
    // Most cells of a batch hold one exact name, and need not be split.
    if let only = format(named: list) { return [only] }

    var formats: [FileFormat] = []
    for word in list.split(whereSeparator: { $0.isWhitespace || ",;|+/".contains($0) }) {
      guard let format = format(named: word.lowercased()) else {
        throw .error("unknown format \(word.quoted)", hint: Suggestion.hint(for: String(word), among: names))
      }
      if !formats.contains(format) { formats.append(format) }
    }

    guard !formats.isEmpty else { throw .error("no format is named", hint: Suggestion.hint(for: "", among: names)) }
    return formats
  }

  private func format(named name: String) -> FileFormat? {
    all.first { $0.name == name }
  }
}
