/// An XML element to be written. Text and attribute values are held raw and escaped by the writer alone.
package final class Element {
  package struct Attribute: Hashable {
    package let name: String
    package var value: String

    package init(name: String, value: String) {
      self.name = name
      self.value = value
    }
  }

  @exclusivity(unchecked) package var name: String
  @exclusivity(unchecked) package var attributes: [Attribute] = []
  @exclusivity(unchecked) package var children: [Element]
  @exclusivity(unchecked) package var text: String?

  package init(
    _ name: String, _ attributes: KeyValuePairs<String, String> = [:], children: [Element] = [], text: String? = nil
  ) {
    (self.name, self.children, self.text) = (name, children, text)
    for (name, value) in attributes { add(name, value) }
  }

  /// Adds an attribute that the element does not have yet.
  package func add(_ name: String, _ value: String) {
    if attributes.isEmpty { attributes.reserveCapacity(8) }
    attributes.append(Attribute(name: name, value: value))
  }

  package subscript(name: String) -> String? {
    get { attributes.firstIndex { $0.name == name }.map { attributes[$0].value } }
    set {
      guard let index: Int = attributes.firstIndex(where: { $0.name == name }) else {
        if let newValue: String { add(name, newValue) }
        return
      }
      if let newValue: String { attributes[index].value = newValue } else { attributes.remove(at: index) }
    }
  }

  /// The element as UTF-8, ending in a line break.
  package func serialized(pretty: Bool = false) -> [UInt8] {
    var buffer: TextBuffer = TextBuffer(capacity: 1000)
    write(to: &buffer, depth: pretty ? 0 : nil)
    if !pretty { buffer.add(byte: 0x0A) }
    return buffer.bytes
  }

  private func write(to buffer: inout TextBuffer, depth: Int?) {
    if let depth: Int { buffer.add(String(repeating: "  ", count: depth)) }
    buffer.add(byte: 0x3C)
    buffer.add(name)
    for attribute in attributes {
      buffer.add(byte: 0x20)
      buffer.add(attribute.name)
      buffer.add(byte: 0x3D)
      buffer.add(byte: 0x22)
      buffer.add(markupEscaping: attribute.value)
      buffer.add(byte: 0x22)
    }
    if children.isEmpty && text == nil {
      buffer.add(byte: 0x2F)
    } else {
      buffer.add(byte: 0x3E)
      if let text: String { buffer.add(markupEscaping: text) }
      if depth != nil && !children.isEmpty { buffer.add(byte: 0x0A) }
      for child in children { child.write(to: &buffer, depth: depth.map { $0 + 1 }) }
      if let depth: Int, !children.isEmpty { buffer.add(String(repeating: "  ", count: depth)) }
      buffer.add("</")
      buffer.add(name)
    }
    buffer.add(byte: 0x3E)
    if depth != nil { buffer.add(byte: 0x0A) }
  }
}

extension TextBuffer {
  /// Adds text so that it stays text in XML or HTML, between tags or inside double quotes.
  package mutating func add(markupEscaping text: String) {
    var copy: String = text
    let isPlain: Bool = copy.withUTF8 { bytes in
      // Without branches, so that it vectorises. 0x22 and 0x26 are `"` and `&`, and 0x3C and 0x3E the brackets.
      var found: UInt8 = 0
      for byte in bytes { found |= (byte | 4 == 0x26 ? 1 : 0) | (byte | 2 == 0x3E ? 1 : 0) }
      return found == 0
    }
    guard !isPlain else { return add(text) }
    for byte in text.utf8 {
      switch byte {
      case 0x22: add("&quot;")
      case 0x26: add("&amp;")
      case 0x3C: add("&lt;")
      case 0x3E: add("&gt;")
      default: add(byte: byte)
      }
    }
  }
}
