import WhorlSupport
import WhorlSystem

/// The rows of a table, or the inputs in a folder. A row is decoded each time that it is asked for, by any thread, so
/// a long table takes little more memory than its text.
struct BatchRows: Sendable {
  struct HeadedTable: Sendable {
    let content: Table
    let columns: BatchColumns
  }

  /// The most bytes that a table may have.
  private static let sizeLimit: Int = 64_000_000

  /// What messages call the table or the folder.
  let label: String
  /// The folder from which the rows' relative paths start.
  let folder: String
  /// The table, or nil if the rows are a folder's files.
  let table: HeadedTable?
  /// The folder's inputs, as paths from it.
  private let filePaths: [String]
  private let defaultFormats: [FileFormat]
  /// The template of the rows that name none. Unlike theirs, its path starts from the current folder.
  private let defaultTemplate: String?

  init(of batch: Batch) throws(Diagnostic) {
    let path = batch.path
    let isStandardInput = path == StandardInput.operand
    label = isStandardInput ? StandardInput.label : path
    defaultFormats = batch.formats
    defaultTemplate = batch.template

    if !isStandardInput && Files.kind(of: path) == .folder {
      folder = path
      table = nil
      filePaths = try Self.filePaths(inFolderOf: batch)
    } else if batch.source != nil {
      throw Diagnostic.error(
        "--from converts the files in a folder, and this is not a folder",
        hint: "'whorl export' converts one file, and a table's rows may name files without --from"
      ).inFile(label)
    } else {
      try SceneInput.refuseSwiftSource(at: path)
      let limit = Self.sizeLimit
      let bytes = try isStandardInput ? Files.readStandardInput(limit: limit) : Files.read(path, limit: limit)
      folder = FilePath.folder(of: path)
      do { table = try Self.table(in: bytes, needsTemplate: defaultTemplate == nil) } catch {
        throw error.inFile(label)
      }
      filePaths = []
    }
  }

  var count: Int { table?.content.rowCount ?? filePaths.count }

  func row(_ index: Int) throws(Diagnostic) -> BatchRow {
    guard let table else {
      let path = filePaths[index]
      let stem = FilePath.joined(FilePath.folder(of: path), SceneInput.stem(of: path))
      return BatchRow(template: path, stem: stem, formats: defaultFormats)
    }

    do throws(Diagnostic) {
      return try BatchRow(
        table.content.row(index), columns: table.columns, defaultFormats: defaultFormats,
        defaultTemplate: defaultTemplate)
    } catch {
      throw error.inFile(label)
    }
  }

  /// The template of a row that cannot be decoded as a whole, which still tells what the columns are for.
  func template(ofFaultyRow index: Int) -> String? {
    guard let table, let column = table.columns.template else { return defaultTemplate }
    return (try? table.content.row(index).cells[column]?.string) ?? defaultTemplate
  }

  /// Reads the template or the scene file that a row names.
  func input(named reference: String) throws(Diagnostic) -> SceneInput {
    try .named(reference, from: reference == defaultTemplate ? "." : folder)
  }

  /// Every text in a row, as a path, however faulty the row is.
  func possiblePaths(inRow index: Int) -> [String] {
    let texts = table?.content.texts(inRow: index) ?? [filePaths[index]]
    return texts.map { FilePath.joined(folder, $0) }
  }

  /// The file in which a row is written.
  func file(of row: BatchRow) -> String {
    table == nil ? FilePath.joined(folder, row.template) : label
  }

  private static func filePaths(inFolderOf batch: Batch) throws(Diagnostic) -> [String] {
    guard batch.template == nil else {
      throw Diagnostic.error(
        "a folder has no rows that could take a template", hint: "name a table, or drop --template"
      )
      .inFile(batch.path)
    }
    guard let source = batch.source else { return try FolderContents.scenes(in: batch.path) }
    return try FolderContents.files(of: source, in: batch.path, outputFolder: batch.outputFolder)
  }

  private static func table(in bytes: [UInt8], needsTemplate: Bool) throws(Diagnostic) -> HeadedTable {
    let table: Table
    do {
      table = try Table(bytes: bytes)
    } catch {
      throw refusal(ofInput: bytes) ?? error
    }

    guard table.rowCount > 0 else {
      throw .error(
        "the table has no rows", at: table.columns.first?.place ?? SourceLocation(line: 1),
        hint: "add a row for each animation")
    }
    return HeadedTable(content: table, columns: try BatchColumns(table.columns, needsTemplate: needsTemplate))
  }

  /// The error for a single input that was given in place of a table. Nil if the bytes are no input either.
  private static func refusal(ofInput bytes: [UInt8]) -> Diagnostic? {
    let kind: String
    switch try? FileKind(of: bytes) {
    case .scene: kind = "a scene"
    case .format(let format) where format.read != nil: kind = format.wording.title
    case .format, .otherJSON, nil: return nil
    }
    return .error(
      "this is \(kind), not a table", at: SourceLocation(line: 1), hint: "use 'whorl export', or name its folder")
  }
}
