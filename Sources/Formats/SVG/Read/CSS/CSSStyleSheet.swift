/// Counts the work of matching rules to one element, in units of about the work of reading one byte.
struct CascadeWork {
  let limit: Int
  var units: Int = 0

  /// Once this is true the cascade gives up, and its result must not be used.
  var isExhausted: Bool { units >= limit }
}

/// The rules of a file's `style` elements, and the cascade that orders them.
struct CSSStyleSheet {
  private struct Rule {
    let selector: CSSSelector
    let declarations: [CSSDeclaration]
  }

  private var rules: [Rule] = []
  /// The indices of the rules, each under its selector's `key`.
  private var rulesByKey: [XMLText: [Int]] = [:]

  // MARK: Reading

  /// Adds the rules of a `style` element, and returns the heads of those that it had to skip.
  mutating func addRules(of element: XMLTag) -> [XMLText] {
    if let media = element["media"]?.trimmed, !media.matchesIgnoringCase(oneOf: ["", "all", "screen"]) {
      return [media]
    }
    return addRules(in: element.text.withoutCSSComments, isNested: false)
  }

  private mutating func addRules(in text: XMLText, isNested: Bool) -> [XMLText] {
    var skipped: [XMLText] = []
    var rest = text.trimmed
    while !rest.isEmpty {
      let statement = Statement(takenFrom: &rest)
      guard !statement.isHarmless else { continue }
      if let block = statement.plainBlock {
        skipped += add(CSSDeclaration.list(in: block), forSelectors: statement.head)
      } else if !isNested, let block = statement.blockForSupportedColor {
        skipped += addRules(in: block, isNested: true)
      } else {
        skipped.append(statement.head)
      }
    }
    return skipped
  }

  /// Returns the selectors of the list that are not supported.
  private mutating func add(_ declarations: [CSSDeclaration], forSelectors list: XMLText) -> [XMLText] {
    guard !declarations.isEmpty else { return [] }

    var unsupported: [XMLText] = []
    for text in list.splitOutsideBrackets(at: ",") {
      if let selector = CSSSelector(text) {
        rulesByKey[selector.key, default: []].append(rules.count)
        rules.append(Rule(selector: selector, declarations: declarations))
      } else {
        unsupported.append(text)
      }
    }
    return unsupported
  }

  // MARK: The cascade

  /// All that applies to the element, weakest first: attributes, rules, `style`, then whatever is `!important`.
  func cascade(for tag: XMLTag, work: inout CascadeWork) -> [CSSDeclaration] {
    var declarations: [CSSDeclaration] = []
    for attribute in tag.attributes where attribute.isUnqualified {
      declarations.append(CSSDeclaration(name: attribute.name, value: attribute.trimmedValue, isAttribute: true))
    }
    if let space = tag["xml:space"] { declarations.append(CSSDeclaration(name: XMLText("xml:space"), value: space)) }
    for index in indicesOfRules(matching: tag, work: &work) where !work.isExhausted {
      declarations += rules[index].declarations
      work.units += rules[index].declarations.reduce(0) { $0 + $1.value.workToReread }
    }
    if let inline = tag["style"] { declarations += CSSDeclaration.list(in: inline.withoutCSSComments) }

    guard declarations.contains(where: \.isImportant) else { return declarations }
    return declarations.filter { !$0.isImportant } + declarations.filter(\.isImportant)
  }

  /// The weakest rule comes first: the least specific, and of equals the earliest.
  private func indicesOfRules(matching tag: XMLTag, work: inout CascadeWork) -> [Int] {
    guard !rules.isEmpty else { return [] }
    let candidates = CSSSelector.keys(of: tag).flatMap { rulesByKey[$0] ?? [] }
    let matching = candidates.filter { rules[$0].selector.matches(tag, work: &work) }
    return matching.sorted { (rules[$0].selector.specificity, $0) < (rules[$1].selector.specificity, $1) }
  }
}

/// A rule or an @ rule of a style sheet: `head { block }`, or `@head;`.
private struct Statement {
  let head: XMLText
  private let block: XMLText?

  init(takenFrom rest: inout XMLText) {
    let headEnd = rest.firstIndexOutsideBrackets(of: "{", or: rest.hasPrefix("@") ? ";" : nil) ?? rest.endIndex
    head = rest[..<headEnd].trimmed

    if let inside = rest[headEnd...].after(prefix: "{") {
      let cut = inside.cutOutsideBrackets(at: "}")
      block = cut.before
      rest = cut.after?.trimmed ?? rest.suffix(0)
    } else {
      block = nil
      rest = rest[headEnd...].dropFirst().trimmed
    }
  }

  /// Whether the statement needs no warning. A missing font or an animation is reported where it is used.
  var isHarmless: Bool {
    let names: [StaticString] = ["@font-face", "@keyframes", "@charset", "@namespace"]
    return names.contains(where: head.hasPrefixIgnoringCase)
  }

  /// The rules in `@supports (color: …)`, if that colour can be read. Editors put their newer colours there.
  var blockForSupportedColor: XMLText? {
    guard let condition = head.lowercased.after(prefix: "@supports")?.trimmed.arguments(ofFunction: ""),
      let (property, value) = condition.cut(at: ":"), property.trimmed.isOne(of: ["color", "fill", "stroke"])
    else { return nil }
    return ArtworkColor(css: value.trimmed, scheme: .both) == nil ? nil : block
  }

  /// The block of an ordinary rule that has no other rules nested in it.
  var plainBlock: XMLText? {
    guard let block, !head.hasPrefix("@"), !block.contains(text: "{") else { return nil }
    return block
  }
}
