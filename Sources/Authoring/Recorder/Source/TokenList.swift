/// The tokens of a file, with the little grammar that is needed to find where a declaration starts and ends.
struct TokenList {
  private static let modifiers: Set<String> = [
    "private", "fileprivate", "internal", "package", "public", "open", "final", "indirect", "nonisolated",
  ]
  /// The signs that carry a statement on over the end of a line, whether they stand before it or after.
  private static let joiningSigns: Set<String> = [".", "=", ",", ":", "+", "-", "*", "/", "&", "|"]

  let tokens: [Token]
  /// For the index of each bracket that has a partner, the partner's.
  private let partners: [Int: Int]

  init(_ bytes: [UInt8]) {
    tokens = Tokenizer.tokens(of: bytes)

    var partners: [Int: Int] = [:]
    var open: [Int] = []
    for (index, token) in tokens.enumerated() {
      if token.opensGroup { open.append(index) }
      guard token.closesGroup, let start = open.popLast() else { continue }
      partners[start] = index
      partners[index] = start
    }
    self.partners = partners
  }

  /// The text of a token, which is empty beyond either end.
  subscript(index: Int) -> String { tokens.indices.contains(index) ? tokens[index].text : "" }

  func partner(of index: Int) -> Int? { partners[index] }

  /// The index after a token, or after the whole group that it opens.
  func index(afterGroupAt index: Int) -> Int { max(partners[index] ?? index, index) + 1 }

  /// The offsets from the start of one token to the end of another.
  func bytes(from first: Int, through last: Int) -> Range<Int> {
    tokens[first].range.lowerBound..<tokens[last].range.upperBound
  }

  /// The index of the first of the attributes and modifiers before a keyword, or else of the keyword.
  func startOfDeclaration(at keyword: Int) -> Int {
    var start = keyword
    while true {
      let beforeArguments = self[start - 1] == ")" ? partners[start - 1] ?? start : start
      let word = self[beforeArguments - 1]
      guard word.hasPrefix("@") || Self.modifiers.contains(word) else { return start }
      start = beforeArguments - 1
    }
  }

  /// The index after the declaration of a variable that starts at `start`, and ends by `limit`.
  func endOfVariable(from start: Int, limit: Int) -> Int {
    var index = start
    while index < limit && !["var", "let"].contains(self[index]) { index = self.index(afterGroupAt: index) }

    while index < limit {
      if self[index] == ";" { return index + 1 }
      index = self.index(afterGroupAt: index)
      let isJoined = Self.joiningSigns.contains(self[index - 1]) || Self.joiningSigns.contains(self[index])
      if index < limit && tokens[index].startsLine && !isJoined { return index }
    }
    return limit
  }
}
