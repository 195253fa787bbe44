import WhorlSceneFile
import WhorlSupport

/// A parsed template, and how the columns of a batch fill it in. It is a class so that handing it to a row is cheap.
final class BatchTemplate {
  let input: SceneInput
  /// For each column, the parameter that the column sets.
  let columnParameters: [String?]
  /// Those of the batch's own arguments that the template takes.
  private let sharedArguments: [Argument]

  init(input: SceneInput, arguments: [Argument], columns: BatchColumns?) {
    self.input = input
    columnParameters = columns?.parameters(among: input.parameters.map(\.name)) ?? []
    sharedArguments = input.accepted(arguments)
  }

  /// The batch's arguments and then the row's cells, which therefore win.
  func arguments(for row: BatchRow, in rows: BatchRows) -> [Argument] {
    var arguments = sharedArguments
    arguments.reserveCapacity(sharedArguments.count + columnParameters.count)
    for column in columnParameters.indices {
      guard let name = columnParameters[column], let cell = row.cells[column] else { continue }
      arguments.append(
        Argument(
          name: name, value: cell, file: rows.label, place: cell.place, folder: rows.folder,
          decimalComma: rows.table?.content.decimalComma ?? .absent))
    }
    return arguments
  }
}

/// The templates that one thread has parsed. Threads share none, or they would contend for their reference counts.
struct TemplateCache {
  /// Bounds the memory of a batch in which every row has a scene file of its own.
  private static let capacity: Int = 256

  private let rows: BatchRows
  private let arguments: [Argument]
  private var known: [String: Result<BatchTemplate, Diagnostic>] = [:]

  init(rows: BatchRows, arguments: [Argument]) {
    self.rows = rows
    self.arguments = arguments
  }

  /// `reference` is a template's name, or a path from the rows' folder.
  mutating func template(_ reference: String) throws(Diagnostic) -> BatchTemplate {
    if let result = known[reference] { return try result.get() }

    // No scene of a folder is asked for twice.
    if known.count == Self.capacity || rows.table == nil { known.removeAll() }

    let result = Result { () throws(Diagnostic) in try parse(reference) }
    known[reference] = result
    return try result.get()
  }

  private func parse(_ reference: String) throws(Diagnostic) -> BatchTemplate {
    BatchTemplate(input: try rows.input(named: reference), arguments: arguments, columns: rows.table?.columns)
  }
}
