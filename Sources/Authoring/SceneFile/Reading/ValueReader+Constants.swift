import WhorlGeometry
import WhorlSupport

extension ValueReader {
  /// Computes the members of a scene's `let`, which may use one another in any order.
  func defineConstants(_ written: Field) throws(Diagnostic) {
    try bindings.define(written.members(called: "values by name")) { [self] json throws(Diagnostic) in
      try constant(Field(json))
    }
  }

  /// Text is an expression, a list holds texts and numbers, and an object reads data by one of the `DataKey`s.
  private func constant(_ written: Field) throws(Diagnostic) -> Field {
    switch written.json.value {
    case .array:
      let items = try written.list().map { item throws(Diagnostic) in try expanded(item).json }
      return Field(JSON(.array(items), at: written.json.place), origin: home)
    case .object:
      return Field(JSON(try data(Fields(written, called: "a table")).value, at: written.json.place), origin: home)
    default:
      let value = try evaluated(written)
      return Field(value.json, origin: value.origin ?? home)
    }
  }

  private func data(_ fields: Fields<DataKey>) throws(Diagnostic) -> JSON {
    if fields[.diagram] != nil { return try diagram(fields) }
    if fields[.text] != nil || fields[.file] != nil { return try document(fields).json }
    if fields[.ranges] != nil { return try ranges(fields) }
    if let source = fields[.picture] {
      try fields.allowOnly([.picture], asIn: "a picture")
      let size = try picture(inFile: source, font: nil)?.pictureSize ?? .zero
      return .object(of: ["width": .number(size.x), "height": .number(size.y)])
    }
    if let source = fields[.series] {
      try fields.allowOnly([.series], asIn: "a series")
      return try reading(source) { table throws(Diagnostic) in try ChartSeries(table).json }
    }
    return try rows(fields)
  }

  private func rows(_ fields: Fields<DataKey>) throws(Diagnostic) -> JSON {
    try fields.allowOnly([.table, .numbers, .texts], asIn: "a table")
    let numbers = try fields[.numbers].map(numberColumns) ?? []
    let texts = try fields[.texts]?.list().map { name throws(Diagnostic) in try text(name) } ?? []

    return try reading(fields.required(.table)) { table throws(Diagnostic) in
      for (name, range) in numbers { try table.require(column: name, in: range) }
      for name in texts { try table.require(column: name) }
      return try table.asRows(numbers: numbers.map(\.name))
    }
  }

  /// A list of names, or an object that gives each name its lowest and highest number.
  private func numberColumns(_ written: Field) throws(Diagnostic) -> [(name: String, range: ClosedRange<Double>?)] {
    guard let members = written.json.members else {
      return try written.list().map { name throws(Diagnostic) in (try text(name), nil) }
    }
    return try members.map { member throws(Diagnostic) in
      let ends = try pair(written.value(of: member), member.key, in: Self.widestRange)
      return (member.key, min(ends.x, ends.y)...max(ends.x, ends.y))
    }
  }

  /// The text in `file` or, if that names none, in `text`.
  private func document(_ fields: Fields<DataKey>) throws(Diagnostic) -> TextDocument {
    try fields.allowOnly([.text, .file], asIn: "a text")
    guard let file = fields[.file], let path = try filePath(file) else {
      let written = try fields.required(.text)
      let text = try text(written)
      do { return try TextDocument(text) } catch { throw try expanded(written).locating(error) }
    }

    let document: TextDocument
    do {
      document = try resources.document(at: path)
    } catch {
      guard error.place == nil else { throw error.inFile(path) }
      throw try expanded(file).error("text \(path.quoted): \(error.message)", hint: error.hint)
    }
    try charge(document.byteCount, to: file)
    return document
  }

  private func ranges(_ fields: Fields<DataKey>) throws(Diagnostic) -> JSON {
    try fields.allowOnly([.ranges, .upTo], asIn: "a list of ranges")
    let most = try number(fields.required(.upTo), "upTo", in: 0...Self.widestRange.upperBound)
    let items = try expanded(fields.required(.ranges)).list()
    return JSON(.array(try items.map { item throws(Diagnostic) in try NumberRange(item, upTo: Int(most)).json }))
  }

  /// `source` is a file's name, or a list of rows. A fault in the table is reported where the table is written.
  private func reading(_ source: Field, by convert: (DataTable) throws(Diagnostic) -> JSON) throws(Diagnostic) -> JSON {
    let given = try expanded(source)
    guard given.json.array == nil else {
      do { return try convert(DataTable(written: given)) } catch { throw error.inFile((given.origin ?? home).file) }
    }
    guard let path = try filePath(source) else { throw given.mismatch("a table's file") }

    do {
      let table = try resources.table(at: path)
      diagnostics += table.diagnostics.map { $0.inFile(path) }
      return try convert(DataTable(table))
    } catch {
      guard error.place == nil else { throw error.inFile(path) }
      throw given.error("table \(path.quoted): \(error.message)", hint: error.hint)
    }
  }
}
