/// Replaces each repeat of a subtree by a `use` of the first.
struct RepeatSharing {
  /// What is known of a subtree before anything in it is replaced.
  private struct Summary {
    /// A hash of the attributes' values in the subtree. Subtrees that hash alike are then compared in full.
    var fingerprint: Fingerprint = .init()
    /// Roughly how many bytes the subtree takes.
    var size: Int = 0
    var isAnimated: Bool = false
    /// How many elements the subtree has.
    var elementCount: Int = 1
  }

  /// A `use` and an id take about this many bytes.
  private static let worthwhileSize: Int = 80
  private static let usualSubtreeCount: Int = 12

  private let sharesMotion: Bool
  /// One for each element, in document order.
  private var summaries: [Summary] = []
  /// The subtrees met so far, by their fingerprints.
  private var originals: [UInt64: [Element]] = .init(minimumCapacity: usualSubtreeCount)
  /// In document order.
  private var repeats: [(parent: Element, index: Int, original: Element)] = []

  /// Motion that clicks start cannot be shared, since browsers differ on whether a copy hears them.
  static func sharingRepeats(in elements: [Element], of document: SVGDocument, sharesMotion: Bool) -> [Element] {
    let root = Element("svg", children: elements)
    var sharing = RepeatSharing(sharesMotion: sharesMotion)
    sharing.summaries.reserveCapacity(2 * usualSubtreeCount)
    sharing.summarize(root)
    sharing.findRepeats(in: root, at: 0)

    for (parent, index, original) in sharing.repeats {
      parent.children[index] = document.use(original)
    }
    root.children.forEach(mergeGroupsWithUses)
    return root.children
  }

  /// Adds the summaries of the element and of all inside it, and returns the element's.
  @discardableResult
  private mutating func summarize(_ element: Element) -> Summary {
    let index = summaries.count
    var summary = Summary(size: element.name.byteCount + "<>".utf8.count, isAnimated: element.isAnimation)
    summaries.append(summary)

    for attribute in element.attributes {
      summary.fingerprint.add(attribute.value)
      summary.size += attribute.name.byteCount + attribute.value.utf8.count + #" ="""#.utf8.count
    }
    for child in element.children {
      let inner = summarize(child)
      summary.fingerprint.add(inner.fingerprint.value)
      summary.size += inner.size
      summary.isAnimated = summary.isAnimated || inner.isAnimated
      summary.elementCount += inner.elementCount
    }
    summaries[index] = summary
    return summary
  }

  /// `position` is that of the parent's summary.
  private mutating func findRepeats(in parent: Element, at position: Int) {
    var next = position + 1
    for (index, element) in parent.children.enumerated() {
      let summary = summaries[next]
      defer { next += summary.elementCount }

      if isWorthSharing(element, summary) {
        let key = summary.fingerprint.value
        if let original = originals[key]?.first(where: element.hasSameContent) {
          repeats.append((parent, index, original))
          continue
        }
        originals[key, default: []].append(element)
      }
      if element.name == "g" { findRepeats(in: element, at: next) }
    }
  }

  private func isWorthSharing(_ element: Element, _ summary: Summary) -> Bool {
    // A blend mode stays on the outermost element, which a `use` around it would undo.
    guard summary.size > RepeatSharing.worthwhileSize, !element.isAnimation, !element.blends else { return false }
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
  var holdsAnimation: Bool { children.contains { $0.isAnimation || $0.holdsAnimation } }

  fileprivate func hasSameContent(as other: Element) -> Bool {
    name == other.name && attributes == other.attributes && text == other.text
      && children.elementsEqual(other.children) { $0.hasSameContent(as: $1) }
  }
}
