import WhorlSupport

extension JSON.Value {
  var hasParts: Bool {
    switch self {
    case .array, .object: true
    case .null, .bool, .number, .string: false
    }
  }

  /// An item or a member by its position from 0, or a member by its name in any letter case. The name of a member of
  /// a list's objects gives the list of those members, which is a table's column.
  func part(_ key: JSON.Value, among variables: any Variables) throws(Diagnostic) -> JSON.Value {
    switch (self, key) {
    case (.array(let items), .number(let position)):
      return items[try Self.index(position, count: items.count)].value

    case (.object(let members), .number(let position)):
      return members[try Self.index(position, count: members.count)].value.value

    case (.array(let items), .string):
      try variables.visit(items: items.count)
      return .array(try items.map { item throws(Diagnostic) in JSON(try item.value.part(key, among: variables)) })

    case (.object(let members), .string(let name)):
      try variables.visit(items: members.count)
      let member = members.first { $0.key == name } ?? members.first { $0.key.lowercased() == name.lowercased() }
      guard let member else {
        throw .error("there is no column \(name.quoted)", hint: Suggestion.hint(for: name, among: members.map(\.key)))
      }
      return member.value.value

    default:
      throw .error("\(JSON(self).summary) has no part \(JSON(key).summary)", hint: "only lists and objects have parts")
    }
  }

  private static func index(_ position: Double, count: Int) throws(Diagnostic) -> Int {
    guard let index = Int(exactly: position), (0..<count).contains(index) else {
      throw .error("there is no item \(position.plain) among \(count)", hint: "the first item is 0")
    }
    return index
  }
}
