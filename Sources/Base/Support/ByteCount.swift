extension Int {
  /// A size for a message, in the largest unit that states it exactly: "16 MiB", "20 MB", "1500 bytes".
  package var asByteCount: String {
    for (unit, name) in [(1_000_000, "MB"), (1 << 20, "MiB")] where self > 0 && self % unit == 0 {
      return "\(self / unit) \(name)"
    }
    return "\(self) bytes"
  }
}
