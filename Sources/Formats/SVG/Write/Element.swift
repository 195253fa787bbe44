import WhorlSupport

/// An XML element to be written. A file is built as a tree of these and serialized once, which escapes all text.
package final class Element {
  struct Attribute: Equatable {
    let name: XMLName
    var value: String
  }

  /// Enough for most elements, so that their attributes are allocated once.
  private static let usualAttributeCount: Int = 6
  private static let usualFileSize: Int = 4096

  // Without the run-time checks for overlapping access to these three, an SVG flower takes 14,000 fewer instructions.
  // No method here calls out while it changes one of them.
  @exclusivity(unchecked) var name: XMLName
  /// In the order in which they are written.
  @exclusivity(unchecked) private(set) var attributes: [Attribute]
  @exclusivity(unchecked) package var children: [Element]
  let text: String?
  /// Whether the element has a blend mode, which limits how it may be grouped and shared.
  var blends: Bool = false

  package init(
    _ name: XMLName, _ attributes: KeyValuePairs<XMLName, String> = [:], children: [Element] = [], text: String? = nil
  ) {
    self.name = name
    self.children = children
    self.text = text
    var list: [Attribute] = []
    list.reserveCapacity(max(attributes.count, Element.usualAttributeCount))
    for (name, value) in attributes { list.append(Attribute(name: name, value: value)) }
    self.attributes = list
  }

  /// An attribute's value. Setting it keeps an attribute in its place, and adds a new one last.
  subscript(name: XMLName) -> String? {
    get { index(of: name).map { attributes[$0].value } }
    set {
      switch (index(of: name), newValue) {
      case (let index?, let value?): attributes[index].value = value
      case (let index?, nil): attributes.remove(at: index)
      case (nil, let value?): add(name, value)
      case (nil, nil): break
      }
    }
  }

  func has(_ name: XMLName) -> Bool { index(of: name) != nil }

  /// Adds an attribute that the element does not have yet.
  package func add(_ name: XMLName, _ value: String) {
    attributes.append(Attribute(name: name, value: value))
  }

  func addFirst(_ name: XMLName, _ value: String) {
    attributes.insert(Attribute(name: name, value: value), at: 0)
  }

  private func index(of name: XMLName) -> Int? { attributes.firstIndex { $0.name == name } }

  /// The element as UTF-8, ending in a line break.
  package func serialized(pretty: Bool = false) -> [UInt8] {
    var output = TextBuffer(capacity: Element.usualFileSize)
    write(to: &output, depth: pretty ? 0 : nil)
    if !pretty { output.add(literal: "\n") }
    return output.bytes
  }

  /// Without a `depth`, nothing is indented and no line is broken.
  private func write(to output: inout TextBuffer, depth: Int?) {
    output.indent(by: depth)
    output.add(literal: "<")
    output.add(literal: name.text)
    for attribute in attributes {
      output.add(literal: " ")
      output.add(literal: attribute.name.text)
      output.add(literal: "=\"")
      output.add(markupEscaping: attribute.value)
      output.add(literal: "\"")
    }

    if children.isEmpty && text == nil {
      output.add(literal: "/>")
    } else {
      output.add(literal: ">")
      writeContent(to: &output, depth: depth)
      output.add(literal: "</")
      output.add(literal: name.text)
      output.add(literal: ">")
    }
    if depth != nil { output.add(literal: "\n") }
  }

  private func writeContent(to output: inout TextBuffer, depth: Int?) {
    if let text { output.add(markupEscaping: text) }
    guard !children.isEmpty else { return }

    if depth != nil { output.add(literal: "\n") }
    for child in children {
      child.write(to: &output, depth: depth.map { $0 + 1 })
    }
    output.indent(by: depth)
  }
}

extension TextBuffer {
  fileprivate mutating func indent(by depth: Int?) {
    for _ in 0..<(depth ?? 0) { add(literal: "  ") }
  }
}
