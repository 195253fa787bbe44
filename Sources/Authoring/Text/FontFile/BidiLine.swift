/// Finds which way each character of a line runs, by the implicit rules of Unicode's bidirectional algorithm. The
/// comments give the rules' numbers in Unicode Standard Annex 9.
///
/// This is only part of the algorithm. The first letter sets the line's direction. The left-to-right and right-to-left
/// marks count as letters, but embeddings, overrides and isolates have no effect. A character's class is derived from
/// its script and category, and the only brackets are those of ASCII.
struct BidiLine {
  /// The annex's bidirectional classes, as far as they are told apart here.
  private enum Class {
    case leftToRight, rightToLeft, europeanNumber, arabicNumber, neutral

    var isLetter: Bool { self == .leftToRight || self == .rightToLeft }

    /// The direction that the class gives to neutrals beside it. Numbers act as right-to-left letters do.
    var direction: Class { self == .europeanNumber || self == .arabicNumber ? .rightToLeft : self }

    /// The characters that belong to a number of this class when they stand between two of its digits.
    var separators: String {
      switch self {
      case .europeanNumber: ",.:/+-"
      case .arabicNumber: ",.:/"
      case .leftToRight, .rightToLeft, .neutral: ""
      }
    }
  }

  /// The level of numbers and left-to-right letters within right-to-left text. Without embeddings, none is higher.
  static let highestLevel: Int = 2

  /// The annex's limit on open brackets (BD16).
  private static let bracketDepthLimit: Int = 63
  private static let closingBrackets: [Unicode.Scalar: Unicode.Scalar] = ["(": ")", "[": "]", "{": "}"]

  private let characters: [Unicode.Scalar]
  private let lineDirection: Class
  private var classes: [Class]

  /// `scripts` has each character's script, or nil for a character that has none.
  init(_ characters: [Unicode.Scalar], scripts: [Script?]) {
    self.characters = characters
    classes = Self.classify(characters, scripts: scripts)
    lineDirection = classes.first(where: \.isLetter) ?? .leftToRight

    joinSeparatorsToNumbers()
    joinUnitsToNumbers()
    joinNumbersToLeftToRightText()
    resolveBrackets()
    resolveNeutrals()
  }

  /// The embedding level of each character. An odd level runs from right to left.
  var levels: [Int] {
    classes.map { resolved in
      switch resolved {
      case .leftToRight where lineDirection == .leftToRight: 0
      case .rightToLeft: 1
      default: Self.highestLevel
      }
    }
  }

  /// W1 to W3: an accent takes the class of its letter, and digits after Arabic letters are Arabic numbers.
  private static func classify(_ characters: [Unicode.Scalar], scripts: [Script?]) -> [Class] {
    var classes: [Class] = []
    var followsArabic = false

    for (character, script) in zip(characters, scripts) {
      switch character {
      case "0"..."9", Unicode.Scalar.persianDigits:
        classes.append(followsArabic ? .arabicNumber : .europeanNumber)
      case Unicode.Scalar.arabicIndicDigits, .arabicDecimalSeparator, .arabicThousandsSeparator:
        classes.append(.arabicNumber)
      case .arabicPercentSign:
        classes.append(.neutral)
      case .leftToRightMark, .rightToLeftMark:
        classes.append(character == .leftToRightMark ? .leftToRight : .rightToLeft)
        followsArabic = false
      case .arabicSemicolon, .arabicQuestionMark, .arabicTatweel:
        classes.append(.rightToLeft)
      case _ where character.properties.isGraphemeExtend || character == .zeroWidthJoiner:
        classes.append(classes.last ?? .neutral)
      default:
        if let script {
          classes.append(script.isRightToLeft ? .rightToLeft : .leftToRight)
          followsArabic = script.hasArabicLetters
        } else {
          classes.append(.neutral)
        }
      }
    }
    return classes
  }

  /// W4: one separator between two digits, as in 0:45, is part of the number.
  private mutating func joinSeparatorsToNumbers() {
    for index in classes.indices.dropFirst().dropLast() {
      let before = classes[index - 1]
      if before == classes[index + 1] && before.separators.unicodeScalars.contains(characters[index]) {
        classes[index] = before
      }
    }
  }

