import WhorlSceneFile
import WhorlSupport

/// The templates that one thread has parsed. Threads share none, or they would fight over its reference counts.
struct BatchTemplates {
  final class Template {
    let input: SceneInput
    /// Those of the batch's arguments that it takes.
    private let shared: [Argument]
    /// For each column, the parameter that it sets.
    let parameters: [String?]

    init(input: SceneInput, arguments: [Argument], columns: BatchColumns?) {
      (self.input, shared) = (input, input.accepted(arguments))
      parameters = columns?.parameters(among: input.parameters.map(\.name)) ?? []
    }

    func arguments(for row: BatchRows.Row, in rows: BatchRows) -> [Argument] {
      var arguments: [Argument] = shared
      arguments.reserveCapacity(shared.count + parameters.count)
      for index in parameters.indices {
        guard let name: String = parameters[index], let cell: JSON = row.cells[index] else { continue }
        arguments.append(
          Argument(
            name: name, value: cell, file: rows.path, place: cell.place, folder: rows.folder,
            decimalComma: rows.table?.content.decimalComma ?? .absent))
      }
      return arguments
    }
  }

  /// Bounds the memory of a batch in which every row has a scene file of its own.
  private static let capacity: Int = 256

  private let arguments: [Argument]
  private var known: [String: Result<Template, Diagnostic>] = [:]

  init(arguments: [Argument]) { self.arguments = arguments }

  mutating func template(for row: BatchRows.Row, in rows: BatchRows) throws(Diagnostic) -> Template {
    if let result: Result<Template, Diagnostic> = known[row.template] { return try result.get() }
    if known.count == BatchTemplates.capacity || rows.table == nil { known.removeAll() }
    let result: Result<Template, Diagnostic> = Result { [arguments] () throws(Diagnostic) -> Template in
      Template(input: try .named(row.template, from: rows.folder), arguments: arguments, columns: rows.table?.columns)
    }
    known[row.template] = result
    return try result.get()
  }
}
