import WhorlSupport
import WhorlSystem

/// The rows of a table, or the scenes of a folder. A row is decoded when it is asked for, by any thread.
struct BatchRows: Sendable {
  struct Row {
    /// Nil for a scene in a folder.
    var place: SourceLocation?
    /// A template's name, or a path from the rows' folder.
    var template: String
    var templatePlace: SourceLocation?
    /// The outputs' path inside the output folder, without an ending.
    var stem: String
    var formats: [OutputFormat]
    var title: String?
    var cells: [JSON?] = []
  }

  private static let sizeLimit: Int = 64_000_000

  let path: String
  /// Where relative paths start.
  let folder: String
  let table: (content: Table, columns: BatchColumns)?
  private let scenes: [String]
  private let formats: [OutputFormat]

  var count: Int { table?.content.rowCount ?? scenes.count }

  /// `formats` is for the rows that name none, and the path `-` is a table on standard input.
  init(path: String, formats: [OutputFormat]) throws(Diagnostic) {
    (self.path, self.formats) = (path == "-" ? "<stdin>" : path, formats)
    if path != "-" && Files.kind(of: path) == .folder {
      (folder, table, scenes) = (path, nil, try Files.list(path).filter { BatchRows.isScene($0, in: path) })
      guard scenes.isEmpty else { return }
      throw Diagnostic.error("the folder holds no scene", hint: "scene files end in .json; subfolders are not searched")
        .inFile(path)
    }
    let limit: Int = BatchRows.sizeLimit
    let bytes: [UInt8] = try path == "-" ? Files.readStandardInput(limit: limit) : Files.read(path, limit: limit)
    do throws(Diagnostic) {
      let content: Table = try BatchRows.table(in: bytes)
      (folder, table, scenes) = (FilePath.folder(of: path), (content, try BatchColumns(content.columns)), [])
    } catch {
      throw error.inFile(path == "-" ? "<stdin>" : path)
    }
  }

  private static func table(in bytes: [UInt8]) throws(Diagnostic) -> Table {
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
    return table
  }

  /// A file that cannot be read or parsed counts as a scene, so that its fault is reported.
  private static func isScene(_ name: String, in folder: String) -> Bool {
    let (lower, path): (String, String) = (name.lowercased(), FilePath.joined(folder, name))
    guard lower.hasSuffix(".json") || lower.hasSuffix(".jsonc"), !name.hasPrefix("."),
      OutputFormat(endingOf: name) == nil, Files.kind(of: path) ?? .file == .file
    else { return false }
    return (try? FileKind(of: Files.read(path, limit: SceneInput.sizeLimit))) ?? .scene == .scene
  }

  func row(_ index: Int) throws(Diagnostic) -> Row {
    guard let table: (content: Table, columns: BatchColumns) else {
      return Row(template: scenes[index], stem: SceneInput.stem(of: scenes[index]), formats: formats)
    }
    do { return try decode(table.content.row(index), table.columns) } catch { throw error.inFile(path) }
  }

  /// The template alone of a faulty row, which still tells what the columns are for.
  func outline(of index: Int) -> Row? {
    guard let table: (content: Table, columns: BatchColumns),
      let template: String = try? table.content.row(index).cells[table.columns.template]?.string
    else { return nil }
    return Row(template: template, stem: "", formats: [])
  }

  /// Whatever in a row may name a file, however faulty the row is.
  func texts(of index: Int) -> [String] { table?.content.texts(inRow: index) ?? [scenes[index]] }

  /// The file that a row is written in.
  func file(of row: Row) -> String { table == nil ? FilePath.joined(folder, row.template) : path }

  private func decode(_ source: Table.Row, _ columns: BatchColumns) throws(Diagnostic) -> Row {
    func cell(_ column: Int?) -> JSON? { column.flatMap { source.cells[$0] } }
    guard let template: JSON = cell(columns.template) else {
      throw .error("the row has no template", at: source.place, hint: "name a built-in template or a scene file")
    }
    var row: Row = Row(
      place: source.place, template: try template.cellText, templatePlace: template.place, stem: "", formats: formats,
      cells: source.cells)
    if let cell: JSON = cell(columns.formats) {
      let words: [String] = try (cell.array ?? [cell]).map { item throws(Diagnostic) in try item.cellText }
      do { row.formats = try OutputFormat.list(words.joined(separator: ",")) } catch {
        throw error.placed(at: cell.place)
      }
    }
    if let cell: JSON = cell(columns.title) {
      row.title = try cell.cellText
      try Compilation.check(title: cell.cellText, at: cell.place)
    }
    if let cell: JSON = cell(columns.name) {
      row.stem = try BatchRows.stem(cell.cellText, formats: row.formats, at: cell.place)
    } else if columns.name == nil {
      row.stem = SceneInput.stem(of: row.template)
    } else {
      throw .error("the row has no name", at: source.place, hint: "its files are called after it, so give it one")
    }
    return row
  }

  /// A name may lead into a subfolder, but never out of the output folder. An ending that would be added is dropped.
  private static func stem(_ name: String, formats: [OutputFormat], at place: SourceLocation?) throws(Diagnostic)
    -> String
  {
    if name.utf8.allSatisfy({ $0 > 0x2F && $0 < 0x7F && $0 != 0x5C || $0 == 0x2D }) { return name }
    let hint: String = "use a plain name such as ring, or icons/ring for a subfolder"
    guard !name.unicodeScalars.contains(where: { $0.isControl || $0 == "\\" }) else {
      throw .error("the name \(name.quoted) holds a backslash or a control character", at: place, hint: hint)
    }
    let ending: Int = OutputFormat(endingOf: name).map { formats.contains($0) ? $0.ending.count : 0 } ?? 0
    let stem: String = String(name.dropLast(ending))
    let parts: [Substring.UTF8View] = stem[...].utf8.split(separator: 0x2F, omittingEmptySubsequences: false)
    if name.utf8.first == 0x2F || parts.contains(where: { $0.elementsEqual("..".utf8) }) {
      throw .error("the name \(name.quoted) leads out of the output folder", at: place, hint: hint)
    }
    guard !parts.contains(where: { $0.isEmpty || $0.elementsEqual(".".utf8) }) else {
      throw .error("the name \(name.quoted) has an empty part", at: place, hint: hint)
    }
    guard !parts.dropLast().contains(where: { OutputFormat(endingOf: String(decoding: $0, as: UTF8.self)) != nil })
    else {
      throw .error("the name \(name.quoted) has a folder that is named like an output", at: place, hint: hint)
    }
    return stem
  }
}

extension JSON {
  /// Trimmed like a CSV cell. A JSON row may give a name as a number.
  fileprivate var cellText: String {
    get throws(Diagnostic) {
      guard let text: String = string ?? number?.plain, !text.unpadded.isEmpty else {
        throw .error("expected text, found \(summary)", at: place, hint: "put it in double quotes")
      }
      return text.unpadded
    }
  }
}
