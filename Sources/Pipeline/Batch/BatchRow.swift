import WhorlSupport

/// One animation that a batch exports: a row of a table, or a scene in a folder.
struct BatchRow {
  /// Where the row is in its table. It is nil for a scene in a folder.
  var place: SourceLocation?
  /// A template's name, or a path from the rows' folder.
  var template: String
  var templatePlace: SourceLocation?
  /// The outputs' path inside the output folder, without an ending.
  var stem: String = ""
  var formats: [FileFormat] = []
  var title: String?
  /// One cell for each column, which is nil where it is empty.
  var cells: [JSON?] = []
}

extension BatchRow {
  init(_ source: Table.Row, columns: BatchColumns, defaultFormats: [FileFormat], defaultTemplate: String?)
    throws(Diagnostic)
  {
    func cell(in column: Int?) -> JSON? { column.flatMap { source.cells[$0] } }

    let templateCell = cell(in: columns.template)
    guard let template = try templateCell?.cellText() ?? defaultTemplate else {
      throw .error("the row has no template", at: source.place, hint: "name a built-in template or a scene file")
    }
    place = source.place
    cells = source.cells
    self.template = template
    templatePlace = templateCell?.place
    formats = try cell(in: columns.formats)?.cellFormats() ?? defaultFormats

    if let titleCell = cell(in: columns.title) {
      let text = try titleCell.cellText()
      try Compilation.check(title: text, at: titleCell.place)
      title = text
    }

    if let nameCell = cell(in: columns.name) {
      stem = try Self.stem(forName: nameCell.cellText(), formats: formats, at: nameCell.place)
    } else if columns.name == nil {
      stem = SceneInput.stem(of: template)
    } else {
      throw .error("the row has no name", at: source.place, hint: "its files are called after it, so give it one")
    }
  }

  /// A name may lead into a subfolder, but never out of the output folder. An ending that would be added is dropped.
  private static func stem(
    forName name: String, formats: [FileFormat], at place: SourceLocation?
  ) throws(Diagnostic) -> String {
    if name.utf8.allSatisfy(isHarmlessInName) { return name }

    func refusal(_ reason: String) -> Diagnostic {
      .error(
        "the name \(name.quoted) \(reason)", at: place,
        hint: "use a plain name such as ring, or icons/ring for a subfolder")
    }

    if name.unicodeScalars.contains(where: { $0.isControl || $0 == "\\" }) {
      throw refusal("holds a backslash or a control character")
    }

    var stem = name
    if let format = FormatTable.standard.format(forEndingOf: name), formats.contains(format) {
      stem = String(name.dropLast(format.ending.count))
    }

    // The name is split as bytes, as the system does it: a slash and an accent after it are one `Character`.
    let slash = UInt8(ascii: "/")
    let parts = stem.utf8.split(separator: slash, omittingEmptySubsequences: false)
      .map { String(decoding: $0, as: UTF8.self) }
    if name.utf8.first == slash || parts.contains("..") { throw refusal("leads out of the output folder") }
    if parts.contains("") || parts.contains(".") { throw refusal("has an empty part") }
    if parts.dropLast().contains(where: { FormatTable.standard.format(forEndingOf: $0) != nil }) {
      throw refusal("has a folder that is named like an output")
    }
    return stem
  }

  /// Most names hold only such bytes, and need no closer look.
  private static func isHarmlessInName(_ byte: UInt8) -> Bool {
    switch Unicode.Scalar(byte) {
    case ".", "/", "\\": false
    default: (UInt8(ascii: " ")...UInt8(ascii: "~")).contains(byte)
    }
  }
}

extension JSON {
  /// The text of a cell, trimmed as a CSV cell is. A JSON row may give a name as a number.
  fileprivate func cellText() throws(Diagnostic) -> String {
    guard let text = plainText?.unpadded, !text.isEmpty else {
      throw .error("expected text, found \(summary)", at: place, hint: "put it in double quotes")
    }
    return text
  }

  /// The formats that a cell names. A JSON row may give them as a list.
  fileprivate func cellFormats() throws(Diagnostic) -> [FileFormat] {
    let words = try (array ?? [self]).map { item throws(Diagnostic) in try item.cellText() }
    do {
      return try FormatTable.standard.formats(namedIn: words.joined(separator: ","))
    } catch {
      throw error.placed(at: place)
    }
  }
}
