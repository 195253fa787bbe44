import WhorlScene
import WhorlSupport

extension SceneReader {
  /// How deep groups may be nested. The limit keeps every recursive walk of the tree short.
  private static let nestingLimit: Int = 48

  /// The nodes in a list, after `if` and `repeat`.
  func nodes(in list: Field, depth: Int) throws(Diagnostic) -> [Node] {
    var nodes: [Node] = []
    try forEachNode(in: list, depth: depth) { fields, isKept throws(Diagnostic) in
      if isKept {
        nodes.append(try node(fields, depth: depth))
      } else {
        try omit(fields, depth: depth)
      }
    }
    return nodes
  }

  private func forEachNode(
    in list: Field, depth: Int, _ visit: (Fields<NodeKey>, _ isKept: Bool) throws(Diagnostic) -> Void
  ) throws(Diagnostic) {
    guard depth < Self.nestingLimit else {
      throw list.error("groups are nested deeper than the nesting limit of \(Self.nestingLimit)", hint: "flatten them")
    }
    for item in try list.list() {
      let fields = try Fields<NodeKey>(withAnyKeys: item, called: "a node")
      try forEachCopy(of: fields) { isKept throws(Diagnostic) in try visit(fields, isKept) }
    }
  }

  /// Notes the ids of a node that is left out and of all inside it, so that changes to them can be dropped.
  private func omit(_ fields: Fields<NodeKey>, depth: Int) throws(Diagnostic) {
    if let id = fields[.id] { omittedIDs.insert(try values.text(id)) }
    guard let children = fields[.nodes] else { return }
    try forEachNode(in: children, depth: depth + 1) { child, _ throws(Diagnostic) in try omit(child, depth: depth + 1) }
  }

  private func node(_ fields: Fields<NodeKey>, depth: Int) throws(Diagnostic) -> Node {
    let kind = try kind(fields.required(.type))
    var node = Node(kind, at: fields.whole.json.place)
    node.settings.reserveCapacity(fields.members.count)

    let font = kind == .svg ? try artworkFont(in: fields) : nil
    for member in fields.members {
      let field = fields.whole.value(of: member)
      if let property = Property.byName[member.key], kind.has(property) {
        let namesFootage = kind == .animation && property == .file
        let value = try namesFootage ? values.footage(inFile: field) : values.value(of: property, field, font: font)
        guard let value else { continue }
        node.settings.append(Setting(property, value, at: member.value.place))
        continue
      }

      switch NodeKey(rawValue: member.key) {
      case .type, .if, .repeat: break
      case .id: node.id = try id(field)
      case .nodes where kind == .group: node.children = try nodes(in: field, depth: depth + 1)
      case .nodes, nil: throw unknownKey(member, in: fields.whole, of: kind)
      }
    }
    if let id = node.id, let font { artworkFonts[id] = font }
    if let id = node.id, kind == .animation { animationIDs.insert(id) }
    return node
  }

  private func artworkFont(in fields: Fields<NodeKey>) throws(Diagnostic) -> NamedFont? {
    guard let member = fields.members.first(where: { $0.key == Property.font.rawValue }) else { return nil }
    return try values.artworkFont(fields.whole.value(of: member))
  }

  private func kind(_ written: Field) throws(Diagnostic) -> NodeKind {
    let name = try values.text(written)
    guard let kind = NodeKind(rawValue: name) else {
      throw written.error(
        "unknown type \(name.quoted)", hint: Suggestion.hint(for: name, among: NodeKind.allCases.map(\.rawValue)))
    }
    return kind
  }

  private func id(_ written: Field) throws(Diagnostic) -> String {
    let id = try values.text(written)
    guard !id.isEmpty && !id.utf8.contains(UInt8(ascii: ".")) else {
      throw written.error(
        "the id \(id.quoted) is empty or holds a dot",
        hint: "a dot parts an id from a property, as in \"dot.position\"")
    }
    return id
  }

  private func unknownKey(_ member: JSON.Member, in node: Field, of kind: NodeKind) -> Diagnostic {
    let children = kind == .group ? [NodeKey.nodes.rawValue] : []
    let properties = (kind.ownProperties + NodeKind.commonProperties).map(\.rawValue)
    let others = NodeKey.allCases.filter { $0 != .type && $0 != .nodes }.map(\.rawValue)
    return node.key(of: member).error(
      "unknown key \(member.key.quoted) in a node of type '\(kind.rawValue)'",
      hint: Suggestion.hint(for: member.key, among: children + properties + others))
  }
}

extension Property {
  /// Each property by its key, for the lookup that every member of every node needs.
  static let byName: [String: Property] = Dictionary(uniqueKeysWithValues: allCases.map { ($0.rawValue, $0) })
}
