import Foundation
import WhorlGeometry
import WhorlSupport

/// An XML element to be written. Its attributes are kept as the text that they will be, so that printing a value,
/// comparing two elements and writing the file make no strings.
package final class Element {
  /// Prints an attribute's value, which must need no escaping: numbers, colours and ids.
  typealias Printer = (inout TextBuffer) -> Void

  @exclusivity(unchecked) var name: StaticString
  @exclusivity(unchecked) package var children: [Element]
  private let text: String?
  /// Each is ` name="value"`.
  @exclusivity(unchecked) private var attributes: TextBuffer = TextBuffer()
  /// A bit for each name that it has had, which answers most searches at once.
  @exclusivity(unchecked) private var names: UInt64 = 0

  package init(
    _ name: StaticString, _ attributes: KeyValuePairs<StaticString, String>, children: [Element] = [],
    text: String? = nil
  ) {
    (self.name, self.children, self.text) = (name, children, text)
    for (name, value) in attributes { add(name, value) }
  }

  package init(_ name: StaticString, children: [Element] = [], text: String? = nil) {
    (self.name, self.children, self.text) = (name, children, text)
  }

  /// All its attributes as they are written, valid until they next change.
  var attributeText: UnsafeBufferPointer<UInt8> { attributes.view }

  /// Adds an attribute that the element does not have yet.
  package func add(_ name: StaticString, _ value: String) { add(name) { $0.add(markupEscaping: value) } }

  @inline(__always) func add(_ name: StaticString, literal value: StaticString) { add(name) { $0.add(literal: value) } }

  @inline(__always) func add(_ name: StaticString, print: Printer) {
    names |= name.bit
    attributes.add(attribute: name, print)
  }

  func addFirst(_ name: StaticString, print: Printer) {
    names |= name.bit
    attributes.insert(at: 0) { $0.add(attribute: name, print) }
  }

  /// Puts more before the attribute's value, or makes the attribute.
  func prepend(to name: StaticString, print: Printer) {
    guard let range: Range<Int> = range(of: name) else { return add(name, print: print) }
    attributes.insert(at: range.lowerBound, print)
  }

  /// Adds a word to a list of words, or makes the attribute.
  func append(word: String, to name: StaticString) {
    guard let range: Range<Int> = range(of: name) else { return add(name, word) }
    attributes.insert(at: range.upperBound) {
      $0.add(byte: 0x20)
      $0.add(markupEscaping: word)
    }
  }

  @inline(__always) func has(_ name: StaticString) -> Bool { range(of: name) != nil }

  /// The value as it is written, valid until the attributes next change.
  @inline(__always) subscript(name: StaticString) -> UnsafeBufferPointer<UInt8>? {
    range(of: name).map { UnsafeBufferPointer(rebasing: attributes.view[$0]) }
  }

  /// Where an attribute stands among the others.
  func offset(of name: StaticString) -> Int? { range(of: name)?.lowerBound }

  func remove(_ name: StaticString) {
    guard let range: Range<Int> = range(of: name) else { return }
    attributes.remove(range.lowerBound - name.utf8CodeUnitCount - 3..<range.upperBound + 1)
  }

  /// Hands an attribute over to another element.
  func move(_ name: StaticString, to other: Element) {
    guard let value: UnsafeBufferPointer<UInt8> = self[name] else { return }
    other.add(name) { $0.add(bytes: value) }
    remove(name)
  }

  /// Of the attribute's value.
  @inline(__always) private func range(of name: StaticString) -> Range<Int>? {
    names & name.bit == 0 ? nil : search(for: name)
  }

  private func search(for name: StaticString) -> Range<Int>? {
    guard let start: UnsafePointer<UInt8> = attributes.view.baseAddress else { return nil }
    func quote(from offset: Int) -> Int? {
      memchr(start + offset, 0x22, attributes.count - offset).map { UnsafeRawPointer($0) - UnsafeRawPointer(start) }
    }
    var offset: Int = 0
    while let open: Int = quote(from: offset), let close: Int = quote(from: open + 1) {
      let length: Int = open - offset - 2
      if length == name.utf8CodeUnitCount && memcmp(start + offset + 1, name.utf8Start, length) == 0 {
        return open + 1..<close
      }
      offset = close + 1
    }
    return nil
  }

  /// The element as UTF-8, ending in a line break.
  package func serialized(pretty: Bool = false) -> [UInt8] {
    var buffer: TextBuffer = TextBuffer(capacity: 4000)
    write(to: &buffer, depth: pretty ? 0 : nil)
    if !pretty { buffer.add(byte: 0x0A) }
    return buffer.bytes
  }

  private func write(to buffer: inout TextBuffer, depth: Int?) {
    for _ in 0..<(depth ?? 0) { buffer.add(literal: "  ") }
    buffer.add(byte: 0x3C)
    buffer.add(literal: name)
    buffer.add(bytes: attributes.view)
    if children.isEmpty && text == nil {
      buffer.add(byte: 0x2F)
    } else {
      buffer.add(byte: 0x3E)
      if let text: String { buffer.add(markupEscaping: text) }
      if depth != nil && !children.isEmpty { buffer.add(byte: 0x0A) }
      for child in children { child.write(to: &buffer, depth: depth.map { $0 + 1 }) }
      for _ in 0..<(children.isEmpty ? 0 : depth ?? 0) { buffer.add(literal: "  ") }
      buffer.add(literal: "</")
      buffer.add(literal: name)
    }
    buffer.add(byte: 0x3E)
    if depth != nil { buffer.add(byte: 0x0A) }
  }
}

extension TextBuffer {
  @inline(__always) fileprivate mutating func add(attribute name: StaticString, _ print: Element.Printer) {
    add(byte: 0x20)
    add(literal: name)
    add(literal: "=\"")
    print(&self)
    add(byte: 0x22)
  }
}

extension StaticString {
  @inline(__always) fileprivate var bit: UInt64 { 1 &<< (UInt64(utf8Start[0]) &+ 5 &* UInt64(utf8CodeUnitCount)) }

  @inline(__always) static func == (a: StaticString, b: StaticString) -> Bool {
    a.utf8CodeUnitCount == b.utf8CodeUnitCount && memcmp(a.utf8Start, b.utf8Start, a.utf8CodeUnitCount) == 0
  }

  @inline(__always) static func != (a: StaticString, b: StaticString) -> Bool { !(a == b) }
}
