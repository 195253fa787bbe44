import WhorlScene
import WhorlSupport

extension SceneReader {
  static let properties: [String: Property] = Dictionary(
    uniqueKeysWithValues: Property.allCases.map { ($0.rawValue, $0) })
  private static let kinds: [String] = NodeKind.allCases.map(\.rawValue)

  func nodes(_ list: Field, depth: Int, isKept parentIsKept: Bool = true) throws(Diagnostic) -> [Node] {
    guard depth < SceneReader.nestingLimit else {
      throw list.error(
        "groups are nested deeper than the nesting limit of \(SceneReader.nestingLimit)", hint: "flatten them")
    }
    var nodes: [Node] = []
    for item in try list.list() {
      let fields: Fields = try item.object("a node")
      try forEachCopy(of: fields) { isKept throws(Diagnostic) in
        guard !(isKept && parentIsKept) else { return nodes.append(try node(fields, depth: depth)) }
        if let field: Field = fields["id"] { omittedIDs.insert(try text(field)) }
        if let field: Field = fields["nodes"] { _ = try self.nodes(field, depth: depth + 1, isKept: false) }
      }
    }
    return nodes
  }

  private func node(_ fields: Fields, depth: Int) throws(Diagnostic) -> Node {
    let type: Field = try fields.required("type")
    let name: String = try text(type)
    guard let kind: NodeKind = NodeKind(rawValue: name) else {
      throw type.error("unknown type \(name.quoted)", hint: Suggestion.hint(for: name, among: SceneReader.kinds))
    }
    var node: Node = Node(kind, at: fields.whole.json.place)
    node.settings.reserveCapacity(fields.members.count)
    for member in fields.members {
      let field: Field = fields.field(member)
      switch member.key {
      case "type", "if", "repeat": break
      case "id": node.id = try id(field)
      case "nodes" where kind == .group: node.children = try nodes(field, depth: depth + 1)
      default:
        guard let property: Property = SceneReader.properties[member.key], kind.has(property) else {
          let keys: [String] = (kind.ownProperties + NodeKind.commonProperties).map(\.rawValue)
          throw fields.key(member).error(
            "unknown key \(member.key.quoted) in a node of type '\(name)'",
            hint: Suggestion.hint(
              for: member.key, among: (kind == .group ? ["nodes"] : []) + keys + ["id", "if", "repeat"]))
        }
        if let value: Value = try value(of: property, field) {
          node.settings.append(Setting(property, value, at: member.value.place))
        }
      }
    }
    return node
  }

  private func id(_ field: Field) throws(Diagnostic) -> String {
    let id: String = try text(field)
    guard !id.isEmpty && !id.utf8.contains(UInt8(ascii: ".")) else {
      throw field.error(
        "the id \(id.quoted) is empty or holds a dot", hint: "a dot parts an id from a property, as in \"dot.position\""
      )
    }
    return id
  }
}
