import CWhorlXML
import WhorlSupport

/// A file as libxml2 parsed it. Reading never opens an outside entity, DTD, file or address.
///
/// Any thread may read one, but it shares that thread's parser, so it must be used and released there. Its tags and
/// texts do not keep it alive.
package final class XMLTree {
  package let root: XMLTag
  private let tree: UnsafeMutablePointer<WhorlXMLTree>
  private var source: SourceMap

  /// With `dtd`, which each thread parses once, `violations` lists where the file departs from it.
  package init(_ bytes: [UInt8], dtd: StaticString? = nil) throws(Diagnostic) {
    let text: [UInt8] = try XMLSource.prepared(bytes)
    let tree: UnsafeMutablePointer<WhorlXMLTree> = whorl_xml_read(text, Int32(text.count), dtd?.utf8Start)
    guard let elements: UnsafePointer<WhorlXMLElement> = tree.pointee.elements else {
      defer { whorl_xml_free(tree) }
      let fault: WhorlXMLFault = tree.pointee.faults[0]
      throw fault.diagnostic(at: SourceLocation(line: max(1, fault.line), column: max(1, fault.column)))
    }
    self.tree = tree
    root = XMLTag(element: elements)
    source = SourceMap(text)
  }

  deinit { whorl_xml_free(tree) }

  package var hasDoctype: Bool { tree.pointee.hasDoctype }
  package var linksStyleSheet: Bool { tree.pointee.linksStyleSheet }

  package var violations: [Diagnostic] {
    UnsafeBufferPointer(start: tree.pointee.faults, count: tree.pointee.faultCount).map {
      $0.diagnostic(at: source.place(at: $0.offset))
    }
  }

  /// Where the element begins, or the attribute of that name if it has one.
  package func place(of tag: XMLTag, attribute: XMLText? = nil) -> SourceLocation {
    let offset: Int = tag.element.pointee.offset
    return source.place(at: attribute.flatMap { source.offset(ofAttribute: $0, inTagAt: offset) } ?? offset)
  }
}

extension WhorlXMLFault {
  fileprivate func diagnostic(at place: SourceLocation) -> Diagnostic {
    let words: String = String(String(cString: message).prefix { $0 != "\n" }.prefix(300))
    let sentence: String =
      words.dropFirst().first?.isUppercase == true ? words : words.prefix(1).lowercased() + words.dropFirst()
    switch kind {
    case .malformed:
      return .error(
        "not well-formed XML: \(sentence)", at: place,
        hint: "look for an unclosed tag or quote, a bare '&' or '<', or a prefix without its xmlns")
    case .invalid:
      return .error("not valid by the DTD: \(sentence)", at: place)
    case .outsideEntity:
      return .error(
        "the entity \(words.quoted) names an outside file or address, which is never loaded", at: place,
        hint: "remove the declaration, and write its content in place")
    case .runawayEntity:
      return .error(
        "entities refer to themselves, nest too deeply or expand beyond \(WhorlXMLEntityBudget / 1_000_000) MB",
        at: place, hint: "write their content in place")
    case .tooDeep:
      return .error("elements nest more than \(WhorlXMLDepthLimit) deep", at: place, hint: "ungroup some of them")
    }
  }
}
