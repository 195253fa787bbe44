import WhorlSceneFile
import WhorlSupport

/// Which parameters the templates of a batch have, and which columns set them.
struct ParameterUse: Sendable {
  /// Whether a row's template could not be read. That template may be the one that takes a column or an argument.
  var lacksATemplate: Bool = false
  /// For each column, whether it sets a parameter of any template.
  private(set) var isColumnUsed: [Bool]
  private var names: [String] = []

  init(columnCount: Int) {
    isColumnUsed = Array(repeating: false, count: columnCount)
  }

  mutating func add(_ template: BatchTemplate) {
    names += template.input.parameters.map(\.name).filter { !names.contains($0) }
    for (column, parameter) in template.columnParameters.enumerated() where parameter != nil {
      isColumnUsed[column] = true
    }
  }

  /// Logs the columns that no template takes, and throws for such an argument. If a template is lacking, only what
  /// looks like a misspelling is reported.
  func check(_ arguments: [Argument], in rows: BatchRows, log: inout DiagnosticLog) throws(Diagnostic) {
    if let columns = rows.table?.columns {
      let diagnostics = isColumnUsed.indices
        .filter { !isColumnUsed[$0] && !columns.isReserved($0) }
        .map { columns.diagnostic(forUnused: $0, parameters: names) }
      log.add(lacksATemplate ? diagnostics.filter { $0.severity == .error } : diagnostics, inFile: rows.label)
    }

    let checked = lacksATemplate ? arguments.filter { Suggestion.nearest(to: $0.name, among: names) != nil } : arguments
    try checked.checkNames(among: names)
  }
}
