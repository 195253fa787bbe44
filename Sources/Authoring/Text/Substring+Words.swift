extension Substring {
  /// The pieces between which a line may break. Two spaces in a row have an empty word between them.
  ///
  /// Chinese and Japanese are written without spaces, and break between almost any two characters.
  package var words: [Substring] {
    split(separator: " ", omittingEmptySubsequences: false).flatMap { run in
      var words: [Substring] = []
      var start = run.startIndex
      for (before, after) in zip(run.indices, run.indices.dropFirst()) where run[before].mayBreak(before: run[after]) {
        words.append(run[start..<after])
        start = after
      }
      return words + [run[start...]]
    }
  }
}

extension Character {
  /// Punctuation and kana, and the forms of full and half width.
  private static let unspacedBlocks: [ClosedRange<UInt32>] = [0x3001...0x30FF, 0xFF01...0xFF9F]
  /// Small kana and marks of length or repetition, which belong to the character before them.
  private static let dependentKana: Set<Character> = Set("ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮー々ゝゞヽヾ")

  fileprivate func mayBreak(before next: Character) -> Bool {
    guard isUnspaced || next.isUnspaced, !opensBracket else { return false }
    return next.opensBracket || !(next.isPunctuation || Self.dependentKana.contains(next))
  }

  private var isUnspaced: Bool {
    guard !isASCII, let scalar = unicodeScalars.first else { return false }
    return scalar.properties.isIdeographic || Self.unspacedBlocks.contains { $0.contains(scalar.value) }
  }

  private var opensBracket: Bool {
    [.openPunctuation, .initialPunctuation].contains(unicodeScalars.first?.properties.generalCategory)
  }
}
