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

  /// The properties that a rule for dark mode can set.
  private static let colorProperties: [StaticString] = ["fill", "stroke", "stop-color", "color"]

  /// Whether the sheet also takes what animated files use: keyframes, media queries, and advanced selectors.
  private let isForMotion: Bool
  private var rules: [Rule] = []
  /// The indices of the rules, each under its selector's `key`.
  private var rulesByKey: [XMLText: [Int]] = [:]
  private(set) var keyframes: [XMLText: CSSKeyframes] = [:]
  /// The selectors that start an animation when a user points at something, and the elements that hold them.
  private(set) var interactiveAnimations: [(element: XMLTag, selector: XMLText)] = []

  init(isForMotion: Bool) {
    self.isForMotion = isForMotion
  }

  // MARK: Reading

  /// Adds the rules of a `style` element, and returns the heads of those that it had to skip.
  mutating func addRules(of element: XMLTag) -> [XMLText] {
    if let media = element["media"]?.trimmed, !media.matchesIgnoringCase(oneOf: ["", "all", "screen"]) {
      return [media]
    }
    return addRules(in: element.text.withoutCSSComments, of: element, isNested: false)
  }

  private mutating func addRules(in text: XMLText, of element: XMLTag, isNested: Bool) -> [XMLText] {
    var skipped: [XMLText] = []
    for statement in CSSStatement.list(in: text) {
      if isForMotion, let (name, prefix) = statement.keyframes {
        let counts = prefix.isEmpty || (prefix == "-webkit-" && keyframes[name] == nil)
        if counts, let block = statement.block { keyframes[name] = CSSKeyframes(block: block, in: element) }
      } else if let block = statement.plainBlock {
        skipped += add(CSSDeclaration.list(in: block), forSelectors: statement.head, of: element)
      } else if !isNested, let block = statement.blockForSupportedColor {
        skipped += addRules(in: block, of: element, isNested: true)
      } else if isForMotion, !isNested, let audience = statement.audience, let block = statement.block {
        switch audience {
        case .usual: skipped += addRules(in: block, of: element, isNested: true)
        case .dark: skipped += addDarkColors(in: block, of: element) ? [] : [statement.head]
        case .others: break
        }
      } else if !statement.isHarmless {
        skipped.append(statement.head)
      }
    }
    return skipped
  }

  /// Returns whether the rules set nothing but colours.
  private mutating func addDarkColors(in text: XMLText, of element: XMLTag) -> Bool {
    var isComplete = true
    for statement in CSSStatement.list(in: text) {
      let declarations = statement.plainBlock.map(CSSDeclaration.list(in:))
      var colors = declarations?.filter { $0.name.isOne(of: Self.colorProperties) } ?? []
      for index in colors.indices { colors[index].isForDarkMode = true }
      let skipped = add(colors, forSelectors: statement.head, of: element)
      isComplete = isComplete && skipped.isEmpty && colors.count == declarations?.count
    }
    return isComplete
  }

  /// Returns the selectors of the list that are not supported.
  private mutating func add(_ declarations: [CSSDeclaration], forSelectors list: XMLText, of element: XMLTag)
    -> [XMLText]
  {
    guard !declarations.isEmpty else { return [] }

    var unsupported: [XMLText] = []
    for text in list.splitOutsideBrackets(at: ",") {
      guard let selector = CSSSelector(text), isForMotion || !selector.isAdvanced else {
        unsupported.append(text)
        continue
      }
      rulesByKey[selector.key, default: []].append(rules.count)
      rules.append(Rule(selector: selector, declarations: declarations))
      if selector.waitsForUser && declarations.contains(where: { $0.unprefixed.name.hasPrefix("animation") }) {
        interactiveAnimations.append((element, text))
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
    if isForMotion { declarations = declarations.map(\.unprefixed) }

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
