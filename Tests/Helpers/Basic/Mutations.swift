/// Damaged copies of a file, the same on every run, to feed to a parser.
package enum Mutations {
  /// Each copy has up to three edits: a changed byte, an inserted token, a dropped or repeated run, or a cut.
  package static func of(_ bytes: [UInt8], count: Int, tokens: [String] = [], seed: UInt64 = 1) -> [[UInt8]] {
    var state: UInt64 = seed
    func below(_ bound: Int) -> Int {
      state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
      return Int(state >> 33) % bound
    }
    return (0..<count).map { _ in
      var copy: [UInt8] = bytes
      for _ in 0...below(3) where !copy.isEmpty {
        let start: Int = below(copy.count)
        let run: Range<Int> = start..<min(copy.count, start + 1 + below(12))
        switch below(tokens.isEmpty ? 8 : 16) {
        case 0..<3: copy[start] = UInt8(below(256))
        case 3: copy[start] = below(2) == 0 ? 0 : 0xFF
        case 4, 5: copy.removeSubrange(run)
        case 6: copy.insert(contentsOf: copy[run], at: start)
        case 7: copy.removeSubrange(start...)
        default: copy.insert(contentsOf: tokens[below(tokens.count)].utf8, at: start)
        }
      }
      return copy
    }
  }
}
