/// A 64-bit hash that, unlike `Hasher`, is the same on every run.
struct Fingerprint {
  private(set) var value: UInt64 = 0x9E37_79B9_7F4A_7C15

  mutating func add(_ word: UInt64) {
    let product: (high: UInt64, low: UInt64) = (value ^ word).multipliedFullWidth(by: 0xD6E8_FEB8_6659_FD93)
    value = (product.high ^ product.low) &+ 0x2545_F491_4F6C_DD1D
  }

  mutating func add(_ bytes: UnsafeRawBufferPointer) {
    var offset: Int = 0
    while offset &+ 8 <= bytes.count {
      add(bytes.loadUnaligned(fromByteOffset: offset, as: UInt64.self).littleEndian)
      offset &+= 8
    }
    var last: UInt64 = UInt64(bytes.count & 0xFF)
    for index in offset..<bytes.count { last = last << 8 | UInt64(bytes[index]) }
    add(last)
  }

  /// Adds the name and the attributes.
  mutating func add(tagOf element: Element) {
    add(UnsafeRawBufferPointer(start: element.name.utf8Start, count: element.name.utf8CodeUnitCount))
    add(UnsafeRawBufferPointer(element.attributeText))
  }
}

extension Element {
  var fingerprint: UInt64 {
    var fingerprint: Fingerprint = Fingerprint()
    fingerprint.add(tagOf: self)
    for child in children { fingerprint.add(child.fingerprint) }
    return fingerprint.value
  }
}
