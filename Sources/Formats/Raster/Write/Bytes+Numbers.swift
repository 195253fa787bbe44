extension [UInt8] {
  mutating func append(_ number: Int, asLittleEndianBytes count: Int) {
    for place in 0..<count { append(UInt8(truncatingIfNeeded: number >> (8 * place))) }
  }

  mutating func append(_ number: Int, asBigEndianBytes count: Int) {
    for place in (0..<count).reversed() { append(UInt8(truncatingIfNeeded: number >> (8 * place))) }
  }
}

extension BidirectionalCollection<UInt8> {
  /// The number that these bytes spell, with the lowest first.
  var littleEndianNumber: Int { reversed().reduce(0) { $0 << 8 | Int($1) } }
}
