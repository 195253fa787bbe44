import WhorlRecording

/// The identity of one view, which holds whatever outlives a pass: its state, its tracks and the nodes inside it.
///
/// Identity is structural. A node stands for a place in its parent and a type of view, and lasts while passes visit it.
final class Node {
  /// Views that lie deeper than this are taken for a view that contains itself. Each modifier counts as a level.
  static let depthLimit: Int = 1000

  private static var count: Int = 0

  let id: Int
  let depth: Int
  var tracks: [String: Track.ID] = [:]
  /// Runs when the view has left for good.
  var onRemoval: (() -> Void)?

  private let kind: ViewKind?
  private var children: [Int: Node] = [:]
  private var memories: [ObjectIdentifier: AnyObject] = [:]
  private var lastVisit: Int = 0

  init(depth: Int, kind: ViewKind? = nil) {
    Node.count += 1
    id = Node.count
    self.depth = depth
    self.kind = kind
  }

  /// The node in a slot, which is a new one if the slot held another kind of view.
  func visitChild(in slot: Int, kind: ViewKind? = nil) -> Node {
    if let known = children[slot], known.kind == kind {
      known.lastVisit = Stage.current.pass
      return known
    }
    removeChild(in: slot)

    let child = Node(depth: depth + 1, kind: kind)
    child.lastVisit = Stage.current.pass
    children[slot] = child
    return child
  }

  /// The node's one object of a type, which is made on first use.
  func memory<Memory: AnyObject>(_ make: @autoclosure () -> Memory) -> Memory {
    let key = ObjectIdentifier(Memory.self)
    if let known = memories[key] as? Memory { return known }

    let memory = make()
    memories[key] = memory
    return memory
  }

  func removeUnvisitedNodes() {
    let pass = Stage.current.pass
    var unvisitedSlots: [Int] = []
    for (slot, child) in children {
      if child.lastVisit == pass { child.removeUnvisitedNodes() } else { unvisitedSlots.append(slot) }
    }
    for slot in unvisitedSlots.sorted() { removeChild(in: slot) }
  }

  func removeChild(in slot: Int) { children.removeValue(forKey: slot)?.remove() }

  private func remove() {
    for slot in children.keys.sorted() { children[slot]?.remove() }
    onRemoval?()
  }
}

/// What must stay the same for a view to keep its node.
struct ViewKind: Equatable {
  let type: ObjectIdentifier
  /// The modifiers share a type, and differ in this.
  let name: String?
}

/// A value that a node remembers.
class Remembered<Value> {
  var value: Value

  init(_ value: Value) {
    self.value = value
  }
}
