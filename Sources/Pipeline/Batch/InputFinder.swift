import WhorlMotion
import WhorlSceneFile
import WhorlSupport
import WhorlSystem

/// Finds the files that the rows of a batch read, so that no row's output replaces one.
struct InputFinder {
  private(set) var inputs: Set<Files.Identity> = []
  private let rows: BatchRows
  private let sharedArguments: [Argument]
  private var possibleInputs: PossibleInputs = .init()

  /// Starts with the table.
  init(batch: Batch, rows: BatchRows) {
    self.rows = rows
    sharedArguments = batch.arguments
    add([batch.path == StandardInput.operand ? StandardInput.path : batch.path])
  }

  mutating func add(_ paths: [String]) {
    inputs.formUnion(paths.compactMap(Files.identity))
  }

  mutating func addPossibleInputs(ofFaultyRow index: Int) {
    addPossibleInputs(among: rows.possiblePaths(inRow: index))
    addPossibleInputs(among: sharedArguments.compactMap(\.path))
  }

  /// Adds the artwork and fonts that a row reads. Only compiling tells which they are, so the many rows that can
  /// bring up no new file at risk are skipped.
  mutating func addResources(of row: BatchRow, template: BatchTemplate, isFirstUse: Bool) {
    // A built-in template reads only the files that it is given.
    let mayReadWithoutCells = !template.input.files.isEmpty || !sharedArguments.isEmpty
    let isWorthCompiling = isFirstUse && mayReadWithoutCells
    guard isWorthCompiling || namesNewFileAtRisk(row, template: template) else { return }
    guard case .scene(let source) = template.input.content else { return }

    let resources = Resources()
    let arguments = template.arguments(for: row, in: rows)
    do {
      _ = try source.compile(with: arguments, resources: resources, cache: MotionCache())
    } catch {
      // A faulty row may stop before it reads its files, and they are the user's all the same.
      _ = try? source.compile(with: [], resources: resources, cache: MotionCache())
      addPossibleInputs(among: arguments.compactMap(\.path) + template.input.files)
    }
    add(resources.paths)
  }

  /// Whether a cell is named like an output, and leads to a file that is not yet known as an input.
  private func namesNewFileAtRisk(_ row: BatchRow, template: BatchTemplate) -> Bool {
    zip(row.cells, template.columnParameters).contains { cell, parameter in
      guard parameter != nil, let text = cell?.string, !Self.isPlainNumber(text),
        FormatTable.standard.format(forEndingOf: text) != nil,
        let file = Files.identity(of: FilePath.joined(rows.folder, text))
      else { return false }
      return !inputs.contains(file)
    }
  }

  /// Most cells are numbers such as `0.5`, and this rules them out more quickly than comparing endings does.
  private static func isPlainNumber(_ text: String) -> Bool {
    text.utf8.allSatisfy { $0 <= UInt8(ascii: "9") }
  }

  private mutating func addPossibleInputs(among paths: [String]) {
    inputs.formUnion(possibleInputs.files(among: paths))
  }
}
