extension JSONTape {
  /// A value on a tape. As a sequence it yields a list's items or an object's values, in the order written.
  @usableFromInline package struct Node: Sequence {
    @usableFromInline package enum Kind: Sendable { case null, bool, number, string, array, object }

    @usableFromInline package struct Iterator: IteratorProtocol {
      @usableFromInline var node: Node
      @usableFromInline let end: UnsafePointer<Token>

      @inlinable init(inside parent: Node) {
        node = Node(text: parent.text, token: parent.token + 1)
        end = parent.token + Int(parent.token.pointee.span)
      }

      @inlinable package mutating func next() -> Node? {
        guard node.token < end else { return nil }
        defer { node = Node(text: node.text, token: node.token + Int(node.token.pointee.span)) }
        return node
      }
    }

    @usableFromInline let text: UnsafePointer<UInt8>
    @usableFromInline let token: UnsafePointer<Token>

    @inlinable init(text: UnsafePointer<UInt8>, token: UnsafePointer<Token>) {
      self.text = text
      self.token = token
    }

    @inlinable package func makeIterator() -> Iterator { Iterator(inside: self) }

    @inlinable package var kind: Kind {
      switch text[range.lowerBound] {
      case UInt8(ascii: "{"): .object
      case UInt8(ascii: "["): .array
      case UInt8(ascii: "\""): .string
      case UInt8(ascii: "t"), UInt8(ascii: "f"): .bool
      case UInt8(ascii: "n"): .null
      default: .number
      }
    }

    /// Where the value lies in the text, in bytes.
    @inlinable package var range: Range<Int> {
      Range(uncheckedBounds: (Int(token.pointee.start), Int(token.pointee.end)))
    }

    @inlinable package var first: Node? { token.pointee.span > 1 ? Node(text: text, token: token + 1) : nil }

    /// The number of items or members, found by stepping over them.
    @inlinable package var count: Int { reduce(0) { count, _ in count + 1 } }

    @inlinable package subscript(key: StaticString) -> Node? {
      let wanted: UInt32 = JSONTape.fingerprint(key)
      for member in self where member.keyFingerprint == wanted { return member }
      return nil
    }

    @inlinable package func precedes(_ other: Node) -> Bool { token < other.token }

    /// Of the key under which an object holds this value.
    @inlinable package var keyFingerprint: UInt32 { token.pointee.key }

    /// Where the key is written. Only for a member of an object.
    package var keyOffset: Int { Int(token.pointee.keyStart) }

    /// Only for a member of an object.
    package var key: String {
      var end: Int = keyOffset + 1
      while text[end] != 0x22 { end += text[end] == 0x5C ? 2 : 1 }
      return JSONTape.decoded(UnsafeBufferPointer(start: text + keyOffset, count: end + 1 - keyOffset))?.string ?? ""
    }

    /// Of a string, to compare it without decoding it.
    package var fingerprint: UInt32? { kind == .string ? JSONTape.fingerprint(quoted: bytes) : nil }

    package var string: String? { kind == .string ? JSONTape.decoded(bytes)?.string : nil }

    package var bool: Bool? { kind == .bool ? text[range.lowerBound] == UInt8(ascii: "t") : nil }

    package var number: Double? {
      kind == .number ? Double(shortDecimal: bytes) ?? Double(String(decoding: bytes, as: UTF8.self)) : nil
    }

    /// The value as written.
    package var bytes: UnsafeBufferPointer<UInt8> {
      UnsafeBufferPointer(start: text + range.lowerBound, count: range.count)
    }
  }
}
