import WhorlGeometry
import WhorlSVG
import WhorlSupport

/// An element with an id in the artwork of an `svg` node. A timeline can animate a part much as it does a node.
struct Part: Hashable {
  /// The properties that a step can change in a part.
  static let properties: [Property] = [
    .position, .offset, .rotation, .scale, .anchor, .opacity, .blur, .fill, .stroke, .lineWidth, .trimStart, .trimEnd,
    .d,
  ]

  /// The `svg` node.
  let owner: NodeIndex
  /// The element's id in its file.
  let id: String
}

/// Finds the parts of a scene's artwork by name.
///
/// A part's full name is its node's id, a slash and its own id, as in `logo/leaf`. Its own id is enough where nothing
/// else in the scene has that id.
struct PartDirectory {
  /// An `svg` node, with each drawing that it ever shows.
  private struct Owner {
    let node: Node
    var drawings: [Drawing] = []
  }

  /// A drawing, with each node that shows it. A repeated node shows one drawing many times, and this saves searching
  /// the drawing for each copy.
  private struct Usage {
    let drawing: Drawing
    var owners: [NodeIndex] = []
  }

  private var owners: [NodeIndex: Owner] = [:]
  private var ownersByGroup: [NodeIndex?: [NodeIndex]] = [:]
  private var usages: [Usage] = []
  private var usageIndices: [ObjectIdentifier: Int] = [:]
  /// All the ids of the scene's nodes, whether they are `svg` nodes or not.
  private var indicesByID: [String: NodeIndex] = [:]

  /// A directory without any artwork.
  init() {}

  init(nodes: [IndexedNode], indicesByID: [String: NodeIndex], steps: [Step]) {
    for index in nodes.indices where nodes[index].written.kind == .svg {
      owners[index] = Owner(node: nodes[index].written)
      ownersByGroup[nodes[index].parent, default: []].append(index)
      if let drawing = nodes[index].initialValue(of: .file)?.drawing {
        add(drawing, to: index)
      }
    }
    guard !owners.isEmpty else { return }
    self.indicesByID = indicesByID

    for change in steps.flatMap(\.changes) where change.property == .file {
      guard let owner = owner(withID: change.node) else { continue }
      for drawing in change.values.compactMap(\.drawing) {
        add(drawing, to: owner)
      }
    }
  }

  private mutating func add(_ drawing: Drawing, to owner: NodeIndex) {
    guard !drawings(of: owner).contains(where: { $0 === drawing }) else { return }
    owners[owner]?.drawings.append(drawing)

    let index = usageIndices[ObjectIdentifier(drawing)] ?? usages.count
    if index == usages.count {
      usageIndices[ObjectIdentifier(drawing)] = index
      usages.append(Usage(drawing: drawing))
    }
    usages[index].owners.append(owner)
  }

  // MARK: From a name to a part

  /// The part that a name means, or nil if the name has nothing to do with any artwork.
  func part(named name: String) throws(Diagnostic) -> Part? {
    if let part = part(withFullName: name) { return part }

    let candidates = usages.filter { $0.drawing.parts[name] != nil }.flatMap(\.owners)
    guard let first = candidates.first else {
      try explainMissingPart(named: name)
      return nil
    }
    guard candidates.allSatisfy({ $0 == first }) else {
      throw .error(
        "the id \(name.quoted) is in the artwork of more than one node",
        hint: "put the node's id before it, as in \"\(owners[first]?.node.id ?? "logo")/\(name)\"")
    }
    return Part(owner: first, id: name)
  }

  /// The first part that has this title or another such name, with or without its node's id before it.
  func part(titled name: String) -> Part? {
    let (named, title) = splittingOwner(from: name)
    for owner in named.map({ [$0] }) ?? usages.map(\.owners[0]) {
      if let id = drawings(of: owner).lazy.compactMap({ $0.id(ofPartNamed: title) }).first {
        return Part(owner: owner, id: id)
      }
    }
    return nil
  }

  /// The `svg` node whose id starts a full name, and the rest of the name. Any other name stays whole.
  func splittingOwner(from name: String) -> (owner: NodeIndex?, rest: String) {
    guard let slash = name.firstIndex(of: "/"), let owner = owner(withID: String(name[..<slash])) else {
      return (nil, name)
    }
    return (owner, String(name[slash...].dropFirst()))
  }

