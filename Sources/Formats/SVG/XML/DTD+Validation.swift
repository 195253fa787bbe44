import CWhorlXML
import WhorlSupport

extension DTD {
  /// One wrong element can make many violations, and the first few say enough.
  private static let violationLimit: Int = 20

  /// Where the file departs from this definition. The file must have no DOCTYPE of its own.
  ///
  /// libxml2 validates only a tree of its own, which it would have to parse anew. So it is asked only about a file that
  /// does not plainly follow the definition. For the flower template, that check takes 26,000 instructions, and
  /// libxml2's parsing and validating takes 270,000.
  func violations(in tree: XMLTree) -> [Diagnostic] {
    plainlyAllows(tree) ? [] : violationsFoundByLibXML2(in: tree)
  }

  func violationsFoundByLibXML2(in tree: XMLTree) -> [Diagnostic] {
    precondition(!tree.hasDoctype, "libxml2 would parse the DOCTYPE without the guards on entities")

    typealias Violations = [(element: Int, message: String)]
    var violations: Violations = []
    withUnsafeMutablePointer(to: &violations) { context in
      whorl_xml_validate(description, tree.source.utf8, Int32(tree.source.utf8.count), context) {
        $0.assumingMemoryBound(to: Violations.self).pointee.append((element: $1, message: String(cString: $2)))
      }
    }
    return violations.prefix(Self.violationLimit).map { element, message in
      let tag = tree.elements.indices.contains(element) ? XMLTag(tree: tree, index: element) : tree.root
      return .error("not valid by the DTD: \(message.asLibraryMessage)", at: tag.location)
    }
  }

  /// Whether the file is sure to be valid. The answer is also false for what is valid but unusual, such as an id with
  /// letters beyond ASCII.
  func plainlyAllows(_ tree: XMLTree) -> Bool {
    var ids: Set<XMLText> = []
    return !tree.hasDoctype
      && tree.root.subtree.allSatisfy { tag in
        guard let index = tag.qualifiedName.index(among: elementNames) else { return false }
        return elements[index].content.allows(contentOf: tag) && elements[index].allows(attributesOf: tag, ids: &ids)
      }
  }
}

extension DTD.Content {
  fileprivate func allows(contentOf tag: XMLTag) -> Bool {
    switch self {
    case .nothing: !tag.hasChildren && tag.text.isEmpty
    case .text: !tag.hasChildren
    case .any(let names): tag.text.isEmpty && tag.children.allSatisfy { $0.qualifiedName.isOne(of: names) }
    case .some(let names): tag.hasChildren && Self.any(names).allows(contentOf: tag)
    }
  }
}

extension DTD.Element {
  /// Adds the element's id to `ids`.
  fileprivate func allows(attributesOf tag: XMLTag, ids: inout Set<XMLText>) -> Bool {
    var missingCount = requiredCount
    for written in tag.attributes {
      guard let index = written.qualifiedName.index(among: attributeNames) else { return false }
      if attributes[index].isRequired { missingCount -= 1 }
      if case .text = attributes[index].value { continue }
      guard attributes[index].value.allows(written, ids: &ids) else { return false }
    }
    return missingCount == 0
  }
}

extension DTD.Value {
  fileprivate func allows(_ attribute: XMLAttribute, ids: inout Set<XMLText>) -> Bool {
    switch self {
    case .text: true
    case .id: attribute.value.isASCIIName && ids.insert(attribute.value).inserted
    case .oneOf(let words): attribute.value.isOne(of: words)
    case .fixed(let text): attribute.value == text
    }
  }
}

extension XMLText {
  /// Whether this is a letter or `_`, followed by those, digits and hyphens.
  fileprivate var isASCIIName: Bool {
    func mayStart(_ byte: UInt8) -> Bool { byte.isLetter || byte == UInt8(ascii: "_") }
    guard let first, mayStart(first) else { return false }
    return allSatisfy { mayStart($0) || $0.isDigit || $0 == UInt8(ascii: "-") }
  }
}
