import WhorlSupport

/// Finds which property of which node each change of a timeline means, and gathers all the values of each property.
///
/// This has to be done before anything is played, since how a colour or a text is turned into numbers depends on all
/// the values that it ever takes.
struct ChangedProperties {
  /// One property of one node or part.
  struct Entry {
    let target: Target
    let node: IndexedNode
    let property: Property
    let initialValue: Value
    /// Every value that a step gives the property, in the order in which they are written.
    var newValues: [Value] = []
  }

  struct ResolvedChange {
    let change: Change
    /// An index into `properties`.
    let propertyIndex: Int
  }

  private struct Key: Hashable {
    let target: Target
    let property: Property
  }

  /// In the order in which the steps first change them.
  private(set) var properties: [Entry] = []
  /// Each step's changes, except those to nodes that `if` left out.
  private(set) var changesByStep: [[ResolvedChange]] = []
  private var indices: [Key: Int] = [:]

  init(steps: [Step], in tree: NodeTree) throws(Diagnostic) {
    for step in steps {
      var resolved: [ResolvedChange] = []
      for var change in step.changes {
        if let recolorer = tree.recolorer { change.values = change.values.map(recolorer.recolored) }
        do {
          guard let index = try propertyIndex(for: change, in: tree) else { continue }
          properties[index].newValues += change.values
          resolved.append(ResolvedChange(change: change, propertyIndex: index))
        } catch {
          throw error.placed(at: change.place)
        }
      }
      changesByStep.append(resolved)
    }
  }

  /// Adds an entry for the property if it is new. Nil if `if` left the node out.
  private mutating func propertyIndex(for change: Change, in tree: NodeTree) throws(Diagnostic) -> Int? {
    guard let target = try tree.target(named: change.node, at: change.place) else { return nil }
    let key = Key(target: target, property: change.property)
    if let index = indices[key] { return index }

    let node = try Self.node(for: target, allowing: change, in: tree)
    guard let initialValue = node.initialValue(of: change.property) else {
      let name = change.property.rawValue
      throw .error("\(node.written.name) has no '\(name)' to start from", hint: "give the node its first \(name)")
    }
    indices[key] = properties.count
    properties.append(Entry(target: target, node: node, property: change.property, initialValue: initialValue))
    return properties.count - 1
  }

  /// The target's node, if the target has the property that the change names.
  private static func node(
    for target: Target, allowing change: Change, in tree: NodeTree
  ) throws(Diagnostic) -> IndexedNode {
    func refusal(_ description: String, properties: [Property]) -> Diagnostic {
      let name = change.property.rawValue
      return .error(
        "\(description), which has no '\(name)'",
        hint: Suggestion.hint(for: name, among: properties.filter(\.isAnimatable).map(\.rawValue)))
    }

    switch target {
    case .node(let index):
      let node = tree.nodes[index]
      let kind = node.written.kind
      guard kind.has(change.property) else {
        throw refusal(
          "\(node.written.name) is a \(kind.rawValue)", properties: kind.ownProperties + NodeKind.commonProperties)
      }
      return node
    case .part(let part):
      guard Part.properties.contains(change.property) else {
        throw refusal("\(change.node.quoted) is a part of artwork", properties: Part.properties)
      }
      return tree.parts.node(for: part)
    }
  }
}
