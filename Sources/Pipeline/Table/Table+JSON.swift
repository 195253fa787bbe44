import WhorlSupport

extension Table {
  private static let rowHint: String = #"write [{ "name": "a", "template": "ring" }, …]"#

  init(json text: [UInt8]) throws(Diagnostic) {
    self = try JSONTape.read(text, dialect: .relaxed) { tape in
      Result { () throws(Diagnostic) -> Table in try Table(tape: tape, text: text) }
    }.get()
  }

  /// The columns are all the keys of all the rows, in the order of their first use.
  private init(tape: JSONTape, text: [UInt8]) throws(Diagnostic) {
    guard tape.root.kind == .array else {
      throw .error("a JSON table is a list of objects, one a row", at: tape.place(of: tape.root), hint: Table.rowHint)
    }
    var (columns, extents): ([Column], [Extent]) = ([], [])
    var (slots, slotsByName, seen): ([String: Int], [String: Int], Set<UInt32>) = ([:], [:], [])
    var counter: PlaceCounter = PlaceCounter()
    var decimalComma: DecimalCommaEvidence = .absent
    for row in tape.root where row.kind != .null && !(row.kind == .object && row.first == nil) {
      let place: SourceLocation = counter.place(at: row.range.lowerBound, in: tape.text)
      guard extents.count < Table.maximumRows else { throw Table.tooMany("rows", limit: Table.maximumRows, at: place) }
      extents.append(Extent(range: row.range, place: place))
      for cell in row where row.kind == .object {
        if cell.kind == .string { decimalComma.note(UnsafeBufferPointer(rebasing: cell.bytes.dropFirst().dropLast())) }
        guard seen.insert(cell.keyFingerprint).inserted else { continue }
        let column: Column = Column(name: cell.key.unpadded, place: counter.place(at: cell.keyOffset, in: tape.text))
        guard seen.count <= Table.maximumColumns else {
          throw Table.tooMany("columns", limit: Table.maximumColumns, at: column.place)
        }
        let slot: Int = slotsByName[column.name.lowercased()] ?? columns.count
        if slot == columns.count { columns.append(column) }
        (slots[cell.key], slotsByName[column.name.lowercased()]) = (slot, slot)
      }
    }
    guard extents.isEmpty || columns.contains(where: { Table.isKeyColumn($0.name) }) else {
      throw .error("no row is an object with a 'name' or a 'template'", at: extents[0].place, hint: Table.rowHint)
    }
    self.init(
      text: text, format: .json(slots: slots), extents: extents, columns: columns, decimalComma: decimalComma,
      warnings: [])
  }

  func jsonRow(_ extent: Extent, slots: [String: Int]) throws(Diagnostic) -> Row {
    let row: JSON = try JSON(utf8: Array(text[extent.range]), dialect: .relaxed, from: extent.place)
    guard let members: [JSON.Member] = row.members else {
      throw .error("a row is an object, not \(row.summary)", at: extent.place, hint: Table.rowHint)
    }
    var cells: [JSON?] = [JSON?](repeating: nil, count: columns.count)
    for member in members {
      if case .null = member.value.value { continue }
      if member.value.string?.isEmpty == true { continue }
      guard let slot: Int = slots[member.key], cells[slot] == nil else {
        throw .error("the column \(member.key.quoted) is given twice", at: member.place, hint: "remove one of them")
      }
      cells[slot] = member.value
    }
    return Row(place: extent.place, cells: cells)
  }
}