  /// Both ids in a full name may hold slashes of their own, so each slash is tried.
  private func part(withFullName name: String) -> Part? {
    guard name.utf8.contains(UInt8(ascii: "/")) else { return nil }

    for slash in name.indices where name[slash] == "/" {
      guard let owner = owner(withID: String(name[..<slash])) else { continue }
      let part = Part(owner: owner, id: String(name[slash...].dropFirst()))
      if drawing(with: part) != nil { return part }
    }
    return nil
  }

  /// Throws where there is more to say about a name than that it is unknown.
  private func explainMissingPart(named name: String) throws(Diagnostic) {
    let (named, id) = splittingOwner(from: name)
    guard let owner = named else { return try refuseHidden(name, in: usages.flatMap(\.owners)) }

    try refuseHidden(id, in: [owner])
    guard part(titled: name) == nil else { return }
    throw .error(
      "the artwork of \(self.name(of: owner)) draws nothing with the id \(id.quoted)",
      hint: Suggestion.hint(for: id, among: drawings(of: owner).flatMap(\.parts.keys).sorted()))
  }

  private func refuseHidden(_ id: String, in owners: [NodeIndex]) throws(Diagnostic) {
    for owner in owners where drawings(of: owner).contains(where: { $0.artwork.hiddenIDs.contains(id) }) {
      throw .error(
        "\(id.quoted) is hidden in the artwork of \(name(of: owner)), so it cannot be animated",
        hint: "remove the 'display' or 'visibility' that hides it, and give it opacity=\"0\" to fade it in")
    }
  }

  // MARK: About parts

  /// The ids of all parts, except those that a node's id hides. A misspelt name may have been meant as one of these.
  var allIDs: [String] {
    Set(usages.flatMap(\.drawing.parts.keys)).subtracting(indicesByID.keys).sorted()
  }

  /// The names that mean this part and nothing else, the shortest first.
  func names(of part: Part) -> [String] {
    var names: [String] = []

    let isUnique = usages.allSatisfy { usage in
      usage.drawing.parts[part.id] == nil || usage.owners.allSatisfy { $0 == part.owner }
    }
    if isUnique && indicesByID[part.id] == nil && self.part(withFullName: part.id) == nil {
      names.append(part.id)
    }

    if let ownerID = owners[part.owner]?.node.id {
      let fullName = "\(ownerID)/\(part.id)"
      if indicesByID[fullName] == nil && self.part(withFullName: fullName)?.owner == part.owner {
        names.append(fullName)
      }
    }
    return names
  }

  /// The drawing that holds the part. Where several drawings of one node have the same id, the first counts.
  func drawing(with part: Part) -> Drawing? {
    drawings(of: part.owner).first { $0.parts[part.id] != nil }
  }

  /// A node that stands for the part in the timeline. Its frame is the part's bounds.
  ///
  /// The node's paints, line width and outline only collect changes. Each shape within the part plays those changes
  /// from its own first value.
  func node(for part: Part) -> IndexedNode {
    guard let element = drawing(with: part)?.parts[part.id] else {
      preconditionFailure("the part is not from this directory")
    }
    let bounds = element.bounds(under: .identity)

    var node = Node(.path, id: names(of: part).first, at: owners[part.owner]?.node.place)
    node.settings = [
      Setting(.position, .pair(bounds.center)),
      Setting(.size, .pair(bounds.size)),
      Setting(.opacity, .number(element.opacity)),
      Setting(.d, .path(Path())),
    ]
    return IndexedNode(written: node, parent: nil, parentCenter: .zero)
  }

  // MARK: About svg nodes

  private func owner(withID id: String) -> NodeIndex? {
    guard let index = indicesByID[id], owners[index] != nil else { return nil }
    return index
  }

  func owners(inGroup group: NodeIndex?) -> [NodeIndex] { ownersByGroup[group] ?? [] }

  func drawings(of owner: NodeIndex) -> [Drawing] {
    owners[owner]?.drawings ?? []
  }

  private func name(of owner: NodeIndex) -> String {
    owners[owner]?.node.name ?? ""
  }
}
