import CWhorlXML

/// An element of an `XMLTree`, valid only while the tree lives.
@usableFromInline package struct XMLTag: Hashable {
  @usableFromInline package struct Attribute {
    /// Without its prefix.
    @usableFromInline package let name: XMLText
    /// The namespace's address; empty for none.
    @usableFromInline package let space: XMLText
    @usableFromInline package let value: XMLText

    @inlinable init(_ source: WhorlXMLAttribute) {
      (name, space, value) = (source.name.view, source.space.view, source.value.view)
    }

    /// Whether this is `href` or `xlink:href`.
    @inlinable package var isLink: Bool { name == "href" && (space.isEmpty || space == "http://www.w3.org/1999/xlink") }
  }

  @usableFromInline package struct Attributes: RandomAccessCollection {
    @usableFromInline let start: UnsafePointer<WhorlXMLAttribute>
    @usableFromInline package let endIndex: Int

    @inlinable init(of element: UnsafePointer<WhorlXMLElement>) {
      (start, endIndex) = (element.pointee.attributes, element.pointee.attributeCount)
    }

    @inlinable package var startIndex: Int { 0 }

    @inlinable package subscript(index: Int) -> Attribute { Attribute(start[index]) }
  }

  /// Neighbouring elements in document order, either all of them or only those at one depth.
  @usableFromInline package struct Run: Sequence, IteratorProtocol {
    @usableFromInline var current: UnsafePointer<WhorlXMLElement>
    @usableFromInline let end: UnsafePointer<WhorlXMLElement>
    @usableFromInline let descends: Bool

    @inlinable init(current: UnsafePointer<WhorlXMLElement>, end: UnsafePointer<WhorlXMLElement>, descends: Bool) {
      (self.current, self.end, self.descends) = (current, end, descends)
    }

    @inlinable package mutating func next() -> XMLTag? {
      guard current < end else { return nil }
      defer { current += descends ? 1 : current.pointee.extent }
      return XMLTag(element: current)
    }
  }

  @usableFromInline let element: UnsafePointer<WhorlXMLElement>

  @inlinable init(element: UnsafePointer<WhorlXMLElement>) { self.element = element }

  /// Without its prefix.
  @inlinable package var name: XMLText { element.pointee.name.view }
  @inlinable package var space: XMLText { element.pointee.space.view }
  @inlinable package var isSVG: Bool { space == "http://www.w3.org/2000/svg" }
  /// The character data directly inside, without runs that are only white space.
  @inlinable package var text: XMLText { element.pointee.text.view }

  @inlinable package var attributes: Attributes { Attributes(of: element) }

  @inlinable package var parent: XMLTag? {
    element.pointee.parentDistance == 0 ? nil : XMLTag(element: element - element.pointee.parentDistance)
  }

  @inlinable package var children: Run {
    Run(current: element + 1, end: element + element.pointee.extent, descends: false)
  }
  /// This element and all inside it.
  @inlinable package var subtree: Run { Run(current: element, end: element + element.pointee.extent, descends: true) }

  /// The value of an attribute that has no prefix.
  @inlinable package subscript(name: StaticString) -> XMLText? {
    for attribute in attributes where attribute.name == name && attribute.space.isEmpty { return attribute.value }
    return nil
  }

  /// `href` or, failing that, `xlink:href`.
  @inlinable package var link: XMLText? { (self["href"] ?? attributes.first { $0.isLink }?.value)?.trimmed }
}

extension WhorlXMLText {
  @inlinable var view: XMLText { XMLText(start: start, count: count) }
}
