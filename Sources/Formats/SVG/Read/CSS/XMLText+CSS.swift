import WhorlGeometry

/// CSS ignores the case of ASCII letters in its own words, though not in ids, classes, variables and addresses.
extension XMLText {
  var lowercased: XMLText { XMLText(bytes.map(\.asciiLowercased)[...]) }

  func matchesIgnoringCase(oneOf words: [StaticString]) -> Bool { words.contains(where: matchesIgnoringCase) }

  func hasPrefixIgnoringCase(_ word: StaticString) -> Bool {
    prefix(word.utf8CodeUnitCount).matchesIgnoringCase(word)
  }

  /// What stands between the brackets, if the whole text is one call of that function.
  func arguments(ofFunction name: StaticString) -> XMLText? {
    guard hasPrefixIgnoringCase(name), let call = dropFirst(name.utf8CodeUnitCount).after(prefix: "(") else {
      return nil
    }
    return call.firstIndexOutsideBrackets(of: ")") == call.endIndex - 1 ? call.dropLast().trimmed : nil
  }

  /// As `url`, with the function's name in any letter case.
  var cssURL: (address: XMLText, rest: XMLText)? {
    guard hasPrefixIgnoringCase("url(") else { return nil }
    return url ?? XMLText("url" + dropFirst("url".utf8.count).string).url
  }

  /// The data in `path("…")`.
  var quotedPathData: XMLText? {
    guard let string = arguments(ofFunction: "path") else { return nil }
    guard string.count > 1, let quote = string.first, quote.isQuote, string.last == quote else { return nil }
    return string.dropFirst().dropLast()
  }
}

/// Cutting CSS, in which quotes and brackets hide the punctuation inside them.
extension XMLText {
  /// The index of the first of these characters that no quote or bracket encloses.
  func firstIndexOutsideBrackets(of wanted: Unicode.Scalar, or other: Unicode.Scalar? = nil) -> Int? {
    var depth = 0
    var openQuote: Unicode.Scalar?
    for index in indices {
      let character = Unicode.Scalar(self[index])
      if openQuote != nil {
        if character == openQuote { openQuote = nil }
        continue
      }
      if depth == 0 && (character == wanted || character == other) { return index }
      switch character {
      case "\"", "'": openQuote = character
      case "(", "{", "[": depth += 1
      case ")", "}", "]": depth = Swift.max(0, depth - 1)
      default: break
      }
    }
    return nil
  }

  /// What comes before and after the first separator outside brackets. Without one, all the text comes before.
  func cutOutsideBrackets(at separator: Unicode.Scalar) -> (before: XMLText, after: XMLText?) {
    guard let index = firstIndexOutsideBrackets(of: separator) else { return (self, nil) }
    return (self[..<index], self[(index + 1)...])
  }

  /// The trimmed parts between the separators outside brackets.
  func splitOutsideBrackets(at separator: Unicode.Scalar) -> [XMLText] {
    var parts: [XMLText] = []
    var rest: XMLText? = self
    while let text = rest, !text.isEmpty {
      let cut = text.cutOutsideBrackets(at: separator)
      parts.append(cut.before.trimmed)
      rest = cut.after
    }
    return parts
  }

  /// The parts between the spaces outside brackets, as in `blur(2px) drop-shadow(1px 1px red)`.
  var wordsOutsideBrackets: [XMLText] {
    XMLText(bytes.map { $0.isSpace ? UInt8(ascii: " ") : $0 }[...]).splitOutsideBrackets(at: " ").filter { !$0.isEmpty }
  }

  /// The text with spaces in place of its comments.
  var withoutCSSComments: XMLText {
    var blanked = bytes
    var rest = self
    while let (before, comment) = rest.cut(at: "/*") {
      rest = comment.cut(at: "*/")?.after ?? suffix(0)
      for index in before.endIndex..<rest.startIndex { blanked[index] = UInt8(ascii: " ") }
    }
    return XMLText(blanked)
  }

  /// The work of using this value once more. That is less than reading it from the file; an eighth is an estimate.
  var workToReread: Int { 1 + count / 8 }
}
