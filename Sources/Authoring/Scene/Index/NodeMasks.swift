import WhorlSupport

/// Which node masks which. A mask is laid out where it is written, but takes no room there, and is not drawn.
struct NodeMasks {
  /// How many masks may lie within one another. Masks that name each other in a circle reach this limit too.
  static let nestingLimit: Int = 8

  private var masksByNode: [NodeIndex: NodeIndex] = [:]
  private var masks: Set<NodeIndex> = []

  init(in tree: NodeTree) throws(Diagnostic) {
    for index in tree.nodes.indices {
      guard let id = tree.nodes[index].written[.mask]?.text, !id.isEmpty else { continue }
      let place = tree.nodes[index].written.place(of: .mask)
      guard let mask = try tree.index(ofID: id, at: place) else { continue }

      if let fault = Self.fault(ofMask: mask, of: index, in: tree) {
        throw .error(
          "the mask \(id.quoted) \(fault)", at: place,
          hint: "name a shape, a text, a picture or a group that stands beside the node, or among its own nodes")
      }
      masksByNode[index] = mask
      masks.insert(mask)
    }
    for index in masksByNode.keys.sorted() { try refuseCircle(from: index, in: tree) }
  }

  func mask(of index: NodeIndex) -> NodeIndex? { masksByNode[index] }

  func isMask(_ index: NodeIndex) -> Bool { masks.contains(index) }

  /// Why a node cannot mask another, as the end of a sentence.
  private static func fault(ofMask mask: NodeIndex, of index: NodeIndex, in tree: NodeTree) -> String? {
    if mask == index { return "is the node itself" }
    if tree.nodes[mask].written.kind == .hero { return "is a hero" }
    if tree.pathToCanvas(from: index).contains(mask) { return "holds the node that it masks" }
    let isNear = [index, tree.nodes[index].parent].contains(tree.nodes[mask].parent)
    return isNear ? nil : "lies in another group"
  }

  private func refuseCircle(from index: NodeIndex, in tree: NodeTree) throws(Diagnostic) {
    let chain = sequence(first: index) { masksByNode[$0] }.dropFirst().prefix(Self.nestingLimit + 1)
    guard Array(chain).count > Self.nestingLimit else { return }
    throw .masksTooDeep(at: tree.nodes[index].written.place(of: .mask))
  }
}

extension Diagnostic {
  static func masksTooDeep(at place: SourceLocation?) -> Diagnostic {
    .error(
      "masks refer to each other in a circle, or lie within each other beyond the limit of \(NodeMasks.nestingLimit)",
      at: place, hint: "take the 'mask' off one of them")
  }
}
