/// A word of an expression's JavaScript.
enum Token: Equatable {
  case number(Double)
  case text(String)
  /// A name, or punctuation such as `(` and `===`.
  case word(String)
}

extension Token: ExpressibleByStringLiteral {
  init(stringLiteral word: String) {
    self = .word(word)
  }

  /// The name, if the token is one.
  var name: String? {
    guard case .word(let word) = self, word.unicodeScalars.first?.isInName == true else { return nil }
    return word
  }
}

extension [Token] {
  /// Leaves out comments and white space.
  init(script: String) {
    self.init()
    var rest = Substring(script).unicodeScalars
    func take(while test: (Unicode.Scalar) -> Bool) -> String {
      let taken = rest.prefix(while: test)
      rest = rest[taken.endIndex...]
      return String(taken)
    }

    while let first = rest.first {
      if first.properties.isWhitespace {
        rest.removeFirst()
      } else if rest.starts(with: "//".unicodeScalars) {
        _ = take { $0 != "\n" && $0 != "\r" }
      } else if rest.starts(with: "/*".unicodeScalars) {
        while !rest.isEmpty && !rest.starts(with: "*/".unicodeScalars) { rest.removeFirst() }
        rest = rest.dropFirst(2)
      } else if first == "'" || first == "\"" {
        rest.removeFirst()
        append(.text(take { $0 != first }))
        rest = rest.dropFirst()
      } else if first.isDigit || (first == "." && rest.dropFirst().first?.isDigit == true) {
        let digits = take { $0.isDigit || $0 == "." }
        append(Double(digits).map(Token.number) ?? .word(digits))
      } else if first.isInName {
        // Newer exporters put this before the names of their arithmetic, and all of them before that of the result.
        append(.word(String(take(while: \.isInName).trimmingPrefix("$bm_"))))
      } else if first.isInComparison {
        append(.word(take(while: \.isInComparison)))
      } else {
        append(.word(String(rest.removeFirst())))
      }
    }
  }
}

extension Unicode.Scalar {
  fileprivate var isDigit: Bool { ("0"..."9").contains(self) }
  fileprivate var isInName: Bool { properties.isAlphabetic || isDigit || self == "_" || self == "$" }
  fileprivate var isInComparison: Bool { "=<>!&|".unicodeScalars.contains(self) }
}
