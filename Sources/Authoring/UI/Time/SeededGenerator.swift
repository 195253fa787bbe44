/// Stands in for `SystemRandomNumberGenerator`. All values draw on one sequence, which is SplitMix64's.
public struct _SeededGenerator: RandomNumberGenerator, Sendable {
  public static var shared: _SeededGenerator {
    get { _SeededGenerator() }
    set {}
  }

  private static var state: UInt64 = 0
  private static var identifierCount: UInt64 = 0

  public init() {}

  public mutating func next() -> UInt64 {
    Self.state &+= 0x9E37_79B9_7F4A_7C15
    var bits = Self.state
    bits = (bits ^ (bits >> 30)) &* 0xBF58_476D_1CE4_E5B9
    bits = (bits ^ (bits >> 27)) &* 0x94D0_49BB_1331_11EB
    return bits ^ (bits >> 31)
  }

  /// Identifiers only need to differ, so they count up and leave the sequence to the values that show.
  public static func nextUUID() -> UUID {
    identifierCount += 1
    return withUnsafeBytes(of: (UInt64(0), identifierCount.bigEndian)) { UUID(uuid: $0.load(as: uuid_t.self)) }
  }
}
