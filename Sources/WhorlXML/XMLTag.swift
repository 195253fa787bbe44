import CWhorlXML

/// An element of an `XMLTree`, valid only while the tree lives.
package struct XMLTag: Hashable {
  package struct Attribute {
    /// Without its prefix.
    package let name: XMLText
    /// The namespace's address; empty for none.
    package let space: XMLText
    package let value: XMLText

    /// Whether this is `href` or `xlink:href`.
    package var isLink: Bool { name == "href" && (space.isEmpty || space == "http://www.w3.org/1999/xlink") }
  }

  package struct Attributes: RandomAccessCollection {
    fileprivate let start: UnsafePointer<WhorlXMLAttribute>
    package let endIndex: Int
    package var startIndex: Int { 0 }

    package subscript(index: Int) -> Attribute {
      Attribute(name: start[index].name.view, space: start[index].space.view, value: start[index].value.view)
    }
  }

  /// Neighbouring elements in document order, either all of them or only those at one depth.
  package struct Run: Sequence, IteratorProtocol {
    fileprivate var current: UnsafePointer<WhorlXMLElement>
    fileprivate let end: UnsafePointer<WhorlXMLElement>
    fileprivate let descends: Bool

    package mutating func next() -> XMLTag? {
      guard current < end else { return nil }
      defer { current += descends ? 1 : current.pointee.extent }
      return XMLTag(element: current)
    }
  }

  let element: UnsafePointer<WhorlXMLElement>

  /// Without its prefix.
  package var name: XMLText { element.pointee.name.view }
  package var space: XMLText { element.pointee.space.view }
  package var isSVG: Bool { space == "http://www.w3.org/2000/svg" }
  /// The character data directly inside, without runs that are only white space.
  package var text: XMLText { element.pointee.text.view }

  package var attributes: Attributes {
    Attributes(start: element.pointee.attributes, endIndex: element.pointee.attributeCount)
  }

  package var parent: XMLTag? {
    element.pointee.parentDistance == 0 ? nil : XMLTag(element: element - element.pointee.parentDistance)
  }

  package var children: Run { Run(current: element + 1, end: element + element.pointee.extent, descends: false) }
  /// This element and all inside it.
  package var subtree: Run { Run(current: element, end: element + element.pointee.extent, descends: true) }

  /// The value of an attribute that has no prefix.
  package subscript(name: StaticString) -> XMLText? {
    for attribute in attributes where attribute.name == name && attribute.space.isEmpty { return attribute.value }
    return nil
  }

  /// `href` or, failing that, `xlink:href`.
  package var link: XMLText? { (self["href"] ?? attributes.first { $0.isLink }?.value)?.trimmed }
}

extension WhorlXMLText {
  fileprivate var view: XMLText { XMLText(start: start, count: count) }
}
