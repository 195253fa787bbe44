import WhorlSupport

package enum OutputFormat: String, CaseIterable, Sendable {
  case svg, keyframes, lottie, dotlottie

  /// What follows the name in a file's name.
  package var ending: String {
    switch self {
    case .svg: ".svg"
    case .keyframes: ".keyframes.json"
    case .lottie: ".lottie.json"
    case .dotlottie: ".lottie"
    }
  }

  /// The format whose ending the path has, in any letter case.
  package init?(endingOf path: String) {
    guard path.utf8.contains(UInt8(ascii: ".")) else { return nil }
    let lower: String = path.lowercased()
    guard let format: OutputFormat = OutputFormat.allCases.first(where: { lower.hasSuffix($0.ending) }) else {
      return nil
    }
    self = format
  }

  /// Reads names in any letter case, with commas, spaces or the like between them. Each format comes once.
  package static func list(_ text: String) throws(Diagnostic) -> [OutputFormat] {
    if let only: OutputFormat = OutputFormat(rawValue: text) { return [only] }
    let names: [String] = allCases.map(\.rawValue)
    var formats: [OutputFormat] = []
    for word in text.split(whereSeparator: { $0.isWhitespace || ",;|+/".contains($0) }) {
      guard let format: OutputFormat = OutputFormat(rawValue: word.lowercased()) else {
        throw .error("unknown format \(word.quoted)", hint: Suggestion.hint(for: String(word), among: names))
      }
      if !formats.contains(format) { formats.append(format) }
    }
    guard !formats.isEmpty else { throw .error("no format is named", hint: Suggestion.hint(for: "", among: names)) }
    return formats
  }
}
