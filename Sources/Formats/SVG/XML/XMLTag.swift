import WhorlSupport

/// An element or an attribute, as something that a message can name and point at.
protocol XMLItem {
  var name: XMLText { get }
  var location: SourceLocation { get }
}

/// An element of an `XMLTree`. Two tags are equal if they are the same element of the same tree.
struct XMLTag: XMLItem, Hashable, Sendable {
  let tree: XMLTree
  /// The element's place in document order.
  let index: Int

  static func == (a: XMLTag, b: XMLTag) -> Bool { a.index == b.index && a.tree === b.tree }

  func hash(into hasher: inout Hasher) { hasher.combine(index) }

  private var element: XMLTree.Element { tree.elements[index] }

  /// The name without its prefix.
  var name: XMLText { tree.text(in: element.name.local) }
  var qualifiedName: XMLText { tree.text(in: element.name.qualified) }
  var namespace: XMLNamespace { element.name.namespace }
  /// The character data directly inside, without the runs between tags that are only white space.
  var text: XMLText { tree.text(in: element.text) }
  /// The characters between the tag before this element and its start tag, white space included.
  var textBefore: XMLText { tree.text(in: element.textBefore) }
  /// The characters between the last tag inside this element, or else its start tag, and its end tag.
  var textAtEnd: XMLText { tree.text(in: element.textAtEnd) }

  // MARK: Relatives

  var parent: XMLTag? { element.parent.map { XMLTag(tree: tree, index: $0) } }

  var children: some Sequence<XMLTag> {
    sequence(state: index + 1) { next in
      guard next < element.end else { return nil }
      defer { next = tree.elements[next].end }
      return XMLTag(tree: tree, index: next)
    }
  }

  var hasChildren: Bool { element.end > index + 1 }

  /// This element and all inside it, in document order.
  var subtree: some RandomAccessCollection<XMLTag> {
    (index..<element.end).lazy.map { XMLTag(tree: tree, index: $0) }
  }

  // MARK: Attributes

  var attributes: some RandomAccessCollection<XMLAttribute> {
    element.attributes.lazy.map { XMLAttribute(tag: self, index: $0) }
  }

  /// The attribute of that name without a prefix.
  func attribute(_ name: StaticString) -> XMLAttribute? {
    attributes.first { $0.qualifiedName == name }
  }

  /// The value of the attribute of that name without a prefix.
  subscript(name: StaticString) -> XMLText? { attribute(name)?.value }

  /// The address in `href` or, failing that, in `xlink:href`.
  var link: XMLText? { (attribute("href") ?? attributes.first(where: \.isLink))?.trimmedValue }

  // MARK: Locations

  /// Where the start tag begins.
  var location: SourceLocation { tree.location(atSourceOffset: startTag.startIndex) }

  /// Where the attribute of that name is written, with any prefix. Without one, where the start tag begins.
  func location(ofAttribute name: XMLText) -> SourceLocation {
    var rest = startTag
    // Each round reads `name = "value"`, where the name is the last word before the equals sign.
    while let (head, tail) = rest.cut(at: "="), let written = head.words.last, let quote = tail.trimmed.first {
      if (written.cut(at: ":")?.after ?? written) == name { return tree.location(atSourceOffset: written.startIndex) }
      rest = tail.trimmed.dropFirst().drop { $0 != quote }.dropFirst()
    }
    return location
  }

  /// The source from the `<` to the end of the last attribute. No value can hold a `<`.
  private var startTag: XMLText {
    let head = XMLText(tree.source.utf8.prefix(element.sourceOffset))
    return head[(head.lastIndex(of: UInt8(ascii: "<")) ?? 0)...]
  }
}

/// An attribute of an element of an `XMLTree`.
struct XMLAttribute: XMLItem, Sendable {
  let tag: XMLTag
  fileprivate let index: Int

  private var stored: XMLTree.Attribute { tag.tree.attributes[index] }

  /// The name without its prefix.
  var name: XMLText { tag.tree.text(in: stored.name.local) }
  var qualifiedName: XMLText { tag.tree.text(in: stored.name.qualified) }
  var namespace: XMLNamespace { stored.name.namespace }
  var value: XMLText { tag.tree.text(in: stored.value) }
  var trimmedValue: XMLText { value.trimmed }

  var isUnqualified: Bool { namespace == .unqualified }

  /// Whether this is `href` or `xlink:href`.
  var isLink: Bool { (isUnqualified || namespace == .xlink) && name == "href" }

  var location: SourceLocation { tag.location(ofAttribute: name) }
}
