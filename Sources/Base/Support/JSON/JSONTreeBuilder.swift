/// Makes a `JSON` tree of what a reader has read.
struct JSONTreeBuilder {
  /// Up to this many keys, searching an object for a repeated key is quicker than hashing.
  private static let mostKeysToSearch: Int = 16

  private let refusesRepeatedKeys: Bool
  private var counter: LocationCounter

  /// The text begins at `start` in its file.
  init(_ bytes: [UInt8], dialect: JSON.Dialect, from start: SourceLocation = SourceLocation(line: 1)) {
    refusesRepeatedKeys = dialect == .relaxed
    counter = LocationCounter(bytes, at: start)
  }

  /// The value that starts with the reader's token at `index`.
  mutating func value(at index: Int = 0, in reader: JSONReader) throws(Diagnostic) -> JSON {
    let token = reader.tokens[index]
    let place = counter.location(at: Int(token.offset))
    let value: JSON.Value =
      switch token.content {
      case .null: .null
      case .bool(let bool): .bool(bool)
      case .integer(let number), .float(let number): .number(number)
      case .string(let range): .string(String(decoding: reader.characters[range], as: UTF8.self))
      case .array(let end): .array(try items(among: index + 1..<Int(end), in: reader))
      case .object(let end, _): .object(try members(among: index + 1..<Int(end), in: reader))
      }
    return JSON(value, at: place)
  }

  private mutating func items(among tokens: Range<Int>, in reader: JSONReader) throws(Diagnostic) -> [JSON] {
    var items: [JSON] = []
    var index = tokens.lowerBound
    while index < tokens.upperBound {
      items.append(try value(at: index, in: reader))
      index = reader.tokens.end(ofValueAt: index)
    }
    return items
  }

  private mutating func members(among tokens: Range<Int>, in reader: JSONReader) throws(Diagnostic) -> [JSON.Member] {
    var members: [JSON.Member] = []
    var laterKeys: Set<String> = []
    var index = tokens.lowerBound
    while index < tokens.upperBound {
      let key = try value(at: index, in: reader)
      let name = key.string ?? ""
      if refusesRepeatedKeys && Self.isRepeated(name, among: members, laterKeys: &laterKeys) {
        throw .error("the key \(name.quoted) is given twice", at: key.place, hint: "remove one of them")
      }
      members.append(JSON.Member(name, try value(at: index + 1, in: reader), at: key.place))
      index = reader.tokens.end(ofValueAt: index + 1)
    }
    return members
  }

  /// `laterKeys` gathers the keys that come after the first few, which are searched in `members`.
  private static func isRepeated(_ key: String, among members: [JSON.Member], laterKeys: inout Set<String>) -> Bool {
    if members.prefix(mostKeysToSearch).contains(where: { $0.key == key }) { return true }
    return members.count >= mostKeysToSearch && !laterKeys.insert(key).inserted
  }
}
