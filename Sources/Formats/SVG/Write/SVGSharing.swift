import WhorlSupport

/// Replaces each repeat of a subtree by a `use` of the first.
struct SVGSharing {
  private struct Summary {
    var fingerprint: UInt64 = 0
    var size: Int = 0
    var isAnimated: Bool = false
    var isWorthSharing: Bool = false
    /// How many elements the subtree holds.
    var extent: Int = 1
  }

  /// A `use` and an id take about this many bytes.
  private static let worthwhileSize: Int = 80

  private let document: SVGDocument
  private let sharesMotion: Bool
  /// In document order.
  private var summaries: [Summary] = []
  private var originals: [UInt64: Element] = [:]

  /// Motion that events start cannot be shared, since browsers differ on whether a copy hears them.
  static func share(among elements: inout [Element], in document: SVGDocument, sharesMotion: Bool) {
    var sharing: SVGSharing = SVGSharing(document: document, sharesMotion: sharesMotion)
    sharing.summaries.reserveCapacity(32)
    for element in elements { _ = sharing.summarize(element) }
    sharing.originals.reserveCapacity(sharing.summaries.count(where: \.isWorthSharing))
    sharing.replaceRepeats(in: &elements, from: 0)
  }

  private mutating func summarize(_ element: Element) -> Summary {
    let index: Int = summaries.count
    var (summary, fingerprint): (Summary, Fingerprint) = (Summary(), Fingerprint())
    summaries.append(summary)
    fingerprint.add(tagOf: element)
    summary.size = element.name.utf8CodeUnitCount + 2 + element.attributeText.count
    summary.isAnimated = element.isAnimation
    for child in element.children {
      let inner: Summary = summarize(child)
      fingerprint.add(inner.fingerprint)
      (summary.size, summary.isAnimated) = (summary.size + inner.size, summary.isAnimated || inner.isAnimated)
    }
    (summary.fingerprint, summary.extent) = (fingerprint.value, summaries.count - index)
    // A blend mode stays on the outermost element, which a `use` around it would undo.
    summary.isWorthSharing =
      summary.size > SVGSharing.worthwhileSize && !element.isAnimation && (sharesMotion || !summary.isAnimated)
      && !element.blends
    summaries[index] = summary
    return summary
  }

  /// `first` is the index of the first element's summary.
  private mutating func replaceRepeats(in elements: inout [Element], from first: Int) {
    var next: Int = first
    for index in elements.indices {
      let (element, summary): (Element, Summary) = (elements[index], summaries[next])
      defer { next += summary.extent }
      if summary.isWorthSharing {
        if let original: Element = originals[summary.fingerprint] {
          elements[index] = document.use(original)
          continue
        }
        originals[summary.fingerprint] = element
      }
      guard element.name == "g" else { continue }
      replaceRepeats(in: &element.children, from: next + 1)
      // A group around a bare `use` can be that `use`. It stays the same object, which may yet be an original.
      guard element.children.count == 1, case let only = element.children[0], only.name == "use", only.children.isEmpty,
        let link: UnsafeBufferPointer<UInt8> = only["xlink:href"],
        only.attributeText.count == link.count + #" xlink:href="""#.utf8.count
      else { continue }
      element.addFirst("xlink:href") { $0.add(bytes: link) }
      (element.name, element.children) = ("use", [])
    }
  }
}

extension Element {
  fileprivate var isAnimation: Bool { name == "animate" || name == "animateTransform" }
}
