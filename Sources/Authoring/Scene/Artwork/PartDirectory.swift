import WhorlGeometry
import WhorlSVG
import WhorlSupport

/// Finds the parts of a scene's artwork by name. A part gets an actor only once the timeline names it.
final class PartDirectory {
  /// An `svg` node, each drawing that it ever shows, and the actors of its parts.
  final class Owner {
    let actor: Actor
    var drawings: [Drawing] = []
    var actors: [String: Actor] = [:]

    init(_ actor: Actor) { self.actor = actor }

    /// An id that several of its drawings have names the part of the first.
    func drawing(with id: String) -> Drawing? { drawings.first { $0.parts[id] != nil } }
  }

  static let properties: [Property] = [
    .position, .offset, .rotation, .scale, .anchor, .opacity, .blur, .fill, .stroke, .lineWidth, .trimStart, .trimEnd,
    .d,
  ]

  private var owners: [ObjectIdentifier: Owner] = [:]
  private var named: [String: Owner] = [:]
  /// Each distinct drawing, with the nodes that show it.
  private var uses: [(drawing: Drawing, owners: [Owner])] = []
  private let sceneIDs: Set<String>

  init(of actors: [Actor], steps: [Step], sceneIDs: Set<String>) {
    self.sceneIDs = sceneIDs
    var indices: [ObjectIdentifier: Int] = [:]
    func add(_ drawing: Drawing?, to owner: Owner?) {
      guard let drawing: Drawing, let owner: Owner, !owner.drawings.contains(where: { $0 === drawing }) else { return }
      owner.drawings.append(drawing)
      let index: Int = indices[ObjectIdentifier(drawing)] ?? uses.count
      if index == uses.count { uses.append((drawing, [])) }
      indices[ObjectIdentifier(drawing)] = index
      uses[index].owners.append(owner)
    }
    for actor in actors {
      let owner: Owner = Owner(actor)
      owners[ObjectIdentifier(actor)] = owner
      if let id: String = actor.node.id { named[id] = owner }
      add(actor.initial(.file)?.drawing, to: owner)
    }
    for step in steps where !actors.isEmpty {
      for change in step.changes where change.property == .file {
        for value in change.values { add(value.drawing, to: named[change.node]) }
      }
    }
  }

  /// What a misspelt name may have been meant to be.
  var names: [String] { Set(uses.flatMap(\.drawing.parts.keys)).subtracting(sceneIDs).sorted() }

  func owner(_ actor: Actor) -> Owner { owners[ObjectIdentifier(actor)] ?? Owner(actor) }

  /// The names that mean this part and nothing else, the shortest first.
  func names(of id: String, in owner: Owner) -> [String] {
    let isOwn: Bool =
      !sceneIDs.contains(id) && qualified(id) == nil
      && uses.allSatisfy { $0.drawing.parts[id] == nil || $0.owners.allSatisfy { $0 === owner } }
    let full: String? = owner.actor.node.id.map { "\($0)/\(id)" }
    return (isOwn ? [id] : []) + (full.map { sceneIDs.contains($0) || qualified($0)?.0 !== owner ? [] : [$0] } ?? [])
  }

  /// Nil if no artwork has such a part.
  func actor(named name: String) throws(Diagnostic) -> Actor? {
    if let (owner, id): (Owner, String) = qualified(name) { return actor(for: id, in: owner) }
    let holders: [Owner] = uses.filter { $0.drawing.parts[name] != nil }.flatMap(\.owners)
    guard let first: Owner = holders.first else {
      guard let slash: String.Index = name.firstIndex(of: "/"), let owner: Owner = named[String(name[..<slash])] else {
        try refuseHidden(name, in: uses.flatMap(\.owners))
        return nil
      }
      let id: String = String(name[slash...].dropFirst())
      try refuseHidden(id, in: [owner])
      throw .error(
        "the artwork of \(owner.actor.node.name) draws nothing with the id \(id.quoted)",
        hint: Suggestion.hint(for: id, among: owner.drawings.flatMap(\.parts.keys).sorted()))
    }
    guard holders.allSatisfy({ $0 === first }) else {
      throw .error(
        "the id \(name.quoted) is in the artwork of more than one node",
        hint: "put the node's id before it, as in \"\(first.actor.node.id ?? "logo")/\(name)\"")
    }
    return actor(for: name, in: first)
  }

  private func refuseHidden(_ id: String, in owners: [Owner]) throws(Diagnostic) {
    guard let owner: Owner = owners.first(where: { $0.drawings.contains { $0.artwork.hiddenIDs.contains(id) } })
    else { return }
    throw .error(
      "\(id.quoted) is hidden in the artwork of \(owner.actor.node.name), so it cannot be animated",
      hint: "remove the 'display' or 'visibility' that hides it, and give it opacity=\"0\" to fade it in")
  }

  /// Either id may hold slashes of its own.
  private func qualified(_ name: String) -> (Owner, String)? {
    guard name.utf8.contains(UInt8(ascii: "/")) else { return nil }
    for slash in name.indices where name[slash] == "/" {
      let id: String = String(name[slash...].dropFirst())
      if let owner: Owner = named[String(name[..<slash])], owner.drawing(with: id) != nil { return (owner, id) }
    }
    return nil
  }

  private func actor(for id: String, in owner: Owner) -> Actor? {
    if let known: Actor = owner.actors[id] { return known }
    guard let part: ArtworkNode = owner.drawing(with: id)?.parts[id] else { return nil }
    let bounds: Rect = part.bounds(under: .identity)
    var node: Node = Node(.path, id: names(of: id, in: owner).first, at: owner.actor.node.place)
    // Paints and outlines only collect their changes here: each shape plays them from its own first value.
    node.settings = [
      Setting(.position, .pair(bounds.center)), Setting(.opacity, .number(part.opacity)), Setting(.d, .path(Path())),
    ]
    let actor: Actor = Actor(node, parent: owner.actor)
    (actor.size, owner.actors[id]) = (.init(bounds.size), actor)
    return actor
  }
}

extension Set<String> {
  /// Whether it holds this id, or that of the node whose part the id names.
  package func covers(_ id: String) -> Bool { contains(id) || contains(String(id.prefix { $0 != "/" })) }
}
