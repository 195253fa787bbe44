import WhorlComposition
import WhorlGeometry
import WhorlMotion
import WhorlSignal
import WhorlSupport

/// A scene's nodes while it is compiled.
final class Stage {
  /// The most shapes and glyphs that a scene may draw.
  static let markLimit: Int = 100_000

  /// Stands for the canvas: its children are the scene's nodes.
  let root: Actor
  let cache: MotionCache
  /// The scene's, once its timeline has been played.
  var duration: Double = 0
  private(set) var parts: PartDirectory = PartDirectory(of: [], steps: [], sceneIDs: [])
  var warnings: [Diagnostic] = []
  private(set) var heroes: [Actor] = []
  private var artworks: [Actor] = []
  private var actors: [String: Actor] = [:]
  private let omittedIDs: Set<String>
  private var marks: Int = 0

  init(_ scene: Scene, cache: MotionCache) throws(Diagnostic) {
    self.cache = cache
    var canvas: Node = Node(.group)
    canvas.settings = [Setting(.size, .pair(scene.size))]
    root = Actor(canvas, parent: nil)
    root.middle = scene.size * 0.5
    omittedIDs = scene.omittedIDs
    try cast(scene.nodes, under: root)
    if !artworks.isEmpty { parts = PartDirectory(of: artworks, steps: scene.steps, sceneIDs: Set(actors.keys)) }
  }

  private func cast(_ nodes: [Node], under parent: Actor) throws(Diagnostic) {
    parent.children.reserveCapacity(nodes.count)
    for node in nodes {
      let actor: Actor = Actor(node, parent: parent)
      if let id: String = node.id, let first: Actor = actors.updateValue(actor, forKey: id) {
        let isRepeated: Bool = first.node.place == node.place
        throw .error(
          "the id \(id.quoted) is used twice", at: node.place,
          hint: isRepeated ? "number the copies, as in \"\(id)$i\"" : "ids are unique; rename one of them")
      }
      if node.kind == .hero { heroes.append(actor) }
      if node.kind == .svg { artworks.append(actor) }
      parent.children.append(actor)
      try cast(node.children, under: actor)
    }
  }

  /// Nil for a node that `if` left out.
  func actor(named id: String, at place: SourceLocation?) throws(Diagnostic) -> Actor? {
    if let actor: Actor = actors[id] { return actor }
    guard !omittedIDs.covers(id) else { return nil }
    let known: [String] = actors.keys.sorted() + parts.names.filter { $0 != id }
    throw .error("unknown id \(id.quoted)", at: place, hint: Suggestion.hint(for: id, among: known))
  }

  func motion(for change: Change) throws(Diagnostic) -> PropertyMotion? {
    do throws(Diagnostic) {
      guard actors[change.node] == nil, let part: Actor = try parts.actor(named: change.node) else {
        return try actor(named: change.node, at: change.place)?.motion(of: change.property)
      }
      guard PartDirectory.properties.contains(change.property) else {
        throw .error(
          "\(change.node.quoted) is a part of artwork, which has no '\(change.property.rawValue)'",
          hint: Suggestion.hint(for: change.property.rawValue, among: PartDirectory.properties.map(\.rawValue)))
      }
      return try part.motion(of: change.property)
    } catch {
      throw error.placed(at: change.place)
    }
  }

  /// Motion that one node passes on to many counts once for each.
  func count(motion signals: Signal..., for actor: Actor) throws(Diagnostic) {
    do { try cache.spend(pieces: signals.reduce(0) { $0 + $1.pieceCount }) } catch {
      throw error.placed(at: actor.node.place)
    }
  }

  func count(marks count: Int, for actor: Actor) throws(Diagnostic) {
    marks += count
    guard marks > Stage.markLimit else { return }
    throw .error(
      "the scene draws more than the limit of \(Stage.markLimit) shapes, petals and glyphs", at: actor.node.place,
      hint: "use fewer petals, less text or a smaller repeat")
  }
}
