import WhorlSupport

/// What the columns of a table mean. Letter case, spaces, `_` and `-` make no difference to a heading.
struct BatchColumns: Sendable {
  /// The headings that say something about the output, whatever the template.
  private static let reservedKeys: [String] = ["name", "template", "formats", "title"]

  let all: [Table.Column]
  /// Each column's heading, without what makes no difference.
  private let keys: [String]

  // The positions of the reserved columns.
  let name: Int?
  let template: Int?
  let formats: Int?
  let title: Int?

  init(_ columns: [Table.Column], needsTemplate: Bool) throws(Diagnostic) {
    all = columns
    keys = columns.map { Self.key(for: $0.name) }

    for (index, key) in keys.enumerated() {
      guard let first = keys[..<index].firstIndex(of: key) else { continue }
      throw .error(
        "the columns \(columns[first].name.quoted) and \(columns[index].name.quoted) mean the same",
        at: columns[index].place, hint: "remove or rename one of them")
    }

    template = keys.firstIndex(of: "template")
    if template == nil && needsTemplate { throw Self.missingTemplate(among: columns) }
    name = keys.firstIndex(of: "name")
    formats = keys.firstIndex(of: "formats")
    title = keys.firstIndex(of: "title")
  }

  func isReserved(_ column: Int) -> Bool {
    column == name || column == template || column == formats || column == title
  }

  /// For each column, which of the parameters `names` it sets. The title also sets a parameter of that name.
  func parameters(among names: [String]) -> [String?] {
    let nameKeys = names.map(Self.key)
    return all.indices.map { column in
      guard column == title || !isReserved(column) else { return nil }
      let match = names.firstIndex(of: all[column].name) ?? nameKeys.firstIndex(of: keys[column])
      return match.map { names[$0] }
    }
  }

  /// What to say of a column that sets none of the parameters `names`: an error if it looks like a misspelling, and
  /// otherwise a warning.
  func diagnostic(forUnused index: Int, parameters names: [String]) -> Diagnostic {
    let column = all[index]
    let absentKeys = Self.reservedKeys.filter { !keys.contains($0) }
    guard let nearest = Suggestion.nearest(to: keys[index], among: names + absentKeys) else {
      return .warning(
        "nothing uses the column \(column.name.quoted)", at: column.place,
        hint: "'whorl templates NAME' lists a template's parameters")
    }
    return .error("unknown column \(column.name.quoted)", at: column.place, hint: "did you mean '\(nearest)'?")
  }

  private static func key(for heading: String) -> String {
    heading.lowercased().filter { !$0.isWhitespace && $0 != "_" && $0 != "-" }
  }

  private static func missingTemplate(among columns: [Table.Column]) -> Diagnostic {
    let message = "the table has no 'template' column"
    if let misspelt = columns.first(where: { Suggestion.nearest(to: $0.name, among: ["template"]) != nil }) {
      return .error(message, at: misspelt.place, hint: "rename \(misspelt.name.quoted)")
    }
    return .error(
      message, at: columns.first?.place,
      hint: "add one that gives each row a template's name or a scene file, or use --template")
  }
}
