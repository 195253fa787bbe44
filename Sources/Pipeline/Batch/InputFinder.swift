import Synchronization
import WhorlMotion
import WhorlSceneFile
import WhorlSupport
import WhorlSystem

/// Finds the files that the rows of a batch read, so that no row's output replaces one.
struct InputFinder {
  private(set) var inputs: Set<Files.Identity> = []
  private let batch: Batch
  private let rows: BatchRows
  /// The inputs that are finished motion, and so may name images beside them.
  private var motionPaths: [String] = []
  private var possibleInputs: PossibleInputs = .init()

  /// Starts with the table.
  init(batch: Batch, rows: BatchRows) {
    self.batch = batch
    self.rows = rows
    add([batch.path == StandardInput.operand ? StandardInput.path : batch.path])
  }

  mutating func add(_ input: SceneInput) {
    add(input.ownFiles)
    if case .motion(let file) = input.content, let path = file.path { motionPaths.append(path) }
  }

  /// Adds the images that finished motion names. Only reading it tells which they are, and they lie under its own
  /// folder, so it is read only if an output would replace a file there.
  mutating func addImagesAtRisk() {
    guard !motionPaths.isEmpty else { return }
    let foldersAtRisk = foldersAboveExistingOutputs()
    let paths = motionPaths.filter { path in
      (try? Files.realPath(of: FilePath.folder(of: path))).map(foldersAtRisk.contains) == true
    }

    let workerCount = batch.workerCount(for: paths.count)
    let found = Mutex<[String]>([])
    Workers.run(count: workerCount) { workerNumber in
      for index in stride(from: workerNumber, to: paths.count, by: workerCount) {
        let files = (try? SceneInput(contentsOf: paths[index]).files) ?? []
        found.withLock { $0 += files }
      }
    }
    add(found.withLock { $0 })
  }

  /// The real path of each folder that holds an output already, however deep inside.
  private func foldersAboveExistingOutputs() -> Set<String> {
    var folders: Set<String> = []
    for row in (0..<rows.count).compactMap({ try? rows.row($0) }) {
      let stems = batch.options.variants.map { FilePath.joined(batch.outputFolder, row.stem + $0.infix) }
      for output in stems.flatMap({ stem in row.formats.map { stem + $0.ending } }) {
        guard var path = try? Files.realPath(of: output) else { continue }
        // The root is its own folder, which ends the climb.
        repeat { path = FilePath.folder(of: path) } while folders.insert(path).inserted
      }
    }
    return folders
  }

  private mutating func add(_ paths: [String]) {
    inputs.formUnion(paths.compactMap(Files.identity))
  }

  mutating func addPossibleInputs(ofFaultyRow index: Int) {
    addPossibleInputs(among: rows.possiblePaths(inRow: index))
    addPossibleInputs(among: batch.arguments.compactMap(\.path))
  }

  /// Adds the artwork and fonts that a row reads. Only compiling tells which they are, so the many rows that can
  /// bring up no new file at risk are skipped.
  mutating func addResources(of row: BatchRow, template: BatchTemplate, isFirstUse: Bool) {
    // A built-in template reads only the files that it is given.
    let mayReadWithoutCells = !template.input.ownFiles.isEmpty || !batch.arguments.isEmpty
    let isWorthCompiling = isFirstUse && mayReadWithoutCells
    guard isWorthCompiling || namesNewFileAtRisk(row, template: template) else { return }
    guard case .scene(let source) = template.input.content else { return }

    let resources = Resources.standard()
    let arguments = template.arguments(for: row, in: rows)
    do {
      _ = try source.compile(with: arguments, resources: resources, cache: MotionCache())
    } catch {
      // A faulty row may stop before it reads its files, and they are the user's all the same.
      _ = try? source.compile(with: [], resources: resources, cache: MotionCache())
      addPossibleInputs(among: arguments.compactMap(\.path) + template.input.ownFiles)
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
