import WhorlGeometry
import WhorlSupport

/// A node's number in a `NodeTree`. The later phases keep their results under the same numbers.
typealias NodeIndex = Int

/// The first phase of compiling: a scene's nodes, numbered in the order in which they are written, and their ids.
struct NodeTree {
  /// The root, which is a group as large as the scene. The scene's own nodes are its children.
  static let canvas: NodeIndex = 0

  private(set) var nodes: [IndexedNode] = []
  private var indicesByID: [String: NodeIndex] = [:]
  /// What every colour that the scene writes or imports has to pass through.
  let recolorer: Recolorer?
  private let omittedIDs: Set<String>
  private(set) var parts: PartDirectory = .init()

  /// Refuses an id that is used twice.
  init(_ scene: Scene, recolorer: Recolorer?) throws(Diagnostic) {
    self.recolorer = recolorer
    omittedIDs = scene.omittedIDs

    var canvas = Node(.group)
    canvas.settings = [Setting(.size, .pair(scene.size))]
    nodes.append(IndexedNode(written: canvas, parent: nil, parentCenter: .zero))
    try add(scene.nodes, to: Self.canvas, centeredAt: scene.size * 0.5)

    parts = PartDirectory(nodes: nodes, indicesByID: indicesByID, steps: scene.steps)
  }

  private mutating func add(_ children: [Node], to parent: NodeIndex, centeredAt center: Point) throws(Diagnostic) {
    for child in children {
      let index = nodes.count
      try register(child, at: index)
      nodes.append(IndexedNode(written: child, parent: parent, parentCenter: center, recolorer: recolorer))
      nodes[parent].children.append(index)
      try add(child.children, to: index, centeredAt: .zero)
    }
  }

  private mutating func register(_ node: Node, at index: NodeIndex) throws(Diagnostic) {
    guard let id = node.id, let earlier = indicesByID.updateValue(index, forKey: id) else { return }
    // The copies that `repeat` makes are all written in one place.
    let isRepeated = nodes[earlier].written.place == node.place
    throw .error(
      "the id \(id.quoted) is used twice", at: node.place,
      hint: isRepeated ? "number the copies, as in \"\(id)$i\"" : "ids are unique; rename one of them")
  }

  /// The node with this id, or nil if `if` left that node out. Any other id is an error.
  func index(ofID id: String, at place: SourceLocation?) throws(Diagnostic) -> NodeIndex? {
    if let index = indicesByID[id] { return index }
    guard !omittedIDs.covers(id) else { return nil }

    let known = indicesByID.keys.sorted() + parts.allIDs.filter { $0 != id }
    throw .error("unknown id \(id.quoted)", at: place, hint: Suggestion.hint(for: id, among: known))
  }

  /// What a step means by this name, or nil if `if` left that out. A node's id wins over a part's.
  func target(named name: String, at place: SourceLocation?) throws(Diagnostic) -> Target? {
    if indicesByID[name] == nil, let part = try parts.part(named: name) { return .part(part) }
    if indicesByID[name] == nil && !isOmitted(name), let part = parts.part(titled: name) { return .part(part) }
    return try index(ofID: name, at: place).map(Target.node)
  }

  /// Whether `if` left out the node with this id, or the node that holds the part with this full name.
  func isOmitted(_ name: String) -> Bool { omittedIDs.covers(name) }

  /// The node itself and then its ancestors, up to the canvas.
  func pathToCanvas(from index: NodeIndex) -> [NodeIndex] {
    Array(sequence(first: index) { nodes[$0].parent })
  }
}

/// What a step can change.
enum Target: Hashable {
  case node(NodeIndex)
  case part(Part)
}
