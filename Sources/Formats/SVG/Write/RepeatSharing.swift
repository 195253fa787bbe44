/// Replaces each repeat of a subtree by a `use` of the first.
struct RepeatSharing {
  /// What is known of a subtree before anything in it is replaced.
  private struct Summary {
    let element: Element
    let children: [Summary]
    /// A hash of the attributes' values in the subtree. Subtrees that hash alike are then compared in full.
    let fingerprint: UInt64
    /// Roughly how many bytes the subtree takes.
    let size: Int
    let isAnimated: Bool

    init(of element: Element) {
      self.element = element
      children = element.children.map(Summary.init)

      var fingerprint = Fingerprint()
      var size = element.name.byteCount + "<>".utf8.count
      for attribute in element.attributes {
        fingerprint.add(attribute.value)
        size += attribute.name.byteCount + attribute.value.utf8.count + #" ="""#.utf8.count
      }
      for child in children {
        fingerprint.add(child.fingerprint)
        size += child.size
      }

      self.fingerprint = fingerprint.value
      self.size = size
      isAnimated = element.isAnimation || children.contains(where: \.isAnimated)
    }
  }

  /// A `use` and an id take about this many bytes.
  private static let worthwhileSize: Int = 80
  private static let usualSubtreeCount: Int = 12

  private let sharesMotion: Bool
  /// The subtrees met so far, by their fingerprints.
  private var originals: [UInt64: [Element]] = .init(minimumCapacity: usualSubtreeCount)
  /// In document order.
  private var repeats: [(parent: Element, index: Int, original: Element)] = []

  /// Motion that clicks start cannot be shared, since browsers differ on whether a copy hears them.
  static func sharingRepeats(in elements: [Element], of document: SVGDocument, sharesMotion: Bool) -> [Element] {
    let root = Element("svg", children: elements)
    var sharing = RepeatSharing(sharesMotion: sharesMotion)
    sharing.findRepeats(in: Summary(of: root))

    for (parent, index, original) in sharing.repeats {
      parent.children[index] = document.use(original)
    }
    root.children.forEach(mergeGroupsWithUses)
    return root.children
  }

  private mutating func findRepeats(in parent: Summary) {
    for (index, summary) in parent.children.enumerated() {
      if isWorthSharing(summary) {
        if let original = originals[summary.fingerprint]?.first(where: summary.element.hasSameContent) {
          repeats.append((parent.element, index, original))
          continue
        }
        originals[summary.fingerprint, default: []].append(summary.element)
      }
      if summary.element.name == "g" { findRepeats(in: summary) }
    }
  }

  private func isWorthSharing(_ summary: Summary) -> Bool {
    // A blend mode stays on the outermost element, which a `use` around it would undo.
    guard summary.size > RepeatSharing.worthwhileSize, !summary.element.isAnimation, !summary.element.blends else {
      return false
    }
    return sharesMotion || !summary.isAnimated
  }

  /// A group around nothing but a bare `use` can be that `use`.
  private static func mergeGroupsWithUses(in element: Element) {
    guard element.name == "g" else { return }
    element.children.forEach(mergeGroupsWithUses)

    guard element.children.count == 1 else { return }
    let child = element.children[0]
    guard child.name == "use", child.children.isEmpty, child.attributes.count == 1, let link = child["xlink:href"]
    else { return }
    element.name = "use"
    element.addFirst("xlink:href", link)
    element.children = []
  }
}

extension Element {
  fileprivate var isAnimation: Bool { name == "animate" || name == "animateTransform" }

  fileprivate func hasSameContent(as other: Element) -> Bool {
    name == other.name && attributes == other.attributes && text == other.text
      && children.elementsEqual(other.children) { $0.hasSameContent(as: $1) }
  }
}
