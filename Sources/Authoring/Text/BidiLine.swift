/// The directions within a line, by the implicit rules of Unicode's annex 9, whose numbers the comments give.
/// The first letter sets the line's direction. The marks U+200E and U+200F count as letters; embeddings, overrides and
/// isolates have no effect. Classes are derived from scripts and categories, and brackets are those of ASCII.
struct BidiLine {
  private enum Kind { case left, right, number, arabicNumber, neutral }

  private let characters: [Unicode.Scalar]
  private var kinds: [Kind] = []
  private var base: Kind = .left

  init(_ characters: [Unicode.Scalar], scripts: [Script?]) {
    self.characters = characters
    classify(scripts: scripts)
    base = kinds.first { $0 == .left || $0 == .right } ?? .left
    extendNumbers()
    resolveBrackets()
    // N1, N2: neutrals take the direction around them, or else the line's.
    for gap in kinds.stretches(where: { $0 == .neutral }) {
      let before: Kind = direction(at: gap.lowerBound - 1)
      for index in gap { kinds[index] = before == direction(at: gap.upperBound) ? before : base }
    }
  }

  /// For each character, 0, 1 or 2. An odd level runs from right to left.
  var levels: [Int] { kinds.map { $0 == .right ? 1 : $0 == .left && base == .left ? 0 : 2 } }

  /// W1 to W3.
  private mutating func classify(scripts: [Script?]) {
    var followsArabic: Bool = false
    for (character, script) in zip(characters, scripts) {
      switch character {
      case "0"..."9", "\u{6F0}"..."\u{6F9}": kinds.append(followsArabic ? .arabicNumber : .number)
      case "\u{660}"..."\u{669}", "\u{66B}", "\u{66C}": kinds.append(.arabicNumber)
      case "\u{66A}": kinds.append(.neutral)
      case "\u{200E}", "\u{200F}":
        kinds.append(character == "\u{200E}" ? .left : .right)
        followsArabic = false
      case "\u{61B}", "\u{61F}", "\u{640}": kinds.append(.right)
      case _ where character.properties.isGraphemeExtend || character == "\u{200D}":
        kinds.append(kinds.last ?? .neutral)
      default:
        kinds.append(script.map { $0.isRightToLeft ? .right : .left } ?? .neutral)
        if let script: Script { followsArabic = ["Arab", "Syrc", "Thaa"].contains(script.tag) }
      }
    }
  }

  /// W4 to W7: a number takes in its separators and units, and is left-to-right text after such text.
  private mutating func extendNumbers() {
    for index in kinds.indices.dropFirst().dropLast() where kinds[index - 1] == kinds[index + 1] {
      let separators: String =
        kinds[index - 1] == .number ? ",.:/+-" : kinds[index - 1] == .arabicNumber ? ",.:/" : ""
      if separators.unicodeScalars.contains(characters[index]) { kinds[index] = kinds[index - 1] }
    }
    let units: [Range<Int>] = characters.stretches {
      "#%°‰\u{66A}".unicodeScalars.contains($0) || $0.properties.generalCategory == .currencySymbol
    }
    for unit in units where kind(at: unit.lowerBound - 1) == .number || kind(at: unit.upperBound) == .number {
      for index in unit { kinds[index] = .number }
    }
    var letter: Kind = base
    for (index, kind) in kinds.enumerated() {
      if kind == .left || kind == .right { letter = kind }
      if kind == .number && letter == .left { kinds[index] = .left }
    }
  }

  /// N0: the two brackets of a pair get one direction.
  private mutating func resolveBrackets() {
    let closers: [Unicode.Scalar: Unicode.Scalar] = ["(": ")", "[": "]", "{": "}"]
    let deepest: Int = 63
    var open: [Int] = []
    var pairs: [Int: Int] = [:]
    for (index, character) in characters.enumerated() {
      if closers[character] != nil && open.count < deepest {
        open.append(index)
      } else if let depth: Int = open.lastIndex(where: { closers[characters[$0]] == character }) {
        pairs[open[depth]] = index
        open.removeSubrange(depth...)
      }
    }
    var before: Kind = base
    for index in kinds.indices {
      if let close: Int = pairs[index] {
        let inside: Set<Kind> = Set((index..<close).map(direction)).subtracting([.neutral])
        if !inside.isEmpty { kinds[index] = inside.contains(base) ? base : before }
        kinds[close] = kinds[index]
      }
      if kinds[index] != .neutral { before = direction(at: index) }
    }
  }

  private func kind(at index: Int) -> Kind { kinds.indices.contains(index) ? kinds[index] : base }

  /// Numbers act on neutrals as right-to-left letters do.
  private func direction(at index: Int) -> Kind {
    [.number, .arabicNumber].contains(kind(at: index)) ? .right : kind(at: index)
  }
}

extension Array {
  /// The longest ranges whose elements all pass.
  func stretches(where passes: (Element) -> Bool) -> [Range<Int>] {
    var result: [Range<Int>] = []
    for index in indices where passes(self[index]) {
      let start: Int = result.last?.upperBound == index ? result.removeLast().lowerBound : index
      result.append(start..<index + 1)
    }
    return result
  }
}
