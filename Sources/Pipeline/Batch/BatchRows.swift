import WhorlSupport
import WhorlSystem

/// The rows of a table, or the scenes of a folder. A row is decoded each time that it is asked for, by any thread, so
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
  /// The table, or nil if the rows are a folder's scenes.
  let table: HeadedTable?
  private let sceneNames: [String]
  private let defaultFormats: [FileFormat]
  /// The template of the rows that name none. Unlike theirs, its path starts from the current folder.
  private let defaultTemplate: String?

  /// `path` is a folder, a table, or `-` for a table on standard input.
  init(path: String, defaultFormats: [FileFormat], defaultTemplate: String? = nil) throws(Diagnostic) {
    let isStandardInput = path == StandardInput.operand
    label = isStandardInput ? StandardInput.label : path
    self.defaultFormats = defaultFormats
    self.defaultTemplate = defaultTemplate

    if !isStandardInput && Files.kind(of: path) == .folder {
      guard defaultTemplate == nil else {
        throw Diagnostic.error(
          "a folder has no rows that could take a template", hint: "name a table, or drop --template"
        )
        .inFile(path)
      }
      folder = path
      table = nil
      sceneNames = try Self.sceneNames(in: path)
    } else {
      let limit = Self.sizeLimit
      let bytes = try isStandardInput ? Files.readStandardInput(limit: limit) : Files.read(path, limit: limit)
      folder = FilePath.folder(of: path)
      do { table = try Self.table(in: bytes, needsTemplate: defaultTemplate == nil) } catch {
        throw error.inFile(label)
      }
      sceneNames = []
    }
  }

  var count: Int { table?.content.rowCount ?? sceneNames.count }

  func row(_ index: Int) throws(Diagnostic) -> BatchRow {
    guard let table else {
      let name = sceneNames[index]
      return BatchRow(template: name, stem: SceneInput.stem(of: name), formats: defaultFormats)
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
    let texts = table?.content.texts(inRow: index) ?? [sceneNames[index]]
    return texts.map { FilePath.joined(folder, $0) }
  }

  /// The file in which a row is written.
  func file(of row: BatchRow) -> String {
    table == nil ? FilePath.joined(folder, row.template) : label
  }

  private static func table(in bytes: [UInt8], needsTemplate: Bool) throws(Diagnostic) -> HeadedTable {
    let table: Table
    do {
      table = try Table(bytes: bytes)
    } catch {
      guard (try? FileKind(of: bytes)) == .scene else { throw error }
      throw .error(
        "this is a scene, not a table", at: SourceLocation(line: 1), hint: "use 'whorl export', or name its folder")
    }

    guard table.rowCount > 0 else {
      throw .error(
        "the table has no rows", at: table.columns.first?.place ?? SourceLocation(line: 1),
        hint: "add a row for each animation")
    }
    return HeadedTable(content: table, columns: try BatchColumns(table.columns, needsTemplate: needsTemplate))
  }

  private static func sceneNames(in folder: String) throws(Diagnostic) -> [String] {
    let names = try Files.list(folder).filter { isNamedLikeScene($0) && mayHoldScene(FilePath.joined(folder, $0)) }
    guard !names.isEmpty else {
      throw Diagnostic.error("the folder holds no scene", hint: "scene files end in .json; subfolders are not searched")
        .inFile(folder)
    }
    return names
  }

  private static func isNamedLikeScene(_ name: String) -> Bool {
    let isJSON = [".json", ".jsonc"].contains(where: name.lowercased().hasSuffix)
    let isOutput = FormatTable.standard.format(forEndingOf: name) != nil
    return isJSON && !isOutput && !name.hasPrefix(".")
  }

  /// A file that cannot be found, read or parsed counts as a scene, so that its fault is reported.
  private static func mayHoldScene(_ path: String) -> Bool {
    if let kind = Files.kind(of: path), kind != .file { return false }
    guard let kind = try? FileKind(of: Files.read(path, limit: SceneInput.sizeLimit)) else { return true }
    return kind == .scene
  }
}
