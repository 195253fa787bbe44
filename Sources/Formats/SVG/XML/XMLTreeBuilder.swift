import CWhorlXML
import Foundation
import WhorlSupport

/// Copies the events of libxml2's parser into the arrays of an `XMLTree`.
///
/// libxml2 could build a tree of its own, but that costs several allocations a node and knows no columns.
struct XMLTreeBuilder: ~Copyable {
  /// An element whose end has not come yet.
  private struct OpenElement {
    let index: Int
    var text: [UInt8] = []
  }

  /// Whorl's own files have about an element for every 100 bytes and an attribute for every 25. Room for those saves
  /// growing the arrays step by step.
  private static let bytesPerElement: Int = 80
  private static let bytesPerAttribute: Int = 20

  private(set) var elements: [XMLTree.Element] = []
  private(set) var attributes: [XMLTree.Attribute] = []
  private(set) var characters: TextBuffer
  private(set) var hasDoctype: Bool = false
  private(set) var linksStyleSheet: Bool = false
  /// The outermost element comes first.
  private var open: [OpenElement] = []
  /// The characters since the last tag.
  private var run: [UInt8] = []
  private var fault: Diagnostic?

  private init(characters: consuming TextBuffer) {
    self.characters = characters
  }

  static func parse(_ utf8: [UInt8]) throws(Diagnostic) -> XMLTreeBuilder {
    var builder = XMLTreeBuilder(characters: TextBuffer(capacity: utf8.count))
    builder.elements.reserveCapacity(utf8.count / bytesPerElement)
    builder.attributes.reserveCapacity(utf8.count / bytesPerAttribute)

    withUnsafeMutablePointer(to: &builder) { context in
      whorl_xml_parse(utf8, Int32(utf8.count), context) { context, event in
        context.assumingMemoryBound(to: XMLTreeBuilder.self).pointee.receive(event.pointee)
      }
    }

    if let fault = builder.fault { throw fault }
    return builder
  }

  private mutating func receive(_ event: WhorlXMLEvent) {
    switch event.kind {
    case .elementStart: startElement(event)
    case .attribute: addAttribute(event)
    case .elementEnd: endElement()
    case .text: run.append(contentsOf: event.bytes)
    case .doctype: hasDoctype = true
    case .styleSheetLink: linksStyleSheet = linksStyleSheet || elements.isEmpty
    case .malformed:
      fault = .malformedXML(event.string.asLibraryMessage, at: event.location)
    case .outsideEntity:
      fault = .error(
        "the entity \(event.string.quoted) names an outside file or address, which is never loaded",
        at: event.location, hint: "remove the declaration, and write its content in place")
    case .runawayEntity:
      fault = .error(
        "entities refer to themselves, nest too deeply or expand beyond \(WhorlXMLEntityByteLimit / 1_000_000) MB",
        at: event.location, hint: "write their content in place")
    case .misplacedParameterEntity:
      fault = .error(
        "a parameter entity is used inside a declaration, which XML does not allow in a DOCTYPE", at: event.location,
        hint: "write its content in place")
    case .tooDeep:
      fault = .tooDeep(
        "elements nest more than \(WhorlXMLDepthLimit) deep", at: event.location, hint: "ungroup some of them")
    }
  }

  private mutating func startElement(_ event: WhorlXMLEvent) {
    let textBefore = endRun()
    let element = XMLTree.Element(
      name: store(event.name), parent: open.last?.index,
      sourceOffset: event.offset >= 0 ? event.offset : elements.last?.sourceOffset ?? 0,
      attributes: attributes.count..<attributes.count, textBefore: textBefore)
    open.append(OpenElement(index: elements.count))
    elements.append(element)
  }

  private mutating func addAttribute(_ event: WhorlXMLEvent) {
    attributes.append(XMLTree.Attribute(name: store(event.name), value: store(event.bytes)))
    let last = elements.count - 1
    elements[last].attributes = elements[last].attributes.lowerBound..<attributes.count
  }

  private mutating func endElement() {
    let textAtEnd = endRun()
    guard let element = open.popLast() else { return }
    elements[element.index].textAtEnd = textAtEnd
    if !element.text.isEmpty { elements[element.index].text = element.text.withUnsafeBufferPointer { store($0) } }
    elements[element.index].end = elements.count
  }

  /// Stores the characters since the last tag. Unless they are only white space, they join their element's text too.
  private mutating func endRun() -> Range<Int> {
    guard !run.isEmpty else { return 0..<0 }
    if !open.isEmpty && !run.allSatisfy(\.isSpace) { open[open.count - 1].text += run }

    let start = characters.count
    run.withUnsafeBufferPointer { characters.add(bytes: $0) }
    run.removeAll(keepingCapacity: true)
    return start..<characters.count
  }

  private mutating func store(_ name: WhorlXMLName) -> XMLTree.Name {
    let start = characters.count
    if name.prefix != nil {
      characters.add(bytes: bytes(ofCString: name.prefix))
      characters.add(literal: ":")
    }
    let local = store(bytes(ofCString: name.local))
    return XMLTree.Name(qualified: start..<local.upperBound, local: local, namespace: XMLNamespace(name.address))
  }

  private mutating func store(_ bytes: UnsafeBufferPointer<UInt8>) -> Range<Int> {
    let start = characters.count
    characters.add(bytes: bytes)
    return start..<characters.count
  }

  private func bytes(ofCString start: UnsafePointer<CChar>?) -> UnsafeBufferPointer<UInt8> {
    UnsafeRawBufferPointer(start: start, count: start.map { strlen($0) } ?? 0).assumingMemoryBound(to: UInt8.self)
  }
}

extension WhorlXMLEvent {
  fileprivate var bytes: UnsafeBufferPointer<UInt8> { UnsafeBufferPointer(start: text, count: textCount) }
  fileprivate var string: String { String(decoding: bytes, as: UTF8.self) }
  fileprivate var location: SourceLocation { SourceLocation(line: max(1, line), column: max(1, column)) }
}

extension XMLNamespace {
  fileprivate init(_ address: UnsafePointer<CChar>?) {
    guard let address else {
      self = .unqualified
      return
    }
    if strcmp(address, "http://www.w3.org/2000/svg") == 0 {
      self = .svg
    } else {
      self = strcmp(address, "http://www.w3.org/1999/xlink") == 0 ? .xlink : .other
    }
  }
}
