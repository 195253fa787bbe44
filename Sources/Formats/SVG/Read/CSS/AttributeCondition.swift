/// What a selector asks of an attribute, as in `[data-look="neo"]`.
struct AttributeCondition {
  private enum Test: String {
    case equals = "="
    case startsWith = "^"
    case endsWith = "$"
    case hasWord = "~"
  }

  private let name: XMLText
  /// Nil if the attribute only has to be there.
  private var test: Test?
  private var wanted: XMLText = .init("")

  /// Reads what stands between the brackets. Fails for any other kind of test.
  init?(_ text: XMLText) {
    guard let (head, tail) = text.cut(at: "=") else {
      name = text.trimmed
      return
    }
    let sign = Test(rawValue: head.suffix(1).string)
    test = sign ?? .equals
    name = (sign == nil ? head : head.dropLast()).trimmed

    let value = tail.trimmed
    let isQuoted = value.count > 1 && value.first?.isQuote == true && value.first == value.last
    wanted = isQuoted ? value.dropFirst().dropLast() : value
    guard name.last?.isLetter == true, isQuoted || value.words.count == 1 else { return nil }
  }

  func holds(for tag: XMLTag, work: inout CascadeWork) -> Bool {
    guard let value = tag.attributes.first(where: { $0.qualifiedName == name })?.value else { return false }
    work.units += value.workToReread
    switch test {
    case nil: return true
    case .equals: return value == wanted
    case .startsWith: return value.starts(with: wanted)
    case .endsWith: return value.suffix(wanted.count) == wanted
    case .hasWord: return value.words.contains(wanted)
    }
  }
}
