/// What a Swift file declares, as far as recording needs to know. Every range is of offsets into its UTF-8.
struct Outline {
  /// A type, or an extension of one.
  struct TypeDeclaration {
    /// With the names of the types around it, as in `Loader.Dot`.
    let name: String
    let isExtension: Bool
    let isPrivate: Bool
    /// The words after the colon.
    let conformances: [String]
    /// From the first attribute to the closing brace.
    let range: Range<Int>

    var ownName: String { String(name.split(separator: ".").last ?? "") }
    var isView: Bool { conformances.contains("View") }
    var isPreview: Bool { conformances.contains("PreviewProvider") }
  }

  /// A `#Preview`.
  struct PreviewMacro {
    /// From the first attribute to the closing brace.
    let range: Range<Int>
    /// The declarations that are marked `@Previewable`, with which the closure starts.
    let state: Range<Int>
    /// The rest of the closure.
    let content: Range<Int>
  }

  private static let typeKeywords: Set<String> = ["struct", "class", "enum", "actor", "extension"]
  /// What follows `class` where that is a modifier, or `struct` where that is a kind of import.
  private static let memberKeywords: Set<String> = ["func", "var", "let", "subscript", "override", "final"]

  private(set) var types: [TypeDeclaration] = []
  private(set) var previewMacros: [PreviewMacro] = []
  /// The attributes `@main` and `@Previewable`, which mean nothing in a recorded program.
  private(set) var unwantedAttributes: [Range<Int>] = []
  /// The conditions `os(iOS)` and `os(macOS)`, each with whether it holds on the phone that a recording pretends to be.
  private(set) var systemConditions: [(range: Range<Int>, holds: Bool)] = []
  /// Where a playground first sets its live view.
  private(set) var liveView: Int?
  let list: TokenList

  init(_ bytes: [UInt8]) {
    list = TokenList(bytes)

    for (index, token) in list.tokens.enumerated() where token.kind == .word {
      switch token.text {
      case "@main", "@Previewable":
        unwantedAttributes.append(token.range)
      case "#Preview":
        if let macro = previewMacro(at: index) { previewMacros.append(macro) }
      case "os" where isSystemCondition(at: index):
        systemConditions.append((list.bytes(from: index, through: index + 3), holds: list[index + 2] == "iOS"))
      case "setLiveView", "liveView":
        if liveView == nil && setsLiveView(at: index) { liveView = token.range.lowerBound }
      default:
        if Self.typeKeywords.contains(token.text), let type = type(at: index) { types.append(type) }
      }
    }
  }

  /// Whether the word occurs anywhere but in the `excluded` range.
  func mentions(_ word: String, outside excluded: Range<Int> = 0..<0) -> Bool {
    list.tokens.contains { $0.text == word && !excluded.overlaps($0.range) }
  }

  private func isSystemCondition(at index: Int) -> Bool {
    let directive = list.tokens[...index].last(where: \.startsLine)?.text
    return ["#if", "#elseif"].contains(directive) && list[index + 1] == "("
      && ["iOS", "macOS"].contains(list[index + 2])
      && list[index + 3] == ")"
  }

  private func setsLiveView(at index: Int) -> Bool {
    list[index - 1] == "." && ["(", "="].contains(list[index + 1]) && mentions("PlaygroundPage")
  }

  private func type(at keyword: Int) -> TypeDeclaration? {
    let isDeclaration =
      ![".", "import"].contains(list[keyword - 1]) && !Self.memberKeywords.contains(list[keyword + 1])
    guard isDeclaration, list.tokens.dropFirst(keyword + 1).first?.kind == .word else { return nil }

    var index = keyword + 2
    var name = list[keyword + 1]
    while list[index] == "." {
      name += "." + list[index + 1]
      index += 2
    }
    guard [":", "<", "{", "where"].contains(list[index]),
      let brace = list.tokens[index...].firstIndex(where: { $0.text == "{" })
    else { return nil }

    let start = list.startOfDeclaration(at: keyword)
    let range = list.bytes(from: start, through: list.partner(of: brace) ?? list.tokens.count - 1)
    let outer = types.last { $0.range.contains(range.lowerBound) }
    return TypeDeclaration(
      name: outer.map { "\($0.name).\(name)" } ?? name, isExtension: list[keyword] == "extension",
      isPrivate: (start..<keyword).contains { list[$0].hasSuffix("private") },
      conformances: conformances(in: index..<brace), range: range)
  }

  /// The words of a type's heading that are neither between angle brackets nor after `where`.
  private func conformances(in heading: Range<Int>) -> [String] {
    var words: [String] = []
    var depth = 0
    for token in list.tokens[heading].prefix(while: { $0.text != "where" }) {
      if token.text == "<" { depth += 1 }
      if token.text == ">" { depth -= 1 }
      if token.kind == .word && depth == 0 { words.append(token.text) }
    }
    return words
  }

  private func previewMacro(at index: Int) -> PreviewMacro? {
    guard let (brace, last) = closure(ofMacroAt: index), let closingBrace = list.partner(of: brace) else { return nil }

    var next = brace + 1
    while list[next].hasPrefix("@") {
      let end = list.endOfVariable(from: next, limit: closingBrace)
      guard (next..<end).contains(where: { list[$0] == "@Previewable" }) else { break }
      next = end
    }

    let stateEnd = list.tokens[next - 1].range.upperBound
    return PreviewMacro(
      range: list.bytes(from: list.startOfDeclaration(at: index), through: last),
      state: list.tokens[brace].range.upperBound..<stateEnd,
      content: stateEnd..<list.tokens[closingBrace].range.lowerBound)
  }

  /// The indices of the brace that opens a macro's closure, and of the macro's last token.
  private func closure(ofMacroAt index: Int) -> (brace: Int, last: Int)? {
    let afterArguments = list[index + 1] == "(" ? list.index(afterGroupAt: index + 1) : index + 1
    if list[afterArguments] == "{" { return list.partner(of: afterArguments).map { (afterArguments, $0) } }

    // The closure may be the last argument instead, as in `#Preview(body: { … })`.
    guard list[afterArguments - 2] == "}" && afterArguments > index + 1 else { return nil }
    return list.partner(of: afterArguments - 2).map { ($0, afterArguments - 1) }
  }
}
