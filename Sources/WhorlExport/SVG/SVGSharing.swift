import WhorlSyntax

/// Replaces each repeat of a subtree by a `use` of the first.
final class SVGSharing {
  private struct Summary {
    var fingerprint: UInt64
    var size: Int
    var isAnimated: Bool
  }

  /// A `use` and an id take about this many bytes.
  private static let worthwhileSize: Int = 80

  private let document: SVGDocument
  private let sharesMotion: Bool
  private var summaries: [ObjectIdentifier: Summary] = [:]
  private var originals: [UInt64: Element] = [:]

  /// Motion that events start cannot be shared, since browsers differ on whether a copy hears them.
  init(in document: SVGDocument, sharesMotion: Bool) {
    self.document = document
    self.sharesMotion = sharesMotion
  }

  func share(among elements: inout [Element]) {
    for element in elements { _ = summarize(element) }
    replaceRepeats(in: &elements)
  }

  private func summarize(_ element: Element) -> Summary {
    var fingerprint: Fingerprint = Fingerprint()
    var summary: Summary = Summary(
      fingerprint: 0, size: fingerprint.add(tagOf: element), isAnimated: element.isAnimation)
    for child in element.children {
      let inner: Summary = summarize(child)
      fingerprint.add(inner.fingerprint)
      (summary.size, summary.isAnimated) = (summary.size + inner.size, summary.isAnimated || inner.isAnimated)
    }
    summary.fingerprint = fingerprint.value
    // A blend mode stays on the outermost element, which a `use` around it would undo.
    if summary.size > SVGSharing.worthwhileSize && !element.isAnimation && (sharesMotion || !summary.isAnimated)
      && !element.blends
    {
      summaries[ObjectIdentifier(element)] = summary
    }
    return summary
  }

  private func replaceRepeats(in elements: inout [Element]) {
    for (index, element) in elements.enumerated() where !element.isAnimation {
      if let summary: Summary = summaries[ObjectIdentifier(element)] {
        if let original: Element = originals[summary.fingerprint] {
          let id: String = original["id"] ?? document.newName()
          original["id"] = id
          elements[index] = document.use(id)
          continue
        }
        originals[summary.fingerprint] = element
      }
      guard element.name == "g" else { continue }
      replaceRepeats(in: &element.children)
      // A group around a bare `use` can be that `use`. It stays the same object, which may yet be an original.
      if element.children.count == 1, let only: Element = element.children.first, only.name == "use",
        only.attributes.count == 1, only.children.isEmpty, only["id"] == nil
      {
        (element.name, element.children) = ("use", [])
        element.attributes.insert(only.attributes[0], at: 0)
      }
    }
  }
}

/// A 64-bit hash that, unlike `Hasher`, is the same on every run.
struct Fingerprint {
  private(set) var value: UInt64 = 0x9E37_79B9_7F4A_7C15

  mutating func add(_ word: UInt64) {
    let product: (high: UInt64, low: UInt64) = (value ^ word).multipliedFullWidth(by: 0xD6E8_FEB8_6659_FD93)
    value = (product.high ^ product.low) &+ 0x2545_F491_4F6C_DD1D
  }

  mutating func add(_ bytes: UnsafeRawBufferPointer) {
    var offset: Int = 0
    while offset + 8 <= bytes.count {
      add(bytes.loadUnaligned(fromByteOffset: offset, as: UInt64.self).littleEndian)
      offset += 8
    }
    add(bytes[offset...].reduce(UInt64(bytes.count & 0xFF)) { $0 << 8 | UInt64($1) })
  }

  /// Adds the name and attributes, and returns about how many bytes they take.
  fileprivate mutating func add(tagOf element: Element) -> Int {
    func add(_ text: String) -> Int {
      var copy: String = text
      return copy.withUTF8 {
        self.add(UnsafeRawBufferPointer($0))
        return $0.count + 2
      }
    }
    return element.attributes.reduce(add(element.name)) { $0 + add($1.name) + add($1.value) }
  }
}

extension Element {
  var isAnimation: Bool { name == "animate" || name == "animateTransform" }

  var fingerprint: UInt64 {
    var fingerprint: Fingerprint = Fingerprint()
    _ = fingerprint.add(tagOf: self)
    for child in children { fingerprint.add(child.fingerprint) }
    return fingerprint.value
  }
}
