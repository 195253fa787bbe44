/// The index of a JSON table. The columns are all the keys of all the rows, in the order of their first use.
struct JSONIndex: TableIndex {
  private static let rowHint: String = #"write [{ "name": "a", "template": "ring" }, …]"#

  private let text: [UInt8]
  /// The column for each spelling of a key. Spellings may differ in letter case and in the space around them.
  private var columnsByKey: [String: Int] = [:]
  private var columnsByLowercasedName: [String: Int] = [:]
  private(set) var columns: [Table.Column] = []
  private(set) var rows: [RowExtent] = []
  private(set) var decimalComma: DecimalCommaEvidence = .absent

  var warnings: [Diagnostic] { [] }

  init(_ text: [UInt8], for purpose: Table.Purpose) throws(Diagnostic) {
    self.text = text

    // The lenient dialect lets a repeated key pass here, so that it fails only its own row.
    let root = try JSON.forEachItem(in: text, dialect: .lenient) { row, range throws(Diagnostic) in
      try add(row, spanning: range)
    }
    guard root.kind == .array else {
      throw .error("a JSON table is a list of objects, one a row", at: root.place, hint: Self.rowHint)
    }
    if purpose == .batch, let first = rows.first, !columns.contains(where: { Table.isKeyColumn($0.name) }) {
      throw .error("no row is an object with a 'name' or a 'template'", at: first.place, hint: Self.rowHint)
    }
  }

  private mutating func add(_ row: JSON, spanning range: Range<Int>) throws(Diagnostic) {
    let isEmpty = row.kind == .null || row.members?.isEmpty == true
    guard !isEmpty, let place = row.place else { return }
    guard rows.count < Table.maximumRows else { throw Table.tooMany("rows", limit: Table.maximumRows, at: place) }
    rows.append(RowExtent(range: range, place: place))

    for member in row.members ?? [] {
      if let cell = member.value.string { decimalComma.learn(from: cell) }
      if columnsByKey[member.key] == nil { try addKey(member.key, at: member.place ?? place) }
    }
  }

  private mutating func addKey(_ key: String, at place: SourceLocation) throws(Diagnostic) {
    guard columnsByKey.count < Table.maximumColumns else {
      throw Table.tooMany("columns", limit: Table.maximumColumns, at: place)
    }

    let name = key.unpadded
    if columnsByLowercasedName[name.lowercased()] == nil {
      columnsByLowercasedName[name.lowercased()] = columns.count
      columns.append(Table.Column(name: name, place: place))
    }
    columnsByKey[key] = columnsByLowercasedName[name.lowercased()]
  }

  // MARK: Decoding a row

  func cells(in row: RowExtent) throws(Diagnostic) -> [JSON?] {
    let json = try JSON(utf8: Array(text[row.range]), dialect: .relaxed, from: row.place)
    guard let members = json.members else {
      throw .error("a row is an object, not \(json.summary)", at: row.place, hint: Self.rowHint)
    }

    var cells = [JSON?](repeating: nil, count: columns.count)
    for member in members where member.value.kind != .null && member.value.string != "" {
      guard let column = columnsByKey[member.key], cells[column] == nil else {
        throw .error("the column \(member.key.quoted) is given twice", at: member.place, hint: "remove one of them")
      }
      cells[column] = member.value
    }
    return cells
  }

  func texts(in row: RowExtent) -> [String] {
    guard let json = try? JSON(utf8: Array(text[row.range]), dialect: .lenient) else { return [] }
    return Self.strings(in: json)
  }

  private static func strings(in json: JSON) -> [String] {
    switch json.value {
    case .string(let text): [text]
    case .array(let items): items.flatMap(strings)
    case .object(let members): members.flatMap { strings(in: $0.value) }
    case .null, .bool, .number: []
    }
  }
}
