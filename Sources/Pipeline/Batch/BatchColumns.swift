import WhorlSceneFile
import WhorlSupport

/// What the columns of a table mean. Letter case, spaces, `_` and `-` make no difference to a heading.
struct BatchColumns: Sendable {
  private static let reserved: [String] = ["name", "template", "formats", "title"]

  let all: [Table.Column]
  private let keys: [String]
  /// Without it, each row is called after its template.
  let name: Int?
  let template: Int
  let formats: Int?
  let title: Int?

  init(_ columns: [Table.Column]) throws(Diagnostic) {
    let keys: [String] = columns.map { BatchColumns.key($0.name) }
    for (index, key) in keys.enumerated() {
      guard let first: Int = keys[..<index].firstIndex(of: key) else { continue }
      throw .error(
        "the columns \(columns[first].name.quoted) and \(columns[index].name.quoted) mean the same",
        at: columns[index].place, hint: "remove or rename one of them")
    }
    guard let template: Int = keys.firstIndex(of: "template") else {
      let near: Table.Column? = columns.first { Suggestion.nearest(to: $0.name, among: ["template"]) != nil }
      throw .error(
        "the table has no 'template' column", at: (near ?? columns.first)?.place,
        hint: near.map { "rename \($0.name.quoted)" } ?? "add one that gives each row a template's name or a scene file"
      )
    }
    (all, self.keys, self.template) = (columns, keys, template)
    (name, formats, title) = (keys.firstIndex(of: "name"), keys.firstIndex(of: "formats"), keys.firstIndex(of: "title"))
  }

  private static func key(_ heading: String) -> String {
    heading.lowercased().filter { !$0.isWhitespace && $0 != "_" && $0 != "-" }
  }

  /// Whether the column says something about the output, whatever the template.
  func isReserved(_ index: Int) -> Bool { index == name || index == template || index == formats || index == title }

  /// For each column, the parameter that it sets. `title` sets a parameter of that name too.
  func parameters(among names: [String]) -> [String?] {
    let candidates: [String] = names.map(BatchColumns.key)
    return all.indices.map { index in
      guard index == title || !isReserved(index) else { return nil }
      return (names.firstIndex(of: all[index].name) ?? candidates.firstIndex(of: keys[index])).map { names[$0] }
    }
  }

  /// What to say of a column that none of the parameters `names` takes.
  func complaint(about index: Int, names: [String]) -> Diagnostic {
    let (column, free): (Table.Column, [String]) = (all[index], BatchColumns.reserved.filter { !keys.contains($0) })
    guard let nearest: String = Suggestion.nearest(to: keys[index], among: names + free) else {
      return .warning(
        "nothing uses the column \(column.name.quoted)", at: column.place,
        hint: "'whorl templates NAME' lists a template's parameters")
    }
    return .error("unknown column \(column.name.quoted)", at: column.place, hint: "did you mean '\(nearest)'?")
  }
}