  /// W5: units that touch a number, as in 62%, are part of the number.
  private mutating func joinUnitsToNumbers() {
    for units in characters.indices(where: \.isUnit).ranges where neighbours(of: units).contains(.europeanNumber) {
      assign(.europeanNumber, to: units)
    }
  }

  /// W7: a number after left-to-right letters is left-to-right text.
  private mutating func joinNumbersToLeftToRightText() {
    var lastLetter = lineDirection
    for index in classes.indices {
      if classes[index].isLetter {
        lastLetter = classes[index]
      } else if classes[index] == .europeanNumber && lastLetter == .leftToRight {
        classes[index] = .leftToRight
      }
    }
  }

  /// N0: both brackets of a pair take the line's direction if something between them has it. If all between them runs
  /// the other way, they take the direction of the text before them.
  private mutating func resolveBrackets() {
    let closingIndices = bracketPairs()
    var directionBefore = lineDirection

    for index in classes.indices {
      if let closing = closingIndices[index] {
        let inside = classes[index..<closing].map(\.direction).filter { $0 != .neutral }
        if !inside.isEmpty {
          classes[index] = inside.contains(lineDirection) ? lineDirection : directionBefore
        }
        classes[closing] = classes[index]
      }
      if classes[index] != .neutral {
        directionBefore = classes[index].direction
      }
    }
  }

  /// BD16: the index of the closing bracket for each opening bracket that has one.
  private func bracketPairs() -> [Int: Int] {
    var pairs: [Int: Int] = [:]
    var open: [Int] = []

    for (index, character) in characters.enumerated() {
      if Self.closingBrackets[character] != nil && open.count < Self.bracketDepthLimit {
        open.append(index)
      } else if let depth = open.lastIndex(where: { Self.closingBrackets[characters[$0]] == character }) {
        pairs[open[depth]] = index
        open.removeSubrange(depth...)
      }
    }
    return pairs
  }

  /// N1 and N2: neutrals take the direction on both sides of them, or the line's where the sides differ.
  private mutating func resolveNeutrals() {
    for neutrals in classes.indices(of: .neutral).ranges {
      let sides = neighbours(of: neutrals).map(\.direction)
      assign(sides[0] == sides[1] ? sides[0] : lineDirection, to: neutrals)
    }
  }

  /// The classes just before and just after a range. Beyond the ends of the line lies the line's own direction.
  private func neighbours(of range: Range<Int>) -> [Class] {
    [range.lowerBound - 1, range.upperBound].map { classes.indices.contains($0) ? classes[$0] : lineDirection }
  }

  private mutating func assign(_ resolved: Class, to range: Range<Int>) {
    classes.replaceSubrange(range, with: repeatElement(resolved, count: range.count))
  }
}

extension Unicode.Scalar {
  fileprivate static let arabicSemicolon: Self = "\u{61B}"
  fileprivate static let arabicQuestionMark: Self = "\u{61F}"
  fileprivate static let arabicTatweel: Self = "\u{640}"
  fileprivate static let arabicIndicDigits: ClosedRange<Self> = "\u{660}"..."\u{669}"
  fileprivate static let arabicPercentSign: Self = "\u{66A}"
  fileprivate static let arabicDecimalSeparator: Self = "\u{66B}"
  fileprivate static let arabicThousandsSeparator: Self = "\u{66C}"
  fileprivate static let persianDigits: ClosedRange<Self> = "\u{6F0}"..."\u{6F9}"
  fileprivate static let zeroWidthJoiner: Self = "\u{200D}"
  fileprivate static let leftToRightMark: Self = "\u{200E}"
  fileprivate static let rightToLeftMark: Self = "\u{200F}"

  /// Whether the character is a sign that is written against a number. The annex calls these terminators.
  fileprivate var isUnit: Bool {
    "#%°‰".unicodeScalars.contains(self) || self == .arabicPercentSign || properties.generalCategory == .currencySymbol
  }
}
