/// Four letters that name a table, feature or script in OpenType, packed into a big-endian number.
struct Tag: Hashable, Sendable {
  let value: UInt32
}

extension Tag: ExpressibleByStringLiteral {
  init(stringLiteral letters: String) {
    self.init(bytes: letters.utf8)
  }

  init(bytes: some Sequence<UInt8>) {
    self.init(value: bytes.reduce(0) { $0 << 8 | UInt32($1) })
  }
}
